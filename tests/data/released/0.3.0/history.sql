BEGIN TRANSACTION;
CREATE TABLE psi_acknowledgements (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	at TEXT NOT NULL, 
	month TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	until TEXT NOT NULL, 
	product TEXT, 
	given_from TEXT, 
	psi DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "psi_acknowledgements" VALUES(1,'loans','2027-01-04T19:21:50+00:00','2025-04','given','ratio','Pricing','New floor','2025-12','card',NULL,3.0);
CREATE TABLE psi_baselines (
	monitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	effective TEXT, 
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (monitor, version)
);
INSERT INTO "psi_baselines" VALUES('loans',1,NULL,'72a513a8f978cfe7d7ef5cc0197c15e97918ddd3647e596ff62be4aef4a0ac28','{
 "hash": "72a513a8f978cfe7d7ef5cc0197c15e97918ddd3647e596ff62be4aef4a0ac28",
 "format_version": 2,
 "name": "loans",
 "version": 1,
 "frozen_at": "2027-01-04T19:21:50+00:00",
 "source": "warehouse.db, table loans",
 "code_version": "0.3.0",
 "product_column": "product",
 "populations": {
  "(all)": {
   "rows": 1800,
   "features": {
    "income": {
     "bins": {
      "cuts": [4443.094, 5524.552, 6302.116, 7217.566, 8189.975, 9317.88, 10594.85, 12258.774, 15075.712],
      "closed": "left",
      "specials": [],
      "minimum": 1630.0,
      "maximum": 34200.0,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [180, 180, 180, 180, 180, 180, 180, 180, 180, 180, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [87, 95, 74, 94, 87, 84, 83, 96, 87, 92, 0, 0],
        "cash": [93, 85, 106, 86, 93, 96, 97, 84, 93, 88, 0, 0]
       },
       "channel": {
        "app": [53, 67, 55, 51, 65, 63, 63, 56, 60, 57, 0, 0],
        "branch": [64, 60, 68, 67, 47, 63, 58, 68, 57, 56, 0, 0],
        "(unnamed d99cff)": [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
        "partner": [63, 53, 57, 62, 68, 54, 59, 55, 63, 67, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "ratio": {
     "bins": {
      "cuts": [0.15271, 0.21635, 0.2818, 0.3433, 0.39975, 0.45418, 0.51629, 0.591, 0.69415],
      "closed": "left",
      "specials": [],
      "minimum": 0.0092,
      "maximum": 0.966,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [180, 181, 179, 180, 180, 180, 180, 180, 180, 180, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [83, 89, 90, 82, 86, 100, 88, 90, 87, 84, 0, 0],
        "cash": [97, 92, 89, 98, 94, 80, 92, 90, 93, 96, 0, 0]
       },
       "channel": {
        "app": [64, 61, 62, 57, 60, 50, 54, 65, 57, 60, 0, 0],
        "branch": [50, 61, 55, 62, 63, 65, 61, 62, 69, 60, 0, 0],
        "(unnamed d99cff)": [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        "partner": [66, 59, 61, 61, 57, 65, 65, 53, 54, 60, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "channel": {
     "bins": {
      "groups": [
       [
        "app"
       ],
       [
        "branch"
       ],
       [
        "(unnamed d99cff)"
       ],
       [
        "partner"
       ]
      ],
      "case_sensitive": false,
      "rare": [],
      "rare_rows": [],
      "keeps_zeros": true,
      "all_words": true,
      "kind": "categorical"
     },
     "counts": {
      "bins": [590, 608, 1, 601, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [286, 297, 1, 295, 0, 0],
        "cash": [304, 311, 0, 306, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "score": {
     "bins": {
      "cuts": [585.0, 605.0, 625.0, 635.0, 645.0, 665.0, 675.0, 695.0, 715.0],
      "closed": "left",
      "specials": [],
      "minimum": 470.0,
      "maximum": 840.0,
      "lone_values": [630.0, 640.0, 670.0],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [184, 171, 223, 139, 135, 284, 109, 251, 140, 164, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [95, 97, 103, 71, 73, 134, 47, 115, 66, 78, 0, 0],
        "cash": [89, 74, 120, 68, 62, 150, 62, 136, 74, 86, 0, 0]
       },
       "channel": {
        "app": [58, 61, 72, 36, 49, 101, 31, 89, 39, 54, 0, 0],
        "branch": [62, 52, 81, 46, 45, 105, 43, 77, 43, 54, 0, 0],
        "(unnamed d99cff)": [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0],
        "partner": [64, 58, 70, 57, 41, 78, 34, 85, 58, 56, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "product": {
     "bins": {
      "groups": [
       [
        "card"
       ],
       [
        "cash"
       ]
      ],
      "case_sensitive": false,
      "rare": [],
      "rare_rows": [],
      "keeps_zeros": false,
      "all_words": true,
      "kind": "categorical"
     },
     "counts": {
      "bins": [879, 921, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [286, 304, 0, 0],
        "branch": [297, 311, 0, 0],
        "(unnamed d99cff)": [1, 0, 0, 0],
        "partner": [295, 306, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    }
   },
   "frozen_in": 1,
   "monthly_rows": {
    "2025-01": 600,
    "2025-02": 600,
    "2025-03": 600
   },
   "dimensions": {
    "product": {
     "groups": [
      [
       "card"
      ],
      [
       "cash"
      ]
     ],
     "case_sensitive": false,
     "rare": [],
     "rare_rows": [],
     "keeps_zeros": false,
     "all_words": true,
     "kind": "categorical"
    },
    "channel": {
     "groups": [
      [
       "app"
      ],
      [
       "branch"
      ],
      [
       "(unnamed d99cff)"
      ],
      [
       "partner"
      ]
     ],
     "case_sensitive": false,
     "rare": [],
     "rare_rows": [],
     "keeps_zeros": true,
     "all_words": true,
     "kind": "categorical"
    }
   },
   "scope": "rows",
   "days_short": 0,
   "score_variables": [],
   "outcomes": {
    "bad": {
     "column": "bad",
     "bad": [
      "1"
     ],
     "good": [],
     "after_months": 1,
     "only_good": "0",
     "score": "score",
     "score_cells": {
      "cuts": [525.0, 535.0, 545.0, 555.0, 565.0, 575.0, 585.0, 595.0, 605.0, 615.0, 625.0, 635.0, 645.0, 655.0, 665.0, 675.0, 685.0, 695.0, 705.0, 715.0, 725.0, 735.0, 745.0, 755.0, 765.0, 785.0],
      "closed": "left",
      "specials": [],
      "minimum": 470.0,
      "maximum": 840.0,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "safest_first": [26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
     "cohort": {
      "rows": 1800,
      "goods": 1613,
      "bads": 187,
      "features": {
       "income": {
        "goods": [161, 158, 162, 160, 162, 161, 157, 166, 163, 163, 0, 0],
        "bads": [19, 22, 18, 20, 18, 19, 23, 14, 17, 17, 0, 0]
       },
       "ratio": {
        "goods": [165, 156, 163, 161, 160, 159, 161, 165, 160, 163, 0, 0],
        "bads": [15, 25, 16, 19, 20, 21, 19, 15, 20, 17, 0, 0]
       },
       "channel": {
        "goods": [525, 536, 1, 551, 0, 0],
        "bads": [65, 72, 0, 50, 0, 0]
       },
       "score": {
        "goods": [130, 140, 187, 130, 124, 258, 106, 243, 134, 161, 0, 0],
        "bads": [54, 31, 36, 9, 11, 26, 3, 8, 6, 3, 0, 0]
       },
       "product": {
        "goods": [792, 821, 0, 0],
        "bads": [87, 100, 0, 0]
       }
      },
      "score_cells": {
       "goods": [8, 7, 4, 8, 19, 35, 49, 65, 75, 84, 103, 130, 124, 132, 126, 106, 118, 125, 67, 67, 45, 33, 33, 15, 15, 13, 7, 0, 0],
       "bads": [6, 3, 11, 6, 8, 10, 10, 18, 13, 15, 21, 9, 11, 17, 9, 3, 4, 4, 4, 2, 2, 0, 1, 0, 0, 0, 0, 0, 0]
      },
      "rows_by_cell": [14, 10, 15, 14, 27, 45, 59, 83, 88, 99, 124, 139, 135, 149, 135, 109, 122, 129, 71, 69, 47, 33, 34, 15, 15, 13, 7, 0, 0],
      "has_broken_score": false,
      "unknown_values": {}
     }
    }
   }
  },
  "card": {
   "rows": 879,
   "features": {
    "income": {
     "bins": {
      "cuts": [4454.51, 5486.316, 6391.16, 7232.896, 8218.84, 9406.596, 10781.0, 12298.176, 15162.78],
      "closed": "left",
      "specials": [],
      "minimum": 1820.0,
      "maximum": 34200.0,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [88, 88, 88, 88, 87, 88, 88, 88, 88, 88, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [23, 31, 31, 21, 31, 33, 35, 23, 30, 28, 0, 0],
        "branch": [30, 33, 28, 30, 26, 33, 27, 33, 26, 31, 0, 0],
        "(unnamed d99cff)": [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
        "partner": [35, 24, 29, 37, 30, 22, 26, 31, 32, 29, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "ratio": {
     "bins": {
      "cuts": [0.15692, 0.22086, 0.28294, 0.3486, 0.4029, 0.45336, 0.51172, 0.58738, 0.68378],
      "closed": "left",
      "specials": [],
      "minimum": 0.01,
      "maximum": 0.966,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [88, 88, 88, 88, 88, 87, 88, 88, 88, 88, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [32, 31, 32, 25, 26, 26, 30, 31, 25, 28, 0, 0],
        "branch": [26, 31, 28, 29, 30, 24, 30, 34, 35, 30, 0, 0],
        "(unnamed d99cff)": [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        "partner": [30, 26, 27, 34, 32, 37, 28, 23, 28, 30, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "channel": {
     "bins": {
      "groups": [
       [
        "app"
       ],
       [
        "branch"
       ],
       [
        "(unnamed d99cff)"
       ],
       [
        "partner"
       ]
      ],
      "case_sensitive": false,
      "rare": [],
      "rare_rows": [],
      "keeps_zeros": true,
      "all_words": true,
      "kind": "categorical"
     },
     "counts": {
      "bins": [286, 297, 1, 295, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {},
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "score": {
     "bins": {
      "cuts": [585.0, 605.0, 615.0, 635.0, 645.0, 655.0, 675.0, 685.0, 715.0],
      "closed": "left",
      "specials": [],
      "minimum": 470.0,
      "maximum": 840.0,
      "lone_values": [610.0, 640.0, 650.0, 680.0],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [95, 97, 44, 130, 73, 62, 119, 60, 121, 78, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [31, 34, 14, 38, 22, 24, 41, 24, 30, 28, 0, 0],
        "branch": [30, 29, 13, 50, 27, 20, 43, 14, 47, 24, 0, 0],
        "(unnamed d99cff)": [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0],
        "partner": [34, 34, 17, 42, 24, 18, 34, 22, 44, 26, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    }
   },
   "frozen_in": 1,
   "monthly_rows": {
    "2025-01": 290,
    "2025-02": 292,
    "2025-03": 297
   },
   "dimensions": {
    "channel": {
     "groups": [
      [
       "app"
      ],
      [
       "branch"
      ],
      [
       "(unnamed d99cff)"
      ],
      [
       "partner"
      ]
     ],
     "case_sensitive": false,
     "rare": [],
     "rare_rows": [],
     "keeps_zeros": true,
     "all_words": true,
     "kind": "categorical"
    }
   },
   "scope": "rows",
   "days_short": 0,
   "score_variables": [],
   "outcomes": {
    "bad": {
     "column": "bad",
     "bad": [
      "1"
     ],
     "good": [],
     "after_months": 1,
     "only_good": "0",
     "score": "score",
     "score_cells": {
      "cuts": [525.0, 545.0, 555.0, 565.0, 575.0, 585.0, 595.0, 605.0, 615.0, 625.0, 635.0, 645.0, 655.0, 665.0, 675.0, 685.0, 695.0, 705.0, 715.0, 725.0, 735.0, 745.0, 765.0],
      "closed": "left",
      "specials": [],
      "minimum": 470.0,
      "maximum": 840.0,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "safest_first": [23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
     "cohort": {
      "rows": 879,
      "goods": 792,
      "bads": 87,
      "features": {
       "income": {
        "goods": [82, 79, 81, 80, 75, 81, 80, 80, 80, 74, 0, 0],
        "bads": [6, 9, 7, 8, 12, 7, 8, 8, 8, 14, 0, 0]
       },
       "ratio": {
        "goods": [81, 77, 81, 80, 77, 78, 78, 80, 79, 81, 0, 0],
        "bads": [7, 11, 7, 8, 11, 9, 10, 8, 9, 7, 0, 0]
       },
       "channel": {
        "goods": [256, 264, 1, 271, 0, 0],
        "bads": [30, 33, 0, 24, 0, 0]
       },
       "score": {
        "goods": [74, 79, 37, 116, 68, 55, 113, 56, 116, 78, 0, 0],
        "bads": [21, 18, 7, 14, 5, 7, 6, 4, 5, 0, 0, 0]
       }
      },
      "score_cells": {
       "goods": [4, 8, 5, 11, 19, 27, 39, 40, 37, 49, 67, 68, 55, 68, 45, 56, 53, 31, 32, 21, 15, 17, 12, 13, 0, 0],
       "bads": [2, 6, 2, 3, 5, 3, 9, 9, 7, 10, 4, 5, 7, 4, 2, 4, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0]
      },
      "rows_by_cell": [6, 14, 7, 14, 24, 30, 48, 49, 44, 59, 71, 73, 62, 72, 47, 60, 55, 33, 33, 21, 15, 17, 12, 13, 0, 0],
      "has_broken_score": false,
      "unknown_values": {}
     }
    }
   }
  },
  "cash": {
   "rows": 921,
   "features": {
    "income": {
     "bins": {
      "cuts": [4425.71, 5593.84, 6234.58, 7188.39, 8139.07, 9234.26, 10396.44, 12038.38, 14984.18],
      "closed": "left",
      "specials": [],
      "minimum": 1630.0,
      "maximum": 33900.0,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [92, 92, 92, 92, 92, 92, 92, 92, 92, 93, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [29, 35, 27, 28, 35, 31, 29, 29, 31, 30, 0, 0],
        "branch": [34, 30, 39, 36, 19, 29, 32, 34, 33, 25, 0, 0],
        "partner": [29, 27, 26, 28, 38, 32, 31, 29, 28, 38, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "ratio": {
     "bins": {
      "cuts": [0.1411, 0.215, 0.2813, 0.3391, 0.3931, 0.4559, 0.52, 0.5944, 0.6987],
      "closed": "left",
      "specials": [],
      "minimum": 0.0092,
      "maximum": 0.926,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [92, 92, 92, 92, 92, 92, 92, 92, 92, 93, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [32, 30, 30, 32, 33, 22, 28, 34, 31, 32, 0, 0],
        "branch": [25, 29, 27, 34, 31, 43, 29, 29, 32, 32, 0, 0],
        "partner": [35, 33, 35, 26, 28, 27, 35, 29, 29, 29, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "channel": {
     "bins": {
      "groups": [
       [
        "app"
       ],
       [
        "branch"
       ],
       [
        "partner"
       ]
      ],
      "case_sensitive": false,
      "rare": [],
      "rare_rows": [],
      "keeps_zeros": true,
      "all_words": true,
      "kind": "categorical"
     },
     "counts": {
      "bins": [304, 311, 306, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {},
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    },
    "score": {
     "bins": {
      "cuts": [585.0, 605.0, 625.0, 635.0, 655.0, 665.0, 675.0, 695.0, 715.0],
      "closed": "left",
      "specials": [],
      "minimum": 500.0,
      "maximum": 790.0,
      "lone_values": [630.0, 660.0, 670.0],
      "exact_labels": true,
      "kind": "numeric"
     },
     "counts": {
      "bins": [89, 74, 120, 68, 149, 63, 62, 136, 74, 86, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [27, 27, 37, 19, 53, 25, 16, 49, 25, 26, 0, 0],
        "branch": [32, 23, 46, 18, 52, 21, 30, 38, 21, 30, 0, 0],
        "partner": [30, 24, 37, 31, 44, 17, 16, 49, 28, 30, 0, 0]
       }
      },
      "unseen": 0,
      "buckets": [],
      "names": {}
     },
     "binning": {}
    }
   },
   "frozen_in": 1,
   "monthly_rows": {
    "2025-01": 310,
    "2025-02": 308,
    "2025-03": 303
   },
   "dimensions": {
    "channel": {
     "groups": [
      [
       "app"
      ],
      [
       "branch"
      ],
      [
       "partner"
      ]
     ],
     "case_sensitive": false,
     "rare": [],
     "rare_rows": [],
     "keeps_zeros": true,
     "all_words": true,
     "kind": "categorical"
    }
   },
   "scope": "rows",
   "days_short": 0,
   "score_variables": [],
   "outcomes": {
    "bad": {
     "column": "bad",
     "bad": [
      "1"
     ],
     "good": [],
     "after_months": 1,
     "only_good": "0",
     "score": "score",
     "score_cells": {
      "cuts": [525.0, 545.0, 555.0, 565.0, 575.0, 585.0, 595.0, 605.0, 615.0, 625.0, 635.0, 645.0, 655.0, 665.0, 675.0, 685.0, 695.0, 705.0, 715.0, 725.0, 735.0, 745.0, 755.0, 765.0],
      "closed": "left",
      "specials": [],
      "minimum": 500.0,
      "maximum": 790.0,
      "lone_values": [],
      "exact_labels": true,
      "kind": "numeric"
     },
     "safest_first": [24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
     "cohort": {
      "rows": 921,
      "goods": 821,
      "bads": 100,
      "features": {
       "income": {
        "goods": [79, 79, 79, 81, 86, 81, 80, 83, 84, 89, 0, 0],
        "bads": [13, 13, 13, 11, 6, 11, 12, 9, 8, 4, 0, 0]
       },
       "ratio": {
        "goods": [83, 79, 83, 80, 84, 81, 81, 85, 82, 83, 0, 0],
        "bads": [9, 13, 9, 12, 8, 11, 11, 7, 10, 10, 0, 0]
       },
       "channel": {
        "goods": [269, 272, 280, 0, 0],
        "bads": [35, 39, 26, 0, 0]
       },
       "score": {
        "goods": [56, 61, 101, 63, 133, 58, 61, 134, 71, 83, 0, 0],
        "bads": [33, 13, 19, 5, 16, 5, 1, 2, 3, 3, 0, 0]
       }
      },
      "score_cells": {
       "goods": [4, 3, 3, 8, 16, 22, 26, 35, 47, 54, 63, 56, 77, 58, 61, 62, 72, 36, 35, 24, 18, 16, 8, 10, 7, 0, 0],
       "bads": [4, 8, 4, 5, 5, 7, 9, 4, 8, 11, 5, 6, 10, 5, 1, 0, 2, 2, 1, 2, 0, 1, 0, 0, 0, 0, 0]
      },
      "rows_by_cell": [8, 11, 7, 13, 21, 29, 35, 39, 55, 65, 68, 62, 87, 63, 62, 62, 74, 38, 36, 26, 18, 17, 8, 10, 7, 0, 0],
      "has_broken_score": false,
      "unknown_values": {}
     }
    }
   }
  }
 }
}
');
CREATE TABLE psi_cohorts (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	month TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	baseline_version INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	started_at TEXT NOT NULL, 
	forced BOOLEAN NOT NULL, 
	told_with TEXT, 
	failure TEXT, 
	settings JSON NOT NULL, 
	performances JSON NOT NULL, 
	counts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "psi_cohorts" VALUES(1,'loans','2025-04','bad',1,'warehouse.db, table loans, ../warehouse.db','2027-01-04T19:21:50.643341+00:00',0,'2025-04',NULL,'{"thresholds": {"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}, "significance": 0.05, "min_rows": 100, "outcomes": 1}','[{"product": "(all)", "status": "inconclusive", "rows": 600, "known": 600, "bads": 76, "reason": "noise", "faults": [], "gini_band": "stable", "bad_rate": 0.12666666666666668, "expected_bad_rate": 0.09574193629106414, "baseline_bad_rate": 0.10388888888888889, "baseline_known_share": 1.0, "gini": [0.517953997589393, 0.0032740013457553045, -1.0], "baseline_gini": [0.46907976965232345, 0.0014485562447974364, -1.0], "ks": [0.4133186018481318, 0.002538114701565561, 0.0], "baseline_ks": [0.36373582290944895, 0.0013471338608486445, 0.0], "unknown_values": {}}, {"product": "card", "status": "inconclusive", "rows": 282, "known": 282, "bads": 37, "reason": "noise", "faults": [], "gini_band": "stable", "bad_rate": 0.13120567375886524, "expected_bad_rate": 0.08906156244277455, "baseline_bad_rate": 0.09897610921501707, "baseline_known_share": 1.0, "gini": [0.4675124103695536, 0.008732863493601386, -1.0], "baseline_gini": [0.42084639498432597, 0.0030886300194076836, -1.0], "ks": [0.37716492002206287, 0.005936258298041362, 0.0], "baseline_ks": [0.3419104841518634, 0.0029023229344519825, 0.0], "unknown_values": {}}, {"product": "cash", "status": "inconclusive", "rows": 318, "known": 318, "bads": 39, "reason": "noise", "faults": [], "gini_band": "stable", "bad_rate": 0.12264150943396226, "expected_bad_rate": 0.10110094324104237, "baseline_bad_rate": 0.10857763300760044, "baseline_known_share": 1.0, "gini": [0.5661244370921794, 0.004570296117595031, -1.0], "baseline_gini": [0.5113398294762486, 0.0027492723470922843, -1.0], "ks": [0.4483043837882549, 0.00419654186802665, 0.0], "baseline_ks": [0.3844701583434836, 0.002512544147194131, 0.0], "unknown_values": {}}]','{"(all)": {"rows": 600, "goods": 524, "bads": 76, "features": {"income": {"goods": [63, 51, 56, 67, 61, 39, 41, 51, 47, 48, 0, 0], "bads": [7, 8, 6, 4, 5, 12, 3, 13, 12, 6, 0, 0]}, "ratio": {"goods": [59, 56, 52, 59, 41, 50, 46, 50, 62, 49, 0, 0], "bads": [9, 10, 9, 8, 3, 6, 7, 10, 8, 6, 0, 0]}, "channel": {"goods": [178, 176, 0, 170, 0, 0], "bads": [37, 19, 1, 19, 0, 0]}, "score": {"goods": [34, 36, 60, 37, 37, 99, 39, 72, 53, 57, 0, 0], "bads": [21, 13, 10, 11, 6, 7, 1, 3, 3, 1, 0, 0]}, "product": {"goods": [245, 279, 0, 0], "bads": [37, 39, 0, 0]}}, "score_cells": {"goods": [1, 0, 1, 3, 6, 9, 14, 17, 19, 28, 32, 37, 37, 45, 54, 39, 37, 35, 26, 27, 16, 15, 8, 10, 3, 3, 2, 0, 0], "bads": [4, 1, 0, 1, 6, 3, 6, 6, 7, 5, 5, 11, 6, 4, 3, 1, 3, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [5, 1, 1, 4, 12, 12, 20, 23, 26, 33, 37, 48, 43, 49, 57, 40, 40, 35, 28, 28, 17, 15, 8, 10, 3, 3, 2, 0, 0], "has_broken_score": false, "unknown_values": {}}, "card": {"rows": 282, "goods": 245, "bads": 37, "features": {"income": {"goods": [35, 21, 31, 29, 24, 17, 15, 21, 27, 25, 0, 0], "bads": [3, 4, 4, 0, 5, 4, 2, 6, 4, 5, 0, 0]}, "ratio": {"goods": [30, 29, 22, 34, 20, 26, 13, 21, 29, 21, 0, 0], "bads": [6, 5, 3, 5, 1, 3, 4, 6, 3, 1, 0, 0]}, "channel": {"goods": [88, 78, 0, 79, 0, 0], "bads": [17, 10, 1, 9, 0, 0]}, "score": {"goods": [14, 20, 12, 28, 19, 27, 40, 17, 38, 30, 0, 0], "bads": [11, 4, 3, 7, 3, 2, 2, 1, 3, 1, 0, 0]}}, "score_cells": {"goods": [1, 0, 2, 2, 2, 7, 9, 11, 12, 11, 17, 19, 27, 24, 16, 17, 16, 12, 10, 9, 7, 5, 7, 2, 0, 0], "bads": [1, 1, 1, 3, 1, 4, 3, 1, 3, 4, 3, 3, 2, 1, 1, 1, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [2, 1, 3, 5, 3, 11, 12, 12, 15, 15, 20, 22, 29, 25, 17, 18, 16, 14, 11, 10, 7, 5, 7, 2, 0, 0], "has_broken_score": false, "unknown_values": {}}, "cash": {"rows": 318, "goods": 279, "bads": 39, "features": {"income": {"goods": [28, 29, 28, 35, 36, 24, 25, 27, 24, 23, 0, 0], "bads": [4, 4, 1, 5, 1, 7, 1, 6, 9, 1, 0, 0]}, "ratio": {"goods": [27, 31, 28, 28, 19, 23, 34, 28, 33, 28, 0, 0], "bads": [2, 8, 4, 4, 1, 3, 3, 4, 5, 5, 0, 0]}, "channel": {"goods": [90, 98, 91, 0, 0], "bads": [20, 9, 10, 0, 0]}, "score": {"goods": [20, 16, 37, 20, 36, 30, 23, 39, 31, 27, 0, 0], "bads": [10, 9, 3, 8, 5, 2, 0, 2, 0, 0, 0, 0]}}, "score_cells": {"goods": [0, 1, 1, 4, 7, 7, 8, 8, 16, 21, 20, 18, 18, 30, 23, 20, 19, 14, 17, 7, 8, 3, 4, 2, 3, 0, 0], "bads": [3, 0, 0, 3, 2, 2, 3, 6, 2, 1, 8, 3, 2, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [3, 1, 1, 7, 9, 9, 11, 14, 18, 22, 28, 21, 20, 32, 23, 22, 19, 14, 17, 7, 8, 3, 4, 2, 3, 0, 0], "has_broken_score": false, "unknown_values": {}}}');
INSERT INTO "psi_cohorts" VALUES(2,'loans','2025-03','bad',1,'warehouse.db, table loans, ../warehouse.db','2027-01-04T19:21:51.039549+00:00',0,NULL,NULL,'{"thresholds": {"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}, "significance": 0.05, "min_rows": 100, "outcomes": 1}','[{"product": "(all)", "status": "inconclusive", "rows": 600, "known": 600, "bads": 57, "reason": "noise", "faults": [], "gini_band": "warning", "bad_rate": 0.095, "expected_bad_rate": 0.09862514457930989, "baseline_bad_rate": 0.10388888888888889, "baseline_known_share": 1.0, "gini": [0.38674033149171283, 0.005620738748200097, -1.0], "baseline_gini": [0.46907976965232345, 0.0014485562447974364, -1.0], "ks": [0.26674420858776776, 0.004702571289326682, 0.0], "baseline_ks": [0.36373582290944895, 0.0013471338608486445, 0.0], "unknown_values": {}}, {"product": "card", "status": "inconclusive", "rows": 297, "known": 297, "bads": 29, "reason": "noise", "faults": [], "gini_band": "warning", "bad_rate": 0.09764309764309764, "expected_bad_rate": 0.09989188559360017, "baseline_bad_rate": 0.09897610921501707, "baseline_known_share": 1.0, "gini": [0.36580030880082326, 0.010286435908024713, -1.0], "baseline_gini": [0.42084639498432597, 0.0030886300194076836, -1.0], "ks": [0.2775347400926401, 0.009219047488476786, 0.0], "baseline_ks": [0.3419104841518634, 0.0029023229344519825, 0.0], "unknown_values": {}}, {"product": "cash", "status": "inconclusive", "rows": 303, "known": 303, "bads": 28, "reason": "noise", "faults": [], "gini_band": "critical", "bad_rate": 0.0924092409240924, "expected_bad_rate": 0.10206232381007085, "baseline_bad_rate": 0.10857763300760044, "baseline_known_share": 1.0, "gini": [0.39974025974025973, 0.013326345813036489, -1.0], "baseline_gini": [0.5113398294762486, 0.0027492723470922843, -1.0], "ks": [0.33415584415584415, 0.006147204502193707, 0.0], "baseline_ks": [0.3844701583434836, 0.002512544147194131, 0.0], "unknown_values": {}}]','{"(all)": {"rows": 600, "goods": 543, "bads": 57, "features": {"income": {"goods": [46, 55, 59, 46, 54, 55, 47, 61, 60, 60, 0, 0], "bads": [4, 3, 9, 8, 5, 5, 7, 5, 7, 4, 0, 0]}, "ratio": {"goods": [54, 59, 60, 50, 57, 49, 61, 56, 52, 45, 0, 0], "bads": [7, 5, 3, 6, 8, 8, 5, 6, 6, 3, 0, 0]}, "channel": {"goods": [181, 176, 0, 186, 0, 0], "bads": [21, 24, 0, 12, 0, 0]}, "score": {"goods": [44, 52, 64, 45, 38, 70, 40, 78, 48, 64, 0, 0], "bads": [15, 10, 7, 3, 4, 8, 2, 4, 1, 3, 0, 0]}, "product": {"goods": [268, 275, 0, 0], "bads": [29, 28, 0, 0]}}, "score_cells": {"goods": [2, 4, 0, 3, 6, 10, 19, 23, 29, 26, 38, 45, 38, 40, 30, 40, 38, 40, 15, 33, 21, 15, 6, 6, 4, 9, 3, 0, 0], "bads": [2, 1, 1, 4, 3, 3, 1, 5, 5, 3, 4, 3, 4, 5, 3, 2, 4, 0, 1, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [4, 5, 1, 7, 9, 13, 20, 28, 34, 29, 42, 48, 42, 45, 33, 42, 42, 40, 16, 33, 23, 15, 7, 6, 4, 9, 3, 0, 0], "has_broken_score": false, "unknown_values": {}}, "card": {"rows": 297, "goods": 268, "bads": 29, "features": {"income": {"goods": [21, 30, 33, 26, 25, 25, 25, 29, 28, 26, 0, 0], "bads": [1, 1, 2, 4, 3, 4, 2, 4, 5, 3, 0, 0]}, "ratio": {"goods": [23, 32, 29, 27, 30, 24, 30, 30, 24, 19, 0, 0], "bads": [2, 3, 0, 4, 7, 2, 4, 3, 2, 2, 0, 0]}, "channel": {"goods": [86, 93, 0, 89, 0, 0], "bads": [9, 12, 0, 8, 0, 0]}, "score": {"goods": [21, 34, 16, 41, 20, 17, 32, 18, 37, 32, 0, 0], "bads": [7, 7, 0, 4, 1, 2, 4, 4, 0, 0, 0, 0]}}, "score_cells": {"goods": [1, 3, 1, 2, 5, 9, 18, 16, 16, 18, 23, 20, 17, 16, 16, 18, 17, 7, 13, 8, 9, 3, 4, 8, 0, 0], "bads": [0, 2, 2, 1, 2, 0, 3, 4, 0, 3, 1, 1, 2, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [1, 5, 3, 3, 7, 9, 21, 20, 16, 21, 24, 21, 19, 19, 17, 22, 17, 7, 13, 8, 9, 3, 4, 8, 0, 0], "has_broken_score": false, "unknown_values": {}}, "cash": {"rows": 303, "goods": 275, "bads": 28, "features": {"income": {"goods": [25, 24, 22, 23, 31, 32, 21, 29, 32, 36, 0, 0], "bads": [3, 2, 8, 4, 2, 1, 3, 2, 1, 2, 0, 0]}, "ratio": {"goods": [32, 25, 32, 24, 25, 27, 30, 25, 28, 27, 0, 0], "bads": [5, 2, 3, 3, 0, 5, 2, 3, 4, 1, 0, 0]}, "channel": {"goods": [95, 83, 97, 0, 0], "bads": [12, 12, 4, 0, 0]}, "score": {"goods": [23, 18, 30, 22, 41, 14, 24, 43, 28, 32, 0, 0], "bads": [8, 3, 4, 2, 6, 0, 1, 0, 1, 3, 0, 0]}}, "score_cells": {"goods": [1, 1, 2, 4, 5, 10, 5, 13, 10, 20, 22, 18, 23, 14, 24, 20, 23, 8, 20, 13, 6, 3, 3, 3, 4, 0, 0], "bads": [2, 0, 2, 2, 1, 1, 2, 1, 3, 1, 2, 3, 3, 0, 1, 0, 0, 1, 0, 2, 0, 1, 0, 0, 0, 0, 0]}, "rows_by_cell": [3, 1, 4, 6, 6, 11, 7, 14, 13, 21, 24, 21, 26, 14, 25, 20, 23, 9, 20, 15, 6, 4, 3, 3, 4, 0, 0], "has_broken_score": false, "unknown_values": {}}}');
INSERT INTO "psi_cohorts" VALUES(3,'loans','2025-05','bad',1,'warehouse.db, table loans, ../warehouse.db','2027-01-04T19:21:51.297750+00:00',0,'2025-05',NULL,'{"thresholds": {"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}, "significance": 0.05, "min_rows": 100, "outcomes": 1}','[{"product": "(all)", "status": "stable", "rows": 600, "known": 600, "bads": 63, "reason": null, "faults": [], "gini_band": "stable", "bad_rate": 0.105, "expected_bad_rate": 0.09630701785691441, "baseline_bad_rate": 0.10388888888888889, "baseline_known_share": 1.0, "gini": [0.5971150719754075, 0.00249126339666428, -1.0], "baseline_gini": [0.46907976965232345, 0.0014485562447974364, -1.0], "ks": [0.516449410304159, 0.0020029535272306966, 0.0], "baseline_ks": [0.36373582290944895, 0.0013471338608486445, 0.0], "unknown_values": {}}, {"product": "card", "status": "stable", "rows": 275, "known": 275, "bads": 27, "reason": null, "faults": [], "gini_band": "stable", "bad_rate": 0.09818181818181818, "expected_bad_rate": 0.09345908472069427, "baseline_bad_rate": 0.09897610921501707, "baseline_known_share": 1.0, "gini": [0.5355436081242531, 0.007787080243674452, -1.0], "baseline_gini": [0.42084639498432597, 0.0030886300194076836, -1.0], "ks": [0.47207287933094383, 0.006496925352365224, 0.0], "baseline_ks": [0.3419104841518634, 0.0029023229344519825, 0.0], "unknown_values": {}}, {"product": "cash", "status": "stable", "rows": 325, "known": 325, "bads": 36, "reason": null, "faults": [], "gini_band": "stable", "bad_rate": 0.11076923076923077, "expected_bad_rate": 0.10449078545212774, "baseline_bad_rate": 0.10857763300760044, "baseline_known_share": 1.0, "gini": [0.6437908496732023, 0.0032238038898775036, -1.0], "baseline_gini": [0.5113398294762486, 0.0027492723470922843, -1.0], "ks": [0.5637254901960783, 0.002912134003852953, 0.0], "baseline_ks": [0.3844701583434836, 0.002512544147194131, 0.0], "unknown_values": {}}]','{"(all)": {"rows": 600, "goods": 537, "bads": 63, "features": {"income": {"goods": [55, 62, 45, 43, 66, 53, 48, 50, 54, 61, 0, 0], "bads": [6, 8, 8, 7, 6, 7, 6, 4, 5, 6, 0, 0]}, "ratio": {"goods": [155, 78, 51, 48, 46, 31, 32, 34, 40, 22, 0, 0], "bads": [18, 8, 7, 2, 2, 3, 6, 6, 5, 6, 0, 0]}, "channel": {"goods": [163, 184, 0, 190, 0, 0], "bads": [18, 27, 0, 18, 0, 0]}, "score": {"goods": [38, 31, 65, 34, 32, 95, 47, 86, 58, 51, 0, 0], "bads": [14, 11, 17, 8, 6, 4, 2, 0, 0, 1, 0, 0]}, "product": {"goods": [248, 289, 0, 0], "bads": [27, 36, 0, 0]}}, "score_cells": {"goods": [0, 2, 1, 3, 6, 9, 17, 11, 20, 33, 32, 34, 32, 54, 41, 47, 49, 37, 28, 30, 18, 15, 4, 5, 3, 5, 1, 0, 0], "bads": [3, 0, 2, 4, 1, 1, 3, 5, 6, 10, 7, 8, 6, 3, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [3, 2, 3, 7, 7, 10, 20, 16, 26, 43, 39, 42, 38, 57, 42, 49, 49, 37, 28, 30, 18, 15, 5, 5, 3, 5, 1, 0, 0], "has_broken_score": false, "unknown_values": {}}, "card": {"rows": 275, "goods": 248, "bads": 27, "features": {"income": {"goods": [25, 26, 18, 17, 29, 27, 25, 31, 27, 23, 0, 0], "bads": [4, 2, 3, 1, 4, 3, 4, 2, 1, 3, 0, 0]}, "ratio": {"goods": [78, 31, 21, 22, 23, 9, 16, 12, 22, 14, 0, 0], "bads": [9, 5, 0, 0, 0, 2, 5, 1, 2, 3, 0, 0]}, "channel": {"goods": [70, 82, 0, 96, 0, 0], "bads": [10, 8, 0, 9, 0, 0]}, "score": {"goods": [15, 18, 17, 35, 13, 21, 39, 23, 42, 25, 0, 0], "bads": [5, 5, 4, 8, 1, 2, 1, 0, 0, 1, 0, 0]}}, "score_cells": {"goods": [0, 2, 0, 2, 5, 6, 5, 13, 17, 19, 16, 13, 21, 18, 21, 23, 16, 13, 13, 7, 9, 2, 3, 4, 0, 0], "bads": [2, 1, 1, 0, 0, 1, 2, 3, 4, 3, 5, 1, 2, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]}, "rows_by_cell": [2, 3, 1, 2, 5, 7, 7, 16, 21, 22, 21, 14, 23, 18, 22, 23, 16, 13, 13, 7, 9, 3, 3, 4, 0, 0], "has_broken_score": false, "unknown_values": {}}, "cash": {"rows": 325, "goods": 289, "bads": 36, "features": {"income": {"goods": [29, 37, 25, 27, 38, 27, 17, 21, 29, 39, 0, 0], "bads": [2, 7, 4, 5, 3, 4, 4, 0, 4, 3, 0, 0]}, "ratio": {"goods": [73, 51, 30, 25, 24, 23, 12, 26, 16, 9, 0, 0], "bads": [7, 5, 7, 2, 2, 1, 1, 5, 3, 3, 0, 0]}, "channel": {"goods": [93, 102, 94, 0, 0], "bads": [8, 19, 9, 0, 0]}, "score": {"goods": [23, 13, 29, 18, 52, 23, 26, 47, 32, 26, 0, 0], "bads": [9, 6, 10, 3, 6, 1, 1, 0, 0, 0, 0, 0]}}, "score_cells": {"goods": [0, 1, 3, 4, 4, 11, 6, 7, 16, 13, 18, 19, 33, 23, 26, 26, 21, 15, 17, 11, 6, 2, 3, 2, 2, 0, 0], "bads": [1, 1, 3, 1, 1, 2, 3, 3, 6, 4, 3, 5, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [1, 2, 6, 5, 5, 13, 9, 10, 22, 17, 21, 24, 34, 24, 27, 26, 21, 15, 17, 11, 6, 2, 3, 2, 2, 0, 0], "has_broken_score": false, "unknown_values": {}}}');
CREATE TABLE psi_counts (
	measurement_id INTEGER NOT NULL, 
	population TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	packed JSON NOT NULL, 
	PRIMARY KEY (measurement_id, population, feature), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_counts" VALUES(1,'(all)','income','{"bins": [70, 59, 62, 71, 66, 51, 44, 64, 59, 54, 0, 0], "groups": {"product": {"card": [38, 27, 30, 31, 29, 21, 16, 29, 31, 30, 0, 0], "cash": [32, 32, 32, 40, 37, 30, 28, 35, 28, 24, 0, 0]}, "channel": {"app": [25, 27, 21, 25, 23, 20, 17, 20, 15, 22, 0, 0], "branch": [20, 13, 21, 26, 20, 21, 17, 21, 26, 10, 0, 0], "(unnamed d99cff)": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], "partner": [25, 19, 20, 20, 22, 10, 10, 23, 18, 22, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','ratio','{"bins": [68, 66, 61, 67, 44, 56, 53, 60, 70, 55, 0, 0], "below": 1, "groups": {"product": {"card": [34, 31, 30, 34, 25, 31, 16, 28, 31, 22, 0, 0], "cash": [34, 35, 31, 33, 19, 25, 37, 32, 39, 33, 0, 0]}, "channel": {"app": [22, 21, 23, 21, 18, 17, 23, 22, 25, 23, 0, 0], "branch": [23, 26, 18, 22, 14, 25, 17, 15, 21, 14, 0, 0], "(unnamed d99cff)": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [22, 19, 20, 24, 12, 14, 13, 23, 24, 18, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','channel','{"bins": [215, 195, 1, 189, 0, 0], "groups": {"product": {"card": [105, 88, 1, 88, 0, 0], "cash": [110, 107, 0, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','score','{"bins": [55, 49, 70, 48, 43, 106, 40, 75, 56, 58, 0, 0], "groups": {"product": {"card": [25, 24, 30, 20, 22, 54, 17, 34, 25, 31, 0, 0], "cash": [30, 25, 40, 28, 21, 52, 23, 41, 31, 27, 0, 0]}, "channel": {"app": [21, 26, 23, 16, 14, 40, 10, 28, 16, 21, 0, 0], "branch": [19, 12, 16, 17, 18, 34, 18, 20, 18, 23, 0, 0], "(unnamed d99cff)": [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [15, 10, 31, 15, 11, 32, 12, 27, 22, 14, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','product','{"bins": [282, 318, 0, 0], "groups": {"channel": {"app": [105, 110, 0, 0], "branch": [88, 107, 0, 0], "(unnamed d99cff)": [1, 0, 0, 0], "partner": [88, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','income','{"bins": [32, 33, 29, 40, 37, 31, 26, 33, 33, 24, 0, 0], "groups": {"channel": {"app": [10, 15, 7, 13, 13, 14, 11, 13, 6, 8, 0, 0], "branch": [9, 9, 11, 14, 11, 11, 10, 9, 16, 7, 0, 0], "partner": [13, 9, 11, 13, 13, 6, 5, 11, 11, 9, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','ratio','{"bins": [29, 39, 32, 32, 20, 26, 37, 32, 38, 33, 0, 0], "below": 1, "groups": {"channel": {"app": [9, 15, 11, 11, 10, 6, 13, 11, 9, 15, 0, 0], "branch": [12, 15, 11, 11, 6, 13, 13, 8, 12, 6, 0, 0], "partner": [8, 9, 10, 10, 4, 7, 11, 13, 17, 12, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','channel','{"bins": [110, 107, 101, 0, 0]}');
INSERT INTO "psi_counts" VALUES(1,'cash','score','{"bins": [30, 25, 40, 28, 41, 32, 23, 41, 31, 27, 0, 0], "above": 2, "groups": {"channel": {"app": [9, 14, 12, 10, 13, 12, 6, 14, 9, 11, 0, 0], "branch": [11, 5, 13, 10, 16, 10, 8, 11, 11, 12, 0, 0], "partner": [10, 6, 15, 8, 12, 10, 9, 16, 11, 4, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','income','{"bins": [38, 25, 35, 29, 29, 21, 17, 27, 31, 30, 0, 0], "below": 1, "groups": {"channel": {"app": [15, 10, 16, 11, 11, 6, 6, 5, 11, 14, 0, 0], "branch": [11, 5, 10, 10, 9, 12, 5, 11, 12, 3, 0, 0], "(unnamed d99cff)": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], "partner": [12, 10, 9, 8, 8, 3, 6, 11, 8, 13, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','ratio','{"bins": [36, 34, 25, 39, 21, 29, 17, 27, 32, 22, 0, 0], "groups": {"channel": {"app": [12, 7, 12, 12, 6, 11, 11, 9, 17, 8, 0, 0], "branch": [11, 13, 5, 10, 9, 12, 4, 8, 8, 8, 0, 0], "(unnamed d99cff)": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [12, 14, 8, 17, 6, 6, 2, 10, 7, 6, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','channel','{"bins": [105, 88, 1, 88, 0, 0]}');
INSERT INTO "psi_counts" VALUES(1,'card','score','{"bins": [25, 24, 15, 35, 22, 29, 42, 18, 41, 31, 0, 0], "groups": {"channel": {"app": [12, 12, 8, 9, 7, 11, 15, 9, 12, 10, 0, 0], "branch": [8, 7, 1, 9, 9, 11, 16, 5, 11, 11, 0, 0], "(unnamed d99cff)": [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [5, 4, 6, 17, 6, 7, 11, 4, 18, 10, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','income','{"bins": [50, 58, 68, 54, 59, 60, 54, 66, 67, 64, 0, 0], "groups": {"product": {"card": [22, 35, 29, 31, 28, 26, 28, 35, 33, 30, 0, 0], "cash": [28, 23, 39, 23, 31, 34, 26, 31, 34, 34, 0, 0]}, "channel": {"app": [18, 21, 21, 16, 19, 21, 15, 20, 28, 23, 0, 0], "branch": [15, 20, 20, 22, 20, 23, 24, 22, 15, 19, 0, 0], "partner": [17, 17, 27, 16, 20, 16, 15, 24, 24, 22, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','ratio','{"bins": [61, 64, 63, 56, 65, 57, 66, 62, 58, 48, 0, 0], "groups": {"product": {"card": [24, 35, 30, 27, 38, 30, 34, 34, 25, 20, 0, 0], "cash": [37, 29, 33, 29, 27, 27, 32, 28, 33, 28, 0, 0]}, "channel": {"app": [23, 21, 25, 12, 19, 21, 20, 29, 14, 18, 0, 0], "branch": [18, 24, 15, 26, 22, 16, 18, 21, 25, 15, 0, 0], "partner": [20, 19, 23, 18, 24, 20, 28, 12, 19, 15, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','channel','{"bins": [202, 200, 0, 198, 0, 0], "groups": {"product": {"card": [95, 105, 0, 97, 0, 0], "cash": [107, 95, 0, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','score','{"bins": [59, 62, 71, 48, 42, 78, 42, 82, 49, 67, 0, 0], "groups": {"product": {"card": [28, 41, 37, 24, 21, 38, 17, 39, 20, 32, 0, 0], "cash": [31, 21, 34, 24, 21, 40, 25, 43, 29, 35, 0, 0]}, "channel": {"app": [22, 15, 27, 12, 14, 30, 9, 32, 16, 25, 0, 0], "branch": [21, 25, 23, 20, 13, 30, 18, 17, 13, 20, 0, 0], "partner": [16, 22, 21, 16, 15, 18, 15, 33, 20, 22, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','product','{"bins": [297, 303, 0, 0], "groups": {"channel": {"app": [95, 107, 0, 0], "branch": [105, 95, 0, 0], "partner": [97, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'cash','income','{"bins": [28, 26, 30, 27, 33, 33, 24, 31, 33, 38, 0, 0], "groups": {"channel": {"app": [10, 7, 9, 10, 14, 10, 8, 11, 14, 14, 0, 0], "branch": [8, 9, 10, 11, 9, 11, 10, 8, 9, 10, 0, 0], "partner": [10, 10, 11, 6, 10, 12, 6, 12, 10, 14, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'cash','ratio','{"bins": [37, 27, 35, 27, 25, 32, 32, 28, 32, 28, 0, 0], "groups": {"channel": {"app": [15, 8, 13, 8, 8, 13, 10, 12, 8, 12, 0, 0], "branch": [11, 9, 8, 15, 6, 10, 9, 7, 11, 9, 0, 0], "partner": [11, 10, 14, 4, 11, 9, 13, 9, 13, 7, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'cash','channel','{"bins": [107, 95, 101, 0, 0]}');
INSERT INTO "psi_counts" VALUES(3,'cash','score','{"bins": [31, 21, 34, 24, 47, 14, 25, 43, 29, 35, 0, 0], "groups": {"channel": {"app": [12, 5, 14, 7, 17, 8, 5, 16, 13, 10, 0, 0], "branch": [11, 9, 11, 8, 15, 4, 14, 9, 4, 10, 0, 0], "partner": [8, 7, 9, 9, 15, 2, 6, 18, 12, 15, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'card','income','{"bins": [22, 31, 35, 30, 28, 29, 27, 33, 33, 29, 0, 0], "groups": {"channel": {"app": [8, 12, 13, 6, 7, 11, 6, 8, 12, 12, 0, 0], "branch": [7, 13, 8, 11, 11, 13, 13, 12, 8, 9, 0, 0], "partner": [7, 6, 14, 13, 10, 5, 8, 13, 13, 8, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'card','ratio','{"bins": [25, 35, 29, 31, 37, 26, 34, 33, 26, 21, 0, 0], "groups": {"channel": {"app": [8, 12, 13, 5, 9, 8, 12, 16, 6, 6, 0, 0], "branch": [8, 14, 7, 13, 12, 8, 9, 13, 14, 7, 0, 0], "partner": [9, 9, 9, 13, 16, 10, 13, 4, 6, 8, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'card','channel','{"bins": [95, 105, 0, 97, 0, 0]}');
INSERT INTO "psi_counts" VALUES(3,'card','score','{"bins": [28, 41, 16, 45, 21, 19, 36, 22, 37, 32, 0, 0], "groups": {"channel": {"app": [10, 10, 5, 13, 4, 7, 12, 8, 11, 15, 0, 0], "branch": [10, 16, 3, 21, 9, 7, 12, 4, 13, 10, 0, 0], "partner": [8, 15, 8, 11, 8, 5, 12, 10, 13, 7, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','income','{"bins": [61, 70, 53, 50, 72, 60, 54, 54, 59, 67, 0, 0], "above": 67, "groups": {"product": {"card": [29, 28, 19, 19, 32, 30, 27, 37, 28, 26, 0, 0], "cash": [32, 42, 34, 31, 40, 30, 27, 17, 31, 41, 0, 0]}, "channel": {"app": [17, 15, 16, 22, 24, 18, 14, 21, 14, 20, 0, 0], "branch": [23, 26, 19, 18, 21, 23, 17, 14, 29, 21, 0, 0], "partner": [21, 29, 18, 10, 27, 19, 23, 19, 16, 26, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','ratio','{"bins": [173, 86, 58, 50, 48, 34, 38, 40, 45, 28, 0, 0], "below": 1, "groups": {"product": {"card": [85, 38, 21, 22, 23, 11, 24, 10, 26, 15, 0, 0], "cash": [88, 48, 37, 28, 25, 23, 14, 30, 19, 13, 0, 0]}, "channel": {"app": [121, 43, 17, 0, 0, 0, 0, 0, 0, 0, 0, 0], "branch": [24, 19, 22, 29, 26, 19, 16, 21, 19, 16, 0, 0], "partner": [28, 24, 19, 21, 22, 15, 22, 19, 26, 12, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','channel','{"bins": [181, 211, 0, 208, 0, 0], "groups": {"product": {"card": [80, 90, 0, 105, 0, 0], "cash": [101, 121, 0, 103, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','score','{"bins": [52, 42, 82, 42, 38, 99, 49, 86, 58, 52, 0, 0], "groups": {"product": {"card": [20, 23, 43, 21, 14, 41, 22, 39, 26, 26, 0, 0], "cash": [32, 19, 39, 21, 24, 58, 27, 47, 32, 26, 0, 0]}, "channel": {"app": [18, 17, 21, 13, 14, 28, 14, 31, 14, 11, 0, 0], "branch": [19, 11, 29, 12, 14, 40, 17, 27, 22, 20, 0, 0], "partner": [15, 14, 32, 17, 10, 31, 18, 28, 22, 21, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','product','{"bins": [275, 325, 0, 0], "groups": {"channel": {"app": [80, 101, 0, 0], "branch": [90, 121, 0, 0], "partner": [105, 103, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'cash','income','{"bins": [31, 44, 29, 32, 41, 31, 21, 21, 33, 42, 0, 0], "above": 41, "groups": {"channel": {"app": [8, 10, 7, 15, 16, 10, 7, 8, 8, 12, 0, 0], "branch": [11, 17, 13, 11, 11, 13, 7, 5, 18, 15, 0, 0], "partner": [12, 17, 9, 6, 14, 8, 7, 8, 7, 15, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'cash','ratio','{"bins": [80, 56, 37, 27, 26, 24, 13, 31, 19, 12, 0, 0], "groups": {"channel": {"app": [61, 29, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0], "branch": [7, 12, 16, 17, 12, 16, 7, 19, 9, 6, 0, 0], "partner": [12, 15, 10, 10, 14, 8, 6, 12, 10, 6, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'cash','channel','{"bins": [101, 121, 103, 0, 0]}');
INSERT INTO "psi_counts" VALUES(4,'cash','score','{"bins": [32, 19, 39, 21, 58, 24, 27, 47, 32, 26, 0, 0], "groups": {"channel": {"app": [12, 7, 12, 6, 19, 6, 8, 19, 8, 4, 0, 0], "branch": [15, 6, 11, 6, 24, 13, 9, 14, 11, 12, 0, 0], "partner": [5, 6, 16, 9, 15, 5, 10, 14, 13, 10, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'card','income','{"bins": [29, 28, 21, 18, 33, 30, 29, 33, 28, 26, 0, 0], "below": 1, "above": 26, "groups": {"channel": {"app": [9, 5, 8, 7, 8, 8, 7, 13, 6, 9, 0, 0], "branch": [12, 10, 4, 7, 11, 10, 10, 8, 12, 6, 0, 0], "partner": [8, 13, 9, 4, 14, 12, 12, 12, 10, 11, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'card','ratio','{"bins": [87, 36, 21, 22, 23, 11, 21, 13, 24, 17, 0, 0], "below": 1, "groups": {"channel": {"app": [59, 15, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0], "branch": [15, 9, 6, 12, 14, 4, 8, 2, 9, 11, 0, 0], "partner": [13, 12, 9, 10, 9, 7, 13, 11, 15, 6, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'card','channel','{"bins": [80, 90, 0, 105, 0, 0]}');
INSERT INTO "psi_counts" VALUES(4,'card','score','{"bins": [20, 23, 21, 43, 14, 23, 40, 23, 42, 26, 0, 0], "groups": {"channel": {"app": [6, 10, 3, 13, 5, 6, 12, 9, 9, 7, 0, 0], "branch": [4, 5, 12, 12, 4, 7, 14, 7, 17, 8, 0, 0], "partner": [10, 8, 6, 18, 5, 10, 14, 7, 16, 11, 0, 0]}}}');
CREATE TABLE psi_current_bins (
	monitor TEXT NOT NULL, 
	month TEXT NOT NULL, 
	product TEXT NOT NULL, 
	feature TEXT, 
	bin TEXT, 
	mark TEXT, 
	baseline_count BIGINT, 
	current_count BIGINT, 
	contribution DOUBLE
);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','(-inf, 4443.094)','',180,50,0.00303869261323258);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[4443.094, 5524.552)','',180,58,1.13005172252271778856e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[5524.552, 6302.116)','',180,68,1.66884190605341188595e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[6302.116, 7217.566)','',180,54,1.05360515657826510349e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[7217.566, 8189.975)','',180,59,2.80118638606356601412e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[8189.975, 9317.88)','',180,60,0.0);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[9317.88, 10594.85)','',180,54,1.05360515657826510349e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[10594.85, 12258.774)','',180,66,0.000953101798043247);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[12258.774, 15075.712)','',180,67,1.28739400030342641956e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','income','[15075.712, inf)','',180,64,4.30256807583807832605e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','(-inf, 0.15271)','',180,61,2.75488365853507898321e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.15271, 0.21635)','',181,64,3.60545415767509380873e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.21635, 0.2818)','',179,63,3.02006717882706467864e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.2818, 0.3433)','',180,56,4.59952476579676347578e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.3433, 0.39975)','',180,65,6.67022563946136179575e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.39975, 0.45418)','',180,57,2.56466471937753098808e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.45418, 0.51629)','',180,66,0.000953101798043247);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.51629, 0.591)','',180,62,1.09299409409968978292e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.591, 0.69415)','',180,58,1.13005172252271778856e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','ratio','[0.69415, inf)','',180,48,4.4628710262841981074e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','channel','app','',590,202,2.3784399261821633398e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','channel','branch','',608,200,5.88676744445367356979e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','channel','(unnamed d99cff)','smoothed',1,0,0.000781185950575211);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','channel','partner','',601,198,4.55607256710769100739e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','(-inf, 585)','',184,59,1.50834541803386985555e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[585, 605)','',171,62,7.00692643421178579417e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[605, 625)','',223,71,2.54886698614965152235e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[625, 635)','',139,48,9.81649067925247667543e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[635, 645)','',135,42,3.44964357434755905431e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[645, 665)','',284,78,5.37925341120845407899e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[665, 675)','',109,42,1.3688213445998259881e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[675, 695)','',251,82,5.58927866650591836884e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[695, 715)','',140,49,1.8973952732556891975e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','score','[715, inf)','',164,67,0.00418179098260581);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','product','card','',879,297,9.03968652375484581912e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','(all)','product','cash','',921,303,8.74329471855214349247e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','(-inf, 4454.51)','',88,22,7.8442384099237962014e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[4454.51, 5486.316)','',88,31,1.77794650003719982697e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[5486.316, 6391.16)','',88,35,0.00289134532002569);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[6391.16, 7232.896)','',88,30,7.98932939383878464771e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[7232.896, 8218.84)','',87,28,2.28659719896726900626e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[8218.84, 9406.596)','',88,29,6.17376093815267341837e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[9406.596, 10781)','',88,27,8.87765009166883718554e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[10781, 12298.176)','',88,33,1.14618189998171482631e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[12298.176, 15162.78)','',88,33,1.14618189998171482631e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','income','[15162.78, inf)','',88,29,6.17376093815267341837e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','(-inf, 0.15692)','',88,25,2.76389855344206071888e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.15692, 0.22086)','',88,35,0.00289134532002569);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.22086, 0.28294)','',88,29,6.17376093815267341837e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.28294, 0.3486)','',88,31,1.77794650003719982697e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.3486, 0.4029)','',88,37,0.00534895578832979);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.4029, 0.45336)','',87,26,0.00140362702843993);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.45336, 0.51172)','',88,34,1.92592117161995862208e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.51172, 0.58738)','',88,33,1.14618189998171482631e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.58738, 0.68378)','',88,26,1.68696227607389201245e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','ratio','[0.68378, inf)','',88,21,1.02265198071181846739e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','channel','app','',286,95,9.39172705593326441822e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','channel','branch','',297,105,7.08710328118548698282e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','channel','(unnamed d99cff)','smoothed',1,0,0.0025231191673502);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','channel','partner','',295,97,2.45158171704579360382e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','(-inf, 585)','',95,28,1.88552380085237254216e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[585, 605)','',97,41,6.20117410132037076564e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[605, 615)','',44,16,2.80231361070627695963e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[615, 635)','',130,45,8.753003794627391425e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[635, 645)','',73,21,1.98560897528912618653e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[645, 655)','',62,19,6.40695365886569459523e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[655, 675)','',119,36,1.56640769685521363645e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[675, 685)','',60,22,4.75354557054714465646e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[685, 715)','',121,37,1.30537475657260598413e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','card','score','[715, inf)','',78,32,3.68885725374082547312e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','(-inf, 4425.71)','',92,28,5.82538974479070853496e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[4425.71, 5593.84)','',92,26,2.14009630996144038089e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[5593.84, 6234.58)','',92,30,7.81377431502205308227e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[6234.58, 7188.39)','',92,27,1.23162676965061644758e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[7188.39, 8139.07)','',92,33,7.7969893381143789892e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[8139.07, 9234.26)','',92,33,7.7969893381143789892e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[9234.26, 10396.44)','',92,24,4.79872782165018888639e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[10396.44, 12038.38)','',92,31,5.78720728755855210682e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[12038.38, 14984.18)','',92,33,7.7969893381143789892e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','income','[14984.18, inf)','',93,38,5.29547831786628901001e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','(-inf, 0.1411)','',92,37,4.46319135063156808423e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.1411, 0.215)','',92,27,1.23162676965061644758e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.215, 0.2813)','',92,35,0.00226939720241354);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.2813, 0.3391)','',92,27,1.23162676965061644758e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.3391, 0.3931)','',92,25,3.32341071543239057958e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.3931, 0.4559)','',92,32,3.18410510059060724956e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.4559, 0.52)','',92,32,3.18410510059060724956e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.52, 0.5944)','',92,28,5.82538974479070853496e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.5944, 0.6987)','',92,32,3.18410510059060724956e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','ratio','[0.6987, inf)','',93,28,7.59701556949454758806e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','channel','app','',304,107,1.55715741987809104876e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','channel','branch','',311,95,1.79129467501283243767e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','channel','partner','',306,101,3.54250340370941478964e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','(-inf, 585)','',89,31,3.23982956358698237237e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[585, 605)','',74,21,1.63195881792980697702e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[605, 625)','',120,34,2.70151371024124602876e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[625, 635)','',68,24,3.77728447972911667625e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[635, 655)','',149,47,2.80413170826662359012e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[655, 665)','',63,14,8.70989446310666687312e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[665, 675)','',62,25,3.09071318857100140256e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[675, 695)','',136,43,2.28488551226662214193e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[695, 715)','',74,29,0.00268772573502605);
INSERT INTO "psi_current_bins" VALUES('loans','2025-03','cash','score','[715, inf)','',86,35,4.70868883076526641151e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','(-inf, 4443.094)','',180,70,2.56917799712096887182e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[4443.094, 5524.552)','',180,59,2.80118638606356601412e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[5524.552, 6302.116)','',180,62,1.09299409409968978292e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[6302.116, 7217.566)','',180,71,3.08614743835226900195e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[7217.566, 8189.975)','',180,66,0.000953101798043247);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[8189.975, 9317.88)','',180,51,2.43778394246662406461e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[9317.88, 10594.85)','',180,44,8.27079808810239104632e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[10594.85, 12258.774)','',180,64,4.30256807583807832605e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[12258.774, 15075.712)','',180,59,2.80118638606356601412e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','income','[15075.712, inf)','',180,54,1.05360515657826510349e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','(-inf, 0.15271)','',180,68,1.66884190605341188595e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.15271, 0.21635)','',181,66,8.47827772382257543667e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.21635, 0.2818)','',179,61,4.91118822237020558919e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.2818, 0.3433)','',180,67,1.28739400030342641956e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.3433, 0.39975)','',180,44,8.27079808810239104632e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.39975, 0.45418)','',180,56,4.59952476579676347578e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.45418, 0.51629)','',180,53,1.44728090114975421753e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.51629, 0.591)','',180,60,0.0);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.591, 0.69415)','',180,70,2.56917799712096887182e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','ratio','[0.69415, inf)','',180,55,0.000725094808246917);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','channel','app','',590,215,2.7233488301557796235e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','channel','branch','',608,195,4.9274988827174490396e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','channel','(unnamed d99cff)','',1,1,1.22068032074234438834e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','channel','partner','',601,189,1.10000635969638373319e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','(-inf, 585)','',184,55,1.1504529946998335102e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[585, 605)','',171,49,2.01641292965231387623e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[605, 625)','',223,70,4.33797294252473550259e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[625, 635)','',139,48,9.81649067925247667543e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[635, 645)','',135,43,0.000151541246922524);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[645, 665)','',284,106,2.13590162058056171057e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[665, 675)','',109,40,5.8754581448995852385e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[675, 695)','',251,75,1.57953664450636655294e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[695, 715)','',140,56,2.83611310568373858539e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','score','[715, inf)','',164,58,3.28827063279613226402e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','product','card','',879,282,7.0153486478082168181e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','(all)','product','cash','',921,318,6.45399978537960464404e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','(-inf, 4454.51)','',88,38,1.02918931843534056796e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[4454.51, 5486.316)','',88,25,1.39349908299090286152e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[5486.316, 6391.16)','',88,35,0.00515727535234249);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[6391.16, 7232.896)','',88,29,7.30797752214734094118e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[7232.896, 8218.84)','',87,29,1.47734449775932324359e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[8218.84, 9406.596)','',88,21,7.58949422054025404221e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[9406.596, 10781)','',88,17,2.02036334003120703062e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[10781, 12298.176)','',88,27,1.94957833410546924448e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[12298.176, 15162.78)','',88,31,9.18008662981346468083e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','income','[15162.78, inf)','',88,30,3.80781933728661947137e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','(-inf, 0.15692)','',88,36,6.6952829357590174647e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.15692, 0.22086)','',88,34,3.80235757916007940243e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.22086, 0.28294)','',88,25,1.39349908299090286152e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.28294, 0.3486)','',88,39,0.0123373863825827);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.3486, 0.4029)','',88,21,7.58949422054025404221e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.4029, 0.45336)','',87,29,1.47734449775932324359e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.45336, 0.51172)','',88,17,2.02036334003120703062e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.51172, 0.58738)','',88,27,1.94957833410546924448e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.58738, 0.68378)','',88,32,1.67387643400038871842e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','ratio','[0.68378, inf)','',88,22,5.51200096537146199543e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','channel','app','',286,105,6.3338264804644224537e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','channel','branch','',297,88,2.05371601953664197071e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','channel','(unnamed d99cff)','',1,1,2.73810528795615914371e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','channel','partner','',295,88,1.71365371206295600235e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','(-inf, 585)','',95,25,3.84851983850566584099e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[585, 605)','',97,24,6.55846421777488922805e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[605, 615)','',44,15,1.90390966864330973568e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[615, 635)','',130,35,4.16916375911385774649e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[635, 645)','',73,22,3.14868092294106867792e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[645, 655)','',62,29,1.21791907648495841692e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[655, 675)','',119,42,1.29347694610861354592e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[675, 685)','',60,18,2.97203807443994051998e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[685, 715)','',121,41,4.22715891839233533656e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','card','score','[715, inf)','',78,31,4.53837187028446539804e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','(-inf, 4425.71)','',92,32,5.42509684160750624672e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[4425.71, 5593.84)','',92,33,1.48017687514433068625e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[5593.84, 6234.58)','',92,29,7.92108613030684293246e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[6234.58, 7188.39)','',92,40,5.96872567968764148466e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[7188.39, 8139.07)','',92,37,2.51089411054427041197e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[8139.07, 9234.26)','',92,31,5.87168273396384944422e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[9234.26, 10396.44)','',92,26,3.63122111351277558274e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[10396.44, 12038.38)','',92,33,1.48017687514433068625e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[12038.38, 14984.18)','',92,33,1.48017687514433068625e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','income','[14984.18, inf)','',93,24,7.42559516145442286005e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','(-inf, 0.1411)','',92,29,7.92108613030684293246e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.1411, 0.215)','',92,39,0.00466790205269385);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.215, 0.2813)','',92,32,5.42509684160750624672e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.2813, 0.3391)','',92,32,5.42509684160750624672e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.3391, 0.3931)','',92,20,1.71171953359960313245e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.3931, 0.4559)','',92,26,3.63122111351277558274e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.4559, 0.52)','',92,37,2.51089411054427041197e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.52, 0.5944)','',92,32,5.42509684160750624672e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.5944, 0.6987)','',92,38,3.51341585229178552524e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','ratio','[0.6987, inf)','',93,33,7.63881040728977753467e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','channel','app','',304,110,0.000742093268326139);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','channel','branch','',311,107,4.26100256424678636678e-06);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','channel','partner','',306,101,6.59505933950295906986e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','(-inf, 585)','',89,30,5.51368994862779367117e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[585, 605)','',74,25,3.77043401499782492003e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[605, 625)','',120,40,1.58662646066734920819e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[625, 635)','',68,28,2.50378358595278877052e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[635, 655)','',149,41,0.00745578671206062);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[655, 665)','',63,32,1.24391752690158081257e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[665, 675)','',62,23,3.59481990982350469582e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[675, 695)','',136,41,2.54182337495183338291e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[695, 715)','',74,31,3.31307612149393327163e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-04','cash','score','[715, inf)','',86,27,8.05617042510584904432e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','(-inf, 4443.094)','',180,61,2.75488365853507898321e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[4443.094, 5524.552)','',180,70,2.56917799712096887182e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[5524.552, 6302.116)','',180,53,1.44728090114975421753e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[6302.116, 7217.566)','',180,50,0.00303869261323258);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[7217.566, 8189.975)','',180,72,0.00364643113587909);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[8189.975, 9317.88)','',180,60,0.0);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[9317.88, 10594.85)','',180,54,1.05360515657826510349e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[10594.85, 12258.774)','',180,54,1.05360515657826510349e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[12258.774, 15075.712)','',180,59,2.80118638606356601412e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','income','[15075.712, inf)','',180,67,1.28739400030342641956e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','(-inf, 0.15271)','',180,173,1.99435024411919376019e-01);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.15271, 0.21635)','',181,86,1.51631203508310972299e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.21635, 0.2818)','',179,58,7.86958517395167707775e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.2818, 0.3433)','',180,50,0.00303869261323258);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.3433, 0.39975)','',180,48,4.4628710262841981074e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.39975, 0.45418)','',180,34,2.46126416295907070319e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.45418, 0.51629)','',180,38,1.6747808091509549383e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.51629, 0.591)','',180,40,1.3515503603605483196e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.591, 0.69415)','',180,45,7.19205181129452947308e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','ratio','[0.69415, inf)','',180,28,4.06474694425011592868e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','channel','app','',590,181,0.00216756733188555);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','channel','branch','',608,211,5.59660280250128569327e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','channel','(unnamed d99cff)','smoothed',1,0,0.000781185950575211);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','channel','partner','',601,208,4.79874987881700630285e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','(-inf, 585)','',184,52,2.56790722781364503385e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[585, 605)','',171,42,7.63454123877954204252e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[605, 625)','',223,82,1.25426365714533731392e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[625, 635)','',139,42,7.09164633516541826653e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[635, 645)','',135,38,1.97255718384589358652e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[645, 665)','',284,99,3.23251504633010331487e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[665, 675)','',109,49,6.31401042938028577572e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[675, 695)','',251,86,1.06970289182685814261e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[695, 715)','',140,58,0.0041066876692098);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','score','[715, inf)','',164,52,2.22268535887384130304e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','product','card','',879,275,1.90204534051488299492e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','(all)','product','cash','',921,325,1.70932304227619969068e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','(-inf, 4454.51)','',88,29,2.77575363926748773946e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[4454.51, 5486.316)','',88,28,2.87730943627201257543e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[5486.316, 6391.16)','',88,21,6.43154870634976127269e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[6391.16, 7232.896)','',88,18,1.47284791704973237747e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[7232.896, 8218.84)','',87,33,4.04947978100987388688e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[8218.84, 9406.596)','',88,30,7.70906512894997653605e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[9406.596, 10781)','',88,29,2.77575363926748773946e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[10781, 12298.176)','',88,33,3.60307836368629202938e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[12298.176, 15162.78)','',88,28,2.87730943627201257543e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','income','[15162.78, inf)','',88,26,3.18654823810974707331e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','(-inf, 0.15692)','',88,87,2.48813880035512802191e-01);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.15692, 0.22086)','',88,36,8.25918071457241304011e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.22086, 0.28294)','',88,21,6.43154870634976127269e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.28294, 0.3486)','',88,22,4.51112664422152146587e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.3486, 0.4029)','',88,23,2.96311140571635942345e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.4029, 0.45336)','',87,11,5.34322986760199930555e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.45336, 0.51172)','',88,21,6.43154870634976127269e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.51172, 0.58738)','',88,13,3.96505232013083935838e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.58738, 0.68378)','',88,24,1.76267886020302919428e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','ratio','[0.68378, inf)','',88,17,1.84626712955802303739e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','channel','app','',286,80,3.85791690202069714743e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','channel','branch','',297,90,3.38590276488036671324e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','channel','(unnamed d99cff)','smoothed',1,0,0.0025231191673502);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','channel','partner','',295,105,5.96097435991964439555e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','(-inf, 585)','',95,20,1.40032592410747093458e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[585, 605)','',97,23,7.4058402407042814991e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[605, 615)','',44,21,1.1110568016197490751e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[615, 635)','',130,43,4.71510457669795416627e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[635, 645)','',73,14,1.5728856312571544429e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[645, 655)','',62,23,2.23217825656732427042e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[655, 675)','',119,40,0.000722967703324708);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[675, 685)','',60,23,3.12403995241807182214e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[685, 715)','',121,42,1.5657533778680901397e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','card','score','[715, inf)','',78,26,3.68252029935241741945e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','(-inf, 4425.71)','',92,31,2.0806358855124032622e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[4425.71, 5593.84)','',92,44,1.07912052661282859694e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[5593.84, 6234.58)','',92,29,1.20313885241846727294e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[6234.58, 7188.39)','',92,32,2.06158092326488489101e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[7188.39, 8139.07)','',92,41,6.13013145874536421325e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[8139.07, 9234.26)','',92,31,2.0806358855124032622e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[9234.26, 10396.44)','',92,21,1.53673456695535143312e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[10396.44, 12038.38)','',92,21,1.53673456695535143312e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[12038.38, 14984.18)','',92,33,2.6935412354809957667e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','income','[14984.18, inf)','',93,42,6.97029652676488600815e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','(-inf, 0.1411)','',92,80,1.31910117991069858467e-01);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.1411, 0.215)','',92,56,3.9481203193688252373e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.215, 0.2813)','',92,37,1.82477915185229235678e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.2813, 0.3391)','',92,27,3.09919566317762122664e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.3391, 0.3931)','',92,26,4.41703325848907465966e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.3931, 0.4559)','',92,24,7.86827282745509136441e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.4559, 0.52)','',92,13,5.48128912159742548437e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.52, 0.5944)','',92,31,2.0806358855124032622e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.5944, 0.6987)','',92,19,2.21945996485797582276e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','ratio','[0.6987, inf)','',93,12,6.44421609672666817481e-02);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','channel','app','',304,101,1.16366424042445987252e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','channel','branch','',311,121,3.38113543405438570638e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','channel','partner','',306,103,7.2364125512284116666e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','(-inf, 585)','',89,32,3.4236063426898304693e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[585, 605)','',74,19,6.95952808818093692638e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[605, 625)','',120,39,8.47078068458579323818e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[625, 635)','',68,21,1.22914487904888939176e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[635, 655)','',149,58,1.63691930751845744762e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[655, 665)','',63,24,4.16625398445667467859e-04);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[665, 675)','',62,27,3.31466201838013455743e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[675, 695)','',136,47,6.36650085415094401904e-05);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[695, 715)','',74,32,3.68269709383294745544e-03);
INSERT INTO "psi_current_bins" VALUES('loans','2025-05','cash','score','[715, inf)','',86,26,2.06826052231871967621e-03);
CREATE TABLE psi_current_months (
	monitor TEXT NOT NULL, 
	month TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (monitor, month)
);
INSERT INTO "psi_current_months" VALUES('loans','2025-03','75597409248cd9a8fad3fbe8063be68318c649eaf7f1696399c2453eea0ae236');
INSERT INTO "psi_current_months" VALUES('loans','2025-04','1e06c4a333d9dc4e897a24b6abbaf5995d993a02f01a701e36d6526fbe664156');
INSERT INTO "psi_current_months" VALUES('loans','2025-05','a750e104cc224d30a833ce7108dfe5926787698b2e8880f427ccd75929b73b56');
CREATE TABLE psi_current_outcomes (
	monitor TEXT NOT NULL, 
	month TEXT NOT NULL, 
	product TEXT NOT NULL, 
	outcome TEXT, 
	status TEXT, 
	impact TEXT, 
	reason TEXT, 
	rows BIGINT, 
	known BIGINT, 
	bads BIGINT, 
	bad_rate DOUBLE, 
	expected_bad_rate DOUBLE, 
	baseline_bad_rate DOUBLE, 
	expected_bads DOUBLE, 
	gini DOUBLE, 
	baseline_gini DOUBLE, 
	ks DOUBLE, 
	baseline_ks DOUBLE, 
	gini_low DOUBLE, 
	gini_high DOUBLE, 
	ks_low DOUBLE, 
	ks_high DOUBLE
);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-03','(all)','bad','inconclusive','stable','noise',600,600,57,0.095,1.01304944530899776466e-01,1.03888888888888891726e-01,5.9175086747585936564e+01,3.86740331491712829858e-01,4.69079769652323452788e-01,2.66744208587767761553e-01,3.63735822909448947015e-01,2.39798721374912260362e-01,5.33681941608513454866e-01,1.32339096168962944144e-01,4.01149321006572578962e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-03','card','bad','inconclusive','stable','noise',297,297,29,9.76430976430976427238e-02,9.96079639398216171164e-02,9.89761092150170662673e-02,2.9667890021299250236e+01,3.65800308800823259502e-01,4.20846394984325966603e-01,2.7753474009264011979e-01,3.41910484151863425239e-01,1.67016706419329974409e-01,5.64583911182316544596e-01,0.0893470894571674,4.6572239072811283389e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-03','cash','bad','inconclusive','stable','noise',303,303,28,0.0924092409240924,1.05352759274231683184e-01,1.08577633007600440895e-01,3.09248841144514692298e+01,3.9974025974025972907e-01,5.11339829476248564077e-01,3.34155844155844150566e-01,3.84470158343483581209e-01,1.73482421249057855439e-01,6.25998098231461574947e-01,1.80486610637567074233e-01,4.87825077674121199144e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-04','(all)','bad','inconclusive','stable','noise',600,600,76,1.26666666666666677398e-01,9.93216128780562146349e-02,1.03888888888888891726e-01,5.74451617746384854976e+01,0.517953997589393,4.69079769652323452788e-01,4.13318601848131794707e-01,3.63735822909448947015e-01,4.05807033533174432715e-01,6.30100961645611468142e-01,3.14576193218014943386e-01,5.12061010478248590516e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-04','card','bad','inconclusive','stable','noise',282,282,37,1.31205673758865243305e-01,9.19447632652586749335e-02,9.89761092150170662673e-02,2.51153606088624243848e+01,4.67512410369553599309e-01,4.20846394984325966603e-01,3.77164920022062866156e-01,3.41910484151863425239e-01,2.84354183618362732488e-01,6.5067063712074446613e-01,2.26155343634742073133e-01,5.28174496409383631423e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-04','cash','bad','inconclusive','stable','noise',318,318,39,1.22641509433962264674e-01,1.06989111647720111508e-01,1.08577633007600440895e-01,3.21500999506514730788e+01,5.66124437092179411123e-01,5.11339829476248564077e-01,4.48304383788254878773e-01,3.84470158343483581209e-01,4.3362309894388728626e-01,6.98625775240471535987e-01,3.21336501906018701113e-01,5.75272265670491056432e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-05','(all)','bad','stable','stable',NULL,600,600,63,0.105,9.75304456008064674099e-02,1.03888888888888891726e-01,5.77842107141486422978e+01,5.97115071975407474269e-01,4.69079769652323452788e-01,0.516449410304159,3.63735822909448947015e-01,4.99288256118181283937e-01,6.94941887832633664601e-01,4.28732458601517707474e-01,6.04166362006800294892e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-05','card','bad','stable','stable',NULL,275,275,27,9.81818181818181756614e-02,9.27350099622296641932e-02,9.89761092150170662673e-02,2.57012482981909222705e+01,5.35543608124253056601e-01,4.20846394984325966603e-01,4.72072879330943828701e-01,3.41910484151863425239e-01,3.62587693043479264431e-01,7.08499523205026848771e-01,3.14092907195357762262e-01,6.30052851466529895141e-01);
INSERT INTO "psi_current_outcomes" VALUES('loans','2025-05','cash','bad','stable','stable',NULL,325,325,36,1.10769230769230772604e-01,1.0580310225072867003e-01,1.08577633007600440895e-01,3.39595052719415164683e+01,6.43790849673202325575e-01,5.11339829476248564077e-01,5.63725490196078315996e-01,3.84470158343483581209e-01,5.32506933115927338917e-01,7.55074766230477312234e-01,4.57957616847764259482e-01,6.6949336354439237251e-01);
CREATE TABLE psi_current_results (
	monitor TEXT NOT NULL, 
	month TEXT NOT NULL, 
	product TEXT NOT NULL, 
	feature TEXT, 
	band TEXT, 
	status TEXT, 
	reason TEXT, 
	data_problem TEXT, 
	since TEXT, 
	psi DOUBLE, 
	p_value DOUBLE, 
	warning DOUBLE, 
	critical DOUBLE, 
	noise_level DOUBLE, 
	missing_share DOUBLE, 
	score_shift DOUBLE, 
	bad_rate_shift DOUBLE, 
	iv DOUBLE, 
	rows BIGINT, 
	baseline_rows BIGINT, 
	baseline_version BIGINT, 
	provisional BOOLEAN, 
	acknowledged BOOLEAN
);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','(all)','income','stable','stable',NULL,NULL,NULL,0.00962651447448591,8.90911221854819079801e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-8.79629629629636667145e-04,2.16855287739043112171e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','(all)','ratio','stable','stable',NULL,NULL,NULL,7.71181988868881868048e-03,9.47704754204281574203e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,1.92513943617370498345e-04,2.93816746084240090763e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','(all)','channel','stable','stable',NULL,NULL,NULL,1.12345834330904105653e-03,0.945054945054945,0.1,0.25,1.66660038505555621601e-02,0.0,NULL,1.29433730315991687986e-04,3.04022736539789895093e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','(all)','score','stable','stable',NULL,NULL,NULL,1.27250412004715294372e-02,7.66948786985385932979e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-2.58394435798910962129e-03,7.87602100861567899769e-01,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','(all)','product','stable','stable',NULL,NULL,NULL,1.77829812423069906664e-04,7.77254032731234500985e-01,0.1,0.25,8.53657515709806309633e-03,0.0,NULL,-6.4010158617228379678e-05,2.66203943952432464659e-03,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','card','income','stable','stable',NULL,NULL,NULL,1.44536314571371386772e-02,9.59781659074709914136e-01,0.1,0.25,7.62142381840155425098e-02,0.0,NULL,7.73828635533825278172e-05,0.0809957566749018,297,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','card','ratio','stable','stable',NULL,NULL,NULL,2.76329441044164680896e-02,7.40380930482993249164e-01,0.1,0.25,7.62142381840155425098e-02,0.0,NULL,2.02211756690877896003e-03,3.56730734041498381836e-02,297,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','card','channel','stable','stable',NULL,NULL,NULL,3.57090493773266079782e-03,9.11088911088911101998e-01,0.1,0.25,3.59030020304255612084e-02,0.0,NULL,4.28695685422149580859e-04,2.84175667828259932712e-02,297,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','card','score','stable','stable',NULL,NULL,NULL,0.0181167579065887,9.0568600455430392504e-01,0.1,0.25,7.62142381840155425098e-02,0.0,NULL,6.31854724804547596486e-04,6.62281151247785526692e-01,297,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','cash','income','stable','stable',NULL,NULL,NULL,1.64532508422325293717e-02,9.28097497919561087442e-01,0.1,0.25,7.42084353284220288315e-02,0.0,NULL,-3.42030801843953066038e-03,1.37564428157393503493e-01,303,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','cash','ratio','stable','stable',NULL,NULL,NULL,1.48167248693844393059e-02,9.46778172769315640167e-01,0.1,0.25,7.42084353284220288315e-02,0.0,NULL,-2.4109809183677259007e-04,3.85326423321804556465e-02,303,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','cash','channel','stable','stable',NULL,NULL,NULL,3.35199459829463265389e-03,6.82986733998226069886e-01,0.1,0.25,2.62792007742343909637e-02,0.0,NULL,-2.80730124707968321275e-04,3.3040528404084022751e-02,303,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-03','cash','score','stable','stable',NULL,NULL,NULL,2.47411078720249713591e-02,7.86502502897045929763e-01,0.1,0.25,7.42084353284220288315e-02,0.0,NULL,-3.22487373336876204793e-03,1.06738400113385090151e+00,303,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','(all)','income','stable','stable',NULL,NULL,NULL,1.89661943653788162e-02,5.04346299257368846369e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-6.48148148148153767367e-04,2.16855287739043112171e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','(all)','ratio','stable','stable',NULL,NULL,NULL,1.73254798321625033685e-02,5.78652000600639926375e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-6.16991493793289137725e-05,2.93816746084240090763e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','(all)','channel','stable','stable',NULL,NULL,NULL,5.53678539886625232374e-03,4.1858141858141856284e-01,0.1,0.25,1.86037721325668752025e-02,0.0,NULL,2.81677141658869673035e-04,3.04022736539789895093e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','(all)','score','stable','stable',NULL,NULL,NULL,1.13182936208599087268e-02,8.24270633006977337942e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-4.56727601083270484672e-03,7.87602100861567899769e-01,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','(all)','product','stable','stable',NULL,NULL,NULL,1.34693484331878214621e-03,4.36434276904608786651e-01,0.1,0.25,8.53657515709806309633e-03,0.0,NULL,1.76027936197356224545e-04,2.66203943952432464659e-03,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','card','income','stable','stable',NULL,NULL,NULL,4.63503578956570849722e-02,0.399261534779135,0.1,0.25,7.92443581074736141944e-02,0.0,NULL,-2.89777815919709360106e-04,0.0809957566749018,282,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','card','ratio','stable','stable',NULL,NULL,NULL,5.95502232839033585065e-02,0.197773507148339,0.1,0.25,7.92443581074736141944e-02,0.0,NULL,-8.13633392966777195184e-04,3.56730734041498381836e-02,282,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','card','channel','stable','stable',NULL,NULL,NULL,1.28393015000201789199e-02,3.70629370629370624712e-01,0.1,0.25,4.19521568918281226312e-02,0.0,NULL,1.41216407898177472024e-04,2.84175667828259932712e-02,282,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','card','score','stable','stable',NULL,NULL,NULL,3.38123661550787449336e-02,6.01506223396044537032e-01,0.1,0.25,7.92443581074736141944e-02,0.0,NULL,-7.03134594975838699698e-03,6.62281151247785526692e-01,282,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','cash','income','stable','stable',NULL,NULL,NULL,2.08367396649543415443e-02,8.47071957166801281502e-01,0.1,0.25,7.15745575021843188912e-02,0.0,NULL,0.000561269847727834,1.37564428157393503493e-01,318,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','cash','ratio','stable','stable',NULL,NULL,NULL,3.23254004726671179126e-02,6.12271708975242745509e-01,0.1,0.25,7.15745575021843188912e-02,0.0,NULL,1.60323973314422459253e-03,3.85326423321804556465e-02,318,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','cash','channel','stable','stable',NULL,NULL,NULL,1.40586020484068162199e-03,8.46794677172261422981e-01,0.1,0.25,2.53464738692110377882e-02,0.0,NULL,4.29220644864729663006e-04,3.3040528404084022751e-02,318,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-04','cash','score','stable','stable',NULL,NULL,NULL,2.96702479826709067389e-02,6.14961000385819467339e-01,0.1,0.25,7.15745575021843188912e-02,0.0,NULL,-1.58852135988029252375e-03,1.06738400113385090151e+00,318,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','(all)','income','stable','warning','out_of_range',NULL,'2025-05',1.41517476612883358333e-02,7.00056684822390584699e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,8.33333333333267575748e-05,2.16855287739043112171e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','(all)','ratio','critical','critical',NULL,NULL,'2025-05',3.24893878832508142817e-01,1.51053370111022705938e-29,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-2.14531569904421277536e-03,2.93816746084240090763e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','(all)','channel','stable','stable',NULL,NULL,NULL,0.00398828855059259,6.0339660339660339261e-01,0.1,0.25,1.67038718670755974293e-02,0.0,NULL,-1.68867915815461939674e-04,3.04022736539789895093e-02,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','(all)','score','stable','stable',NULL,NULL,NULL,2.52116223693941259031e-02,2.55555350578914874937e-01,0.1,0.25,3.7597728010267672527e-02,0.0,NULL,-6.35844328808242171408e-03,7.87602100861567899769e-01,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','(all)','product','stable','stable',NULL,NULL,NULL,3.61136838279108290244e-03,2.02759692541972291746e-01,0.1,0.25,8.53657515709806309633e-03,0.0,NULL,2.88045713777489598844e-04,2.66203943952432464659e-03,600,1800,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','card','income','stable','warning','out_of_range',NULL,'2025-05',3.05148442748281664704e-02,7.36762588431894682727e-01,0.1,0.25,8.07715385488964737747e-02,0.0,NULL,6.7478847663297728595e-04,0.0809957566749018,275,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','card','ratio','critical','critical',NULL,NULL,'2025-05',3.9071856824583428569e-01,2.12906064911973438294e-15,0.1,0.25,8.07715385488964737747e-02,0.0,NULL,-2.68941784995579188238e-03,3.56730734041498381836e-02,275,879,1,0,1);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','card','channel','stable','stable',NULL,NULL,NULL,1.26806007057785781466e-02,4.8551448551448550539e-01,0.1,0.25,3.87999269124371104489e-02,0.0,NULL,-1.0343591315104283014e-03,2.84175667828259932712e-02,275,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','card','score','stable','stable',NULL,NULL,NULL,5.67332255883312569499e-02,2.52183740272634071555e-01,0.1,0.25,8.07715385488964737747e-02,0.0,NULL,-6.24109925278741681925e-03,6.62281151247785526692e-01,275,879,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','cash','income','stable','warning','out_of_range',NULL,'2025-05',5.62931418418539664116e-02,1.59072420037674550075e-01,0.1,0.25,7.0428618041784282755e-02,0.0,NULL,-2.81865145619251966646e-03,1.37564428157393503493e-01,325,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','cash','ratio','critical','critical',NULL,NULL,'2025-05',3.30258317506104126515e-01,3.43214529628422672065e-13,0.1,0.25,7.0428618041784282755e-02,0.0,NULL,-2.5469883207296546701e-05,3.85326423321804556465e-02,325,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','cash','channel','stable','stable',NULL,NULL,NULL,5.26844092960168652872e-03,5.27728355602202325869e-01,0.1,0.25,2.4940665917302415333e-02,0.0,NULL,8.17926688174286506058e-04,3.3040528404084022751e-02,325,921,1,0,0);
INSERT INTO "psi_current_results" VALUES('loans','2025-05','cash','score','stable','stable',NULL,NULL,NULL,2.0252816448152740486e-02,8.51834956505518103853e-01,0.1,0.25,7.0428618041784282755e-02,0.0,NULL,-2.77453075687176696148e-03,1.06738400113385090151e+00,325,921,1,0,0);
CREATE TABLE psi_judgements (
	id INTEGER NOT NULL, 
	measurement_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	measured_at TEXT NOT NULL, 
	judged_at TEXT NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	settings JSON NOT NULL, 
	thresholds JSON NOT NULL, 
	pooled JSON NOT NULL, 
	problems JSON NOT NULL, 
	code_version TEXT NOT NULL, new_levels JSON DEFAULT '[]' NOT NULL, risk JSON DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_judgements" VALUES(1,1,'ce2031de03fd473af87b9380740cbedede3d9c00d0cb54f64a49431c8d82632f','2027-01-04T19:21:50+00:00','2027-01-04T19:21:50+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.3.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [1], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09932161287805621, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09194476326525867, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10698911164772011, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
INSERT INTO "psi_judgements" VALUES(2,3,'041ba6196abab99967ae23ad78326812b15e8a39197c700dfc0f06a86cbc82bd','2027-01-04T19:21:51+00:00','2027-01-04T19:21:51+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.3.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [2], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10130494453089978, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09960796393982162, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10535275927423168, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
INSERT INTO "psi_judgements" VALUES(3,1,'27c0a967c38101f6fc0f9b49c05ecee260e71671561c93d4ac35d610b991a153','2027-01-04T19:21:50+00:00','2027-01-04T19:21:51+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.3.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [2, 1], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09932161287805621, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09194476326525867, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10698911164772011, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
INSERT INTO "psi_judgements" VALUES(4,4,'c6b32a61f6463cf3e517373def3d8690253686f4b53ac9089902ac0aa882634c','2027-01-04T19:21:51+00:00','2027-01-04T19:21:51+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.3.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [1, 3], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09753044560080647, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09273500996222966, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10580310225072867, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
CREATE TABLE psi_loads (
	monitor TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	month TEXT NOT NULL, 
	population_rows JSON NOT NULL, 
	facts JSON NOT NULL, 
	PRIMARY KEY (monitor, scope, month)
);
INSERT INTO "psi_loads" VALUES('loans','rows','2024-10','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
INSERT INTO "psi_loads" VALUES('loans','rows','2024-11','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
INSERT INTO "psi_loads" VALUES('loans','rows','2024-12','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
INSERT INTO "psi_loads" VALUES('loans','rows','2025-01','{"(all)": 600, "cash": 310, "card": 290}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [21, 21, 26, 16, 14, 13, 12, 16, 23, 23, 9, 17, 22, 19, 14, 27, 18, 24, 14, 17, 22, 18, 20, 22, 19, 22, 19, 22, 25, 20, 25], "cash": [13, 9, 13, 6, 5, 7, 4, 7, 13, 11, 3, 12, 16, 7, 12, 18, 12, 10, 7, 12, 8, 9, 11, 8, 10, 12, 11, 10, 12, 10, 12], "card": [8, 12, 13, 10, 9, 6, 8, 9, 10, 12, 6, 5, 6, 12, 2, 9, 6, 14, 7, 5, 14, 9, 9, 14, 9, 10, 8, 12, 13, 10, 13]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
INSERT INTO "psi_loads" VALUES('loans','rows','2025-02','{"(all)": 600, "cash": 308, "card": 292}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [17, 24, 28, 19, 24, 18, 26, 17, 20, 36, 16, 14, 16, 16, 25, 18, 21, 19, 21, 19, 30, 16, 23, 27, 23, 28, 19, 20], "cash": [10, 15, 9, 5, 10, 8, 13, 11, 6, 19, 10, 8, 9, 7, 16, 10, 11, 12, 12, 6, 12, 11, 13, 15, 10, 20, 7, 13], "card": [7, 9, 19, 14, 14, 10, 13, 6, 14, 17, 6, 6, 7, 9, 9, 8, 10, 7, 9, 13, 18, 5, 10, 12, 13, 8, 12, 7]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
INSERT INTO "psi_loads" VALUES('loans','rows','2025-03','{"(all)": 600, "cash": 303, "card": 297}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [13, 23, 22, 21, 22, 24, 20, 16, 17, 14, 18, 19, 27, 25, 23, 14, 17, 17, 19, 18, 22, 22, 22, 19, 21, 21, 24, 11, 19, 15, 15], "cash": [4, 13, 7, 10, 10, 14, 9, 10, 11, 6, 10, 10, 14, 14, 17, 6, 9, 10, 11, 11, 12, 13, 11, 6, 11, 8, 12, 3, 5, 7, 9], "card": [9, 10, 15, 11, 12, 10, 11, 6, 6, 8, 8, 9, 13, 11, 6, 8, 8, 7, 8, 7, 10, 9, 11, 13, 10, 13, 12, 8, 14, 8, 6]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
INSERT INTO "psi_loads" VALUES('loans','rows','2024-09','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}');
CREATE TABLE psi_measurements (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	month TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	baseline_version INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	source_key TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	population_rows JSON NOT NULL, 
	facts JSON NOT NULL, 
	code_version TEXT NOT NULL, source_path TEXT, lenders JSON DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT psi_measurements_content UNIQUE (monitor, month, digest)
);
INSERT INTO "psi_measurements" VALUES(1,'loans','2025-04','602725f79da109980bfa7fea650e0851549d30e9264d26793165483956547db1',1,'warehouse.db, table loans','daaba29eff844d1b6d9d3d76cb6e9a20cc0ce3a6303b2e1808980d103d137ce9','rows','{"(all)": 600, "cash": 318, "card": 282}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [17, 22, 16, 16, 20, 31, 21, 27, 18, 26, 19, 21, 17, 24, 22, 20, 14, 15, 23, 21, 25, 11, 21, 17, 25, 21, 14, 15, 25, 16], "cash": [12, 17, 5, 10, 10, 17, 13, 10, 11, 8, 8, 14, 9, 16, 12, 7, 7, 7, 9, 11, 11, 7, 13, 11, 18, 13, 9, 8, 9, 6], "card": [5, 5, 11, 6, 10, 14, 8, 17, 7, 18, 11, 7, 8, 8, 10, 13, 7, 8, 14, 10, 14, 4, 8, 6, 7, 8, 5, 7, 16, 10]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.3.0','../warehouse.db','{}');
INSERT INTO "psi_measurements" VALUES(2,'loans','2025-04','15e44ad91597d1ff05ca493dbca650ed805b2f320f540e6a8033bd9f54f1a9e6',1,'warehouse.db, table loans','daaba29eff844d1b6d9d3d76cb6e9a20cc0ce3a6303b2e1808980d103d137ce9','rows','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.3.0','../warehouse.db','{}');
INSERT INTO "psi_measurements" VALUES(3,'loans','2025-03','2163467abb08b382652686d7c5c68158d1383beb23cefb9d1e05f3f52ddadf57',1,'warehouse.db, table loans','daaba29eff844d1b6d9d3d76cb6e9a20cc0ce3a6303b2e1808980d103d137ce9','rows','{"(all)": 600, "cash": 303, "card": 297}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [13, 23, 22, 21, 22, 24, 20, 16, 17, 14, 18, 19, 27, 25, 23, 14, 17, 17, 19, 18, 22, 22, 22, 19, 21, 21, 24, 11, 19, 15, 15], "cash": [4, 13, 7, 10, 10, 14, 9, 10, 11, 6, 10, 10, 14, 14, 17, 6, 9, 10, 11, 11, 12, 13, 11, 6, 11, 8, 12, 3, 5, 7, 9], "card": [9, 10, 15, 11, 12, 10, 11, 6, 6, 8, 8, 9, 13, 11, 6, 8, 8, 7, 8, 7, 10, 9, 11, 13, 10, 13, 12, 8, 14, 8, 6]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.3.0','../warehouse.db','{}');
INSERT INTO "psi_measurements" VALUES(4,'loans','2025-05','3dfc3e3a79599b9cc0098712292dae09a4c7a19d148ec34d734fb21e70a011a3',1,'warehouse.db, table loans','daaba29eff844d1b6d9d3d76cb6e9a20cc0ce3a6303b2e1808980d103d137ce9','rows','{"(all)": 600, "cash": 325, "card": 275}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [20, 14, 23, 20, 27, 18, 15, 11, 26, 25, 20, 14, 17, 21, 18, 16, 18, 23, 28, 21, 18, 18, 22, 21, 16, 16, 19, 17, 16, 26, 16], "cash": [11, 9, 15, 7, 14, 10, 11, 6, 13, 18, 9, 5, 10, 11, 10, 7, 9, 11, 18, 5, 11, 14, 16, 10, 10, 8, 10, 6, 8, 12, 11], "card": [9, 5, 8, 13, 13, 8, 4, 5, 13, 7, 11, 9, 7, 10, 8, 9, 9, 12, 10, 16, 7, 4, 6, 11, 6, 8, 9, 11, 8, 14, 5]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.3.0','../warehouse.db','{}');
CREATE TABLE psi_messages (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	at TEXT NOT NULL, 
	period TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	baseline_version INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "psi_messages" VALUES(1,'loans','2027-01-04T19:21:50.770377+00:00','2025-04','mail','loans 2025-04: population stable',1,X'789CCD7DEB73E2CA92E77747F87F206EC4C4CE444FF708016EFBDC3D3BCBCB20B7258C79197D03C1111212700D18A4BF7E33B3AAA4929000B74F4CECB971A36D2C4A5955F9F8E5A3B21EDFD7FE1F85CDD6F9BFF3E3C4DF78F31FD6DABFBDE9AFFF28BC3BDB65F2D3DE7EEACEADDD1F056F3D596D0BAAA256BE2B65F8FA7AB3F7263B67BD2A6C7793A937BFBD694C76F33F0AFA7AF59F05A55C789AACF0E99F85E2C31F6AF18F8A52F8A6C07FB737FA7CBB9DD8F3EF5AE38FC2FF2EFE7C78501E944A51F959FAA1961E2AA51FC5D2BD7A5FFEA928C5E2DDDDFDC3CFE2C3CF0799A6FF737B53DDEFD6DF8132DFD9EDE6B33F0A13FCDD9EAFE6EF40C20C5EA1E9CDEFC3F9FB16C8FBA350FC016FADAF57BBF96AF7BD1F6C80487FEFED9CCDE47DF75FBE739CCFFE5998AEF7ABD9E43DF8F31F7F26FF2BDDDFDD574A0F4555BD2F964BCAC34FA5F4E79FFFB8BDB9BDF9FEFD9A47F3DF3CF176F3F7152CE1C7FC9FB737F914A8E59F45F5EEFE1E462CDD95EEEFEFEE8A7914643E9AA660373FEEFE6BE34D9CD53F0BD662F2BE9DEFFEFCC77EF7D7F7FB7F488FBEC36EFF357FFFDE5C59EB99B3B2FF28FC6BBF86C5FDBE7977567CC36F6F2E33050C098CB05BCC0BB3C96E5298CE0BBBF7FD1606FAEFC278BEFD5130D640C4DC5A16FEC2F9172685CDFB1ABEE8179C55E14E5118DBFDC07146ED6ABFD0EF141A1D98397E6FE2CDDF7785D57C3EDB162616BE1587DB15E61FF3F760B700A20BD67AEFCDF0A5D6C4F3E6334ED53F0BDBF91C3EF5D6071A1958B7D3EC15B47E41AFF6FBCDD7FFC6176846BD63D49F073D6DD82CFC5957FFACFD2C543D8FCB01FF603A016E2B14FA0B675BF061E916FF6B5BD85AEBF7F9B6E000BF06301F78A4806C5958FF5578F8F1F06FFF5998D8B0F6DB5DA1A8FC28FF1BCE1357673AD9CE3D6735FFC1C69B6FE7FC4D8BC9C7BCE04F76FB77E4F4A2FAE3E7BF150EB04538703CD6C38FBB7F2BCC8F1B105598E65F20E185BF60B4F7026CFF74B2821582D7C37B9C774EDF8F42CB593905A05BF951510BFF0EB4140BBB35FC7657FA8F785CF8F8678244180FA92CD417939535873D58AFE67C99676B78CCC1CDFA0E5FB1D62BCBDB6F81BBFF80D5DF2EA425FB4FF8E07D9658C3EA2AA63E5AB1C976BBF76129778BC98E28F0D7B3B9079BE8C03E2CD6DE0C66D159C12AB3E5E10B664D804660C0C5FA40DFA42D7E79ED3406F57E0F698B76F18F42857344E1DF235EFB0F7C0409FEA3508EFE5A2ADE27FEFA3E93FFAADEABD15FE1553D0D9715E97D89E5A107CF3A9EB30B0ADA6A363FFE51500A87C57CC5699E00F5DBCDFB1C663ED9CAEB0D5341AE800D01E1F026EF366C295B09F806FC101466CE5F20A73F90670A93DD6E02D204CB37DFAC413616301849037CB005C5F3E38B5A63B1F3BDCF290D9CC35D395323C34AD51F9B7DC5188C86B547ADB550A6A3C3B717F6AF3D6D3DEECD5071CC51D979718F6B73F4B87CB1955F2FADA2376B35EDB1BA58582BC39B351467F6F60A96EAB96F3BF21353FF7167F6E1AFBEE7CD4AB50F6BD575B496F1315DBD7AD355F701F66163B65FD72FA3570F9E71CD5EB13419BD2A93FAC1BEBD998C2A9B59CB5B4CEBC570AC3E6E61A4A3E6968DBA7B54266FAFF07B653B551FF756500DF486567CEE57958E533B4C4BB522D0AE4C460F7BAD6D28E3D1D3F6F6C6EC1F3E603465DA1A7C6B74D730CAE163D21A2ECC068DE84CD5D70A3E3D1F1DBD97DED36EFCF6B49A8CCA777A63E78C47C6BB597AFA988D2ACB8E63C04C4D1FFF3766B3AD3777CFC3DDC6746A3B4B7D98C15AD13BCD5E2D98AA34DAC1F287A139AA28E3B7D7CD542D3B5A9BCFBCA7A9B73746A30AEBF2B89D8C667B78DAC527CD370DD7CA9BB68EA1D57A74613556F0F441736AF0F7E3163E5B9A2D8F7648AF6BDF5EDAAF01BE19686B94EFB5E1CE9BFAAF1BD35376CF7DB6669C2617D626B4E05BD3D65099B58641CE88B6E53FD0BA298ED57EF22C75B89F8955756A6C9F60E7F57EF5F0D4D3ECF1E8B831D5F283E603CDB0BF96039FA9C3EDB46D1C60FD3653DF7AB8BDD15C98696295EDDD4CF596B3967D67B8DD83D5B67F8E7D98AD3A0BA6A5E1DE6CAC5DB6D6A6DF514DE09CEE9DDE7F3DCCEBF747E037B75BD4EAB3BE399A7DC0CC86BD9EB5D59ADE1E67F55CAF69302BD584151FABCD2D3CD7C5357CF581AB835ABF1B58F899311919F026E30366BAEADAA3D1237C6BB9826FD72C1F79EF605BC463C5D07C7BDA98EECE853DFDB0DCB5ABF797C0774F0BE0C9FB59EBE9C36C2FE55DA8C72B6DA90BCF7CEBCA338735795D223D1DB7A9E0ACA725D3B37C733B2D59BB59E9696135368BE9CA2B018F06305A4F43AEBDB7A451A76F43C51C759D1CAE8DE834465DD570AD90AFDFEEF6C652BD3BB3BF3EEAA55A59732BDD0C89D94C4156E6BD467D17D4B894E1CFB1A4BDD41F0EC8FDA0435AF63193867AF5A0359AB4A7A6FFB09F811C4FDE365EC7D5E8B329F25AAF087AC55B4DDAB0AFBD32CCD4E8EF4AD3D2D3F279F41480C679EFF83B58BBEA0EF86B9B43EB16657BD268D20A018F02670F80F78E0B986949478E5C80147DCCDEBAF6ACFD54B44ADDDD7C340CCFF17D16D703F766F17D8AC791C34903F80FCB791F38A34DB2B94CEF3DE937D8FD19F072F5A8B76BE58EFAF461F92839C5AD3932958E8B7C5E0B611F3766BDEA1A8D71D0692C841CECC42E1AF0DDDB9BF4B79F47A0675B0F41C7D18F66635C341AD6A9648D5E7DC31F0BAD7A1034A20595F71166D0D2BE75810B34D05920694BD0630BADF5E4C1EFC1ECCD403EFC2FE008E7C5A999E69BBED79A950FD05EB0B7C63BAC5BCB24DDA9814D8055FD18FB476FDAAB6DA64E55D51B55B0340FC0EBFA5EF014FCABA0167B2EA134A1DEE6D2059FDFDEB01D278AD7BA530B676D8FF66B3A7A0C4CD5DB8344A9C05F36F09F72CA7BF437E7C59BADC7C00FB737B3D6BD6DB6EEEF9F553BA077B7ABC43B8C733C9899922761E2E7DDACF570C0DDBABD99C35A95D7931E9B3FD8ACB727456B553C58E9107E77C1027D4C9DB2DDF71FE0F32168A7A7CAACB540CE81B73E006777EDB18FDCFB08BA1734F432E6F12D68A2A187AB0EEB557A8675B1608D260DE0D8D26B05781EE82D2E2C7FB699BAC0152B906D585B8338CB04FD96E09915497E73AA821C80A46BADE262D606EE71F356C2DCA03D013A693560A6A9F5E8B4E3F7A146B44AB5C5D489B515F0DED2540736703D6826F87F7B083B627A205321EC02DFC3D45E05D2FE95849E30DCEAA1539AAD010378CF6F24795EC7AF7C30ADB973904312F6DA0319F54CB7F9135618F4AB76A7858383D15FAA86A37D7BF22B8E55AAFE4CD3253E478CF4801678FFE254EFC76EA5366D1D04C7DA8777D8379819F13EA0080B25C97B05DA747B0A3A03ECDACA0A6A805F1E02900B4235C5C3B4BDB4C7BD1AE08A2E689B470524EAC374AA956777E981E55998EAE366BA3214D49E60E360CF3D2179CEF80D31016ACEF23DCC74A57D1BB616A0A706114D93D6A30A4FC2CEBC160177C00A807E71CAA5A75EAD84C802386861825D1B8F660B987538ABE39BC71ECAE9B06CB586C0A5C0772D13D08B629B3EBCEB4DC359EECD36CC4A1DDBC0B1DE043EB354E30391CDB3536B235A033A43E081BDD1D760A6BFF0A746D34609D3EB65550F965B9081D578E4ED4107E3678A11A016A82913D4D8FE2360A423F0D800F487B11EC38EC03C4077A3EE25E4521A6EC1AE2EA7017EC30BB90C30DDD532B6B03621F0E47E5A7A25BE3AD50CD59FF8338C06BF3DBFBDC2B7D75CF746DAB208DA5235423DAD3742D21B2EA1B1BDF436E2B7D79589FACC87517C630B1A7133F307B2DEF081B714E0D6CDDC1F0082793ACC1B3BFED9CC03DCB79E35D6A80B81DF66EA0270EF6087123456077753FFA1045C72000D0FBFEF56609F8A53BF7BA7A943D0E0435FEF4BB6BE5F2D76FA631524D09FFA4F2059201169BAE82F56630BFA15A5A7FC0D66B3B0543BE266E04117E47AA9E9BF4AC42D0DB6CEE0677C72A5CFAD3322D5332BBDC45596F911B9B6160057833C804E290D772851C08B8B59BD061A097908646E6982EF021A7183723A69812D6FA33D7AD8A3D4014DCAEC0DEC16E001E0AF10670EFC17C273259430B009648540EAC98FB1834CDDDF37D16A03BA7995F651EC2DFE4DFB3668A3CD02DADB3AC869AC535F1768FDA435046B3CFB1416411D9283C133B0483E0FBE129DB7370C3525F12BAC743C7A0F38B925F42B584369BF637AD745B4B98043C80E0C697D244CE200A728A04FEEF437F87B1BB9C05B6A756369FA83D0EC5F90AC90A3BADF9228214F88062F4AD4D2047F4396281DD173BF5B121205F244D4A0753E95248E5CC8DF8235CC5DA7F42A016DD7AF13CAC6765AE7B83C3C7C8CDDB2FD42FB5E4EE0DE62912447DAAFD8020E97863B2EE9619A7B0DE20AB4B14246C02EA01E680C50AA887B238B48D8AC4BB3B6B8676E913704489B7975C0834DD410A0296620BB55F4011D09B1ACC0DAB50857DC1938E3C602D784D6083D6FF404C0FAEC004D83AFFAB0EBB88F094C0C3AA4657ABA3A388B3904DDF24A64210DF4EB3F8735D248C36C8D558134804368A51F61A50760E962AC21E811BFA7D793496437B14A38D3DF5F27799500C3C0BA818CAD1962AF9EAC5B866799EB4D22A2C42881F026CBA1DEB713F8C8A847F29B961386F0995E8CF40EEAB7CF6B9E3CBD83BBF079CD93A777C833FAB4E6C9D33B28F59FD73C797A87223F9FD63C797A07F55B86E6015FDAF2BBE02368DFB4C6C9BAED662027665DF64898BD07BB7011596965F0E6E4588322FBF7C4A32E710CF8CE24296D1613814F287AC7A487D6E73456027261F6323DA503FACEFC37A7A84C4B55D8D31AEEE9599E97E3270365694F18164114FD58FBB0DAC32D8FF5D90392766F0B3AA482D12913500D6072F0B667E01F97235919232E012D0E881A91CE02FC860DECC2293A4614BD8727B68847109BE37BC18383BD1CD0CF73F0D02723D387BFEDB547F21BD0BB031D32C64814A028F38DA2B1E82B84C20FD5106300C29ED57195AB626D9762AD91C74454033EC7D1D0166446401376819EA667DDC362042806F8D17FEB293BFC2EBD852C20F7F0D7B35671CB224BD746CABF7FFFFD6CE017A3EAE29186B3DDACB7CE8E82EB2C09E0C3E7FF2CFCE578F3D5C49FFFF90FCA337CE799BA1FF8CA7FE447E597531534CE5BCD1351795CA749FB7587767F4CB1E0276FEA300990E2D88089313203DED3DB5368BE75D1DEAE409B3B4A994779F81395C5748496C5DC986FB303D80F0531286A31F41161748EFF8A6057CC0D682F8AD362BCC4DEA23F3AC1B8EAE800FB8DD1B5C183CE2394E89B4E02E0B0D101E3272E45BB5B0BF87D0CBFBF2E66ADE6DD739D3D8BA3B188BC9001DDAD06464F39188DB56DB51E0EB3D171C16226B20D7905ADCA394F5828E7FE5F30D3E610F4AA4DF67ED6C6C8C602A568015285B169F078590C0A6804EBFE0A7EAD01CF3CF8180181E73E666A798BBA0F6D0E481E48137AB733F27ACBF6A43DF49E9DEABF9E0FCAAFE79521E2E93FB5BAB2032F793B059A633DBEB59F7B4590D6ED9D56D78FE4EB500C0E9F06FDB102CD636BFB5FD632A83A9DA0F600EBB19F82E45B4E7A44BD62F65F97863422CC14C634C2575F0FEDB323CED4C7608A1E7C901ED574CCC6B23C8651C13B89292D1AA1B140DB951A75B475E251C7A527CCCCB8B0FFF63CA8EE9E47267A5BF07D03B442A7A185FA48A31126A3CA3BE83A8AE177F0C937DA0978F2D9F1CA635B73B7F65F5D584FBFB8B14AE4B56CB57A25C4881A787EC06FCFF52AEC137A495AEA5DBA6280CDE8B4C617DFB47A1AD09B6E6FD8BBBC3DE033F8FFB1083354CDDEC17E5E0DF1770F7530E8C7F49E723F3BB1A7E0BFEA8D4105507472ADDCFB7856AB1AD06D6EE06FE07F3F026FD108FE043C3DA215D024C8C511E985998E407242184144A75C7A3AC4AC103CED94D7755FABC3BAB615A3EE54104120AADE9A885546DDC4EA20871880F88072D74EAC8F3E1A2B667FE19EECC6BFAA49BA55E0EE9142A3226DD10E7B46EB1546B512A346B1E9C4A8DA22A21764F51772760B35FD9CD97E42B3F8498C4180D6762D8051A3F8F5F3E87139598114C24E986F8BC5B8D4853723427F7A9FBC5136A3FDB441ABCC7D9B1D60B77F614CBAE3D4BC39C65C1B6C5664BB405E81836DF0F5BD791BBE0348775AE2B81EBC14448BE0E78F0EEC2998217850657CB716362BA89DC68C0B0E63D0CD964B92E49B2EFF6C54F118C78C8BA8055016E82F0C17D128C2EFA2CF03D06F1E7102C7E7B47E2340BCC4078FBED11A94C7EC5940B2E6C8441B8FBBE018ADA7E5385C323A5B119A016F606B475E5EDB047D62C38ED06C3720BF91C702BA977C969A3A7ED3D6D18C9C25ECD103E2019FA2CC6FE4B5DD21E298BF015E01F9E880FED3EA3542BC185B64F987E7B0B9377AB52796FBC3088C07523C84770F3720C3CE401DAEA6E08B0D074B877E474CAA980B8C7C0F149D3EEB8F3C171031789C53D554B4476FD16B0D371A8CA62D614D5AF7F680D061ADD15B6EF9B76A21FAA8C0739EE57B3ED2867B3D1D3D625CF127AE0CF11BB766B03EFD6A992251412D8AE7C0ECC053BE47DE8BBC51ADA129E45DB9E469A906FBCE03C64B3680C40C9E81DADAA93897AD87881E19CF4D1A4D9020E94D8D271E39627931961B913065F4ED74760CBEB1D75DFC9C656DB937CA68AD2B7BBDD1C488DA488159CC804B80B7574FDE7804BAAA1567D09806DFACF55E05F7185022C889BBF127801600916F011B60E61969467FE26D013ECD6B802B0C983D98027DB3B7DA01BEE9621C3A1A8DAF74C48334C305CD43607DF0EA10ED23BF94D84AD23783D437A56F44CFBF45CF1F60BF8B808068DD92DF2209476BDC1211468CC72E902B14F8B6427319BD7A1889E7C85C680CD496425246A0FF61A6660FE480EB08941398F116B492F73C7AF04DAA7980B7C6F3403E542668375A22D3325387A005172821E40B92165C19B40BF0F47EFC36464BF73E41797CD3F0678AA6A2BD030DA6C2E7F4338CC6BC71405DAF0ABDA745FE017F5F345B21C7DC075B26DE887C8AEB0A522FADACBEA219A47D57DB68806FC866867422372C27C06FE04D55E04DA01986F43DCA5095231DD1A67F81A6D982E4803250CD32F2F90997639C49C808CE87B2DC4865E4AF06B14F0AA3286C94537F954994887444ABC0B9F7573FF90EAD4E59349E8793788F7B7EF02695DEC46C2C8B6FB7113944916DA75A665197534E8D3902B11C7A9C3527A9219E8827D01BAEF2199DEC9F22D3FDEC3F01DD332FB132601BC84B67BAE48816D0B60DB6975124C8F2C16EBE0D437853C8D72E19EB8C389E2C3BDA06F277613490A899FF18FCE2F61D693999691EE7B8C439A509206AD05E987F000B8C3B1EC53E048664B1B9BB8E2F240E50984F9607787F88D1F8E548659185B7FEFA6EEC0F7DB2CEB41688DF400BEEF19D8256426064BFD2BC16EB63B19EA0F3627B2A6B685837AE6FEB4A28710260A19907EB967896F2BE8C1F48239177BE035E13921F44B3551FB7B0CFC559FD1CCFC5D607466B504CD2A67C02DA745C23D4FB8018CC15DA83D72CBE77F89C2ED97A442A424738151775C4B4345462E4570C51D7301F27FE3B93859816C1BD55B7D36A0212EA1EE4F7F2B7B2388A53DC4DDEEC35AC1B6083A7D518AD7AB800EB6CF8E652C71A0867B08D114B6D01F83FF8D5137A8C45109EA55A8EA45DAD126E41A93F835C984ECB9815D6672425ACF386A826D23C320D2B56F3F0FCE679565093B5928818C1CC8C6567D45411BB89AA0BE45EAABB10F86C371D79E55F94DB35403FA00DD043B3E12D0C5F479C82B9E0343ADB708E7231C63FDCA166014C9BB4C0115F69922E33C2D9A888EB55014B93D84F29233A823D6BBF7E4CD352B3328AD3118CBE5ADAB35697796862B4F6EB1A4799F9C380FB843BCCDB1C990F005A07F42DD94E210BE89D63850E8C740768710D5C045C715CFE6A95ED5F4135FC95B4E22AC6AA53964D48388BE6DDA1FF8E6FC4D5E6FECBC2C4CA0659F7F2B9C12EA466A7A1DF47FE532D11D985BD2F4AEBB7C5FA478D3282F1A8A4C993B5167C96983198F6B276E5555A57F4751E028C0C325B4FD9F616F7D7658483F412AA7A927419CFEFB4B32D11D076A27D60E7C12698BD2CBCC67220698D20661C5BC0049724EC40D6BAC9BC36DC0A29C36C06D97856E9041477E2B58B248DF88A57072262D6EB83B4B4817DC0FA11D4F32455ADC783A50E220E41DB30193DE2DAEC8163110DBAC053A801B08A0C3458A5387DD3133E0FF83291EEA8C0BB8A8B295F71A0839031C392AC5E13466373E0BA2589CE52753736CB1644FB558AD1FDE0A0C7D2865E1066F852BE988D7621F25568757DA0A168614C18E4F0D93737666918D0FE0A0F5748629B618F78B74CCC13628D23D0375D6136FD092408EC69EBD1C1B81BAC30AE5918219A1678743433B4D4C70DD67060960A5644AE6803BCCBECD62BF94D022BC53643E21E392313697EDC99C126E65EF15ECBA97ED31A1B44048AD01929C418081C12AD25A793E2966431C86E473C651F1836BAE0F10ABE742AA0B910A9323BFE0A6363147E094FCFE0DDDD9FFC5F8C1AECAC16C62E07E465C03AEE2DC46DFD25BE11F487B707792AFF6A54B768651E7DE67933E4CCF489564EA3820813C8EB29BCCE64DE26B59A912600F48071FFE7B89EEB0E744E8035916375B199B6920807D78D304E8CDBA8EAFB95742BAC7A88B39CC35E82BDDF98C8D9F86F1D502CD639B5B0B689E414EC076692415A30F7E08DDFBA60B30E8975E0AB80B4AE6807588E33E09A6181515BD0A21B5A5B584BC46F802F122880BC6AD467475917C73467E895F69387B68B3C23D84BB0E9AECCADC89D200B6D8A0F8526E212ACD88AF03945DA317A3C1515D088204116DAAF33B2142775BD6B8C4357662AFAA60321C70AC84E255393BF714DCEFDCF4584B5F5FE63640BAC7A3CC2493C8279251136819972C4CC3DCB8D84C9832C1A988C9CA0DB23C7BD6C060E58E93DA274C4E8E4C5C268CFB05618D73C89B7020EB7409AE02D07D0752A7897E09157402331AD97E7ABC8DE79FC56F42DC82B48D6B7CA338527649F8ABF5BE41490E753A81511ADE91A6AB3225607712F9FD11BC8A95FA1AACDAC6F9A7D63D1016E96D795AD841150DE84AA3BB328D654ADAC87DD60EC9ED08AEB8435FBBBEC99229626241D69BE9D378FFD01A433E200B12A62B7E295A1EF5014D4CAFC46721DE1E9373DA12FA2FA03EE156559C04709C1B01178FD414AA37A7B1E0383593FB893308154B927CDAD8DE08677F3CD0BB5D6321DB1809D62DC0BD2FF3156B73FC5F90BC26F1546692C599DB7447C30F6091B86443BAFEE3D453521B33FCC6E1579269E3CE07DAC37446DF07183318929A339E159326CA9CB7A8CC785F2109F64A780CF8C771A9DEB69F4C4AFD7D434A2CBE20BE64AFB294EA7802CE3F34C93C7B5A8302B8AD1B73C1FF827D2D088F4C1DA44190BB49D33D00CB09EE104355AAF4A34325948EB2D5983630E12F431E81026AB22CA91B64EF81CEE027B52F290AEB0CCD26C639B9B6101655AA43784F02FC76CEC4D627458A905782E1F227A0C1E10C81DE28AA9CFF612D609BCEE9D971DC5331490FC77D89D25D6EC008704241F0D44353AF778882EDACF137F941032F21FF861E0453EE1CCE567A2D345C46FC1A568DDB34FB3B3399ECA8D1DB299729A18760379EB00EEB05669FCF6104E5844F60E678B11D1799F22DDBEC072B7377307336F8069C9F225FC828A88E727B15D53C84E74D626117F2B9F8D8A89F803BE093340F522C31FA00B195DB165276D79CEB6C3E888C8588C21ADB98566A56C23EC3722FC939820E61C379D53CF439C14437D96AC51E31577E83B579374D42B25E0823DAD07E6566987AAA99C6EC6BE86D5438CC9C5BE629D0AA129B6464B738415E1ECBC0CD1A0C67E3FAD17D51B906D89EABC60CD300B17A6BD1FD00DF54A08747D60256F46DC2D81F17017E2F1B10A661C73691AF52B97503FC591BCF32B8E6F63B65CFABB884B8B35FFE0D8124F4006B45E91ED416913710839F264880AAD48E216889769CD70C560DDD26BC69FE0DE5894EB325C166B40940D338CDECA1135ED317ABB91DF9E87F402D90AA1873BA3BD8F3949F000A1E8341714516E2D6681C5BAE069528ABB9D64E331D60BFE3466A140EA83B8260573E02F81763A429CADBEEBF88F3E9D694CC58835A7E9481E259DCC588422762579903C46C372572779D4118BB8FCA2AA892CA49E89D37BE5F012278175BECC4B3B5C89491BEBCCEC2CAF4D42F840037AAE9B597E96222F769F5A218345F3B6697F2F4252E7A2ED2BB471C312AB4EC0F9D874FA7001D6F5A104B4EC741E39135A90E91181EEEFFFA53D320F9C9F7E8956C06CDD239E52287FBA99D50FBC060EEDFA10A3050B510B0752BEC773021877665258B67F39F714D3C7B304181D6068F10976615C1276E84999C63104316A5CF38348D5E77924B409EDD720425FBE1D224F6216FBB5382EA523D55A209F4EA399827C8027B299B6F52C74736495F5167023595E91EF580DB7E409B5D84949F4B3601796140B7B333F281EC1728051F456E0628C121032269B801E37FE8B7502D3B71AAD0B79BE6D40372B3D8E3BB803E65FF729AB671B7D9181621891E7FDEA116A3DF1D9A52A46787E53C4731AE66AB9A368E99B7EC7CE96A1472DDBED28A68432591A06B012019DF456D9595F923A8AC8B36A30D9F2B07CBD885663DE27E911C5BAE517EA960BF9D4DB9BBAB7FB0064B07FEB21A2895656CA63F1E8353BE34EB535CE9316D54E0172042EF2B62CA6FAD9080AD08539393C37BDD681EBF59119FCEA5543DDADE1E943FCB6FA287252B61E9A27D685C57A35B68F2E8B465AAA8127D541F7C4B16AB4A7A80907B27FB5C4DAC109208417587DD2088C564E1F4560ECE700E43AF6B537C041E8ED822D87996E666D1DF307D14866EB9015799763D10E9E52234D4F51058CBA5B018F43AED0C7A3EA3DC54CFD4E11D844F4EC298EA1C73C2AEA1C62BDCBA388883193F5DB712D7A6276F6ACADC18A544927635E26D2CA5B69D689A7529A3B46A85176AF4A115CD8533986DBA2BFE6A03D56B77415AAE151096F4FEB1445AC53EB9788649F66DE296E999583A4AAA65FFDD41AA5B33D0D6D23C7E128D7564C78BB9C3EB3B1C1739462BDD6748EB01E7345C7079B003C3869819F5DB78B983FCA44D1C9CA8898AFD6233C9546E7672AB32C0D419146D211582127CB2C8CC0EDFDD376AA1AEF1D097D8958BF84A35491294EE45ED8290ECAE857CFC4BE80F78253DA01D524E71FFEE2D9F228579EE3719C467F9EB0DE7C85F11873956BEF63F47A341AB5F40C45B54E386B63DE798252733283C8A395906A925B2C3C73DF88EA92686ED45321FE76FFDC4C8EB8BE729C44CAB45807E651726F43F07B565E5ED642B11C2327B71E23BA4CEA5672AA797E4F464DC2213C9BB49CFE669E81BC8380D90AB4A792B5E84736E228D71748F52D0AC727A20668694A550BC021AE9C5FE1C8A55E634F5D917592734EA491CE659D5CEC17003ED49E9F065ECA1196F4ECB1CE41447338528119C348017AE87CD6CAC508C7EA35C0CC028B4A9DE61F8B8B443D61C873483C8E0FA810CF661C0043AD19FFB12A62AC2797E27FFC1D7CBDC802B2AAE00C6D95A2B5D32B17A9E6475AED0A7022E93AAC5149D10236134F8EB6A9B299BC10C9635F4C7D63CD4FAAB58A1BB095DB131A5B06605D83E35E5E079CAD9516738A34E6C4B4E4DA14A6E1DFB04E4EAA5097645B53F562A7D53C6095753CDAF3E875615136E789B49251AF86F268A928066921D24175C3ED34F4128C46EB9317535BDA7AE453573E00539E8DCFA1463A17A16BDABA532E46750F6D6393331A68068B653C05C552B44293DF40D6664C9C5CE31A5D5E1D44D6C37F4D796542FC048B116EAAD3D110704693109F391AEED949A2EA1A73705284A06CB8586F00FE02ABF5251FD0DB9F54A171FCCF22165D490EAA36AF7C4DE13A2D9133AADA515D5E6EE5DF22AED3A8D7A807154606A6FEA37A1AD996254CAB57DD29433019D2FE2A8D5A1519E633F9FAD493B9397039CA88F65EC8299B2DF8C31B4B8DA2FDE77DAE1646FD50D7D8876716978E73E236E01F1E4D473A840EC69FA37CE4451B81151D27D9D744EC5B8EC0F21D90EA7E929E0A7994A73904F2EF716416034F562F5473E3E718C19023E8D540ABDFDBCFFD66BC963C0E7DDE77A8524D215999A8AA30CDC58C7B8DC43E73EC99C1398FDCCF4A3DC9BC8F08EBDA39A87E78F216E6CB9C605C47C6B886CAB463249F0AAFBB11BCC09FC353C2A246C5F21FF7968AFA5641AF1AAB70BC51DDDEEB91B6AEDA5A89CEA780CD78A46C06F7C522BEC4DAE3AC68C052B6AD88101ECEE916EC5D605214D40A8AA21630C49388D311FA54A0D1FD2D6A46A611D819B7C813877D05DB36DCE1EA9BADC760C2F5337A9435DEB58DCE47906563D9D757AFD31A7AEC2C0A8BE3D3C9977EF7D8693C469F83A6DCF21331D477EA89FD85C7F8F02FE33EF87D238D9DCA60951478F207BC6D636134D8B91FCC88D20918D574F4D6F820CEF2F068405F9CF958963AD2CE4727D2532782F4513318BB5AC82861E78128B7EB9B0DC3D1654D9475562CD44A4057C84F0EF1934A86638C06EA58D5450483A4E2D21928FCFDFCE925DDC5751B8760A7256A355553C6FEABDBE94B7C3E32DE719DB09F91A9B28AB5E4AC61944697EA1CE4919A9571E8F9863492D43D2A3573BDACFB5AD14C9D92C32A4C3CC1CCF5C60AFEBF44B964BE8184798F46ABB8E3DC1C73323B59445690F86D27AC60D25E46D126396285E8F96EAA522E7C6F845A247568BB184692FDABA4EDAAE545ACA852429C268637832F8D9557E6A81C8D8F71068C22E239E24950C44E4280EB50D21E5540064B496F9C444031FE89714B8A3528961BAFFCEF64F2F09C0572483C4A9C3B38A9F626DB2E22F2A98C85884BDB1447A29C4A2AA392EF6B457620CA9144B92E443507A9A22F713A04668027958701AB4200CFA334C45A9168C4B1546507CFB9549DBE8822C2C9FDA46AA74903635F06CBCD4716BC26457059F60233C698337AD898B2B5E0554C94B58BEA440FA0C519AA882B12C0E767677FD0FF0B81433C42838BF48822EE97AA5342748F529F98AD885B0272B8A30C3BFB8D343A8BA126722EF5629A53F9EF475185FD805D2FB03602AB37CB99FD38792FD1C564548ECF39C3FA9C7627DB6DC6807F2D07FBD90C32CE0D038782EFBEA47E14726F8AF8BC71D4496AAD4B3D3271178601ACB40BFB74D2DFE965953CE92FF54759EBAC431D9E9F21DA815BD6586F39F45F7A9ACB2A20B46FAFAD07AC21DFCCEAD4AF0BF341D8476FF1E21E17D1A969C790389EFA7D6DE03B3B94D30AF8A0878F317B97FC0D1E5F3D86D8E58DC75AEF9FD566444B4409F7AF5116D0C3D6BEF5782F24EA68A0627F8022488E41BDC48836D6A12F9AD9B38AB956EC1D57BE17676BA86F01F01A7519050C4E3D10D39D8FE4FA7BA9A2FEB4EB11A29A339D47B3BA1EB1CEA9913EA6CEA92EEBC6787B83FD18390F7DA9B321F317BED6D930EE573169206D4395F5B39A82469E86D8D7F2B4F327AB2DBFDC691077E1BA5E83D7741A045453323C9E216334C527A968AF597529BCDF65F21CFD5DE20CF12CD51E930C88B9E7C8C25A677D0B162C439AE020AE4145172B9053153B15EB616E973EF85B39B196514D95CBBA5EC03358C9CC797B06F621D232CC7BE31D8E8F9B6BFAC6BC38264AD6CA38744AA26380B9A7DFC3B8A789D5A80CB09F1DF6F0C018F993A3879DFE0E91BF8B714D5C1544E2E0252D307A2C77427BF0018FEF3BBD41B2B75E1F30477DC0B29E94058DCF6188FD7C56B1F20A66B19DF43FD1AF31EE4673D2570E635CA9BE342061BFDB9F103552B243E157FA13B27ED27287C2AFF427C45E13C90E8567FA13D24A73E92F4E1B4C36D04B07BEA34EA6D4572FD6D8313F6157ECA5C9F43258E89A47DC227C66DC3515EB920EDF063453A2114F91608EAD657A7C8543DE2F86C503DB3AEE0E9D0A450D248D86520628702CD955440E2CB6C0E494242CBB8F9D888F53F75B6EC945F7DBF58BC7389971EFD4C7D3ACA2031F72B076D0DDC10E7C807BF05FBFF519A7D0CF5D945B1C611973BDF81D73E28CA7D9271BF0B9CC806A40DBD5A8A71DC931EFC2FBE2D888897CC050C54E63B0A1CFDC4111FF4559D08EEC13BDFCEC6A1EFB5903DED3F9CFD5BDDEB0CA51B7AA46656AF4ED228C06DA5E8CD6AD88D19A211F417D76077C84268CDC94461B5712A3B955369A2B46B30ED168073E8212D3D354E5D10C77102447D3D86861445B391A8DCF540BB0EB28FB79BC377A03EC3CF60D78FF00F62B5E376F8BA36CB5C658317A4B7AC668E8F42FF8CEF4BEF2D1806F3DF5E9E7D42CEDD42CBB449711CDB279E06394B875465A1C464BA7570EF8A88767D73E1A61D465EEDB281CAB06F8AE866B157FB16714BDC1A889F6349E95532EC723754BBA9B18A9C4465A8A914A06FB97EF6217244BAFF391029926FDA82769AAD04861538C54E4B3E3230D503753F71B58C57A399447C277C62359471C0939568CD4916607EBB6378201DF05BD97985DD1E827F185DC199BD93391B162324AFDFDF98A501CE9DB2B7890B336E05F1875D2A83C82747958CF82BE3CEC1F60A4DA07F6EAB042FAFBD3107C1C494B92FCF686E32DCB784A23BDB05C3276BDAD913704EF8F117FCC29AC6F2ECDE9275651E0BC54C121E855DB65B10E7AA3A9D0CFFEE263DA7A0DA5515CB038182FD9320DB08551AAA11803F30BFA21E2D43EFF398A8568B10CAC9877473FEF7F694BE2EC662C2FEE92EF29FE66F4D9BECCD07E8236B4245E6336B5E825471A4B2369624FEBE5A0435A317B244B7419655CF1CEBE2D78A07A40BE143FC368B4929522DA6CD8ED803A7A45DDB40F1F91766FBD6E660C752DC15EDD9BEDEEB75E116C4A7BB6C1F822E04FCCF2B458F5CD0CFC4EF8065BBF706C132AE5B6156DAC1EB61DFB49071A06C75F7D7CCB81FB0DE22D870FAA84515F8806E1675E467D29CC873D29D6D8AB9263A406A267FD5BD2537C5CB29B26A89FD9E1459E3556F24B7D59C94B77B9753E8B91A268DE159DFA907BAB910F471E5C7DECEAE1F2A7DC27FA4C97E823EC316025D6BF99500DE223FCB4F2D4CB462B62A6D3D6F2DB39E44A5D964FBD5C872356351D33CC43B274C214EBA259B796F51871A3D00023EA6512A00D037EC21A29D17338D5F7BA99C07B54E9F7858ED416C77B3AE13D92AC925E3F417C453D670DCFE13D98E92711DF39BC47D5268C43E3FA32FC9961368EA4188EC26850CD37795763EC75863D0A30D78B7FC3080B9DDBDD4EC9E78C47139223BD5B546439290D90B837041017DE6751C27A3BF2F3EE79A575D43918B47B9FB89838B782FBCA7B3A12F7C6F74750EDCACB92A1C008E13568847AC4F37DFE7B74D2847EFF658E4C1FF6B902A31E84EDE03D9B23BD5F5E6324D9049B84188DDBCF50A003FE6F08965CD8DFD008CA476141F1769171B193B0C68332430855315AC0114285A34640635581CC4AE8B1C856A619BE9C457A5D6E8518AA025A8A9C16C000B2655F860C714978236074E9115D1C2570EBA895635A2CC21E32C6C3EEFB2728AF18A33C66E1F84CD15313C88769A218BBD06A61FF9088AE22A36B1CAF3EDB9940603C9D633C986D251E697C301A310EC9447981B06C91E516B3EA955569A4049EBABDC940798ADE9769EAA22F2D462AC623558B822681F1601792282FE4239DD00418EF2821D84A1277328C479ADC8FF82A6F76814C931D1A6E36C6C34E9F9751DEB5188F68BB88F2AEC5786939CD42794D35C675E352F4B36B57D2188F2218380AB35B23B64EBFC204A2027C6E8B9FB1A76E2E9EC2A814461AEFE351FA122E0B97D18860517247C148FDD4AF60FE54C2654623E2A530C6654DEE1B5C466578D3CE655C968DCA6C09950DC812E2D9B16781CBCA79B8EC5A54467D91CFE0B2E45D02975019EBEF7B09975D8BCAF0D6A92B3A285F89CA604F736FEFD052B777505CEE6C0C0E6F06203CF6B7C4E0305B913BB3CB3138B47E520C0EAB9B12B784943152F0BB313898691A9335182603A98E627060754E6270BA738AC8A83BEB594CF61944263250176370572132EC597A1E937D0691A1EE3D8FC93E83C828CB7316937D069151AF89B398EC0A442630D451F8A765458A2305803724DB593D24A33F19888C695945440930426649B1B718938106CF4664FD282A5514888CFBF5B225EE0F62A450475CB94C46CBFA84A34281A30057312C10F23BFA023D9E25222909E155954E126B846C96DD18FD48F12416698C6736DE77628477D4FBC9281EE8FF04BEC3A805FB97465411F78A7860F328473E8D707C4CAED78045F1E2E822C7509A403DE5DB1B3EAB628C8C51F2ED640C15701D8E1447649B22AEC346E2988ED64DDA4FDC43DA2369248AC696E23DEC8A88AEC09902EDE3C9473946D91F1C122301AE7BA69CEF988FA41F659A9211C0AA1747A500531F9236FCD3F2DA421F90E90F268743DFC4D36675AC6BC00EC903ACB5002BF3CAE5D41B01AD4ECA4B22A48637DE00F74623B1BE2614756F533E2B3B4EBE623A4D8E501961358E4AA906DF65E45CA3CFFEC26FDB8947615546BB24B68B636F7AC33E4AEB160E2A9F8BBDD912321B4B1133E08A8BD84C46667ABC8FC273426406B475FE072266DD089B214E6316F14520B3F0D311B3D3FB99DCB2DD050C62BE2D0ED8B7164F6322B280FDC79A509BE137EA8E4536934ED5F2D396AFDE946EEFC0B3E9B5F5543D2EADA06CF7D50AE622397A8851C598F2E8AC9EDCE23733C977099CCF1E5BF18D498EB87DE9C58BCF5192ED14D9E0649E2A3A339E5967406703C5CDB1784F543A3785E787E9A426F93203DE3D9EC94B9C45C3DFA551A9F316FA0B0347D84CF92625499AD6A96A8E03DEA8D8C533B53C0726AA2A842C5C9757BE905566714BD2BD5166BF4BD678999E05CD01BC6EBD11FB852FADA63DC1CA4D5771B45215BBB3BA2CC21AD5807C81569E1397A8E5B42AD7D1AA1F3B12ADE81925A83D325A9F96BF43EBC57CFDA768A50C545997FC74AC3010F505B24C009E143F03E2EF825724D5C7B1B78264E96EB256E03765826A7C51239DBCE334771BC900F3F5139C8B7FF7E9F6389E33021D102066E43785487742D9DF982F40D824A233AA994ACA08F09B1E684CB78336C7CAA5C40ABF895A9572B29AC96D06300FE663B3CA287A5B1C0FC97B5FA7CEDF1676A33AA96805643B56AFB954EB0E763CEA1F959216AA35421A8E9D7E4C431E0568EB390D3D4E83FB9919A33CA035ECAAC8EDC9E80AA00056CF1832CA2FD07D14741B21A39B70EFC5BD028CC969D0035EBD96F9B6B49C6A2A7F9FAAC7556C11B7242CF535A3899D3F6054ECD2AAC7B4371D11A1AD1ECF519F7A5B49AC951E9ED24EB712C499B9CBA32982763DE618867C985D887187840212B65E7428BE789F15DD5C778D0549DC29C7E234BC1B752BCE04D16DD22AFAC6976E5295EF51CD8B74E0ED97E23C583C62FCD96768441D22BAAD491113ACBD44AF7F31AD7F62B436C321D46544CA88D17D3652E55FC68871E55F746B00EE104A3DBF43A0E52DE3FCCB3114BA5E4F546EF2FB235BB61C9BC09E70CBD9087B2668024535AA27F70362BC8DC51744D56E8D7A18201DA2CE9C6EF75A892A1D7E9FEDDF8143F096DA68A78BC22E4A9A9DD737F24A26D9BA50CCB01DF7DA437F1611FEC196CFF931C48FD5866C04AA2B16B312D83CA620EA3C803616B315BA1CAF4C796A453A599359D1B47CDA4C49C392C4DBECFC299BB31260E444AE4DA2D32C8CB71E605F3B808F19D67C349EF26225EC469854B4E41ECF66C313EC7C690B50C252C17B48D79D46D379C6DA46AC94ADD790A30CEAC431B24B60493F584C957F9B620EA2AE006B05A33C4C3FABE606B5922647118A78B309C5110E228EF082A7944EDF0FEB631535E71EFE5E5BE03A218FF6FB553C49B536C07621CD54594ADF66F458DCD35E46953B4683BDA5534FD1E5A66A94802AEC248019B14B742DCB797475FA1AD18554819C0ABA5C8D7BAE98BDEE8A7C9AA8CA3ACA71098C01A4F24501CBF24859BADCBD34DCDCBD54712FC54E8ADC07E6379622BE2132728AC801CA9117A44BEF67C7966E6F2ED2D55FE6D1553424BA5E5C1EAB394651AF386FA5F0DC4729AEB0E37425739A8A9C3BA4D172E902EECCE531BDDF3DD0DF502BF8D6B7A82AACCC23857276F518E58CFA565459C5F2A45A2AF6358E625FB1D7C6C64FD260B46C05B0E5C729DDCDE3A43108B3686B1E58DCA12C55F789ECF038455755CD8CA4F1F81771481E5D47C43E39FB59012CFA91D218744A8E47BFFA7A14FD34421111D552F583CD146DCB446CEE2C6DAAEEE4AD99A5A4D70C6B2211BF09BEB2F99A0D54A147F4E45E26A38F27913EB4CE397495CED055CAA04B452E23EEADC47B392847FA2DB997E185F8D23D4682280FA8BC2CF9F9F4D611FB17C7F1A4865EA6BFAFAAD8FD7C3B1B0DE05B2C4EA7BB5D8A4CF5475E08A86D6F86C725D146114CADF3ABB574AAF4337BC34371D6A6B36372BE17B3007BC06A7CD49A039F7FCC02B4C335BA13123C4A1EB34A78BA0CB5E2BFA2D755129384C9CAE6B15BA12C0FCBE9224AC8C766027B9CBF6197EE2241CCE3448866C4FBA5F7256F8DA12F9EA3393D4720B028AC5B806BD5C43B89244C899F69C5ABB33C23B61AD4F718F05B31D01B912F7FEAB78FE87C71661EBF0B34F15813C6B8EAD40D8EE1EDBE8655D472BE9ED04A8C55F0BE31F215F126D3930816D76F71E5B46234BA21AC57C5A85FB2B1CD635AF781758E24A619B2BFA6714935C625A28222149F3513328352AF25B54CA3ABE84119346817F0C9A0083CBF0754135CB26DD8D30C51749E1569AA19D25D8EAA89E25C4E91EBEE0AE617ECA4854B2082983656A35D0D30E66C38D96B4A19F6DC5595D634601AEAFC9AF2DA6311C3C74F939A2865EDF403E6E1F4FE18D6D40AC83AF6C7AA5853C4BDF9ABFA19CB8C6B1A697279554BBAB0D0895A28AC706DCA08B0A453E5D5403500370326C633C5BD7225CE519DB386769E35041C53CD44AAB6407F8718658D45EDCA3185BC8EC9FDC7DC47076B04FA64B32B3013B45DE56B38356B4D317F8AAB5A3D5ECBA97A54AB3F90E90C98CD8A295D86B8E39D86BDC5CA4C40810AD07911C5CA74B2BE04098CDDB0228C7D7E3DBB8AA85CD3E35A77E2523B91BF859983EC75F7CC330139003B0B98BC74494B613FD5F312655C21514C9EBA22538CE7AF9212A52469D5C067B5F7466829D8DDC3E8574B804381CBB5049FA2EEFD24A7F6C7B9EBCAB065BCB23CDF0638A493AC093C24691D1C407E8056F07B249C74095B9EA1B1714A23726FD6EE0F9408C325686C1ECF6125D8058E967E132B15F12C92C04A14E322B4F4776025A08DA3A5BF032BDDDE70B4C4E3BC84607EBB521D662A570EB5B4086D99BEB7A22C323BF550A20811BB819955C1C83127BABF1D3B3C47FD8131ABD9AF621D577403027DE60EAE3E8D169F3AA788D91B786412324E9F6EA1BE2C616676BD3E1989132E19B19964AD710A47F5FD8712CF19F67BFD38CBC1726D4263FEAA63078A319B21D877909CCBD6C7AD46F242F82D657FF2A53A657DCAB1F561B51B28A7CCFE246B6722DAF84E34A57362F97462062AD76B043AB52C3A8F319DCD84956427D1D2118A64F54B441BA7D3065D7D1546EA7D0E23193C86827821AE368970473AF2943C1D87A8BF0C33653486DD500F923492F79146C7819E6F7542E30C36466D29DB1D2B42C72292C7B564D242D6CBA1D1D0B18304D66B5710795C155D39E446CA1AF6D59AFCD48E675A71A0B1D35F52953656FF61CCA19BBBE357AEE551EC778454F36D38AFF7052E0893FB3D48ED3746CC0C40986C35074740D395CB98287F2D694FAFF6327814AD9CF2318EE9CA79AA91527577B965E76096C7DFA1F1F62646ED5A266ACFA051CDF84C9C443B919E4145673BAE02863B5E8EDEC6FB8D56E664C715FD373DCBF8045FDAB38C694B9CC83CBB8E673DCA6BD7B168481E6532668A795AB9FE5FCA0DB20842EB15ECEA71396B543A53D5A37359E69B8939D538F21382BEC5270ED89D73DA1E7A021F197DABC2D04D7103381A7330021F1D9E7A0D67B1D16C4E278C0623BCCCDE5EA9DF8C5CEB8C7546537FC6476D023E1A6EA98AAD51B5C7781B9C8FF19DD7ED4BB2D69DE321FC5764C6B8BD8F3051A21AB7A54919E3240A12F9FADF3BB1974641BC9A8EED807A0D0E3A8782305BF1391C944241818C82E8B4FEA770D0391424D5F75E89836414347EAB1DAEF065DC7C3FC168544FAC0B68B0C897D18358FB6947715ADB484708D03A4615894F01754B6D246537AD43507AF5205F76B58C58EFF8C0332E21D6AEC439850ECFA901364A9FAF976A57CBEBD9A8B21F8F8AD8A575D9E97BAE79959F954BE369FCFE28A1414147B44E5A3252219F316E3D06B356C5B3DC537D8715448935CBB56EB06627B90EAA391367A702B4F5D19A3544D574339D5338EBF7C95E1F9E2ECCF3FB9A951CBF4FD1FBCB9318B9380F98F2FB4033517CF7F279995883F18C3B79463CE71E571FFE6E941BD62D5D63911FE566152667A2DCB737729CFBAB516E9C691CE716516EE337A3DCB737729CFBAB516EEC9492AA7BC65A36BF7B117B64F916D4C19EC58B4EB14759781746C38EA32DAE2D4E1D96D23E1060CB50AE5A7E0CD33A2B4363E56641115B66455B97812EF0649CF10F01BF735DABA7A22E64EFF0868E2BE42F5FFAAA09E9C3DA6349FEC271A6FC5D2B7DE2EC5842FED67A20D5DE8BCAACBAC6EA2C57D540AA6DC50E5191CCE2E91B3C0DF47030E92455126F887AC66BE53696D3ACFCD405B965F58C92DCE2E9C2B8E741BA4EE6B35532FC74614E9D0CD6557E26DA4239A3AB71C6259401A39DC11971B4054F035DF21B6C251F93771AA7D10B6189C01F2C45F2C124B1825520C9731FC9DA8A93D349F99515517E21ABE623234B56324EAA3BB4A2F0AF45665EC4C993F1DCD393E7E7A2B8FAB9A854639911EDD184EF1F4ABEBFF82C10E794A2A854BAEE237D96FD4C954C379FB65246CC5EED441502A27A47E3D1323B1101A7AC62EA5C91CEEA3DFA97D74CA0D693A8148FCF6745C8BA15512F1023317172A9297568E275AAA56497A09373F65757F024682BA76B78C8870F45258A40DA7A701ACD234C85F521C99AA7F4A9FD33749D7A01C8BDA7354F115DAEA04B545D89EA2C2B1503639997E89CF8498DCCF9A86CB67702B4E5EEA52EF27F4ABC66D97B49B9B674CF8474EFA88B3A2393B6720606C9D0197A5C699788C9E9514C0EA304D93532396B56D673E3AE56C8756F0283D8A7553A3C9ED9A9273A3060AC103B67B23AEE449440AAE08CCE5F81F5D8B033CF43D51C1DA2C885116AF477AB5E54C1DF2E82E589103EF58BC0588801C825A4CEA102B5D407F1392DD015F486D250A11BD77AD2D9BB5E0D3D4CECA5C3C78DFA68D60167A0DD2C999FF61D180E39A9D78DCE257C2EEB83599EEBE31D71B4433B9E443B002F6376CCB6FF2E9F816E6EDA66F90C9DFEE77D0696E5F9BB7C061CED6C4F41C5C093D4AE75458C154F179E890D065958FD34A61EEBE2D469D6936A93AEA2BB94C3A5AA980ED6EF35BAB9B2CCE2BD176A043373CD9DBE5453528F7048A8479FA6FACF242B4DFA830AC64E8C3ADA0D2D344003A463FF99999463BED6691E32B23D156E3F8E0C2389D3E6A27627BD96A9F3D8811E62E50E667BAC63073C3A3D5C7EADDE3233D685E74F4F57D388A2D85AD42391ADE5387D82B9DCC16C4A8F2A6142AA843918C1E59AAD336B198AB87A229312ADA6B49621EF61734C76E441BC97C8A494C1625264BB5AA22A185707BBA9A9D748D0D94C4AF94A09CAB180315F320B083B81DC18605D118C1E76FAE3BD714682F2F63C81B82A1951BAACB50C78FFC8722A4E77D209AA893D6A001375A9AA44C7D83E72C015757A4809716F66FE2C034D67EEB91E469FC5D13C6EBB13755A126DB89EDD0A68A3BDDEB7FFBFD348126D1871DF9B19F57909EF4389F38D596B6967542F2FC3982F9B9147A945F9D26404D452AE8D80A2FDC233505931182BC8AB12361A566E04066CD6DF50252CEA5EB0A2E3CB55C251DDCBEDCD572A5FD208283E319AC44074C2F104035D424088DF7EBF3A38AA0DEEB393F4E2ECFFD74E2B09948371F2AF9F56126795C89E82356B5E8381947C0454A5BF11C2BFA0C1B5A88A4D4F66571255FEECEC18D2C5F2F5DA3539E6A3915F5380270E4E7DAC4CADD8897BE7256A0A50D2844EC418D796D3C5A27568B37F770D452D68B3F8591C99852265FF9455E0E824C9A8EFAFA92748D288F6348175BF4423C5435258172B7074514F00ABAF5F4DE3698E92CEA96554356559153A8D86088DEF7394613F1AC92A65AABED179E5958178FC0A5E04EECDE5C665466E2D53565411EF82754B60473D5DEBA02016E7B52D17ABE791DFCE49B37E257D7A49A068AC0A1B9F444AE43D36FA9AA86951CED5F8521CE9923483D45D27CB58FF167D7A3C5F1136A800426434BACB7216F23E450E67680C2FA1B0087185A24BB8DE93FB6A62B57CBA8A690CE8C6CA4436D97E9691EF1B1C33E2D4158108995DC8C2896994284778F2E23B98B9FB7C8407E33BBA7B1ADFE1B1E84F4678F8A84729BE73D0D8F9FADF88F064C777B0970EBC6B6FD219F0FF81335059D9E1DC1CD3DF7F16BBF9A59A5E39C7847D1ABF56D32BE798308B9DAC66C9F4F5C2EE55FEBD74A638AC7294AF4BD99266D49D183CCEA4EFDC38AD65C1F30B1733C3A533BA39517328BC0FFD28556648E76379A569A8A7620F891CD3013B2B4EE9CEC7AFAC99EE26F34BBC362FACAAF19A097FB8195792A4EB7F80E62C9D92B833E862D418A316D93AC5568C90D7BF5D8C1AA7EBDCF2AADC301B9BDDE921EEF3D07444B5C2B36AA76BE312B7C5500F70E12FF16EBBBF7F4E20E3969FDC88B1AE647A4B7E37F29670B4AF5799086F49DC56C323C65F3C4BC972467FD7594AA9CF76E62D34676484E7A533B363E58CEC5825EAD61DF795147D36CBA90C14610519E15F9FB5165E5AB6F7D1C9886876FA52A57A849ABB99D91EC31DCBE74F797707AD31BEC273EBE6EA3BAC27CFA82AE4BD308C5EDC93D3883A57EA498F28611746E1F8786DC61A239D6762FEA5ACEC5833EA586FC47B194ADDD895A447A9253DCA935B7BCEF4E9C83DA969843AA09A9335E311B44E7C838DE84B5A3A39F99ABC1F47E1BDD3DDC11559FE716E8F0291AF4EC4A2D59886662A42809E869EC858A76A0F8AA247C7E58C7554037AE164ABE824C0EC7A140990FB61B8D1FE26B17A5F4F766E0D796F932BAA5CC6B9BE98E166E11023F65CE3BAD586C8B077CFED6559E4AB2FF70F81353BC3FF7A290B8734033D5EB372B466FD68CD5219E26EF2343076E16DD169FD9C73D552655078261A1566D166C5D52322F214364FF51BE1A36EF1625FF72B2AE7ACBCBA55D08DCCE7B9BDB95839F789A82D76A93A8DDBFE6ED4368143365FEDEDF0A9AA57857AC29DF835BC2F7D1B6FD2F94AF55CDAAFC11BE7E5EAB9C1977A4C21C23F8DDBFE6ED436AECD93E3B660018B06DD7F73311275906314720578EEC99B72E7F4544B1CA390EEB4A03C20E09D84E6538CC640C1135688978C86ADD23D6917E51973E26722661919F6E836313962568C23669D64257AE244B7D1EF9631EEC77A248CC30E6A807E7EB58C94CF6A5CEF01B18A443B339F2575E149689EF49D80181905CD897B1E6A21DE89D749D1997352E31C9D19A7F9059DC9B38A51BFF14B3D2762DA603D6DB00236552C5CE15136F4ABE9641E65877BB59D385A167462041D9EC9639675EA2A6F63BE156F846954558AFB5DC19DF9BCC93A09A5731F99DC798C7284893DB712D1DC0EE011A0CDC1DE2463D6C321B4AF888967A37B8EA25DFD2ACED439E287B7CB6700F1CE812452C5BD2953CCBEAFC1EADB203DD6155500A734C667153BFDEBA427AA374B572A008D89DB91401EB54A07F35B21AD6311243C78061C702D9DD9F98528767E71BFA31EF4C7D39EF3C9BBAA62DAAEACDBC368DE3909E759F78B6B19CA27948D7425E62732D73202228C740903E1B9E1ABCE0E880E5A5760A05E76E65A46402C8EF495CCF5FFCC59C5F1E1522CE652248669A4DFC95C1BEE692446AEF4BBAEAFD5B9480CEB30F399BE56A9480CBF8B69195C7322BE9A7FEE4EF838A99E7E99D22C2A858394BFAC66746A503B3CDF851928EDD0695C96683DBF27286AB28C8E46D912DD8D904532C3AEA733ECD8B5DBAD96A9468A32D8DA353DC20E79F566887B9719A796CEE3B43C94C6EAB862BA587618F1E415DAFB64BFE513F15927AB32F75BC421C2E47E63E5BC9EDEF1B02BD651013B7445678198C6D36E4B4638B8D212F21B578238AE44981C10C338DDFFE0107515680C423DBC861FAB3C8E948DCDBA19349E4766676BCCA847831EEAAAE8D00088E26C261BA32BE7A55B7466BD06F5F01E6B67700FCF12135D9CC6B211EA9968227DD2369FC64E3F1F8B27FBBF9DC33D291A892E46E3B8AC8749C493553778494B66557DD8F1EDE459751FC75424F6A49F8D81372286C93A3DC4489FD73C80C14FB438D21745A564CD13080C9EECA235C88DF8C4A7F5BF10F13902464EA01D8CE6FD3D1DAA10ED607EE1EFE95035A77B0400EFC4F7707FB1BB3878E2527FF1FCEEE2FA497771BA9DA29EECCAC03B307CB13B959839DDF2837D194A7F47269B30D297BB53894C3693FAAB32D9EE69C6299DC94EF5428CCEF16057864194958DBA3224EFCB3A18AE9EC864539DC3495F86CF45DD9BA5ACA83BD8FAF024932D2252A19EEE74EE4A36C45914A77E6581714BBCEDB05BE98C0CFF7224391F7565F9F5D10DF2A23AE628745CD2A7D74ABF9961CFCFA0A0E5C9CAB0BB4B71F39D74AF9C4034FA31DD2D22AF0B0D7545BBD88786AFBCC22B734EBAD080B5398A7E0E97FAD05CAFA9887BF3EFDEC1AE0C25A00FB4E3581DC4F7512D17A01DD9CD92540D13D476E0B184CCCF62779B8AFB4FD99D5DA8A107AD87C36C74A41BCCA658EFD3A83C82960FE63D7C8B659BB033782B97B82914A59EDDEE138DA03E805E33D89AACB00A67B89E96F09EF5CA720C2851E817DEC381B413AC656F5A9A85DC778619C8772B741CBC75A52ADFEF797C6ED8C0675BBBD1DD50CD0F3C83BD00E4672AD4FFEDA756557EB19B7ED636763190EFEC04CC561174CB1E1AEED810660DB6EA63EAC0DBEA351FA3EE0F3B56577476465BBA6BB4B4F1C047C66F238E2A3D03C2C07B2BC5DBB03B446CD9661801688146243ED2B08263070891DD350A48CCE82907FD403A5A9163E95A6BC1EF333229CBF9B430FACD70DC5FF880ACCA63D5F40CB55B3247E3E258D5C1CA2C4BE3B05934E1DF4EBF5936E16D3A76AF57F19495E99BEE3818FB03EA9930F48D561334B91E74AAFCBDDE2BDEE4138A9BF3F08DB0FA723F8EBBAC93FD30DA497642DEB7F33D87B86D8B76113DA3F5551100B1D2FDD11064E061496BBB442B3EDC59EDD78AD67AC25ED64E7C772ED87CBC7914EFD505FBB8C3FD03A9A90ABCBE67B31D0633AC59791B028FD50E8807B4C79A0773C0FBEBD5B2AF857AA553D261EFE889C58CE8C173EC78E3EB5310DD6B3732804BE0DB2DEAC284774FD3BDB1D3D1C31EF422F09B1809571D6452B102B08F9EC017B5BD099A1EE8435F059E7928D1DF79CD204A3A9373D25A019D138FB8107063A5E36A47ED7138E8063507A4FB60A9CB1DBE1B56FEC32234A6EFF52AABFB61B7D0C677F8D0C9207E635FA51667BE6A18BDB02D15340FAD00DEAAC76665C97AC5A135060EDE791A218764CD62D9EEBD7541D33CE02D7FF0962E1BF1FC8D7F07F3EDC987F5DD819C06D937F9C14C7628F9BC9A293E1B507F58CF5AC52DCB38DDDE7CFFFE67F2BFD2FDDD7DA5F45054D5FB62B9A43CFC544A7FFEF9FDFBEDCDFF03B493321C');
INSERT INTO "psi_messages" VALUES(2,'loans','2027-01-04T19:21:51.182195+00:00','2025-03..2025-04','mail','loans 2025-03 to 2025-04, in the last month: population stable',1,X'789CECBD6D73E2CAB226FABD23FA3F3876C4893B13BDD73A4840777B9DBB67863763D196304680D1375EBC0542BCEC060CD2AFBF99592F2A090904F6DC7BEECC9C133B96DB8652292BAB2AF3C9CC271F7EAF977FDD6DB6F3FFF1761C2D37FEDB9F93F5F2EB177BFDD7DDEFF97611FF6D773FF6DE26BBBFEEFCF568B5BDD30B7AF98F42F16EB7E63F96FE7E375FDDED666F77FE68BBBB5BAE57BB190CBEDEECFDD16EBE5EDD6D77A3B1FFF6F54B7DB47BFBEBCE5CAFFE7E5728DDB5462B1CE0C79D76FF97AEFD55D6EEBE15E0FFBE7E31DFB6DB91FBF68751FFEBEEFFD67EDCDF17EE0B654DD3CA7FEAC5FB72F14FFDFE87AEFD28DF7FFFF1E37BA1A415BE7F2FA813FE6F5FBF54F6BBF51F30EDE57CB77B9BFE7537C27FBB6FABB7DF3083293CC1301B7FF4DF7E6F61767FDD697FC2436B30EBB7D5EE0F3BD8C01C977B7F37DF8C7EEFFE7D393FBE4DFFE36EBCDEAFA6A3DFC13FFEF68FF8FF7D2FDF9775989B7E5FFEFEA3785F2C16CBFFF8C7DFBE7EF9FAE58F3FF27C34FBC9237FF7F67B05127C7FFB8FAF5FCECCE0FBF752592FFDF8FEA35CFEAEFF2C154BA5CC19A47D343983DDDB71F7EF1B7F345FFDC7DD6436FABD7DDBFDE36FFBDD3FFFF8F937E5A3BF4115FEF9F6FB8FC66AB29ECE57EE5F77FFDAAF41B87F6C7ECF577CBDBF7EF9A8C6C00347EC83D3D16E74377EBBDBFDDE6FE131FFFD6EF8B6FDF3CE5AC314DF268BBB7FA274EE46779BDF6BF8E21287FF5E28308DFD13C7193C56EC3BBB7D576F835CF07B23FFEDF7EE6EF5F636DDDE8D26F8541C6E77F7F6FEF63BD8CDE095EE26EBBD3FC5874E46BEFF36E5B3FA8FBBEDDB1BFCD65F1F68E44AB5DD83A11F8DEE9DD9B60CBBFD824FE02F7AB75A1FEE66A3ED5DE1EEF7FAB0FDFBDDC805C1C23BE3ECB6BBF5EFB7E9DFEFB6EBBBF96ECBFF79F7FB6D0B3A800F5B4DE1152BFF8415024DC097DBFF76DFEED6F8E316A6FF7710CC687737DFC29E7567BB3FEFEC357C19566EF206E3D1F6FE03443B8761EF7EEF57777FFC4182BE83F1C4ECFEF8E39FEBDF1312346CCF76A37B67D87766C5B61B2FFF1DDFC2B06A6DABF6D4EB1AFDC6DD3F6AFA3FAA3FEE2ABECF4F02FE8BF108B6D4DD9D3D8399D013FE2F789709BCCBF66E0E9B3280E9C247EE70EFDDADFF7977FFE7FDBF4572D00A7F96FE4D68C378B47DF3E7ABB73FD9786FDB37FEA4D9E8FDED6E39DAED7FE376D6F43F7FFCDBDD01F410078EC6BAFFF3FBBFDDBD1D377058811CFF0967DCDD3F61B4DFF8C66394263E1E9E33FFCDE7F7E75D73BE9AA3040B7F96F5BBFF0273D1504B0B7F7E2FFED7685CF8F58FD814613C9CE55D6D365A81B047FE7AF5C6B565BA868FCD51E7FE80AF4CD6AB89BFDFC216FE0B94683B5344F677F8C5EF694C869555347B29B1D176BB5F822869AD7106CBF5F4CD07F598C33ACCD63EEA487B055266E2E1029B8C608EB08F66A07EF84DD2D4E79776BD57B3BB3837B98A7FDD95B962DFFD17B965FE2B7E0427FCD75D49FEB5A8FD8CFDF5F754FDABFE53977F950A066B55949B991F03B1DF3D770D143FBED773B4FDBBF0D7B93FDF0577C66AFA76FC0B76CF61F6B6E2EF3682B7DC6E7EBF8184606329EB02AF8CDA030B0767813F82CDF29B4B0CBE013F0477D3F93FE1D0FA1375EB6EB4DB8DE0F0C00DB759C35180BB94363FDF817F7EF0089DED96FE752728BEC3F752EAF50492AA3D34EC82D51BF4AB0F467356180F0EDF9ED97FDD71F361EF8485B93328CD9FBDE3DA193C2C9EDDC2AFE7A6E64F9B0D77A8CF669395E54FEB85F9F4F505EEF427DB9DAB9F182F1F768E0D7F5DFAFEB4587D9FAC3A73A369BD8F572FFE78D5B98775D8388F2FEBE7C18B0F9FF19CAE561C0D5E0AA3DAC1FDFA6534286FA64D7F36AE69E1507FD8C24847C32B5935EF5818BDBEC0BFCBDBB1FEB09F0495C0AC1BDA935D098DC79777A36E1C4CAFB733EB9DADD1F4F7F0BBF5D72F4EB7BA1DBE5A05A3A9E1F3D7ED79F5302E563578CBC268700F9FB20AC3410B463DBCC3530BE366EF5BBDB386A71DDE47CDFECCA9D393E763FDA5FCF50B7EFA6D70F49FBBADDDF0B5B51A0D4ADFCDFA6E3E1C58BF9D62EB7D3A282FDA736BE9D0FF0F99546A8DDD537FB771E6D5DD44BF9F824CE98934B760ACD36887C9B21F3A837261F8FAB219EBA5B9F1C865D43574AB5E01F93D6C4783E91E3EEBE1E79C570365EA8F9BC770D27CF0486E2BF8F4C19857E113C72DFC76E1801C702DCD9AF1EDF9F125C067C31BFD34FA3B7FBC7CD9387E61F76433D99214BA550F24137EFD32816F8D9BFDC2B4D90F32467427CB7B5C9DF9E4B1E54FF4FE7E2A643AAFB2F5040D31EDCAE1EB9756D7708783E3C6D14BF7C612660D9A3099C3EFF4FE76FC681D407E9BF172726F78F0A63119BBBBA9EE2FA64DF7BBE5750E9347F7C7D72FC3E58337D2A7C1B8D8DF3BF5B5E77079B77507D6B8F3DDB45F0E6FB59FC727AFA319B5A9ED0CA6EFF066FD6E77B2351AFE1EDFE9A95635E09D74580590F8506F6CE1931D94E1CB12F43FA8DA9D6082BFB346030B9E64BD3BAB8E3B183CC0B7162BF87675B2441D3DB813D2452D745E5B1B18CDDB79B0A6EF136FED99F60234B43503EDFD396DB6DE9DC745B40A35266994F3449FF9CE6B477D7390C8CB82AD69DB6B14F0BDC745C79F2C9DEDB838D94D8BADD9A4BE998D577E11B43470BA066AEDCF8932EAF8B55F7006D1A8783EC6B456CED31A7474CB9B845C7EA0A5FE77C75E1FCD62B56478E54ECA7E81371DC36E79EBD66BBBA0CAF723FE2CF764E1B9767F60A7827B4CDD37B5CAC1A837F89A3ACBFBFD1476FCE875E3B73D837E3B465DEB6A7002F9ABD123AC6BB71458F6AE382EB6164F83560027D3EFF67207B2ABEC40BBB662AE38B7D3DD3DAA374846A0A5A0D93DD0BDE36C5234511F67B08BDEA7AF1D77FAD8D226C5CEEE6DD00F85D6C35EB851EF49EB131A0E6708E8389D01CBFBC59B0D9AF1487B73915C7DB6F653D0E4CAD17CAC96DA7AEB7DB2C47DA36D9D8153687B2FB0B3DE6AD510D671E3D42A9E551F06EDFA6C995C472BE5DB4F03388F9BF7417B6E1E9DFA50B3EA93B49D3578595ACBA1387F0FE9EB08F36F1ADF3AA00378E6C24E5BC0293683376DB67CF84D3085F31734F1DF4123E6CFF3AAE3BC9A7BA3517E87F30BD6D6FA6D341D3A390DB83B40A6EFC3E5D11F77AB9BF1BCA29BF50ADC48F730DA7865EEA54ED5EEE91C7B2AE26EC2939BEF2EF83D5B6F9AEFDA9C57C3E9A34FAB351E3C048EEEEF613FC1AE07FD7241036967C575AFA1C3EFE6CFFE743D448D68FE749DE6CF9F4FBA1BD0931F2B8AE6F8F05E8579E6BD207EDE4D9BF7075CAF379055693DEAB2B787BBEDB5053753D9073987F06F0F6EA07778D379C9B597F7F097BE0E9F284F9B33D41D78EE3DECC38E3B5CA2F63E6CE17C5E441ABE8593A8EFA3CC415EC52790CA04240467481D34B6F852069D87196BB3C972BA197BA0152BD8DD205DA61D098D59D1CEAF828E6AD35AB5306AFA21DEA0303778E771D1382B8FBCD240ED35BE995E25B0BA858355ABEEE16C7347707EE1BC60971527C101EE8DE90CF64238AD316D8077014DEE2F9E50F383EA66FA68D2EF604D97280FD893C5FE16661D4ED19279445D7B58D23D46FA05A7A5DE73E11DDC61B71AC2B9E13FD11B3E80BCE12D1F5B704BCDC04A7A9A577B307EE0BC820531B040B27E01AD8789BED88D61B7832DF23E995783E9A0E43E75B5DD582F8305139D7F46ADB003CD0A867A0F56E1A958815DE206A9B2B11DDCE5701A8286D4774B1CE9E9D5DABC2D7BFC6FC6B797E6BD3FC1B7AD5577B04F5F5FD002C01DB536C5DE6C5A68E98430F212E445E78791AAFFB3E8693032DC0B743E9594756CCD9CE614DF780F3A07FF3B6AA0193ADC328A2625EE8A15D322DCA71DB8B3FB24C5B6373CC0CAC31D059AD1D5C85271EC0DACF33418BE567E9C9E3716EC85E1B1ADB3D3E9EB17389F34B3DE2B5B1E585373673F5C5987B69E9C17FF7D083A5FACCEC65EC9A51309EF0438D987A03D86F9AB482712587487F721DCC8C315DE999B9ED06DB40E5B45D02578365A63F0F6BB49F35846AD8179A266CDA6706F8CF5A1DBEE96CA68D5C4B4F368D64A85169D5BA84F3DFC16D87447D8BBBDFD73B3153CFB703ABEA226F1393567B329EC655819D0B7E96BCB0719B8A66DECADA0E74EF166A955C1B6447BF661351CF87BB89BF0D93A3CC57F7BACFAC3E28B0F96C412F6CA0E4E5178126A790B4FCB259E28F74B3A91073EEA9D07F726E850C97D01F98D609E60411F9EBC5E60D45CF86FE7C8ACE8CADEF2CC0DEC8999A33F6CC62B0BE646BFADC3DE042D81D3084F99199C366091967DD82775D83DB01A3DB4F1DEC7743AB1930A4E4EFC3C3C09CFEA0ADDBFB04F552B05CEB9B85EC9130AD699FF3CD7E0CCA9C05EA8E2FE88D92D5FBF645B2EA59FA40DF3E869B88EB8FB61DE300AFCEFB10FA7BEE38B7D027608EC94C47D1028774451D822965739B48BD3359C023EEC55BCDFFDF6B2FCCE2C33E611C068914FE08325E03B5EE307C8066C38E3BB11F60E96BDD0ADB9F1ADB52CCF27C5CA8FE4BCC4EF619F876487ECE1FEF46097AF519F499BC10285BB20706A6489A1B648499F9333ACE995923E632156F1CE8A6924CE034EF007786615CE144B1BA34505BAC8EE54D420EDDD69F6B7781E8E689FCE60C7BF84A04DCFA8BDB8EFB4D9144FEBAEB02FE1CD41FFC05A7E9F06ECC4E6B7DC87EF7AF4C35E34987BA89CA8318F88EC74B89160B4405875B0439A2F8ADFD27A270D5EE19D413ECE0CEFF331F839DC8781CF350E66AD273D375A534FF1DCE41B24E659A079D27DFB42BE285A9013F22B3A7274B42D1BA8CBE27CBD071F31DA592B39DFEFD62BDEFD740F68241DD058B4AAE14ED9C19D0F5EDF3DDC326DEFE1A0DA974ED3F14DBD777667C1D36668BF25DF05CEB74FD851623FE1BD00374573A8C777D4C3C2F27A052B887694988FBA93681F91D5D8E127124AF1563925A504BB5E91D31076C7B879201B162C58B09B8C6F469D7CF6BD7263EFA6AFB86FD47350BD01C142D7ADD04C6A6F485A81776C2DE68369AADFC36F44B495416EF4DE8FCC5B8C3C0F89351CD16719A3E5B57C38C0BF4F7C52E695F4512225B6B3988CF02EBF0F1CF4AC07B04670938CE17CC0BF4F607546701A18FACBD2B1614D098B38B538506E60738899E7B035CE591A6C679DB735986F236C0DC5138A2C8DA225B19A131B8324CAF76486F7C6E4949412BE694E39811503A77B3862368B7B2A374D43ED05BB57D96FD17EE8C37E1816CD3069535A64F99961A3A4DA4746BDE382DCF88E49EE14F4AD26FC644C9E3C59E70E7AE21FDF51623FE1F976FDC99375EEC02ADC70F2649D3B68875C7FF2649D3B30DA07E4C4CF1DB0135A0BF4B961D7CF2B27724BE243882CE6B9EF691582367895FC4C730FBF27AEC5FC2D4456605F90967E8B79E9DC6B17A8C713970ECC8D6144377B4636F8626051D0CDFDF5CBB9BBFBDA9B1BAD9AECBBFBDA9B1BFDACD3BB3BEF59FBB13344FAD8DCF7A1938BA1908ADD1BE15C6BD2B9F6233E8F9E7F50F023D0C397C2582F7C37713E8F787AFA0BA3662D9C652F746C17F5CD3BB9E16017BDAC1CF48EF0665B5ADB29AC23783FEA5B27D6B7456B0EAB40BF9DFAA3C1743DADAF1105F831D5671BF0C676A8D5E0797C17728479C2BF772B586F6DBCEC7C37F43E9CF4FDA569336B16CE37D46FBBA2B5EDA10E9ABC1C2F5B21ECF2E4BCF8EFB727DA8CAB26CE5FB2A2B59BCEDFFAEE13EF53D3365DE5DCA67922E6C0F75D8439DF6C19224E9EF7E429C9B80C217EE2FE506E49C2A22FEA78DEB7FF5F12C150F7A83CC5606E379EDAEDE2E91A23FE76D3ED723403F5B4C7791E406EC2AE84DFF0730E579E3E75D11F4D7AA388E6DDEC8F767A85853B7A3599A7F950C55DFFD8DFF2D89ADBA39DE26FE1BE2F633C08F4ACD49EC32DF3385D3BA045E25E835B08ED518CCD819F0D7E6CC0B09DAF5F12E80EE2337BF8C416EF2D90A1F47027CB1EFDFCD6AD82A63B4BF8DBDE78208C1C7C5B98853E83BD00DF449411E3A40CFDE4B86F846546E8899036D9EED9F7E949CC3166C3C94FC3EF67031D34B7E92F5FBB851D7E979EA2333C1D23C5F7EB6953DBB21B2C6F0CFB8F3F6E4F5AFA60BC5B7CA43EDF6ED6DBF98EC2DE2C3CBF84DFFFC7DD3FE7FEDB6AB47CFBC7DF2803E00F9E5DF0273EF26FD9F1F2C558871DF75AF545BC1CE5347A7CD98D71DDC90E68F9602FB0DF4791E39DF3FA32C34807E846E8BC76F0CE58C11E9E174A3CAAC23F519E8D0778163B1BE7757A80DD58C00814DE1B18EF85D1796C49835DEA6CE0CEA3C8285AFF2EC5BB4718C71C1C60BD319ED5BB37794C10A36823C4B1070744E83D8A2E3767F0EF21FC1B2D9DC6F7A79A213D611603177B20B21CD6EEA4797F980E8E1CD5889D0070178336D15DC3CFA5F9CF7FC19B36FAA0E32EDD4DD3C73E219EB08B66B0AB3016EC0E79D407E60896F8CB1EAC2F865AC22CE073EF53BD8408D13B4887620F60E52FFB2122FEB88F478F7DFF695EF9D7D3A1F0EB6925FCC6EA0F86BCFBDB31CC19EEFF85E33970FF6F11A587DDBAFD6ED4CC23EC3A1EF5C24FC3F9B18293C735F6BF268BA0326F07D57B90C77E0C3B7F324F8E68961DFB65612923C29BC29856F8B23443F7EC8853FD21182F7D8C30274675E64E7D511AC2A870734733D5ACD09AA1C5931875B09D47A30E8B2DCC99F060FDDDB7A0B27B1A389B71F300DFB7E024055B3D3407068D00F7ED6F38EB2866DEC64FBED24AC0279FE67E69E81ADED6FD6707E4B9D4369322C52CB746AD1C62CC6602760ECCAD5681756A051841893FCB2C589E516A3787179FB46AF5E8495FBFB067256FC383FBB4EAE3BF7D3C83E17C4CAE29B7E9626B0A9E30BF67E3B2F27E466F0516FEB8E86CE06F60EB3D806ED1084B442069AEE2F686F9C29B0E60E7843082406A3DFA74887918F0E979695D5B1A3590EB63C1AACDCB6877A25DB075D0D2051B45950E6A8805F727CCDC7363F23107C38263CFBC93D5F857253E6F1DB47B50A051716E72857DABF902A34E62A3CA58706C546326E70B7BF5176A76B3F58E7600F92B641DE06F224B1FE6FA580D605419317E1A3C2C462BD885B012CEEB6C362C76E0C988E3B57E8F5E3B3BBC6B5B1BBC95B91DBC033BEF5F18036E23468C51CE3A7B2BBABB60BF8206BBC6E38BFFF608DF01FB665CE43EF8BCBA875D5F047F7070609F8237046BBB84CF36C246194FA721D382C310CEE689473B69E978FC7783B2CF3466A8E129807B81FEC2F0361A45D8E8F4FB00CE379F34815B3B24BF41F97D4A7AF0B0B49ABDD2907D768E088283773CAEC2DC6AB616C370C1E6D994D60CD8565B577A048F0E9C272EAC08BDEDA64D883D4317E0EC257CA1AA0F5F8DB57CA3F902D6E81EED8125C5755FC9EEFC8E16C7DB2BD82BB03FDA70FE19B52AF91830778AF78386848DBDD5ADB658AECD01CE601F76711F9EDDDFC01E9EF7F4FE6AACF7DC7E6F31A77FA3E75770661869EE154CFA9D3DF03DF0A442F4C19C82F1E0CFBACDFEC680D18C05C8A4F9D3ED3164BEDE5D6CF9B730A65A0E41E7FCC9D25FE2DC70ADC78307B49D7EA06448DFF86D86F1AE4A89F21B82AAF4FBE1EDC0ABFA89BA27AD56A36E14C85665F14BDD62DF81FBB4DED9802566F18C8FAD2BD0FF278CD0E21342B41E99CE8DEA0DD841CA93EA2D8E30884C14CC46506C4AF9ED64360A7C636F7AF87B9625C5912336D75A616FD61B1A6A4801DE620A5A02BABD6AF9C3019C55CD2867859DE09BB5D92DE31A839508FBC4DB2C47602D4C6BDAD661915E9C73017DB01978912F014A1863CBE015B9D3D7EA01BE8951215F8EC6252D7590DE7046EF21F009B06211A1407D293249D23783C437956FC8CFBFCACF1F60BD35B080486EF16FD10EC7DBB829F055F4FD67A81505F87681DE65F0E2C3DE08B8652E4E0C3C2DC54E19C0F98FBE6017F6013F23709FC01BB3E8E3E07EE95036223C357A8F39C5F4F1DE689E78742CAB849D822B8B56013EBD1FBE0EF1A6FB3DC2FDF86AE0CF709ABFF878DFC109A6C3EFE967E98381D5F55260B903E41FF0E7C9B715FB9863FB8BD813514F137111902CF9A0417599403C5CAB5E39F037C379A2362C46A06FE04D95E1497032F4E97B88B7F64BF28C78643EAAD19CCE681F50C64703FDEC1F275A4E9804DF23F83EA0D1B80A5B57A2424184FCC0280536CA292AC47694F01BA514B8F6FEB2E3CF306A94B7E2719B32D23DEEF9C193747A12BB6369457056F0A622C63767C8419AA6461A81B61C7A9CD579FC8410D91EF069FE4627EB5750E7FD249005553270371016C6CE9223C771D85A4ABF7AB2847BF3B51FC293422EBB385225359E6E76BC1B22C4CA9D2E1F825FFC7EC7B99CBC6996E678A439277191B5441EA50DC970F4EFEDA5D87160852DE9E601DDEF1761F72D063AC3F35EEDF5F7E1B2BFA4DB996481F61B9C827B7CA6982B5960747F25752D3A8F853CE1CC8BEE53F58406B9F1F3B65608154D005B68EA83DC629FA5CC22A60F74229177BE035D133B3F906F4BF95394DD7446E754441E7E1B909E21EE8C77BA44A88EBEB3C2FBE0254DEFE7FC9D2EDDF568A98833625EF6F08C1817FB85C8F2D3423C6B988F13FD9DED85682E427B2B5EBBD9004BA873509FCB9FCA7094B9B61BBDBA6BCCE998145BAB21DEEAE10C6E676BE92C4CCC6799F7B691C5529D81FD1FFCEA8A738C21084F4AF664FC5EAD90DD82BBFE8CE5C2CEB494B742AC30BEC3DAAF147B10278F3A8715CB317C7AF531474A3D950462046F662DDA83868EB69BC0EC507B09B513F6D96E3CF04BBF2877DC82F301EF003374EAFECC5A9A68A760A658D23ADB708DF23072D6DFE1C902366DFC06967A65286799154E071ACAAB0C374D6C3D710C901B9E4F11FA19DF352BCCA880D1570B77DAEC300F4D8CF6F8B2C651A6CB7EC07D42CC1863D9D7DFD5CC1DB117D03BC78C5818E93B6641811681561C17BF9A25F75750097FC56F711DF3CF12379BD8E10CCDFB8EFE3B3E11A5CDFD9799A363068872F6F277835548BC9D817E1FF94FD5186E0E6BAF29F2DB6265824191A368543AC9E3B98DFC2D31BA37EEA6ADCA8B2257F475EE034406D95DEFA0AFDEE4FEBA6AE1E07CC9AA6A2967198F053CA6DF4430B793D307A374FDD0E9A6D96B2C5E993C11C41B4737604C4B62F7409ADC545DEB6FC52EC37812DDF12CB71866DC8E6427771AE915CFC7478BD9ACF592BB0DEE876A88F124BEAB9A0F8789DE931A8277C368F080B2D983C6A235E8814EE1098039E6708295B5F1AB19F379C097916747199EA5CDC65CE2300FB28C992DC92A246034F60EFC6C895B67C21A8CEEA2966A151723EBBE7730A3DD865ED0764C23A8BE988BF782F45548BA4B988336414C18F6E1D3D2D93845CA6192D6ABDC893CD3345A2D87506F7F86F31BAFFA3BAC2818C2C987381BE26E20619459282D9A267874F46678531F37981D88D12990885A3F00F62EBBB75EC86F12B6524A84C58D45F4E4C98F2BD3DB44DA2B9E3B9957BE19F50DD5D7883323613106C20E91B2E4F324DC926E0CBAB7A54EB907661B5DF078855ECECB7072A1A5CAEEF117181B51F8057C7A0ACFEEFCE0FF45D400B339318393BC0C90E37E82769BBDC027C2F9E1EF613F957ED52B5BBC651E96CCF36696333B4F8C52D22A9036812A4FE175725952A5C48934E54900D603E2FEA829589183A3C299136015C2509F6DC6CDB8858372231B27B2DBA81EEB85CE56907A886FF9066B09F7FDC641CDC6FFD6C08A1D68E82FA01588FB14EE8F7288A725C51EFCE16B07EEAC434C0E5C0A38D715AD008B0B06FC6498216A0BA7E886640BB244FB0DEC8B9815405E359E6747F52C8EE69C72AE3CB67CBCBBC83382B5843BDD53B515B513F6C223E143A1837609E6194AFB9C9076448FC7A2E2082D48D80B8F2F53BA294EEA68D6884397A73AFAA63DB18F0BB077CAA927F92B3FC9B9FF3993B6B6693FC8BB60528B4638C1239857226D1378536E3173CF72A3D8E441DA1CD81E39B16E8FDCEE656F30875B7A8F563ADAE8E4C5C2684F202BC4354FF056B0C327B09BE0290738EB74F02EC1232F632631EDAC2C5F45F5CEA3A7A26F415E413C3AAABE297C42F5A9F8B3454C01753E61B5A245EB7896DE280BE950BD0A7BA357D8A7CB325549A47DD3B1AD591BB459952B93841550DC04EE63E6ED26676CE846C90C3BC1D03B992BCA096BE476E96F8AB63459D2F2E4DBF96F913F80F3941A20A422562B920C7D8750D049EA37E272844FBF9AB1F3424673B9579476033E28160C1B81E70A254E547FCF313078EB7B6F14C62C55EE49F3DB4668C36FE715B3EB1749C402568A692FECFEF7A1BEFD217210C97E2BB399463BABFD1AC307239FB06E2973E7F534A7564DC8EE1F766F693C4F833CE07D746E886A9CE3063189319B73CCB364B6A5A99E631C17CAB2F8947B0AF40C2B9D60747E4EA3279EFFA4A6113D862F382BE387A80785BD8C9F6727F91C31405A23782BC2E89BFE12F4479ED068E9C36D23231678774EE164007986233CD1BA159A23DB0BC9734B3DC1310609E73165FDBF292847F276C2CF51AE127D52F19072DCCCCADB46776ECA0DA8CE45794208FFE5361B7B92181D243503CFE55DA0C7E001C1BE43BB62BC646B097202AF7BE7A7A378560176FE6F589D0566E2838604B43F287BD2E41E0FCD8BD6F3C41F250B19F50FFC30F022A9AA44FD8CCC2C237D0B2EA1754F4B7A3B97DB5399D8217B533E2766BBC17E6B83DD315925EDB7FB70C410D9EF2C3FDFFAFD6613D2BD14B6DCD72F6F738CBC814D4B375FCC2F280B3C3F6EDB35C4DE91993F31FCAD74161513F8033E092340358DD91F7016B27945373B9D96E7EE76181D2D328631244F6E71B252B411D61B2DFC134C10638E9BF6A9E7216AB3F13C8BE793F2EC58F49D2BF179D4CA45D0823DC90363ABB44295444C37655D43ACAC967B80AF2BE6A99035C564B4700658CDC4EA53690E7AE4F793BC28DF80EE9622FA0B2C264351B830E9FDC0D9502B8730AF77CC684FC1DD62361EAE42343E66C10C232D4D5AFD854B563FE148FE7989E3D3D85DAEFC5DE0D242E6EFDCB6446E8280E425EF1EDC6D02875091274BE441CA1D37437B99648612C31ACB84CCF827B83726635D96C7B006B4B2E10DE553B9454D6B8CDEAEF4DBB32CBD40BD85D0C39DD2DA479A247480ACE8A41668B86F27EC061672419E07C2DD4EA2F188F5823F8D5128D8F54194938231F0E7C0381D218A567F6F2F79ED65022336E68DB9E251F21C5E815D291E24C76858ECEA248E3A6088CB2FCA9A48B3D453EDF46E29BCA449703B5FD62556F3F98879666E9AD7A658F83007F45C37D3EC284516769F9090C5D0BC6DD2DF9396D439B47D85775CBFC8B213F07D5C8CD78337E6C09E83B9EC4C8E9C8953909D23C2BAFFF92FE38179E0BCD25B4A002BFD30C242F1D3CDB476E0397078AFF7112D98895C38D8E570639BAC96907661C9FD35FF4998FE104E4C440798B5D882551816C53DD42A8C230C418C1AE5FCA0A5BAE47124BC131E5F02697D2DDD107512A3D858E59544AA8D40AD10A33785FD019EC866FC68A6593794898A7263B9A832DEB1EA6FC9136A326E02F4B36015168485BD3AEF8447B018A0446F855D4C9C056819D39D801E37FE17F304C6587F8C37097ABE8F60DDACCC0877F07ACCBFB61B2C7BD61611286623F2B85F4D5AAD273EBB92C5089FDF6860F96C9CD5624768E9AB49F73FDE59AD827A6F4B4C09F764B11F8024026256D119BB06ED3A42E45936987AF3B078BD40AB31EE13F788A2B3E5179E2D17E2A95FBFD4FCDD3B5806FBD72E5A3452B24A1C8BA3D78C7D86726BE62D43E64E81E5085AE46F19A67A2D8202F3C2981C3295AC4DD07A73E004BFBA95D0F4AA985F8BDFD61F444CCA3543E7E4766158AFC1D6D16368E444B7901906CE9E08ABC6FB144FC29EEA5F2D3077700416C233489F4E0436573E3F4260DCA700F675E46B6F4083D0DB85BB1CDE14EBE7317E2047729A8734E45DC5A2E758F14C273DA10A88BA4F028E43AED0C7A3ECBD8293F83721B031F4AC1561E8918E8A3C87E8DCE52822DA98F1AC7FC483999D177B3B77FA6880442A7426635C469ECA5BE5AD639F4A9CDC91852AA37B154270614D550CB7497FCDB0F658DE522EAB86A312FE9EE42411EB84FC6248F669E49D70CBB418246535FDB213324A467BEAC646C5E128D6A6C5BC5D3E3FA7BE815DEE0A79ADCD608172955AD15E221382E68D9AE067D75C0DE347A956743C3322D2ABF500B3E729A7BF3C4D3B210869A4330233E4D43D0B23F0FBBEB51DEBD6EFB6627D09AC5FB1A37411298EC55E584E3CAF44C8C6BE40F782D3B98355137FFFF0178F96CB587986C7718AFE10CFCE0AF118679579DF47D6EBD1AA57936F28B275C2E923C69D47B86B4EDE407AB48AA51AD7960972DCD4655E12BD1B65AE47DFB6CFBDC911E5ABE2244AA46572601E25F73684BEA7C5E5D55328DAC7A8C9CD07392F8778C44E4F9EDBF6A84376088F262DC637C619C83B08D85D81F7A9725BD8F28E38AAF9054A7E4B81DB27220768E128590BA0219E1A5FE1964BADCA3E9523EAA4C69CE8443A1775F290A1077CA83DEC4D0FB97E548425F9F698E720D01C6EA9C01BC348017AE8FCAD0B17118ED54BE050D5777AFC519BC5F209431E43E2383E5885589B71001B6ACDF48F6511633EB982FFF1677079D10DC8B282534EABC45CDBDD9246393F8AB4CBA08974D6618E4A622E706722B7C72365369317A278ECB3F1D25AE35D0F5E4E53DBC05DB93D9963D3025BD7E2762FCF034E3F95666F843466605A6A6E0A3BE15F314F4EC95057F6B6A19B5ABBD93860967534DAD3E06536A1684E8B4E25AB5609D5D11228069D427406D52CAF5D378B301AC9270B535BB8A6F4A9CBEFA3D7F3F81C9E48E710BA866BCE4B9ACC7B78B43619A32113118B788A192B6885A13E816E9B216972959FE8AA74D0B2EEFF6BCC3313A24F308C7053190FFA606734C8E27306FD3DAB24AAAC3106A7200425CBC37C03F01758AE2FF980FEFE240B8DDBFF0CB1E828FBA0E2F2CCD7845D67C462461557E6E56566FECDA23C8D5A95D8211119182F1FF453645BDD6146ADE28D990593B2DB5F94512B22C27C265E9FF864660C5C4519F1BE17FB94BD2DF8C39B892ED1FEF33E5713513F3C6BDCC313C3A5A398B80BF60F47D3711EE20CC69F653CF2E21D81191D27D1D718F6AD22B07C0594BC9FB8A7C258F04E6208E4DFE3C80C038F672F5432F17344305404BD1218B59FEE93DD8864C971E8F3BE4385720AE996915985492D66DA6BC5D699DB9E299AF3C0FDACC42799F7216D5D37C3AAEF9F3C85F9322736EE5CB5712D9D9D8E727F1678DE8DD005FEB9EA4CE639C079F1B09FE878DE16D0ABC62C1C7F5073F7A63CAD2BAE51A4FA14B833189F12F7C5A45E62EE711A1AB050EF56B410EECF9D2DC85BE8100A3A0934910B18622DE278803E159CE8CB2D9E8CEC4460356ED213877585BBADBF43E93BCD8760C4CF67F428AB54F7C9AB6AE86663D1D717BFDDECFBAC1685E1F854F962778EEDFA83FC3D9C945B5E110373B3EC16FB0BC7F8F02F431BFCBE81C1AA3258260556FE80B76DCDAC3AABFBC1882855C0E8CEDC6C0E0FA29687A301B6A8F95814DBCACA4BF68844459039680443CF08D94C583D10C576974EDD9A9BEA4994562B161A459857C82B8778A59235B7063D7DA89B02C1A05D71A9060AFF7DBE7AC9F4506EC310EE6965B6866E1486CB17AF6D2B7A3EB07EA39C9041D0D159C65AFCAD61947A87F21CD4911AE561E82F2D652485AF31F1E666C95C1A9A93A892C32C4C640AE0E7C60AFEB7C07DC97C03C5E63D5A4D6DC7B539D264565944B720E9DB4EDC82F1FB52A24D2A6285D6F3F7B14EB1F0BD151A72D7E1DDC56C24D5BF8ADF5DD52CC48A32254435313C197C69CCBC720625393EE20C8822621DF128D090530DEC3ADC690F3A58060BE5DC38414011FF44DC92B086C2C48B247F4B240FEB2C5043A251A2D8C149B637DDED02914F442C042EED128E443195444425DBD792F7808C91C858175A350725A32F561D026F8095CAFD80652180E751EC63AE881C71A864D9C1E73CCA4E9F494438BE9E94ED34AA23F665B1D8BCBCC1AB0A82CBA2171831C698D1FDC6516F0B9EC544513B99277A80539C5915514602F8FCACF607FDBF1034C4276B70961C51E07E893C25B4EE71D7C7DE56E09660397CA7083BFB179DE80C438DC55C6A5A5253F9BF8F220BFB1E196A041B482995019BB37CCF46835254E70CF2396502DD6D8660FF4EE6C8CED04BA91B060D05DF7D41DC312A8F8CCA542299DDBA2A0302EA1A48DA83753AE112795E55DFD54A7F8513636D324E58AC9FA1B983B6AC893374F9DC353C960111E7D954583667CFDE7126ABA6E796A2F1C6B73E311CA24D4ED110E45861CF52BFC1A2635ED9623CA1D5F99B889EB0CFD37CC46C7035C9C287F5C439B1B5A579D00A34E056863BC12BCC1316C3FC7921D8F190CB748AD5D63B787228F825C5DC0E7883E89C954758F1C8CBE5F3888B0BB61CAC236562CF9F53F9C1951A8AC204B34D6A5AD97935AF66C2434BF5844FE7128739719EC2CFF0C6D64C306E823D8272EB56E730533627B8E19E43C69E3518F4915FB03D0EAA68C17823B4548B840ECCB0CA5554D862640A636FC88D85AB500E239EC10C1E05CE6174893518B1E88827F779FFABB960F31127CF1EECB40556C8F355209E64F83D6544BEBDBEAC29B60B9618ECA70567586E520586EF440C4CE89FFA58EB0432046D60EC11B8BB459524AFD4976BADCE2DAAE7C0781E6637A10ED26EAF23A76A8B3165739D070D8693FB3E507813B531B1CF804FF5BF0BB7AF7EDC10C3066785782A4AC932DE93A8BE0D4E7BD83794F3FB1232FE07D02CF1770FE596FCB43899C40A649C5042FA3316B73EA25E6C116924F625AE5F6C14D8513A767630C31837219DBF580546A385A5185F0B66BAA10F08B2F2A43E8185C2CE5278F3E8EC673E35EF08819249E782A2FE0742634F18F7D2187126F5729CAD776E866D7B87FE18BBEB492EE821C1D93A63ECA855B41E7CE294A82FF6ED6E2FC6A56BDA6009D67A27BCB614AFF70587365BDFE376645FC128AB304B21D278815BEAB182B7883F41EDE5AB015AAB63841DE6AFA1F693F73E2F159177B85AA4FB5DF0BF46BBA8FCE40DE12DFA25F0B13CAA45693A70AE155CB24F5E0D5C5FDC37C4628C6F8C55C086E43C867DF188FD3768B720E7AF6DB8BF88FBB741679A592BE914ED5165582B15AC2C661CD89FD69A23C5A083F77BBA41600FC3CA2CC6FC9E8AC999DD487886A067047F41F404F44E70BAF338E53154F409BB882C1C7A8A01BBBFEA93B6082403578D188540D7BFF5E84D7B420EF0268ECF251C72161F86D23E9AB83A54AB8B7B5B198D6681721B2AF68E407C941DC698B7985719CD55442DE84EE5F6D54FC69DF48C1C9C3EE369C6B51D2F3B117F3569B0EC70F213EED06F36E714C59F3BB86FF1FB0B62D2E47A2F7E232ABED8BF37E0093B0165E63E5664670A9511F479EEA2A5BA04CB5643CE84DE867EEBF534F65FE3C8FE6B969E3CC3E7BF03DD33F9CF95BD599F94A2DBBA3CB66C5783D174E2E8E0A375CAECBF8D908FA03F793D3E4203466E28A30DCBB1D1BC8A18CD13A34D0EFC9BE2BF85683E0D5D1DCDF27A417C34438C16CAB995F837F99B1AC193B7E0230CF756B7873C70DF40F70F706F4572F3B73A8CB135EA43D80B5677419FB2EA26FB2FB35C8E167CAB65D3CF89B774136FD9A179C17C37C41E486FC74729CAB9CCD95CDADD52C0473D3C79EED10A25CBE0B74138D4ADEE01AC9A89F60B3E83EC37A5825967F3E16F18BDD5BC548A46EA144D2F3652918DB4A091702688D5D04F7C1D3B7BB0ECD848813A27F368C6E754A691C2861849C377A3B9F1917A783A33D9D54AA13A123E311A6972C4915063C5486DFE6E526EC8A9CEE6D48DBD9D66D97196B293FE20328EC898E6985F1C7138BADF5EC0AF27A66A1875542F3FC0EEF231CB081116583F1F6CCB7764509984F4F7561F3C4F3C231125A0539246E9F6875BC979CD467A6611FEEABB833910E0A34A064995D5AF5E0ED14B46AF0DFFF503B35BF0CD74A9EFA12BB41959290AF4F392F16D2BA378C8E28E181CFE1D3943B7304A258CB4D33CC89F6DFEB344A88C680FAC98CF4D3FEF7F190B0FEB28E1B9D18EF116F267CB66AB32C5FB134EC389A26BEC4ED57C75243809185F331FC91023056D3A15D3474294CA79841B9169C56FF65DA60360BF81AD8F9AC934027E26399635BCB161AD83785791C3BB3CDD9B2F9B69A2FB02311B329602AFCCEFD25659582C8CDB0ABC237DC798951EA71BC487DB768FB80AD1929D2E1FB6C4D24F7ED68890CF947E02A2130AC3A2B93DA289682761389DE57D89BC29B0AC4DCA16A61CECB9E860A36DC68309B2DC6D865D0DECE0963F067B93770788FCD31AE91FE8DDFD6F96A35C2D827DBCC6D1161AF53B40869995331B933D4EF140E2D639ED14801A529DE11B8BDD357C253F624172B3CCB003B2700CD3730BB6DD81992FF4A9D7B7F0DFECE7DEFC092C53E58D296B13ED23D2628AA522133A7CE3683C2EEE4D1BEE032FBA37C163437C083595C579EB858259AB969F6D904C3DC65C49A331664327443DC2F86CB5F46C9B018EDCB617FCFCC7F30339894E3F03DA8D9F094D2FFA0CF135C73E0573FC469655187D8AF22DA4FDAD511CD7688247BEC0F982B7A40D03B357407EC93AD860A13F68D78C7790018B730B7BE39521FD0E8FD5A38C2DD286EADA6C1E020BBFAB7C8FB274F837ABE148F986556FC96F3CD98D9231FF491EE57439C9E27684D3B2A3F4CD18AE162ECB6275C9FA1C2EEFDF473A22664CD7B9A62B5D0422D643CC7F51E72662F5C495571B17114FA8608644885E24C8137B96B1DE6A037F07DA42390E4F8323586370BE755B35F4EB6587826C5D9F571B184176069DEFAA559DD464E63B0B5DFEA826137FAED4E58F6A3271384A5D3EA7C92DFBBC265BF3128C76EE53A4C9AC7F8932BFF41D8F8CC7C85275A2EBB0B6887CB27A1EF48099FC8CE2A85EDD9A5E07E467CC53BE7740DF79A17CC33CC86FD40A019C7BEFCC927756FCF406CBFEB898D6CB4FBDE080C8148E469803DED62C46391C1CC09AA71B26B4E6F5F96C6390C763762B6BDAD96FBF2A8B103DA5C6063DE2713D7147702F995641FA2EECF90FC4CF10EF45C6116376ABD0379F9B6EF8BCB4E01475A587CE7839D37CF45B3CF4B37CCD577BE87867A5FBE8973DF406DCBF133FD97B067FBBF0454F47DCAFB2CEAD2BDF94BC73C49CCE7101C3AE8FB301E7EABCC258DB8F8764FF1E3C91A20E3E6AFF1EF34CFF1EC41CCC6E0FB9F30E88C7612EBEB3C2DCBC7117738ECA68F1CD91191319301DBAFBFB1BF81D5979AC77DA146C00C6700B3AA85901E962C1047F7A4C3D7D26B0177EC5BB1361A79F63860CDD8E3E9B51ED5BF3618B913381301ACD977796D308CF62360722C7CD05C7B9FA5BAEE31275E23B4B66CF47ABD0D731EE814F113CFE71FFFC56EF9CF5B448FAE7B77AE794BB72E29FDFEA9D53F6E6897F7EAB772E5182987F1E79E766C20336C3C803368B090FB84CBECC897F1E79E706F7F5B9AD1E0E23AFCE9E48AF932C20DB54E7863E709D7CE020F2802B7C14E6312A7EBE06BEAA9C57DB36D16B09F80DA8F8E691676E705FC665237AAE9C8B15940A916707767C9D7900CC5F007F33649E6B4FF89B05937B8B7C2E418466B09348FA3B614F7AE6E89FE2BC7AD237E7120EF8FCD85CE6D2F32D46C8014ABE5250E58E7D23866CA4E80D85CF2525CC473A22BA178DD4D0E268C1442376561DBC0981621C6373AA95CAD1483D0577E815E2232D7046989B2747328F19732AA87AD5AE2FE2C80AF8F64F14A71B4A04C328668C14AA736AD74113E2DD1C53225098850BBE48C83AAC5285A18C1181FFDC74F8B9CC76567FE96085108B456C8D5A0FE3E3E8BD84CCAF7F5EF883A79A5A451DF9EBE3D8488C8B82F557A3BB346B9FAED87911F360EDA1C0210EB066E267F05FD95E1935C13783F34D8C017363B9213BE6DF33EF95A340A0A58D90631DF033321A277CD768350216FD1F87729463344A056E6939A2668599A3A4A304050525881003BBA727518258C44CB14FF04CE6DCE5B13832B28C625493DD78D93E84B0DF2A65ABDB8BD96FC73066C5675810C2CBC8F23130BE70B59791E9FF63A4381F0290E5FFD30DCAED5FCAF44B7A89A185B258B8A0572FE4C18137A25BE031A2BF483F77C9EF8BDE7840915AC4910631AF02BED170DFECC2112C97582791532F00ACEE84A782C88F19F902B5FB55CCB7090D1CB9DCB6D9891D792A279FD12C9B6135A676E65330C712D93FCA67E21EF1E0A18476137A095FBF303F6152E87B8DA26D1B70CC540A667FC8BCDB84DF12E308883CF1D05CBA8771DD40BC176B99D2BE8979C6D1370A16FF067C7E677A0DF265C09AD1C1379358928CDC092CA9F6117F15E526F329D0679773C32C746451A45C8642EBFD0D7B17534D9679A0BA41DB90F1FCD140036D79A05CD0C60E746E4E9CF20BD58ACFC4BA62C89062FBEEB935988D775CA5C95C6E5C973FAAC97803AA5E776E4DF6D37414E30B52975944E2BC2663BC2F54FD6D554A78032A729A5F81FE78D609FA433D65D759E88F8A173DD94690447F1CB0DDC1EA2F3C2F7636E283E82FE068547D13E183F5E382E3F725A38DB90F9503EBD18EFD47CDA0B4AED9E8CFB46B8B9F4FFA8BF02D58AC8D791C3A21AEF85FE161B05C1E1123ECAADE30316BCD15A4F6E7A86E7E431F30D12F53070F3BDE4177E63C528F05EA5EC3629312EB45BE63251F498DCF9FF53FA3CE76993DC2C8AF8FF99B7856F11B6F698466B99DBF436D70D2A1B6FC113F1A7B1D6576D5B9DA8FC6DB39BD136EE4479BE42767F6C1456B96F7C1A53AF1D44EB8F9FBE0768A4C0F0D6419959D707BB14EB8AC0FAE71551F5CBC9D4F3BE17249B38C229137A24B4488EF2A91D3A7EA9BC276833EAACC4BC59F2963BF5EB60929E80A14E1E03A224205DA3464554EBCA26A82E80DF7BE69478BD1C4AE51721D64A5B4824EA91133DC59A731B3B48859CCCFAF451928A8B9E25C86FBB44EF6B7499D2D59EC0C6F41E94F737D17FF0E63D134BCAD572DC6665547AF8D77CA51FB177EFB55C3CCE421F8AABD92F055E1A4E75E6E83FBAE4A3CD3335027D508547DA2467FD11B47CFF7108DD6E1A3F0D8EFBC54143E1868B0DE12D158C4678A89F8E881F9AB323E7A8CC7590D76D3483F9A7999E83BA3C75A49C4921B093FDAE45E2FF740F03BD2BF07FF8BFF0C77167A1B753735C61DBDA5A1FAF74738CB75FE96BAEADFF3FB342DC62D3D4DA39CF0A3A5CF8ABC1D917F3FC1787D2C0A0CDE8F12E326FF9EF93781884B8BB7B2BAD2EBC49D5F6A93869CC6B85D29F9762C56DE8B3087683D096113716989399412316E8139F0359C205628BCF3634BF1C1047AC1562125C61DF291442EC6DE543099380E128F70E3DCB263DCD746B80973C88C715F1BE156BA24A6C4B8E311EE898C475BDE30889083DE4144B8F1EC8DC5B859C6F080C9A9B49E77690F47B1DF9219E51868ED441C388698B1ACF4509D4FA5A478C132FA0EE7C9312D56CEF19025E547EDC19266275288DF5663E5AEF8192CC24522C21DAD2BB17BA9568A3C9DD322739762BCB8A62CCA7B758C37C5CF60D1B15B3C8DB89FC1300038C9AF40012E6100C4CE8AF6CFFC9CA768DB2645EDBA75F0111BE4C595ADD550E33E23FD8C3631AC6933F2AD64956FCCB3304A66F7244A5748F717D0F64EFA2B6A94F8499FA8FE4D68CE71E44599E96025162324E60AE5533D8DDD13665A24917FA671E468F149342FBAEBD5A827458A436B607A551EE9EC95FA9E9B16AD8B45F9F0069451BB7214E7ABA4C6F9E251BE4E5189F21D2DF067444480C7F952F1A4FC3E2BF1239D78ADB7E45F60F605DC5917F22FAE8999CBFC10356A7EB32613822175F9A39A1C8F627F48936B3DD6CD34434B5193591EDC794D6E84C2E7660C33E7E47405028439180389E814732040A13950112033860061D6EB11E3C83F1D7893AE664A8C90906E052304FB9C47273A6E693DEAA27762862E65EC9ADEF3DC6D998498F5C25F3646A40FDFE277048F52D37F452D513C9B29C29F4A6E077C1E929B8C5AAA3E277E9AF8DC039E6F2FF9C15EFC31E5EB239B62753DD68F0BF4BD6CBDBC851349E6374779CFE09D63FF8535D60B4CD12F8C75BFCCCEAC676788CCF4C2089EACCA40941699BF5E4225533E1E23942C876401CDD05F88450689CF8A7B3E297141F104E69DF478BF43162D40363911C5C4DF28A30AB67838919827CCFCA9938CDCB55A7F04FEE9DC3A603D4C0779E0B80F2DAB83C8EEC81FCF07EDCD8EE8D3DB62844CA2171DDEEF3EED1DBC21B143447663BC52A91218D495DC5AE79DABB454F3641F88B916B2E64A3966CA6C4DB2EA33E67A34A20EEAA9739508ED2D9912277305ED3D2B59386B156B4F8D9CA87B42D4F450C528AFE0526A3A3D5E4FE7C5EB282EED09E40067BB22B127187F69F3E409A7FB6321E2F8CC7776E39A8B9F60192EB41284CFC1CA9C7AECEE37867DF564176E665BCA3ABF78CD5D60823FC322D40D38F71ADF62F27DB5447451D6DEA18618DEC46B80A6B2A898C9ABF3D4AEDF594FA34EDCE44F74E869CC26973250A378913513CA358DE91F580D6C06C7B6CD66401EE5E53974F91CBCF36F4C5572B2DE70E2A18EA1CDD8D1157D1771D4C8D7C99837B2EBCB991FC5CCAD30BFECC02EE0333003424167F1DED79972D2F9D37433AABB94DA8215BA587D835D20738D26D6FD6079E97367F7C2E9EC1B7CF695E315732F52EC83646586A7B38F652D5F1EAD2047037D97B367980D43D2E5EA2B7EA27AD78B9E5A842B52A7B08F6684B9024556B0C14F409131EE5CC9ACC58A188CA211A3DF9DCEF15CFFF8A83F8052D185D5C2186F988D6B578D16D5982A9DE0A903B31BF128C44744762F90A2F036D41A4E5823D9F5B2E9A3FFC56B8CE5297F526B8C4CC58777AC2214317735F749303B136F0CB3764EAB2138CB0B9EF0C82D6C700438CABD504614ECB0737E8EA8D586ECCE7D141556C6816A79949AAB4AC8ED1E8E6A97D4BF152ED94918C58EEE00716B9C391105EA727A52CD31EE6C76D413315EAD3DF1E0EC92A7FB99336F5EA2DA02AACF3AD9CDB06F832C8B8FDE03F607E370FE197B0F6E87E47C13D33DF71E9891AB2252E7E555C97E0A9716F3014F9FD3C14A7D6931E77D4AE2AEC7E75432CFB50CEBBE2A1836E66C6E6A4E11C53818AB86BA93546B46D907CC76128829C94D5A30AA5EDFA2D5A02167EC7F76E31873995D74E6C641AD624863BA74CDD88D93B851CA60034BC454AC929A87AF8E64DCA47388BA37C0D61136C6E5DD93F196612CF32A455E70435FA9D9D19DF5193A473CB4274C0AB7EA1CCF58439D5B763EAC73685B9EF739857D9BE724451FF08C361CCE9D40BD939334C3EE3DAF0DDA59DF39B0E6E96769CAFE88BD07713C79F8FB21AD9288199DEC9C227A8F3253EEFCFE3C9C3DC939E7C4A9DF17C3F59BFD1565AB795185BAC80A8BEC22C650056FCE65F844AC9870CF3767B37193D583136708EFA404A3EAB4578A8812509D7A3E3B24AAD18E6C9106E797264E8C73997E323B41647A6FF9BF05AB31C519189F03FDBEF3F54BAFB0109F5A70949FF5EBC67877C4565FC0159AE8ACF211E3FA148FA008C60BF6C0C30C025EFBAF8CBF1FEB3E7668DC3A60898E45CCE3A16A77BB825BE2A4C6DD7F6B5ABE3378A11A01FA0DC84713B91754BDFFD62DB97D9238E382A32722C7DA2BB1A68484B021DBC6B2E7C2C9E0811D57607E167B038E41A37495FC00E933D40CE6FFAF2A78BAC62C2FCA777191414BCDD44FAB9B1F7A22EE460C2A991677E4192956B2D0F153B6836674A6394B7F4579B5E43D35D07B9AF3B989F36C412C845BCA0208286B27EA728148A75DD9C6EC74423F7BB1EA7DA5376B4A7D80CC6B40ED7D354235632869FF7286C03035DFB8361AF0D380A17C9CC3BA746F62FE9E9A555CA3DE10C297B18D6FF6F2BEC89144BB6BA7611FE9D90A147F886224A28EB25681F9B847158B66E83FE6AD3EACAD308639F3A8BF5B8872DF0D994B206AFE17B1F832AC553CD3FBA47E80E27FB1A763BE65C5B59A6E9167EC71F49D70718A8E8CEA3CF6C073CBF87C8A3C2A5B8E32C43B65914FEE26E66524F20B185340C413703A2F9CD5D72F30AF72BC86529DD722389D9711C87C87B9AC3C289A759ED181F90AC5781CBE13CFA2F0288B22CC5A4BB192E8B50DB3D7D24B5B4BB32CF20B44DD3BE570502E41FB243FA07136BB236B5EA33A569164CECB9EA4CD4B93F3EA8A7999A27A0333D662F33262F3B2586E8D7E795E8D00358C2CFC94B56C1458D6238F11F21C11513F6EDA3D992702678B2E741023294A45481D7B0565332CA0EDC6474FCCE0650D2B11AF7C14333F9A0357037F3539B7A3C96B03ACB9CC1111EC0D3ACE4AEC059A17D5069CE16BC89C17D8C8471EC54E59CFB6BD385D4F91DB40B13551E53251EA697AF1B91D13734B324064CBCC63359F844A256556B44ED7F3286A8E40AF04DF83C6EB1D245309CF9582B56CD7CFF24964CF2B8C6A51619F26E795B29616CF086B77E55A0AB68AB2AA61684557788C34CADD496678E48D3F63EE318B405F8A3FF71EAC562C269E929DFDF5CB67541A88EC6C9999F0A14A03919D4DA389FCEC647C37D629348A874F0E140F67A7BF92898D7283F914CD9072B2CE5515C47A892A9209CD064AA6C3B557A998666F109AC45E6165647983B485FD29332CDA7587B2B1313F245EBF9F95BFDDB64F32BEBDD16B8BD51E17A9C69C3A3759187307BBD7B837838AAAB9114A3C203BFD5B0FB92F590E724A3631F65FA03C53995711E9537AE644612EF283B00F92F3DA827D156931C565D43C8A8375498BCFCC0F99C70E6ED6FC8CF909E73BAD92381305B73BE2AD13FDB046DCB281992E5AAB5B29C1CDB18111D829E0F540F2AD41BB6E59702FC89F41BB4B0658147DCC90516E4F1C992A83E4D8EAC866373172DD1A58E10B1B99FFCC46760B7D6FA2C74FF2E4AC95918B66101F19461A581E9BB3F81947C65A6C8CB80FF5E4AC3346D6AD7962640FE6693B3432563EB27FB1590F61E45E39E7C85A3B210DE420022FB4EEB359E3CF76958FDC2BC3C841DE9151CE68D528B3AEFB0333ECF391ABF0F34C8C0C6B685E9406CA8DC62E5809ED805161B42A8D0CA3C2CF2D3EB209D2300F692393859F9C756805C991619EF6948FDC829F7D31F2A1EF35A49C193FF91979044949C3A8301A9FB30D92B1C59C1B600DC2D8C79C920ECC79726498F3A2A05B01DC9E3E7259DB70BEB7F12EED0F839C39491ABB172A21ABAC8E7282C80E115941F00CCA0A3AE0C9AEE6214523E193A3CFA8B710E62AB14A8D53F6138D3A1E8B3C01F8EF0623FCD8038D45D094BED4CB5938AEB9604576487B7B3EECDC52ABBBA09A93910D7EF463E707F97AF6493C0D24B140D99689677519EF50842881B5FD55378E70FF68980909F7AAFFAB6BE0ADB8018F0EBCC73A660721CBA9262B3344440DEB6430CA475D92D16B8BF72BDAA49F1F5495B3F886231AED5F9545403E97F4F98DBAF47673CA844964A82B12C1115DAC1222AFC9667E7D7EB924A562D90B452AC31019DB845C3A17E572412A1ADC0B5D552E1D29172B452E97A4823918AA5C3A05552E562497621E6D41643B5B2E663851E5528CA4B248950AE85B7EB9B0F3444A6521A4023E7E4F411AF3CA252E152388A4F2633E1FD1BD00DE853A6BAABE89B85FDA71744F54A855B0AA1AFF7EC00E49E3C7BE8FD976CC5F68D78D0255BBF9840146D5414D3C993A226353F0C6101A8FB97CF6C00F2798BD19B2A710F3981F55C2557C564377AF4D1F89215ECDA0C7DACFBD03E7191B5570FB1EC09EABCE86ACA706CFF28B65076554CC29197F49C48F223ED88B04517EE343F56C4ABCDE3BCE231BD2D93845AC0150325C984F232A984E7869A3F87D85E4D6383CC1991BC5E1517E06ADB312E310BD204FA3DD03D9258BF206B5C0ACAB3E5522D369405D44522B233A30271E6310B5D81CD743542F519544FD6BD9AE2904CF0BB0A459B544A75758A445B3A9BE5E327D14C07A072F1B7CADDA45FCE398866431FE37F86BD84EF197DB82A3C38E2A81AC50FC4EE14F64289B9EE00F8113C90C4A87B6DD417C5233BDCE1EF6649003732865630EF0573D050F2C09E64AA5D285576BA00FED26F01033E6DB477363F5509500B4E968CDB3658A3550D952E5328DF34B9D9129DABD46F4DB98542BC73876691ECC39D67D20E63B098877C51EEAAA4CD330AE48AAE932ED1CB264CA71CB48AA02793DC6593311978861864538E191D5052CFE035A1BA576B754C6B3F73CEA6A355D78BB587D808A9F1C617524E62458F808A9964C375105DC502075C7E8770C738AAFBF0BABB2C06E5CF60491E132BC09CCDC2DE5D5D4349962255AE59857534DC9FDDA8BE1895682AF6611E28AB7EBEE963C5E7B51788A2AD272CF53D4567014AF9E86CAA6C9B3534856A8E13B202AE5AA1555637873D87B9D3DAB7C847D00F6E5933729E639A5108BCEDE5156CE1D2510355A85C4391567DB316D23B06C776F859302F6F0B2EC0A5837A8E5C6899E32CF28B7A6DAC3B37265773DAF1E2C8B888AC499D95C0FF1B9F60EB07F60AE8D4070E8883962178C1B76533D7D8E11B7B032C7828CFAC4E64811BA736CA888D09EE151B9964585BC5DBC1FD55A98FF1F57B824B910A37E8BB04F15EE482BAC127724DBC94A350BF9A49390F1EB544EEAB2A26AFD64F7C548366626DA09F30F19D669A82C2B49768801EFC41855B494144E938B1C28749F964D5DA98199A763921C913C9E432461157262927910495A855C98641E4412B3ACF36192791049EADE9B0B93CC8348A21D2230C9171593CC8B94C51049CADE4C60922FF0B340F75C187912E61C1999C75231498EC161BE8927469E847DF0DDCF8D1C43685330C9BEC4246154F859A07B4318B977327226427B8249324472CA71C319A1931C3784913B616E84564B62BF302AA1903472DD8791AB12A1EDC0D8A69653D22988E46C607ABE4068EB551593D4FA9E9117A13D412471157CAA0C9598A4274636CA2A269907918C23B430EA00AC1B36B2D78A61927DCC2FCC8BD0A660920F314C5222920FD9882459D1B930C93C88A41A333A8F49E64124AFC5DFD210C9CE5678A2A821D76193E790499C5B34B655E3A853F7203DB66B30395C850B58A532B2C0E69EEAD2E78A6174AC1AE223D8A53232EC0586D64DB6D26FF26E9723E2964934531979CEE4D8AE1DC8F341BFE79C1C1147BA8C6EAAD8A63A32976319DEF6889177E427FF9886803EC43464B1151E1B7F16F85607E1815C85ABC2DC4ED6CC2C2A6BA68ECCF155B0C5C10A6CD74A450BABBC3EA8214639F6B4F9417A277022F1B7032D957EC0AD9874E27CE3EB565A2F610E0DEDA92EBD20E58D18EF55C4EC256CBEA34F3DF8A2EAE3BA59A24FAC2A3BAC4A9E0E0446099E6EBD43C827CB2988B89BF064C2FE55A22625425D4D86CA5AF0AC90BAC189A7D47A518D738DE3A9C57E6102D65032B65B0DC0925A39361B157BA48D9BD489037E7E9863B73CCED47DB1169AD5624BD6EE38DBD25C76BAC09CC51C15B788E65DE6D01ECAFC4A4DD47FF21AC609E1B1ACEE59F43352EB280DF35751CDDF25CE10EC0FA5780122D720C9F984167E1AEB93C6DFFE40D9A413AFA176104B64B26BD4F5F899F2A24F2B405B9B31CFF83E4542E31CC889CCC936726F4E585D35E8513A3F4C698D5D6A9D39BD21F8F546D1CC9121D908CC6CFC21CC833F30ACC6122C2D762381E8358A319F5ECE8DAD04DC05B1EC3F8671A5E5B3999919938D301D796C08962AC637CE91926134CF38F6504ACC93CF8DCD1311BDAF5F72204FE56CD431CE1A2831876284DBCAFE4AC7088F3054842C81E4629EAF7B84DBC72596AAD0AA9BE1E5391A87EC399A056E935F46F1742B94C8681043466D53454619676901BC3596991C2ECAB95051AF928AE3C09B0EDC526EFC9EE734C24D1CAA736CD74D9583C8470E5FB3CC1151D6150956FC5A59C6914686ECE4434493797951FE5BBCCF13B2EFF50AA6ED6E5977BA866E7A8B5CB2CCCCB7CC44C55230B150641C236E19DBE585C4EED160F7809F42BB072C88C6E5DCE3CC15A7397A959C731CA6A279E9BB072CC6235BEF6119D63B1559C6ACB0BCBB273BAE20D65BE6F716E56F9339D2784229BB47CC2D89808A3324FFCE61286DB61CD1B68CAD7646DE7BA5780901FDF46E35ACC2E5531050C43F41DF3E09016577FD6721A04EAC0FD44711501C1979413F07014D7447FA20026AB255682A0868703B028AB3C1BBFE731050C43FA3DAB18F22A0887F6246C7E720A0887FC29B7E1202CA30AE94ACCC9B105086719D66655A2A029A7764C22912598831041446F6046A3B092E21A0311FF002020A4FB1FB6711D0CC2CC40B08283CA5EEA808A8CC9CBC988578010175E0E7291FB9A36316A259FA0C0414461D206E29C6364B595999B972323D9F46E308A887799433252BD3C89D3929E4CC4FCB24026ACF06ED1E9CC375177EFF3010B71EBF11C54EBA371278046A08CBA0E2E7149CE02CF7D2B6874503B360177C54CCD49CE7CDEAB7BA02B3645570695C87386FBA3BEAE6B718CF3A3FF961B43A7B76F429A5071A65FBA773FE8DF47E996539457809D689E7CA56636707C74B5ACB63A14D5CD10DCDF426C7143692EB72044B2A8A267C43CC1B64889DF4C2AECCFF4CC1064353C106D16F6A609517C7B4B81F9503A73B9F3708DE65E229E89DC97721FF4C45B064F6E6557995EDB8CC6854C4CABE7E59D0DA303FE673B337F1396D7B213321A9E7B5DDC925339418B2C45F4637896B93F9377265B88FF361A431866B32A6628CE52872EB95CD0FE819E58D82078F7DC794B741CB85E198D292FF30869F82612247E9A2203248B3F04BEC23C010CCBCF8A5152E32F14B64BFE1ECB9117E19B4EDDBF04BAAFDE776500CBF3CDE825FA2C525D91CB3F1CB181F4676A627F2E1E7CFF53C93E949AC5A30B72B723D2F657A82A57A45AE27657A7AD9999E984B903FD7F352A6A738DFF2E57A3E2F1F0E937A36E282B73379E05766F6C1BEAE73BEF0A8AF7740BDBD98571BF6127948868A59CE31EF78A8BB172B94050E9991CB755A09A99BBC2219EC78A5E276A10904C30C1219723134E8D7637F3F5E3EECA87F627D511EEA4E6AB56602C1C8C651539001C9C62E58F623E6FF04E6A7F6BFAE6237C4BDF36A5CCA7F0B11B73C93519A2AB38694992565467DE309C130139DDD9057FBB60A52E4C148E730BEA58254D6ED7EB8C38FD8A79FD3E1072B48516E991D7EAEAE204D74EF6598C2CD15A494B116AB21FD480529F317988463FD9C73F06C2F7495675BB09D5B9BC992F5DD61D2EFB8C3227614EEB913AF101A35F534AA283C3A2005BB6C8F9A0FD49364440C81275CF29CA14530602BF8577ACFB66E4B682F71E9F8FE6405BA9A89BB55F40BB89B9C1FEE85948E2FD9F39BE38D097BE4B7D3D58AA3C10BEC76C295A23AF1532FAC8ED620DA6A93A40F5636FDA1CEB350C4CFE40B217681795CE7FD3B2B34F8C89DE4C83A8C16F291E9673891F8D8167A94E1D991E18D16A773566E016639901CC0B263F62278FDF50E79DE27B9369813C4E6122AB936A1C8B5C9C5AE9F3BD70679576EAFFF4BE6DAC81E7CD7D7FF25D69DF1D58CECF26CF258B9BA4E2C6DBD191F3E8C28EFF21B46956B4D55C04A9D55690D9FDA0F071AB2272DDAB6EF3988D3E7B4F231B61B7960567D189B399FF701FB7B6147A74B755C14FD4F56721DB94D1EABE462BE56A37CAE8E0B6BA012955CF5496A25D7491D578A7D0E734B675B3F935FA07224C6ED73C685784B2D569A7D8E393F0A73EC07ED738C78DE568B85F6B995A8C44A30B17FD03E4736E0DB6AB122AEBDC8A63B6123A1587D3BDBC60C52984A4AE865F2CAA0BA1B59C29E2BFA161593913C4BE91305D642384AF11B9291BB784EE865BF611188EEC8665761E609C1DA643165ECCF16CF21D0F344C654A6BB8F47C6302E16EB08F3E13E2E9CD1E893FAB8E00DF83991319E65FD4991318C8BA1C5F5399131B5F3E64964ACACC4B97245C63092867EBDF28D4C3B7398CBCEC47CA4C8D2FCA89D4956B4B4343F6A67D268F68DF33BB133D1138F2CCD1BECCC42BB21ED4CEC695B882C4DEB421CE18C9D59683F303E078C23748A7D99F9DDC3B8078DAAF8A01EF223827C17311D040B5160FF789AB37AE753BB0D9E202C40643E4DEBB08A4F8E3E53503BC2C09995D28D9769F60EBB097EBB8A81E180EFCE107823C279F94D92D70A837D7AC6BAE33692E8AB71B1CE9D3A48AAF6D121DB3E32F54B75EE14B953EC23F366FB8877003FB58F2EF15BAA5D45D6A66253A1D776C4EE9F076740BD31A40DF2DC54996CF3D5B8C30D783BF2C9FA482876159E6F6CD61FC9DA14399BC4E4792E6B33B8C469A9325A4695DDB7725AAA8C9630DA07392D1546CB4236DF60BB6E9C20786DCE9BD78EB28C425372AD759275E2B15CB31EEBDCE8552E73D3712F39959B4E4FC9D52BF26EA0A5C8AE33242F62BBAB76DE4C5685E6E5B364B5A06636371D720AA6209E86C8290B954A60F1BBE0C91BC679F30E669CCF2F60323373F0F975CEF1E69D66B4EA9C23AF88EBC6655612F9782A7E4DECD35AA28E3ED163345B6656BCE75C942DCCF3C74E750CAC675ECFDBD0A37CD5CE3192D9229ED3588CE7348AAEA5C3CB32E30C8CA9732BA522ECA1E088143D58CD20CA0E6C283E452360FD766FE2B34CA939A61A4FD2FF5414DB8BB82BF95A46FD50E7A7F5DB1C53A5B5A41C55BD9D632D4D2FBD169A726833D652F4ED6C142299A5AF2555ECDB89BEB1F9F92CC373F9BD295E62CA99611E458662BCE6DD94F5F9183F059985E9F99329322B65C74726213F7B635EA2ABCB2C493107DE51B85D2B69713657B4A6397B3BBBB3149E1A5E51207B865EDB3114EFFA949EA1CC7251FA9C1A29DE50D4BF12BDABB6ED1898A5E31604EE3DF5FABC9B25FEDCCB69ADBAC7B4F842270D8F2C30CF2DE6492A962BB349053A2F91C6D9B4A6454CD85124A5782E5A60B168C1D1E47826D86FA7F1021C59417422D998673D4F33E4F7424ABF50C523DB4CF49E1257984471857A3C0E21DF34118970CBC94844A67F089E8BF00FD5ACFEF391883CFE57840D5E8A44E4F10F29D32F572422CFFCE278C8B948C4B96C3051FB297124E12196CC82F410F167E91F0A9D3B37B264BA3B263CC492A90D8B1643FFD9CF6264AA231FA68E0C733B99F5244C8C8CFDF1748B79B5454B839F458483EAC87B713BE48C3C583DA71A3DB11E861AF79775788A26B2EE30A312DF74922BEF0E192A13236BE02F17B89CB5769F3C7131B63D1D58F57479A48C9C947301641B925F8F63172C18DB1423531E65DE3933063A1C1956818D1D827443188D4636FBC310A4CEF205C3E9A558522C0B91652B29B30E61B423977408520FC49C19CFA59B39729237CF484AFA08923E9A6CE4009F12E538CE4E3227316F304B1E2999930F2273B21144884743221E2AD7443ECCE31CE241EC3757611EE7100F81E6E5C73C4E2BBB5DB56E77EE6CA7F5AD8B7D023E989B574A302BC2889271F2CA0AE0346645767E48C64959F93B0C3ECEAC18CF90446F49302B9A1F6756D4E2CC8A66C437F909CC8AEC1C917C93764FD6B0C379FAC1BC41CC8154F306D1F31072B92D9333C6F8C1F2B0A55C648D3AFA10B9B405F669BE0A6E1C916BCBE49825158CDCE5CDA75430C3FDAFD6A61BB1648A1C47182DA34A3B9EE3380932721C751C51E438E25D9F5EA5ADE438EA563D5F8E2376314BAFD23E53A31D64E538622D7666C7EA33398E4A37A9B3DD9104AA774B071BB817640F1B43F6B0911D6C5867B8DCB98DCC52BD2576DAB64F731BD5AAA58FE736B24A8DAB63A731164BF06FBCC9F197CDF9062FF6A3C860863CA92E25760805DFA85CC03C9215919D02DCB7C8B3400C96581964EEC1A6CD81B335527D7995170EFBD72BB8A4AD30400AEC2A34E5EFACDA1956481BBBAE984109961AF119037CBE92D6CEC1B697E5DB53F6E621A58ABC6C8AFE2351AD6E10D56BC765D94EB017828D1622B70AD6EA4E8E600D60EDF3D5B28CE36F029DBB244B4BD6421B7B6B1EC70687713C356C94DA98DDDF25DE4AF86FE96005F96499D95F264CE92F9326CB50A921D713BD6FC08756EA604BD8D1077E5F24C64ACF2CC039A19FC39844B6F0B91D5429A545FD53F6CF51E0E449A429AE99B012A88B017280A29DD9B6877B2B65FFA4312B66EEA032D3DA6C594AB905BC8ABC94600D08E33D67309F6BA13F791D62803491E919D7BF2672306ED941F8B714CC1AF769CAAACBAE5135D9352AAD0F933237942776BC82D3680FDECE7FB213293637ECA2B677CEB0E94A5966668BCB284F5C33C3D353DC901CA5A29B14CFD22AA899288AE590928B726D260AE61E67E7A25C9B89F2F5CBB95C946B3351F07CCBCE45B9361325EA7F9A968B726D260AEFCB93918B726D260A66C264E7A26464A214951AEDD8B9A8747A4DE4A298CBDC2C950751A3CDA2D8B776CE49D640A3FD767BE79C648DF6D72F1FE99C939C1FCEEDF6CE39C93ACB78BDF369E79C184B65FE7AE70B9D73622C9561DF9B9CF4E4C9AC77CEE89CA3B2548ACAE149A1EF0DB5DCF5CE176AB4A7F0B3E092C48CB5BED74B9DF5F535DA58A1ACF054C2AC3BB9474EABD1C67D1AF1549AA118B953B885A552A9778E5569FB4996CA629E91C172C8A8D28EB3548A0A7EA3D8F71A9975E5E0895FEA9C1363A9B4E0673172A3D4F7161F411A658D76238C90465FD668AB3E607ADDCC3535DA78CBA45769DF52A3CD3299D3AAB46FA9D1C62C1DAAD22E3CD53B0163B5FB68F574BC7B0E3254320F96E348DA53BD57267FEC423530462B2E2061B13AEDDED6B217E113DE30929D927B7BF50FF7BE8923915BB454D1ABE80956C5E2539D7B4637C8EFEB97EC3E3B932D588925ACD3E64F2A3D09BF2BFC286266D9EA4AB95BE13545AC94065554A1AFF039AC9484D56C8895927B650A2BA5F0806ECCF43BC34A2946565829B9AFA0E820F93237557147328C4646CE2B5EFD6E77B66DDB85B76D94FEA73052C2DE5D80E5578AD7D7B36ED7840912AEC823C9D8A5FCEB17AC611659885668D02726354D1F0E8E9A4019712781C78DD825B3D507D31932164E294A8B798DC2AA8970D38EC670556D33295A989F279FD2EAD6E7B38DE172CF0E477D9EBEBE84A3C14B2C3A8B19E0ADD978391579952EFA0BE3E20439CC44876F4439B7CFAA97C27323F0BF12DB4CF6EC3ECD69943DEDFF5FC969F4FE3FCD693CFCE7CF6944EFA773CC62A28C554F1FADEC4AE0434A3E50263647986A263A279913695E82853247CF6EF0183B9998425E5C0EADC18544E6E24C999D245326CE6B2BD849CC144C2E963758B820C3A39517470A95DF1EE3F84C25C14D67202EC7791DCDB29987C9F3A6399EF4E5B9628E26DC150DC13D19E21C19427B0E9BC99EE32437EA2E324987F175B627C7C43AC3FCCCA3E09DC4AC893C2871A62E96D57C43913798BE5BF2E185C4C9A2B5BB9C65543373605B67D63814F3637D52F2A2C367B061E46E09BE7E6112EC95D310D72BE4077FEB71B6CCCBF8A0F2BB18FE16CF5966726BDB84B8120F4CBB3EB9798E3C7B333C65ED4C9F63C4CCDB8ECD913AD12B99A5180B05ABA698335392E49499F52AFBF0C4E7679ECAEB0CC64AB665AE7ABA3C1826E687E4ABA7CB83610AAED7CBF57479304CACC5CE574F9707C304EDCD594F9707C3E4398D39EAE9F26098AC1E304F3D5D1E0C335E0D9107C3E44C1AA91826AE825BFC8CEEDF4362D7FFACEEDF8861A2BFF039DDBFCF7727BF05C38C90C6CBDDBF1FCE76FFCE441A2F60980F2ACF6441EDB4731169BC80615AB2FBB74119E07D6F98170FBC80615A942129992661D6BDBC78602A8689B8A5CA342990D79ED6F73AB9FB8A9B27CC8A71A6C9A9D2FDBB53869173317A12D2788169127F9623635FF14C36C813A4F13C86E9CDE8678E8E1EFB9E11C4631F5775FF8E619855EA04CED1D1007B7FC74FA4EBBA7F2B9D761E18FB07620E9FD3FD3BC648F9E1EEDF68FFB21E7C9FD1FD5B64BDA6F5DAE19EDA27770017FE9FCA33999D0B0772CB952318CB9CC47BEDA8F025223353C8E4F681DC4F76A644AC8C01C69D1B61C43148DECE4DAC296A767AAF1C7F131A3562CBA4CE9C1FCE05B5132B42DE99CA2FD92B7F982D939D3991BC68D418EBE3CD3D65D4B307B4377A067848F22DC8EABFF609199114E50938AACA2B09FEC487B5F7B477B8F008E2AB90B37F789177B239ADAAC66A5C5E55FDF54BAEFEE19C85F25255352166F9FA87774FFB8727BB877FFD7263FF706F04B21AA33FA1F4C5512250299D71AEED8B83D55E4A679C7A23D61907D1446245A9D56BBBA01AD548D1695AD9C24C229EB53A556552C512CFD624BB57BE91C8A78CF23DF99B836DB9787E35E06CFECFCA5773CA2729FA78C678610AD9196269BC30E681572286948528D00AF4C6B847DB89E5DC51C7841C7C9227685EC82A5A73F7E6813339E246543A74D8F47C9C7928EA97D3F23F610EC1B459F6275E0E2E9D3332E31D12933213730C142E9D63C4E6D848F602CED565E2FF70E9FC6FC6A5536A0FAEE4D219285C3AE76B25FF0F97CE6773E9C4381B41DF1A0A978ED7385B0D7789B391781A196BE3033138F2BA43F0A1C2B323A7723646157C8C771133494CA5668DBCC6DC2C3D6071E5AC59CB53B126EBDA2ED6ACE5A9584BB5C933587AF0FEBC31A3A368CEF9887575C41656BD78A38C512FE539801792364F856FF896CA2043CBA80C2A599CED307765109CC3792B83F2C6BB9F9B6EA8588E0790C8623A005B798E152F85F9A4DE407E4BC1A8A4BBFC5BD25A75C7C5AA3FF64EACD410ECA9205915C478DD3FAB2A086B8204538A5948AD0A8293E81AC673AC3ABFA12AA87E5A15A4DE329FC3788E3BEBE6AA20AD5DEFE5E9EDC5397E52E256A5149E91B2C5ED2C8A4049EE73FEDB5282CD238CC7C8B3F97FD2ACE84AA645D84E8D8D4F64540AE72698333AA9CC1956BC271AD6A482DF323CA6F12525ADE84E316B5E564A2F34D92FB0CBEC7A1677E6F2D2D4EE7C29DC3FC74BDC3F74CB080BFA4CA7C84631A58F9CE06D3A5A7C25696EA15861731EAFA58073372EB3906456C8E29852BB824E3219F6ADD03C95198FE0618E94C2AEEF09B622372EB33026B3029359EF2C5F0CABE5012DC88C79A772FFC819C86A09C9128F717A33C6FE93584B2D2FF70FDECE46A68E65F4043CB6C5AA0552D30B519E03AC70F94C474DDD626B79912F0CEDB761E6BEB4527A2AC2EFD87FA34E0947CE3BA523AB6DE7DC5A96F272FFA08F98CD63066F9BA6FF828D156556923293E79B75C2B6D3516556A45C9A5C95396E786E6E95F0746E9388874B46B51B69E71BCBF3D13E12D546BEE8DB3CDB34BF56CD8BBECEB34DF36B2967FB26CF36CDAFC5DCE3DB3CDB34BF56C63EAEF66CD3FC5A5EB57483679BE6D752D6841AD7DEC5EBEC842654C35197BD21EB60F0A0743060B92243DD0FA89607ED1B92BE05560BCCA96405D5E0D9365D75C74FD40E09208567DF5A0FC1669B04D50D58838551137D190543851DF4807E2AE7925278A558B721CA845419AC8C15D7DEE671F636409EED496064F359D58792CF2A9DCD2A3E3FF4C463186FF6FC6A868CC53DBD4E370EDA74B6194A19134E1EE7E93F61F2E01A6068A24B22F31359249B73F5132790EC8221C7CE1EB9911899754964235324FB28E38025EB61C899012F8FCC33E99591A94B62094726067BF068873A9F35320415CDBC23B3CC7939328E362C61F49ACD1A4E02AF178A910905A8E51CD9E6FDB3945953F4BAC846663D13F9C8E8F76B66707E64EA1EA2469B94919185B773E48CBC30E7CE818FAC991AD825297346C6DD9459B34C787564440BCA7CE403764CE423172CC42AF8DEE656F4197998E12431B251C6E835C727904747C819F1903EF2A9E49334CF715747C6E8F5818D6C509E4343F49F082C6405CAA91D9CB3431919B5179114D699B1A5F4506C5DECA198569DC33A85DDD24331AD3A07E359B7F550CCDDAF2DAD8722FA7B17A3B498A5732E62E7AA9C3438A260EA39A471AF6074EC8AFA8E58250E8C2819691ADAE746B171443843048351783D8351924B0CB34D140623D9E71176F527D4F2A8516BF45F845C7AB9987AE0CECA19ADC6112583518654587F991B3A20E288422A252115B02D3FD0F950914A09A5F2F50BC925BCAEE36156BFC328C2CE6A6412FC42676A63E295312C920CDA7B521B333CF088F5D9DA9808371C1E45650CE296B7D5C6A455C6A0857F5B6D4C5A650CCC8DD7C6C0F3BCB1AEF96A54FADA983446C7B2A3D26A4CDAAA0FD362D281A3C4A4318A9D1D95BE3626CD7A3EF2A8B4764D6D4C5A650CD5CBDC541B9356191371E446B5311DECA08AFD4D2F675AC77925F370C288CE82A999E0668C2D82C717544E18F051D19FC6FA189863C99A636C39474638CC9365CEA7D6259C46AC4B1C5B88572528E8648C9FFC18E767EE15DAF5E11E3C6D9DF8C0C3C5F1C96BE4E284C9C62AD3A3D76E2985134676694456E4182EA225B024CC9D020DC7359F046668ECDBE05B7F0C53C598FEB97922565389A15EA7985792EF3D9A1BC8B304E76F09EB05F3B05455C26BE6899E915B147C3A1231F11691C69EE3D8815BA75D63DC4F6DBB437C0E980F954F3B3374B368A5D5A4A46A27479C8A89352FC66B661605B81FF654CBA313CB4E7D52BA540517D5B9A5657C0CD3D9A75334B3519475472AEEE45582444D0AAC0DF89F5B83D0CF05AC7603BCCBDBE6883B0B67B9C8B97B0CB9FE894C99205193621B41DB7661F74C488ED40D7A5E2AE660FB92F34CEE2C5E6996D2872A65BD43893AAA11018E302E626C45D1DCB042B39CDA8B35B9BFCF218D9CB9EAF2497450777D3CBF87E5ED5EDFFB142B0FBE7EF9ACDEA7322EF329BD4FD147041BE9937A9F629D1EE5BF7D4AEFD36786E17F52EF538BF9F59FD4FB94E5FCA084ADD0B9B6F769A0308E9744160D2266699CE39DAB7B9FA225465C3A9FD2FB14B368D0EEFD9CDEA757F766BDC8387E8EDB84E5C09F631C173CD8AC9EA612B7B8CEB199A7338E33E6E792D527F671E23641CEF1EAC00A8DB3193A6719C71F86B88775D0B780F38F0B8EEDF072EE4F16E3384604C017EE0F35CE932E7E96B93F969D77648112A89CE330CF02E705A79FDB0DC1380E23D7CF4B03EFD36CCE71E405E7ECDDD8092C943CE9F5D6C04CE1764794E03CE7B8C857C2BE626DC6381EB6FBC43ECE79C11DC9382EFBF29C91C709E37800A3059C171CD9C725E338E60D560766EE353C611C0F4C641C67730E08B73CCA5963FE969D57EF4E7980180ACA99808E0AE778704B9735BC013F9EBF25B2B75835EB677559C3BCE8F39CE39271BC76109EE6876B04628823320C713F916360DD03F964A8210DFD83A80FABCBF35835EBE29B181B478ED8809073A074BC86CB265D6E493620E14D465C404608B65D09FC8C980C390A7A253EA9C8501D59328ABB5BE17D7D44865473A7A94CF16099C23C5CE4F4E5D8DF620BF6804E55F317649883BB893302093E2039B2A886B12B5B2B748F1F468F637CE6382ADC0B30AEE41D9A1FA4CFF061EEF478E58D6D6C234F49BC556F0BBE7DF08459001F65B04FE302D29EEADCAF88735E5D89789EE29D267296DA57219EC1392EA0AF5FAE473C1B995C40A213E2F588671A179064823ACB0694970B48E40DC6D880F4648743C605D45A5CE20242DCF2321BD0792EA0A88714F39DD91BC94FCF715D09E16CF667949FC1FCD6F5F3A2B51913F2594AA9B1C16C61B16E2968681BD68DB052F4F9E0EFF3B1FEC2E62A7186D2FA69803937F47E188DB587E51CFC2187333CC3BCBB740EAC26B404A74894CDC4F3092709FE108C4059DE2260FC1C4600B6C8592491FBEF99DCD2941576C21493E1BF17221CB1919A8F2918C51113370E700B0A562038E772709DD4CF308A975398BA2FA2B22A269BEC9A27E7C51977103DCEBFDEA9584D21E71CC37622434C623547D33393AC40052147B8A740A72ECF11BBAE64B202693971AFA3E06BC6CC841863B39E60052A9860390B5620F0F3F321DB8733486C21658EA9382CD3B74B482CABA635438BED6E0DF356D3F6F6495DDB99DD3DBC887949D43D17CA19CD8BCDB10DBEAA8A1D66B2549D99E32213791799A5F9504E758E6C5E0756710BBE18CEF1224BD5B953F284498BF6423AC2E94984338C679D264FC961C90C2725E407422B3A0FE29EC9C25E6C2BF3932C55E9887B7A26B1C630AF536C13D9CE2FA39B79B14D389172A09B79B14DB4B82EA39B79B14D3C7B2FA39B79B14DF0B372A09B79B1CD58666926BA9917DBC4BD7019DDCC8B6DA25593D94FB17CBE9F62E504DBC413E9E3FD1405B6C9EAEB3FDA4FF12257FF4DF3232E9D0FF7538CA179A7E866434537F3624CEEF104CD8BA39B0FF433EFA7886C41E77BF1A9685E36BA49D8E6838A6D560796778A5E65A17929FD1433B1CDD6C0E2FDAAF3A079A7FD1493D8A69006B19DC3D8665EDCF42CB609A33D0C43D1B9D2AA5B0333CC3BF229B609A7A5826EC27302210FB03A0689EEC617B1CD581F4F15DD0C401E473932B205C5FB4C9FEDE37916DD3CC2C8259E4579842766B2309D327E9C61072AA5319C5F8E8E5DC370AE66508ABE15B7339CAB199437B1B8A465502A5EDB47FB290A8C8C218DE8A9323F556107F2E00CB99231FB9483289E5329BDB9885787794E1FCEF463E78AC2435402AB5EE18B310BC81A34FC709EA5780ABC2963092AA86F437ED527E75B0A6F4D650982B3E0CCCA609FBBFC6CE6D1537A70A729EF6283451D1AAC67D0076416CBC1A4787D0F2CBA4910AD4DAF045A7213ABF819DC527A18526ECCCB3853DD9D4F6E291D1AA59F701B6B1047244F5883E04C2E5DC51A44DC229FCC1A54FB5F8A35C8362F6668FE4F630D2A26F33349DFAECAD03C979F89951AD765680A046BF85A3D24FDDA947E6D5E661D766A3E269CEC3A47FB02DAF52257EB6009AC322805718C5241AC246FC265669E73B5A86975C54699B32C23334F4932F3084F3C34BBF179C119A3D4AFCFE05428CFC683FE0266516E0FACA55A5F9989AE64CA2EA5EE53E026C7883548A0007104CD5059964036AD02ECA6200BA35078DDB3EB8AF16C4E59CB8596E453A29C468E5399C7049FF6D10AAFCBC2C2BC9AEB918A2C9C82ACC1AB918A2C9CE272279D6BB2B0D0AAB91EA9C8C229CE56655E9D852577D6554845164E01AB90402ADAF5A982541879B2B0348153C0DC6A85E03C9B91993B0B0B33D63E87CD08710AA9BD1F6633429CE266B6A5549C82BAE6DDCE6614E114F8B3C895423623FBBC2F7A96CD4823FE22962BC5FE25F0047B267378AE613332E6E7EB4F3B3ACC83EA8D4EBCCCB025BCCC9065D2C8EAC287CFE1A0C553023CCA4FE2A065F8DB8739689575576BC7CAB3C963E5262F49AC37C6653A0AAF66C4FE77C3A8A4BDF1D5E69EC41A3EB51F0E341F76DDA26DFB9E83E8FC051F822ABB4FBC080B3C385553F9BCA3FB541955B5E9C146CAB6EA0B595CA0E0271C8555AFDAF478F66670817AC35C56BDDA3D1DE6E6294C0B27DDD331EADEF7A64DFF9D7892C4CF8261E911B312FA7BB4C058CF20D4B751DDF8D66DDE17915D1D7913A6FA03DCA59A0FA7A0463965B5FBB5C9EFF831E71FC24C8B71B1AA8D712FC37BA114609F2EFABAF30A77353E27A82E60CFE23ACA0A7C2E0131820DAB150CB94782CC07CE60F63E05BBF769F982B9A0B5AA88FE6FC7FAC37E72203B1B240CA3174DFA56BDB3A982B5EF8E9BF7B3F1CAFC8E15A3E8CF488FAADED8B6EB15AC3A0F2A568D756FFF8E2C68EDD8A716E0D96E5D188DF21CDA73F03AEB86924752015F7621E6CDEB7679F514AC5979803CF728077C9ED174E01E28B8C9373A791FF0BD9C1562AA6FB0264613BF8D96C3042C8706FCAF239F17F1DD57E1FC2F2F305B81B448702676AB857150214E0A901B9C57E4A1816E29CC4E2EDC3E2167F82A9ACB8666DAD6ACDD1C82D53C835DD62B3AF5A9EF787D6F18568E6D7BEA9976DFC728CFA46CDAB3053C2FB4BC4ED1B17B65B08D9796D79A3BF6CBCC190C0B431B3CC8D02889A7F69B33B8E7AC35DC868B09D36AABB6A0AE5235FEEEE13A1753566CD5129927C83591D6874A5DC7CBBE1FDC152467DAF59603B7CC58EF90743B704B3B03ED307D5CB8E8C5B5E6C81DBD0BFF9FB2AE65B7411808DE91F814240C3511072E340D248AAA962A0F72032205044495D22685AFEF8C3179B45C0D8BBC78D733C69E456E53DA0D7362CE382933875F0F3133D567913ED49F3BF417A3C22EBAF06BCF3D4840EC98690EAB685D164770BD2A05EAAE2768078623F79FD983056A3FBC9E8BE3A2495D153F54BA43FEE4D3E4A71829ADAE84A01521AE96E87591C749BF04275D8D7A67916C769BA4E7F975C446C753997B7587DE03758BF468A8F6733706816C6A0F4CE9B05E275385C3636A7708BE197EF73B55CDE19BEAB19A0F9CFEAE97CE5B5569A27AAB5F6E1A6C339525FB0C79871EC8D87B558D0BBDBADC6716E5E5E8E71348E13F66AAC205E6D73A77581F026F791E2CD252BA7DBFEE7517CC9227CE4919FD17874DD1EECE452BC07A46B58FC7CCB9740422FF49739C41EF6C5C0F29ED7C73614B601AA66159C1E3E5495F3A4248C797DEC4F55DD795416059A6F10B93E67F72');
INSERT INTO "psi_messages" VALUES(3,'loans','2027-01-04T19:21:51.451660+00:00','2025-05','mail','loans 2025-05: 2 critical, 3 warning; 1 acknowledged · ratio moved down',1,X'789CDCBD6973E24AB636FABD22EA3F383AE2C43D27AAF73E48405579F7DDB72F93B15C9628CC64F8D2C1E00D12027C0C18A45F7FD7B332534A0931D8AE7EEF1B6F77EC28CC90CA5CB9E6F1E665B5F8E3EA79EDFEBF4FFBE1E2D97FFA7DBC5A7CFED45EFD71F5E2AEE7C9775BDB91F734DEFC71F5E73FB79BBF7EFBFECFFFF9A7BF1A2ED7FF327366F1B75CF1CF7CE95FE6BFC62FEEC61D0FFD3FCDCABFF2FFDA0D5F96EE72FA67BEFC2FE35FC3F17CB9DAF94F93E9D33FFFFCFC495B67F2AF3F2BE69FE56FFF7A196EDCD5BF16ABD7A7C9BF26ABDD12DFAB0E374F7F5CD9ABE5DFAF7285ABBBE1F28A1EF8EDCAB8FEC334FE281A575F72F4BFCF9FECA7F57A387DFACDAAFE71F57F1BDFAEAF73D7B9A26114CCDFCDFC7531FFFB77D3300BC6F7C237F3DBF7EF39D334BF19FAF9FE9FCF9F4ADBCDEA373AE5C2DD6C9E267F5C0DF1F7F469F944BB7A9AD0132CBBF65BF7E965EDAE967F5C19BFD3432BABE5E669B9F9AD1D3CD31E175B7FE33E0F5F36FFBD70F74F937F5C8D56DBE564F812FCF9B73F93FF33AF8DEBAFF95CE1BBF1FDEB37E35BA1902BFCF9E7DF3E7FFAFCE9B7DF2EF9EAF1270FFDCDD3CB92C0F8FAF40F82F1D11D7C3773D746FE5BFEDA2020E5F35F0BB9EB633BC8FC6A7A079BA7FDE6BF9FFDA1BBFCC7D578367C593F6DFEFC1BDFEFDFB4AFBE10BEFCF5F4F25B6D395E4D0831FEB8FA9FED8A80FBDBF38BBBDC0C47FE1376C0687525D1EA8F2BF34A21D5DFAFF25712A5FE71655C690835B9121874C51874C51874050CC27A15C299CDECE96A32DC0CAF464F579B97ED9A1EFACFAB36BD490F9B5CB9EBABDD6C45987055993D8DE7FCEDBF9E80042EED7441DF7AFA6B73E56ED6572F74F2E172FAF43B16EEDD96DA5776A9DDAE3DB4AEEC46ABFDF993414B3C586DAB52BA3FB625F5FECF967595FB3D6F16D51BCBA71D5DD995FC015DDCD30B7DC12812AA5EBDACD6B425A2D72B23F71F579BD59579FD1F57ABBFAE1856FFB81A6EAE562F57C3113D046B5E5F7F2BD2017CDAAC2F7E5514BFCA1BFF413B377FBFEA951E1CCBA9AB471F1C13674C6E346714D21B358CDFCD781757B3213D5DAE441B79B9CA17FE6EE6727F97FB025047C3F593EF2E9FFE2FF988DFF90E462E6D140BB8137CCD5DFFFD6ABDA27DE05E86EAC6E986880EB12C16A23DC557D06E5C551B84B902727F5C95D673FE36307109E47097FC72F9E45FFD5933FFFC9EFBF3BA327C7E56AFAB621BCFABE7AD8F1596745BB423BAB0BF5F8DB61B7EE06235A15F13924CD657F40571E2D16A35A7E5D774683ACA8FA7A767FADED2DDAC089DA7BF6347021C7FA4F0EAEA2FDC56B4BD2DFD84EFEF6AF2F4D79068F9EA75E86F9FFE4E1FF8C4D6E87DDF5D00461B02C63AFA196DE379FBF24C98C1A0E0C3E39969042CF9BEDCEF31CCDBCC5E9ED6381BBD7D808FBF0E1D818F07E878D57337B3D57673FA86AEFE339F8B9FF05F1207683DEB6AB7DAD2C64778522E2F6E723D7309916704ABE5EA6AEC3F0D5FAE9EFEFA8BA41760869F3EED9FE92F82E188A81FFCFD779CF457E08D441ABEAC0FE04DFA0EC7C3F52C757DF9DC3BAECF348ADAE599E21A0AE6A9CBCB1B7C77F40B3A947677B937DC9D7178777471582FBEBBEBFF33EEEEF32741F3B8C514973D42881A67D56FD2C8A56EF2D7B1DB251DF11DECF6EA57B031C5C3A4204DB1B103981D227EAEF8F5327099BF7F3D09AEFCDFAFFF0F04D7CB24052EA2DF4BC075FD7BF11721D71A6CFE7F4768918E7F546504BB00ECFE132CCFF8AF08862FEE98368CC76C5C5F28A586F9C795F3B4BBA287FCE5AF562F58B8DAA8B5AE2CA50DFE1337D36A97CAF7B5A3B44FDC0B876E1388C040363382E37ABCA21BBA72C92A09E8448AC1E15AAE7FFFFE1F04FD2969D8EB0D49DDDF0BFF813DEB17F1BB58EF69FDA45FE262B8D9BE4095A5DFD00DEF4811C7C2F15AD7209388A9B25CF88B567BC1F946C32578DF5F788EFB22F7F7FB55DD5DBAB8D0DCEF5F738058310789407F5DFF57BC2E6DF15B628B7F82350AAC5DB3B2FF4782BA79533AFE32844ACB43867F355CAFB70B02D4060C3FE6D46BBA22C9AF7FBF6A2C0986E2F0121CE321D44C1230AB1DFF9231E2E743A3DAA9B45BD8557447042CCDE83014DAC2FE103BBFFACFAFB99C9467F825CE71F44766F423A85CFA8F5E2617FCC8FC16FF88F64B44EDAE05DDC4B2AB45DF757D77135C5924E8F77F5CE588C49E94C81A1208D6CF2F4F043EA20EED4A601FD095D09D2D2757FEF0652A297241D78C17C1D5C425D9FB22487BB8D90CC733BA8797A7E7D58B90D120E280DE581345FEFE41F371B659F86FB31E7186AF854CD39C2055B9A9B5734EA7D72DDF58F5596ED4DB7DF929FE9D8EEA37DB41987307BD82FBD3DBAF06BD9BF9CF69EEC7CFBAE14FEAB569DF9CCDC64BC79F5473EEE4F161F1F9D37D7BEAEADF182D6E3683367DBAF0FD49BEFC3A5E365DABEEBC8E960FFE68D9BCA67B781EDC3EAC7EF61E7CFA8E376819F961EF2137ACECA6C49C7AC5E749DD9F8D2A46D8376FD6B4D2DEF20A4EC5DBE7868F0FF477713D326FB6E3A014D855CBB86F978C865B0AE809017DFE8CDFDC574AA1753B997DFE345E149F478BF137AB4A3BEF392FA3C5757E54EFCE0766776ED93FF2D6EDDD8C9EF66AD58DD7C982DEAB3FBC4ECCC2F7FBFC03ED62EFE35CD5E6EAFBBD39F33F7FEAF79A5FF0577F713D7F6A95C3C9AD8FFDB9A3DE4D3030FD6DC32B7DEB2F6EBCA1390946F9EE76505D798385F8BF38C36E76DF3246C35E9F4E3A7A745E1FDB85EF93FA8D3BAA77A6E3C535AF36BEBDF3C766774BEFE786BDEBADE596057C08E28ED7DCD1DFB351DD5F8EBC9CDBE7EF7503D2F6DDB237E8EDD7E37C79D6A7BDE00EED8A45F7D55D8F6ECBB341FD0190B8B6BC12EE3537F6F0E4E617C285D1A0579C0F7B83C97D2BC7E7FBFC49EDA96FEE67E3BC7D6D2DF6FEE4F6C11FBBD92B121C5FE9FB74B7E560F0E8D03D3F305C47F47D5ACDF4E793FA94BE59DBD9950E61C3CD7AD89B6C7FB6EE68CFC5DCE0D10286F8A3FA3E1CD7097EBDE292A81927D5615CB87F9C3C7FFE04DC6978FD9C7D5B2E34CC3B3AED6649B033468BE657CB94F0F6368B9159CC35BC5A6E7C3B7DB55B859CD32A2D3B667739323BD36E67BEBCAF94EFE8169638D56EDAAA77D7840104716746F8B3ECD40986B9C18C4E38EDE4EC25DE6BF77C8F9E148ECC41CEBAF167F49BE7BB60376D3EDE3DF77BBB35DDC2AD331B2DED0DDD5F40B7FCAD6F5EAF4779EBAB15D68AB6570AFA2DEBCBCFDB0777643E14B55B88E1BC7488E2BA399C9CE026CF4E30990FB09F70B577F8D4D7E6E0F16E31AA5FE7092641FFB1F4B5DF2B162784A5E3454750E36D49BB3DC3C09D127EBB47B036DA6777EE78FDBC1D0AF8DD3F3ACF4F8BCE57BBEDEC9E2AD6974EFD7A37E9ED67580DB74BAB11A60C7BFBE7C9ED7CBA7B1913FFB80604F8354EECB4723BA7BD7B1D579986577606DD7CFE447B98DA95D25EDCE98078459360E87F1DB45781786F4FB8D6D90C09E20373867BDDDA5EE7DBC4BC0E0615C31D2FBAB361F8FC42B02395EDBE77B31ED16E6DA289F1C2E73B1D1177B18372BEFF78B7057E3582D2DE02AE9945A2F8BD3FA84FFC4175F73AACD69806140510D54750A455EAFBD7C963733AB9BD33C6F9E666D4BB2608EC8B11F5453725A82F4DD34C5907546DB74BBBBB96A22C67479C2A41ABCC6FC0296E197BE68465B9A7DEDE87CCBBA36F3FCCF944DE84EE48C1F0EE75BC00661BEB416F40F07AA0CFCA84B9FBE741A5E439D57ED0A8CE163AFD102D3005F57303AFBC1854D318F0C01800D88C2B995884BDBA3FE70425B74C726648D01BD069FBADB23B689573E36537040EFE0C77AF7DAF30EDD667BE45F024AE3A1D3EDA53C25EF090AD55030D382F16D139FD6E41773A270C71CB04139222BD0EE1587731A99409E76C8230C92BB3B3FD59B9DE31DE57AE73832A73F0E0A7B77B9DD4EF5E07B7F32F78BFDFBBA33D171C929CC0C44C5AA899C42F808BE01BDF068BEBED8424D1F0F1D9979FB93FFDC9AA4F3840BFC909DE3B0ECA9B51DEC9D13356B690553BE267EBFEA313E28608075F81874F74C7E3FC439139E5C2988D1793E791B72A684F74E94E3DE6825B6D0597EE7849B0D0B0595F29412F7B7B19D31078AFA298FECEAE6EF2C3BA9F2389CB7C76D07EDE8EF2CC3F0EE456BF3D0DECF0C66D9804F3FA75D0701D92F582BBF6DD9FEE60DB5F3A3BFA3492BA778BA23BCE97BE111478FF3FDDD2F7BE57A4D5494E308406FEA0529ED313715B3829F329E07B21C1ABD29CEA12EEF4F913F3A71BE7CEAA96B67668192CDFEB457F42F806A938225EDB5F5A5F08630886DFA713927A247908F285BDD3B6F2C499E8F40EE1E480EE7464E6A644973E61E1AB55B58A77ADF2EBC02D0BDD235C4F1903F244B3BD3BD21C3A58256CB4E779873176BFC62A58C3A1352017B08ABDBF6B01334B8A8A3CD2B6C271C8FCE17994BF0317751575D3BD6F885B2D87BDC2D706D1349D6B0AEE4FABD149F8446EBC02DD1F69351DA2A29B60B4200E14FCBB3164B0B89B37DAB3598C2136F11027746676B51463487E32935AD862B4B80BC7D5354180EFFC8B55257E417BA5FBDD107633A7B2E8E9444F01C9B325E15B9B7905282A4D131BD23E099FF453C6FB1854FBA613DA09FA8594A9858282CBED56ABB4BBF74A7BA752AD6C82F276F0388EF6F5B37E47BCA3B6BFF72CC286EB85E052C59074E519EE9AB8AD070C31F0A9C9381436D724ED76A453CC885B9BE077E07F04B390B001B26BA94E356829DE47774E9292E04DFC4DFCC20FEFC1A503E26DC4DFE81733E8B1127EE090A45575F98913AC708373C41835AC0A68D0DE921C66EF2C63FC49C957F199577C1C12AF663C251D58E764846F31D4492BEE6E8E6911EAF5FDE303C9FB15F3B39FDB1FF5B95B165C205C913C6D3E82B70B1E0A6B62B498802F3C039B690FDBD1A2BBB61A3F4ACBFACD6E8C7F15BC6EC996B8EDAE7925B340FCF7DA24B8F59A446B7706C18B214EEFCE0764C70CEB2479493EF037A54E4237F33A84E67F0BF9EAF8F76EF91E1A03B47FA2199259A04182B49026492EFEE693137F13675772EB6B9664233EF13A268D9E9EB462EC206938810D5429CBF709CB173790CEB7F4C9E2663DE975D6D66D774B5230640CA9137EF5FC1C634A2060C8F64D9DB48CDBB2315ED24A4A424AB917EB96EF937C84E1BD265945D3002B92991964CA5225D9769A3EE28EF20F39E28C5FED47C2BB5BD0AC3FB72ACE7CB0E88483F6F41BA44CE2D9063F7B292C35C6CCF040C62E866CC31497E91BA2D5782F33E8463BAB2AB49843A973378306A85B91FA4A6A47A4D5883D051A8CF2839EBF1CDE36BF3AC40188DFAD68059F6413F438BFB120FD327F371B57372E2CD0419EE405ED95E42969D18DAA15DA3D2BD6BF95FDE25A5F943CED432ED47D8F2C8C6C0E3A87B65B5E8323413609ED0AFAF7CF7A522242EA5E2A73A1F75E6613102782CDB722DD72CE4FF23AFC744043714EE22147A471B5F9AC3404B2E08021E0CB35C3F6C67B589584B9D3C192ACCB1669B615926FF5EFC4436C6F9EE0CC0DA203453182FF6215BBD8688F0DA230B22C776A1543AD628735708047DCE9C38AA45A4ED2E016FCA3B0AA8CFB8FE51DFD3BB12AD310BF1A997DC54B9E250D373BB939F165B23E61C52D602F9026B0B303C5B39CD590A5DA0CB4B9A55392C4EECE689F44D503BF9F6F3287626E5EEF16C6F5AEC73751277CAC94097BFBC0252FB29F76A72560C4F177BA5456D2F080B2428D4397C7E65A48988ACE43FCED31A8909DE5963BE0B96369154A9B506A7ABB697FD9CD49386DC8E2F5094B194B0812F89EF4E394C91ABE7E614E3E259944DA006C808D3F782C81D36C87E0A9ACD10849F7B3FEF03CD1351FF6483D84D08AC8F6326131C15743BA7E2BFDADA6F2334456D3CF96B53F678BC132527E8E03DD6C33A1D30BFE6249CB515A1CB7B040F6CA1A99F36B822DA4B3D813C16B9BB409527ADA63A6E5BBE75B931A51423ABF0C1EE79BFEA2BB2039E6676AD0A645D6E483D768595F0ACFC369ACAB972BB4868FBD11A45BA503FD92E466F1BE47BC2CC8D4B8F603EFC16FD46D60536F5515344EAB11276A2FAEF309AB8C3990848DA6032B68F4495F1A98856B6B79C72756B743748AFB09FB7E166796180DD87C136730568A2FDBED1BC1F5EBE0AAFB1CD9FEF012482EC35C5169AB212CC6265BD96C790B2C3A6BA943272F65E1D6CE620F4F0A232A09BD3D206A276E701D0C6865F8CAE025606F997177023B324FFA78E813A3BD69B7AE59697C2349EF13F1E165C2024971FC1BD859D5CD9A4EE7DFF766FEB037594DAA0253E9A44A3E81534B9C2778C26B01EB5B7A31E87DE2D1B4BA4EA717F942CEC19734AEA31016981B7B229BE139D82A5A380D5D2BBC5938F54EA11F9C862DDDC205D0BD00B641A3D5F94ED87B16BA1293E9B3B1F49F1F7A1BC58EC043228F6CC0CFADE8B0B2CD53B04A7329685C3A9F228DA0DD099CB006E9D116BAC8BCE8841D4D9B91DCB11A7BC3D5D34159CA6B9CE921CEF2BB1DF5B17EFEA4B43D92C02ED99BAFF09792E62C22122DCBE4271DBBA12327E57B4B6B77AE53BF9BF7C379266FD178768ECE524CFA7BDFC2D314CE39D592AF7359F89132BD5F0710BE04BE04B70B21ACC1773BCA8F33614B3CE402E81E87AD266D08B6C4432E80EEA5B025297301748FC156A74A1949513EDBC33D45511CD26E70A73AAC42C73DC443A2FACB78C5F7BEF7CD75879A574AF8511214C79EC64C9A7B0FC531EF3D8711591497775A274F7A31561CA738DEDB87B042C789CF9F22AC685F8615A7E00B29F3319EA6531C3C18099ACB65E1D1A5B025FE7684E6DE437191ED7C113F8375760AB65273C8A039FA5BC209BF60C88BF74DB21B341B41B71088BF9DB61176091BC11BFB99F15637D3FFE61AB951BE247CB852121F44740EE1173D8D2CCAD0F6B3A2BEF49E1969CB0BBAA9DB07B2704F4BEACF9F8E5A142ED9ADEDCB755E68646C7DBC53E7BD011ECAA759D3589E4A8BEC086D66F33D6054DA3F4D27AD0F3CC7AC15AD14E7BB486F4ADD0A672624EEE523B782B8F385761E6EE58C2502DFE0DB34E553B7C2BC37712FF25682F7DC0AD169EA5E3E722B4739F9BB6E85E0F65EEBDB2D84E95B91F6E907EC17FD56622F41442DBD846F52714ED832B97337C3D87B966254CCEFDCCD90FEF64E4B232BF383B326DE6311EDEC0C09C431F1030D4BC38237C97CE2BD522ED9D566C28B73D46BB1E0EC17CE9449631649998B3C3B25E3C05F9241132A7E5A3A65BF471144FB209E9F842D3044876E913D9BFDE59C7D70A4B5ACADAA459CA8B3B1ABB6F09F1E6477EC5E856CDD1165F1AB833C94019D98B386CE4639F51867821638CAA9F9C44FD8D37738A17C6FA2B0C7A43BAD96BE4DCC19ADD0D908F9DDF98ACCB0F1E266779851542BD89EBDEF7B1B6F64EE5FC75E22A76B01DF202865A3C5E663FD487ABAD9134F741B0EABC7BCF3F6EEDF15133FE69FE718B98A6C5EE09DC749957FDEDA3B5AB49C63E59E8A9537834B62E5249DDBF6FEB86FBEC4BEF98B3CF32D78DD2FF1CDC333DF689DF7CC739EC359DF7CC233CFF98FD3300BABC14354F40951F4EB60409CE8BE273503E16D9A8EE93E87BDE6D4321F1683B6E3370EE8B52BAD0F449F117B7E6B242C2B0E06797A241216C79D2FA6B08887986FA3B0813BA8CE0BFD764C614E7B4C18D227591ACBA24D94BB7524D3A40C4C923840DABEF585B11A1132BFDCFEFC298AF8573F9E5340767D3A8AB27C588D17DD90E3CE158E61EDC4F3FB64EBA9584776AE81A07ABB5DDBDA6E22CA44DAD70D7209E2CCA7FC0014183A955D40305E5BB06FE83D89F1AEEEC39F84C86E45745DC569FA0B1FF116C2FB07FEC5F0D15E23028B9C0BFA2FB4EA352D7F84B41AD606078F78A688AE835F7D241A853CAEECEC8C5434AA4A52D11B06E2A983451719020BE621AD383A05CDA1BB1D2AEED22ACF07BDC16CD2DBE7ACDBC16C74DBF5EF2B882AEE7DC26C7C4E146620B24E9864EBB907884611B79C3CDEEDC0D3E409D952D44E88E706935B1BB197F9F0B10FBD8325F1C1772A16E70DA6F3646BBA65BEA7FBCBB622336048777A811579CC76495BE40771C0D35193030EB1F19F5A46E4CB49E86F1105F7BD077750B749CBFFE6FAFF538A23D6B5BBD9982003BD8368334D81F0393CCE37E015D9D22EF6B6A7E2578D517EFCBF91FF8DB8D66DF39B55EDAC9DB695BBF73A86ED257D70CA87FF6B7C70883B5FE423CAF2C1054ECAEB0D79FA1ECF6CB60F0EF1AC8F7B66154E0AAD26F213791FF3C1451E8C5FE283230DFFD0EF1D38C1FB7C70F0711DF77BBFD50797905997F9E03CEB286C514572DCEFFD56AA1359FDC7E8EE0D5467DC573B24659C4AC120BA9311A7F1DAF66A79A241D3F10EFDE0E728F0DF802117D1E02558C2D1D80F479EDE2717CE5120EEF4E39127055F5AEDFD91A7C06EFD1AFE964D81FF56FED61EBF2BF2A42830911FF26EC9A72025FD21476950449D9C80B4D3F678EBB4FB66464C3CD29BA0395CA60F1DAB62D235A003DF2069C3F4CB381B26AEA2123EC25FE1318BB49C0C9EA27989B85EE6FDB93E11AEF57777ED08DF84BF2D33DE1169A617C09735878B209C055FA9A969D10A27EC9C85EE25B0B57B7D581FED99770EBA97C2161E8C93D0DD03BA67612B3199F5B7A3DE39F9BEB013EA22F2745855E7ACC8A685F7D643FEDB61FD50CC29AD7CB657D9CACC4903869CC94ACB809F96F1C1D931CAA74974AA793591832C7DB82A97F74D129BF616CBECAD5DADFDAF930B33E0A17C1AADAEF08F7EDF4A46EEDE97696585B3453F9CCC549E15B24D62CE779E7B9FBE1564C224EFE523B772328F8B6EC57AD3AD68F5A76F8F5A1FDC8AF223D10A27AA58DE90FF96BA978FDC4ACCC98F51CB5B6E25A5879CD66FCFD2CA2FCD2598B1BD10F9DC921127EBD768AABE0DEF7AAF7FA8A99EE1BF44F56FCD26FD157199F064D6A48C6D71042AAE6B7E676C0B5ECA9311CF77C5B6506774A8C9DBD5CEC55914E3335A8DEEF37B8386233DB465F78973C58BDC0D404598ECA09C1B69F5FE5AADA790AFF25F7D7F22A363004F663D5D0D975D7979A2EE328F3CFC880E8E41F9E29A90CF9F4E54852CFA8B66B151AF6935D99D3CD1C9CED6AC82D84BABE7BF5D1C6DAA76CC63B52090F5EF8B3665C59A602F94DE106D222C710B66227E149449471AF81663AFAC1444AF86C0AADAE17D754E70D945912511AB893D8C77F9B842D8BA113EF2A1A8E483CFA1CEBF781E07BBE9D8FC3E85271995C8FD565C272E2AD5D0A9829E18C795E27A6319DF5499A5EF8B70A6E39BA8CA7C5B1DE7A92A4E68D16FABE33C55C5A9229EE93A4E87BED13C88BBC8A84B681FA9E4646EF9E65ACE635117CEEA97711764169E8EBBE0FE1AAD827131BEE5EE1103FFFF15DF148F8B63E26481E5064779703207CD6E972175E2385BAF693A1E626D07DC3AAF7C6AC5326953C09EF500DCB0A7DD71D43D85AB8470FFD31F82EAC3F9FE478BA1DE1C2F7CD6473816035959519CBC46F75B6ED0AD4C078BFD2BF197834A569C8739D25B2A596B23B31B8A989631E3AE25DE7751AB48F0833CFD7846422C0115C58EA5DDF711F9C0F185735583FEA0DE37079E2E1F6E882777728E568180DD606F7BFF825829F3679C836582B777398BC7E7F8A0CAFE58729783B08F7E1BF4EEB067EC46B77360AE8BFE0DA8A91F3015958AF7DE1471B7D9C0BC21BDC8C959D51A71802653948A53429EC28A80F62E783F62F2A8F54B453EE9261E0CA2703A39EAFF9856F3D0AD44141E94883E3FA0B14905CFEEA762F5223B81F500F606116D7255709F697748EF8D89EF8187DCBBE55B741F82C7CC0F21BDE86E189F1D92619C955029988DD61C51D765BFE76FC7F926DE23C873F572BAE29B6936234B07775BEF1CCBD249D595D576EC1B91770D5BE6B4043E1ECF8F73FA74CA7A9F44C99227C83D9612A5F7B0203D66AF49943D7171C3A98E3589A2F673982D03DD85EE5454E603BFD68ABB6898BA7B0B5C91F3731AB2E7E0DA24980E1E67BB410FF50BA855C43E0407A45B274936E919FE9823D637E9AA47B26EFD755CFD5898B6CDE2FA496237BA54C5784F67DF223765941F0343C9363EACEF3F55DD7FC8C92557243E7C3D9FD0EE51214C2B25BADCC4B60CF199BC1D652A220295C881266A62C8EE4031A043598D7F51645B781A8F6933CEA9FC686D75D8DAF03A026E373B7A47BF71AD1B0EF2654AACE13B8F0C9F93B937E0215AF6CD076AC4A35E13BFA4461C15E204B70FD4884B9B95E14A1672765F29D4D84F85B463B85D5CB10FDD722A3BFF883A74BD0AFDAD996C9F3F9DA241BDA25CE878353D13708DBF63BD19DDE4B82F81C0F1343CB2BC07711631E24575752B39F7683FAE8FC3ED97F4FA11F9E4BFAAD70FB2749CC59B7AFDC8CC13C1539AF17E97F023C998C25741879C81C670A33D128CEED0856743B49923BEBCE10881D6A96A501FF8B6D951BAA8C79AC34AD4EC1E56298F1EBB39E2CD6E56468AD27575FE885B8874DD10999189FE65AD54FF304D4FBF272D3692A96DADDEF9782C3C83879DE260E0216FE361A738585CF978290F3BC5C1686F6FE461A73898F093BF85879DA244D26ADE488B1107D36DD86A467DFDFBED544F58A3B24707DBA3E83F97E859B9D7722E916D1DD914692A5399F6E86396DDE12C959B4794FF90B04CB27AD7C0FAE0EE35B283DC8527631B9F7B15890CC17487C0B6DE21B0C53DB7A65FA1ADA05BA1D60562062D88A82840C751D2B0C363F60274FE227D630FFD27CA4C243B25103D94BA458BF80D3278C7AEEAB4844E6DC4F320796EEF7C54B35E07930A2C7D7BCAF98DCBF9141A0D7207E3FCC6F3BE68916366B5729B9EE92FC8DE0C4746EECB616C4179AE0F7A6DF253A2D821F16EC290DE0E9FFC7979CFD8DF7E7BFF80940FF697555FA9BAEBE7D5DADD709B59D10E7741EFFFE3EA2FD77F5A0E174F7FFE8D3BEEFE268797FC8E47FEED787FDAF9C8248EF858F6557F5AD67F6F1F36D030FAAC8FDE11F6080E4BF73A93DC6133787C10BD941EEFC2C16393EBEE4926B839A55BCA6F1467A31EE4D3E079F038D99114E2282CB40E68B5B4BAD4050CC2D701516867137566580333996E7B3B9222E80AD9B9B65B622FC0D161002CDE1177F03DD68DE115EDF5E96F7445AD7DBDAF44D98924A181194AEAC43515ABE95BBB57922C1316D3B18E7BB27FAEF0C1094E5078FDE1966F885FAF5896C1D60E045510C5B5CA21E21916B26D2BA2CF14B48BD182FB4EC163C61D18B1BAEC5AB625F8F9A030E25C21F79FAACF0CF43BFBFCE987FBDDA9B845A58D4D9F82D2E6BE37781ED5775F890F475E0DAB92DBD0095FC8DEF76C48EC7633DFC07749171C9805FAEE3D7183E59D3DB5BCF5F4AF66EEC7FDA2E8231321B5A2D7E875880A3BC915DBE3DCC0B30BFA8A8421B46662C565DC732DB56AE49DD75745B63A72D5B1AAC811553BF55F2C6D9F9ACCBD5D4FEF5BC682F8E21A2B441A183F8D30285C4D2125E94E3DFE26DF047DD32D3C3FD5AD8AF5CDBACD019E9B217178A98F6C09EAAFE3DB32F7DEB95F7403B2F802FD49D0EBB4DE9FA9671D3E29E86A4F1239E80B673DA1F34D161D74BBAD140DBC33800421DD237DA77DB3EBA7EFD441BFE676DF4CDEA9F5DF582D7A165997D7269D8C2C4BA2D34A9957182CC886AE62AF5DB22CBB0BBBCDFBA57DAD6905DBB0AB9D22590FFC5D8EE82DC9369E5ADB1FA5673A4D23285F13CD6D0FBA40A76E02BA53DFEC1774E8C0EB22F38EC3348C86D3D4BE09BBBB9BC3551FE6B46A5E6288827AD8346D6F5A4843DE6A45FBA5555704D732E92F53D65899FADD72A437C3CB774DBB2DA3CB28A4B3D0775D83F4BC67F4A8FD0A7F189D1A5D6F6021B843D327CBAA1CD04AA82964297F4F3277B8EC869C9B013FC7AC9F6F8A532D58BB983EED723FAC4A39479FD1AF6EC88ABB9676C50A9A6C405AC4BAC1DFC1BD3EF84F5C3D47F7B26FB4AD9DBD105840BFD8D1AE9992C8B650EFA1AE87DF737AE002537E5FEAF27CB7D0409059648B5F2CBB6B3C37AE9561F821EB0FDF56397AFC5D95FFC55426B3B5B04FECAD1CF987A059738F72D678CA26F19315ADC8A7FD417896B29810D70F7EC4E77926CA0A4494009EEC4960884A174469973ED961F47E7B4D77599AB20E452B887EBADFF7F76473B444AC18B51845A261C4F15B8631244DC7F289339AD7BE75D3BDB35CFC8D5A90491D12D0BA71AAFCDEDC7826DDF9952C0074C51DF43B337FD8A2D52A770DD2FBC836A46FB27469E69EEFD5AFC6AC75192423EF9E09FF9CCA12776DCC081AC03782CC7423730CBEC283DBA82272B046A595D21D91B9411A23702FF2BAB824BFD81AB684D582BEC355C1FFC6267CB2AC137E83673E59D760556DF6C7099C9BEE4141F1934A818CD40ADD342827FC03EAB7D0D553F165B7842E9EF43CD5BFDC88F223E8B30DD703F5BA1B5A310F8A22AB0AFA2771AA327724EBEEB897B43CC1B05ADBF21D93954277F8953852C05DA0EB5DEE048C3DD3BF05A2C21CA240631359BEB9AFD62DBA528FE91BF06C1226C8D52C09E9080771C20243A19EB0F3095B26111C875548E7D42F337ED18D214FF260D2DBA59F26615D13AB293B19DD4D57C08A49353ACD7CD0838F5C74AE563C43A31395CFFC4C70E48A21E2118F4429746299A1F34AF205FA183DD789F6D5273C24FCC2BED2559ADC3D103CF0F3A76AF3391C7147EF1D660B989074C4C3881EC90AA6D722FE0589773317F304F05AF899482F994F707AB20210A760FD6DAA9F5651B2E436CF82EFAA279633E07AC7FB8F32EA23BBD8AA3677B63C19F6096C204C217CDBCF9EE897C4197CF14BFAB7127108F16F505EC2C6011DDC7117EF46269EB3CD25EF0D270246D31EE3BCCDC88FC2B25E748B0FCA875E164951CA6BA0A020EE7B9E7A42E9856B7CFC7E5E745ED5F048F8D2F1A4253F8965ACB89198CA218765248DE199E87E3065EF5E35D2E55ED99FAEF108E210418415E23C89DB23DD32BD73B7A8BC683A6C087EF02D495EC2FE94013F39F2A93CDEB1B7CA37C6249DE1156A70FC41F7664438CFB29D6583F26ADC0E6663772AB486609E79D218779298D367CC49574CC61E48011DD21CA4FFA6E13D2B9A233E5F64C9C3F33688FE06371BE10F33725F1B0BD559AEFC4D9BC1C17B4525C254E960CF19B816F36305CFF6EA6B944FADF167829BEA85453C55C24D6042BDBB84C59BFC367B19A612C3D31950640341CA488D39EAB87F02E774E9C31E51DABB29B8A8F0FFE0A4B20FBECBB93E0778AF4E7546D6434F11B25EE892A4C9132734269558F3436C5FDA38DAE7E5682FB493087BAD7046B7409AD0DCAE1E3E57E2D566D4F30B3FD817E210FC20D7ED42BF4DFC14F2A26D21D6AA7012F11AB299C7EE5CF13119632B7A7DC256AEA44ECAD5DD29BD053DFC597361ECCB38157C71290AF3997B493AD5774072812700548C2222C84F3A57521454B1C341D59F390B1BF04AE6D6D695A66A3C3F5566AC399443E20F2EC900CF369B45828907ACBD23FE9FD6CF7EC8335879C718F588AF2CE7535DFE22FA13E155A0F1326F9CEF6E00AFA75629759F11778A7C8B8A66C02D73C2DAED1958BF68DD3ECC8585A6562BE7860C3BF89EA407B027F207A1DD47DEAE76440B4BF89A91D1FF306F2C901F6778C33AD9F095D9D6AAACA776303F27D7E21A46F63563A2C2847316EDC87EE9F72688619E3C9DF82E5B7D5C811BF133E117045D3EC6F0434D3D6109BA4E27E481DD1EC495E81A7FF369B7B92C6ACF69DC489BA800591FE57024341CF88179C7D0AA02EDD7D28B9B25DB754914F11EDC3BA2B466274B5F133198038E903A71028E779C0D7B126EFA4AC62849651B9E7FC136C44CEAE4D8714C6BF8B688353047AC96FC469ADAD05B9D250CA86A3F1B9374D7318424D9C29F0136A36577036DB04F12111C00BE5DE2615BC2ECF008EF203BEC6ED3EFED18DE9F3F55960F2B4D339679AB2B31C5A3AA788BD0CF92DA60248902A513A7E25C6EC9B0951E4BD4062B08792D4FC97D15344B85614B7AFB72F2083FF03DBAC6578A24CB2706FCCF4F4164E12A5A94BA47745BC46B31ED07B673917809E6FCD8244F39DF6689EEF416C30C7D2F041EED9F9127C27EC34A713D24EAB3381AB49E6AD18BA988E1F3B4227E0DEC2DE95243C31F3D4216F1FE806EC6577C2E7AEAAD35FDE996BE8A6CB149C43392F824ABC0629BC08DF6B912F202523BC2288C1513FCFD9CC53B157809AFCB9EF81C4BF139ADBCA3DD14E9BBC4DDE15385F68B57F01B8C1ECB6BEEAC012BE396B8E5D2060614F144A226DAAF317BAA4C7788970C9616F8DA52E8CDCC4F10BBBC3DA61524E029ADCED3B0547AC8CD7A803A1DC614D15DA3415C674C3C99F6B9224D3053C3B1635EC2753E9C43F50DD109D2F0E89473A2BF09E14FF39BFC175AEC06F602B440D02951D916BAE878D1DD11BF256092FC9750409D600C07EC7660E20644BCD0F6046F90F9EF9B21C3D6863788B48B840EC03635E39BF04AA4768DC8CE215FC19C2FC82E58BF3724D1AD84868338D79E4E580EC157C9F2DFD14A3895C22FD54B61DA336585C4A3E8F6FCC89A6A72BE95B48C48FF7A7A9CC036F515258BFCF32C4E7EC3E748D7871026EDE916942C5896B415929992CA4E3DD4EE8565A9284DE8E46C85A5F7F07844BFD5B93C49E9FB484747C68258AD889A98038F2BE11F6AEEB6FD477ACA2D3250FD1016795FD8F607960AE076609F6BCF454FE4F2A1A6159D149FC71615AF269EAD721D6F0FB5D6A8D626E244D179B41C5750D6C12FCD4ED86F4FF703EFE0975A1C2463BF15C7C524053B672FACD85ED1E084BD8E5A59BF8C3469F53BEEA08EBDC556CE2106A8FB9A277EC5959019DF87BF370149FAB61F26F8451CCB9F1EB1FBF70A67499E462B88E87E8AA712D6081F189DFAB56FAEB3ED68A9B3C0BBB2DAA2B73B51F973DA63417725B1F76E3D329D1778C944548CF629B058A32C5F6A35BA5528A574A8695F24FFBB41865623BD582CB736512D1EDBC0749AF4AFD7C356E905DFCEE4BBEDB2C6C584578827EC9CD4F8008931280A34DB3ACDA7799A5E26A7268B4CF8177A8300532958DB710D9E1E83CFB5FC505A0D1EFA07D8CECB79CCA1391277978B23164276DE2FEF9E31A361549F4F7F447B4C73AD07790BE2EC5D13BD7E30EB46D0AAF273A4E593FEBDD8427A62AFD419C9AC9F3692B9C79E80DA81E433C6263442E65F420750AB9386D827DB65A4F4A825A88EB48A5ED1139208799844C92FB8C70C6B279C10E50FCDCE66409A0FA40DE92745D8115655DA3B53EC8BEF93B9274FFF39D4904933263D8DBB7DE95A749CD748A75C1ED22C5B1F3ADEF3E9944675E8018A7D876A4F427723FDB4FABC40EFDCBBB4FEF64A58CC1ED906CF61F4BD617ECE9EEEC152E9722BC4DD64C6452D92DEC237D8905492D2EEF68A7A22ED3488F986E44E0949C3B3F9220F84F43FD0B33806B491FAC757B9AF03D99E96ECB17785D6874E267C0C476514471B9FD33EC11F32E2F8F913E474DAF2501573CCCF123972AB282B2BB90BD2134C781A5566A1BAA3744CF7F05EC787F78ADA41C2609E0AC730229AF408AFC4FC148FF7B01D44F293E145D4D365E912C564EA88C17D8F6C1F9259D2FAF91194B663D341A6EE3A9B3BEA3A9EBEFA034FFBB51843B2F47EE742AD3F0D6FEE85A5208EE74959AEDD88F24B2BBF21FA9C716EC698E1F5A4491E4CFF519E085D7A3CA8BC4205139C26770266FC39DFC23CF1AD6A5FF81AA067BB46F45CA551A7AD765DCF83ACD73D99BA1C220BF7916F7FABF558FB760C07046511AC785D051764BA08BFDB413CFE6B6371B3505128E2608037471A2DEFBBABC9FA7885C867D9F09E6783A58C25E85EE28A358BB3170CBCBFE23CAF8AC0DED882943E1A19BB3A880F498FCBFCA89E7E386B83F8D5D60E4FD2EE514CE2EE07312E7105CB2C045E67596D91BE86CC1D5A79F8D84CEC937344234DE198EF3E05232D7EA46B11779C01C89AD4296F3BA49C3F91D90988EFD3F756245B5F27246DEEDB77C273A6F9F0198794768F9C9E47A6C556941B272050C7743FD2452BE5059D722DB3EB58AAC35BC055AEAA97E02BF27C440E1ED3E1D6AAAC5E854FFF263760EF006B8B012A22A4140A26F55DE44110B3AB84EF43E5FC4053BD537124C884DCD853DAD7F3CA0E1827B94A211DFF25AAD72BBF846F798E5C2EBAC73053BBD1333D95BC78BC336827C2872FA6060706AA949E07AC6BDE9823E2022A06187B6F53913CC804E002CB0683EB418C1DC3A5C5DE7DD26E8A61EC77B00CF65E90162FA2601D5D6792DE8B52A4B5A2E6226DB3C71586F48BFF218A27880F8AF73D784B8D50C87FB2A7AB873E25E547720CC27B968FE3FAF53357C27B6C1F87DC7D81B3C1929227F2556B511F211712DCC55DBB59D237154F1D8DF2657FE4E7A0D1447045867314C792DE6B917FC7B9352BB715739F079F4EF87C4851B15ECE151C473D2890659821FE035D33AB370BD25150932CA8AE3E99A988146987A6F2E1276C13F6228B7BB4A437D9C13470A27223EDAB36F46828E1244F2BF0E9B985E9984F20AC08B53F608A55F94E945D8BEC5754B48988014996C7077E8D95B00EF21C1ED6599EF7842F5A74FBCC896C30316B547A2181C99CBB47D248E47169EFB0073691D1A1F9D0232C4DF365E94364B8A532C3D9232C2A0FF4D3119F090091344FD64FCDD239F35B09FF691045F7A0B7A53DB8E2B3A0CCF1AC036D4F642E5DE8CB8CE1882E25D2639D8268C2939D1579DF674520393AB6D67C0A0A46A968CF34F891F2EF3B096B57EC8F3B447D852C52F0FA51B59F01D9082BAACFA8EB241C9C9106DD5C39ADE3F123AE777B4EE3D5F086EB883933FD3115194E72082B41B35C5FB995F29EE4C2B5370C75ED4B79FB633D4A525322F222EA2144B734BEF563717A64851DEE3D757A3B9873AC9C3BE0C968F9318BE3C0FB236FCA310729EF2E4E7AE839B1DBCD5DFA842A5B679C7F20BD7DE367EC9FEB8F8445AB69AAA93D9467785FE525C9D3E15E95359CF04A1D9C640D08EB7E122DD292D7232D0ADB33E3A7092EA428596032AAC0A27DAD33F80EDB63DCA5E4DD343A10DE84C827C6F6295BDF67E30CC23EC89215918C203DE451CF3088239A8EAC1557DAE0A0DECCCEB8728B526F81BF577EEBDD51273DE6849E272ACE8DEEEC037FB4B8C13CCDE940F7B01CF7E5483D854ECC391884FBF9FB9E38B7732E1FC92DE6489FDA0ADFC441F4113ED54446A15DB06F632C21ECA4BD36C1D1455CBC2EB38893DE3FF50499632624A0C80A3E16EF8EF73ADFCAF8AA82354166C6BC0EFCAD384FEFE55E740CE2CC6621EDCA9A5703110CB6713644D7F3511CD960AF14EFD2235DD7937AAFCC043EC2951ED11342F8B4D21EADD8171DC7F6303947CF50D7A8BBE2784E7B3613B42A576B1973D4CC11067124650E6FD3D40EB5D57A492F46CC854A5E3F9C864E7837CFF2A871052E7C6AC5C8A7E616B7A44187CA43F716FF5CB4DA9E34ACADA34EBB2C87C363AB117E022A6ABF9AAF22600D3F7A064B1BB21481C992A3EBF061CD7AB8B87E169A8CFA5CF8089B75C3E7ACB099D0F8BAA85A9A01437ED4118B8C3D040DB205891EE093E65C5FE221CF2337EDE5AE051C819219C0A59C460753AB2E325F537A5DA0C58CA6563D99F917D557EA3A4621A6CBD294EB63E019A817671337AD41EB145642AEBBB9670D26230E9FD3575531E6A3F17A19AD88BF7932061E1C4627F8B49522E1A6C3BE7E996D22ADAE6C9B0BF45844F6F20A7D5A606345B93FD07E842F1DBB60EF0A7361FC15C523CF72C9EC18B456297FDFD33DB002565ADECFD9582FB20459ABC1DAC2071E24F217A697FACF6DB7F46A5572FBC8A70A684A3FF449DB617A9053A8C56A781AB2F2B785498C10DA670646ECB3BE17591F4AD75D1DD1EA8D23BF4E69B8C8C3D774DC7022B863449F4EF52ED294ADF87B3BBA6391A18279094B07DC76D3E08A6F70C44177BABAF7ECE718360ED7A790CC98713443D96227F1B2541459134ABA620FF80FDC2593B7DCA2860C5E505BE5C7A1D66C45AB433B9CB3AFE605B680E409A8928B3578D708FBA8AFECC1ABF140B2621DC18FAB0D5BA2A686E51A6B3596D9C90DDA337F20AA6A841F9F73146B391B5159F53E714AAEC2096F16B6D709E4FBC2C3C751DC1AD3C28D2BAB323897826BAF422BECB79BA2F2071151AE80992CFA5E79618BEF2A5F80AAF9283A619C4D4737BF74E24C04BD2228BC99D90B2BB0C344455061B068867DAFA4610E3CB487B56276E0A01227EC272A95FA5ED777168EA7D1C4F91A28F092D3D54BA165DA0B3B7412D54BA26737ED2D9C6BBB4DD6F70D0E56A21B084B390967B5D2ACD1B38B03AF93801BFA7610DC38B32E71F2B051BD739D5EB24A6E50F551773F93BE1BFC57E209B0CB745637C9B0CD48F2D71893456DD18114D4A42566A5C5DE26DD67054C785A5C732CFCDE1B07B1D43B2EBBE29366F9AC98B2395382F80659171CD9AEFBF4C4EE36E6A80FC26FBEBC63BB7E0D5884885872EE186906038D6F9CF080AE27B7967683D22B9588E59D8FE4A1CEC2D65689220702DF129C7928F22BA5D69C8A58E87BCE88A89CF487289C97519487793AD695AE0DC149F90406CF89125908049F6B03F917F13DD6347BE7C1474729D94326A18B08CD61C8F94E5378BF3C119B2FE9B964CA832BA2171C311EBCB23F30825D9C7995C814253A75845E5189720A60F373F50F32F8E946E680C8C18A4BC763CB487AF7E36826B47B507DF2B4D26F796B7F6D2CA2D79BC83F22222971CC6593C654F9F75A59B77F71AF09EE3E20A79AB2BF895F47B3F9B8CE191DAAB8BF89D217BD83BE002F43F84C1E2D54F1BF8E6F61498A0A0F91E1034F23DD7851F46BD4FBAEA849701DAD37514DEB2244B84670C6042D7D521B260E5BA98E2D76DCB185B8B7DD42543DDD6D6EBA17E7200E20CE30434535ACB6FEB5E53AE2FE3097C747EFBC26E21DA6F865EDCB4FC2B7215974032FE75A79CEA0707FCE1F5EB98B197FF7866BB7686FE859D32E7CEFB7CAE829B8F8D9B23C8D6A68F54447345E9DA1AE7D5F44D7D08BBE2DBEA54FD03BDC8F196104F6245E577917D129714674574EE91C5ED1921DA26039F23CA351AF4BD047864433DADBBDA960B67B555600CF7D0E15CFB2881312267036B795DDA33CAAC120FDC8E07AB7DE3571A93DBAD0069CE9F7EE8E50E9CEF3AC5B46BDE7656762D1D7B5CAFD5FAAC878125D17B9969EE7BA897D41FFF82E7A7788CE8BA2DBC69CBBB9DD4ED07B0B93B00E274B5539D38967AAC92C85A9F058C9E959B21F84EAB691E80811F77AAF4F8318FF044E8DB906DFC9F1A4B614F571DF4B2D8FFDC27E53F134B4C4BCC1EC1EB0495CBB09D0A34054F17D573402FE9C1F7902F3013BD197E0585F9DB8A327E94CAD235D3597B22BE4ADA800E408D4D66E7748CBAAC1BA86776041FF6E44B586E8EDDB6825269F7D43CF0EE2AE4134E18CA724CE8B3C5F00F706FE2B57E9A855300BF0A033ABE048D049AE03E66627274B6A7D5733BBED9E8233AAF525A489079CC229DAE3ECA7777A0E1DFA39E83D7B6BB9637D732F991C87ECA6F3B3E38457BE4FBAFAFCDB189D24C89E1DA889897561774177E26C3AA2203F949D1F30550D9C68A6F5B0413D1B6142D744E745A6D91B604FA29FDD97AE39E34EE3B8BFF27CA4F5A6D33B4D732494B0B7B01AB654D75192B765E4C3F1532A89A970A21F69E6C448350B6F2CFBD4C88A64D92B6347FCBA9BE8DE47708BFAF6F19C38D5AFC61D99D72FA020D214E063DD5AB58D3F782C31B71F2206CD18234E9BEE12CC552E6AD69DBAA3AF560DF61DE924E2F98B418F3B58BEA21BBB3CCF92BD91BD22E0FDCAB38466D031068B1B6374CBD1A4F5A4D75983F6482A867C23A889EEF939BE99208613F7E7B82D1BE325F4CFCE96273AED809551A5B6C4CE94AC88E5ED01DF5372772AA4CC4CD4362526E4496DCB229EDB244808AE24B0C156DC092B8462753139834EAA6183D6D5FB5D5C139AEAF139AD498DC1DA5B0793256B5F44FF31EEE2447BEBCB69B9986B4A7A51C4478F72D183599196A16645A247E2F9AEC58A8B4F38BBCFC293F74EDBCADBA9A9ACDC7F5BCE65B58A97CC656DB4E7E854B580A456AB38720D70727B7F077E007B455427313E8D881F5B8D1FA525B226F16FABB4C20C57C2B185D21C7FB4E21992848B986283386EFD4EF0F6AAAD3A26135CFC85EACE345A7CC7DD728797416FB0002E0ACCE5EFFA4FB765E49330B7D47BD1C65C46C79CE80604E565F20FD1F9F957F10F700FD6913EC63F4007AEDED91ED32B89BA4248333175399A461E7713E7EF344F6A62F0719D9AB35473133D12AB27679564CE934D4E8B24C8F756D598E29A713EF441B748F4A7E55FF33CAFF42FDB8BEBFC895E8E079320D0533D9AD8612626762C45A67A727263A4B3303DA7E7864433BF2E9EB3746ACA12DDE9E5D31AF74EAB7372B69B36033D9E9CB4B72BC9290F974E667BD3549103E88BE9F5A87F101353B8030366D66366CA0154B3E66AC427250E969ACFC43398DE3E853E3DED4C9FDC21A210988A11F1D4AA3BBDB335EE7808798DFAB44958C47B77D9539B4A5187DD447F5DEFF89C2DAD26459F6486A9DB974DC78A60ED107E8AE98D993DEADE81D1842119387DE16C3E137876E134BDF8A4B953D8ACBFCF59AFA7E651C63D5FC3BE9F351B8F3B436E7FDC3DB7C47C01BBD8688F0DA1015C8609C7F000139DDE8E09D913ED3AC8CD7B2B26B4B326370A3CE0B933BF84B7093ABD001372A0C54B6656264E0A9BEF224C90536D0EA6B3D149CFCF678BEFD21B6743C03D4A0BEF9850A4E6463147D22647C57CCB0E00ABC2CE6EFFDBF14DAFF8D3A64061B5DAA9C94D49BE7C668A515C2360214B228289AC8C3B9CB7F5E5DE2B05C770549B47F6062C3D369B0CD89B3133CE3D354D2C392B505F191D299313A392F3A206F1642719CF4F7229DBE75960A198D0C65572EF9E1A9D96DA097F087C2FC9DC90C40CB066EE90DF24291099F3EF9B0D1CE18247181EBE791296363FEBD86FB8E2E0F057EDB416717CFA95E2A6B06738D3AF68D545FEFF7D34E1A4144ADBEBC05F7E6F0A9E23FF3DF40D4695E6A7E604E9DEF5637DBAA32984DAFC8FA4977B8C99395ED1939DB59567EA706E5468EF5873C89C1C15F576F78A39D8CF6373F68AEC43D29BA4AFB074D0611BFEDE6E3EEE6F2C678FA43C88FC6CAF6658B7E872D7990E9677C41108C6950ECFE570AA165B9ADCFF8D6D4D545EC243020AEEC36F2E7C96453BAC1DF71D5630B36742F09CB1B71B1C69361B2D8A64C3410344970CFC9B9BFE602B589F1934D7FC5BE824D74564CF154F2D15613322D64656A3397B665F20F7372EBEE2C61139B6EADD05EDCBC39ED52411356D22356B429F2AA2CD3DBB376F026082C2D4BEA88D49DA832272E62A3FCE584A2748C069F873013BF47A836EE6F0C560156959EA31A3B378894E501FF3A34ACF0B70B20C3A3DEE7BD13C2F24099B673D2F74D203DF8B9A17D5DF5DE279D17DADD85BB6B7F53DBE56C49DB3BDADEFF1B5A2EB63D2DB7AC20F72181321FA60CF504BF84570A7A846EA6E87CA67D42ACFC9369DA16336CBACDBAECF139E481A1337C0E724DB0CEC95A3538296388BE1957B37ED268F773BF8AA647C85714DC333959105E92CA6FC29599FFA0EBCC7D6FB25602B3D2FFBA4C69281F3A89E8F73A9AD2FE809AB381AADE6962BF16D1F4E2C10BF66FB38F14BFA5D83F4E37F872DE30ED613AE33725A3BC3F69A5BA7DD093E6ACFC491BB5F61CFA0C6B3F966CB367B12BDD491FEFDBE9A83A9F34E70DE9EE1D955BA651B1077B9D89E49C354F3FC5C8A0D5E67EDB4ADDCBDD7316C57783AD4FC76C29076DFFC15962E60C73ED50F6386C20B7D0AE1FB3143E1859895F62B2C5DE0053487D398619FF1E0E91E8FE8A47BC2A7776386663B5F8219C2DF91BFAF5AF4D482E178FD434A945ED0F7CFEE4E5B20ECC34F790E23BEAA3D617C91EF10BDC274EF617F9731DD5DDAA8E73119D2F9FDDE3BEE0D93E06FF0D8BCD95FE3D54EF1B7B42F3C310F64F72A75B993B2149254F7939F983A9F0D8103BFAB8C78FE0A8BB75AFB5F806FA8AD8827E5A93ED2E0086FB176DFEEE949FB7968B5B4A7E78DFC56BF219632EFF6F4589E9DE5A17DA7A727EDE7816E79D6D3B3BF547AD36AEFF7F41C4C3B27B8C979E717FBB94EC41F4E7B7E2E9D2FAE7E83FA05FE55EE2DBF92BF31D2DC4244048ECC0F92B248D85A5A46DB3AF66CD86242A69C5F02CD219EA223388FFCF7606A633C81F5D83434CE3689EF268EE647EF654F394D7B39E63CE1099D3CA7272D49D27A2E8EE1C3AE4F5B92C88DBAC492B4B64E2A6B07AB655B9276B02BBE356BE7F3A75F61492A3B12B1B6434BF2A25C8C78F5888E78825834533A73A2B4960169B90EC194A79A07836A9CADA6264D13F65E306B5A9BE07530A93C9A53EE8D8DD88F746252799134E6447E8385699D8B8E964B78CD30C434E4E69A286387A9B8C21B75302B76417CBED838313D5ACD8E1699CCEF9E569EF218F104222FCBBB29A74A7F815FA6999A99A2A6EF25A9ABCFDE95EC89D03C0FBACDF706283B151FF9788EC8C4BE853CF0635ED2B6BE5A35546A4C504754BF7E1D6B13B9B4DCA4EFDA4489E74195B5D7701858516ED943FD1ADD8C81E55C7FFA00EEF7DF5A36E6A9FC24DDFFB5B2C3E4C4E4CF9FB449B4F46921013BE259269D0E5A8BC8DED0A08E390CDAB455CE4796DEBCFAFEF9C43C483539E9EC045D3185705C2D7640E9CA277D477A54A3BD419D3AFA0C315C50DFF6D44286186629F3DC2881D1D5F9B651E9F09C63EE5C21261DB74B5BA702FC5619B8715712E5C3B937F90CEB61FB946F30D231624EAE4E7738F9EFB674743634DFE9D9E9D097CE86E68E9467A7435F3A1B1A7AEFF9E9D0908AA3FA5CC626BB6B49A3115ECA1C389FF55EE4896BBC55EBD9E7965FE954F09F47BD55F09A7B10558B6D9EDACD93BA8BF331CF451D2CBAB3C96D976779F334BD5BD439D3A7C021515108AC8D5753B978DA7D6ADD480435C5387E30551895F87E6ECC324274198B35B1E9970EC398A103FDAD12D3196E229E89B6279DB7688BEC357E5DE9F79ABC4233F68FABBF19CEB09DC53B2DE25383E59DFF44271E57A309C3BA9EF6E507F75CED1327EA149CD69CDF73DA16FF0BEFB2D07B6DAFBF6DB43AE25D6FBE25FD5CBC260C70AA76A45DFFF4D746A34A5454EDEFA2D5AA6AB59AB61A3C3EE2DDE9D66E45ABED1A7876BC9A698BD502B55A235A6D1CAD4618A9F6D3EEEBABEDEDB0965CCDE3D5C2F4DE1A55B68CAA857DA355209B992D7D13D24E787D90AB479A6A9411561C399E6DDC574A74FACEB3F88E5D10FFF6BF8BC89DDDEE80A388F5692F7255486BC30EE31BE885FD9CD3DA4D1DAF6FFC10DF2936C4BF39B162738B0C49B952AB10C42BCDF3B69758C9142B8DD54A39B952A056027424DCDC42215EC94AEF292F569AAB950A8EF07FEC2288C81D61E270624F85D49E8ABC5258532B198076D64A4EA540BAA57E3A27B1D2788F9588232DD44AB6D8D35EAC548B71B425CEC6774A2B3509AF9251CDB7D2EB03710F742341CF0DA6C31B4CDB44B50FB404C2041F356DA80194747AD775773AEF1314D9EDA39735F321D8CEFCCD9FA28334C7D6B83E8B9E2FA66E26B2108B21F3343EF937D7BDB3E85CFD9C8221BC2BD3828283D3AE99FC7A8178E4838EB951EE2A7FBEFD61CD19BBAD8802EDB0A43084FF12109D40C3AB776763ED4654E6325EA37315A29E768CE581C43DCE20AA1505FEC495A3DA9E94E62F3852C899FFF17EBC786F4E7B2AF796B99F5BCC6D234927F0EB45EC3FDA4FE2B55315BBE1EEAC623F59BEA3381F3B7BBEAC5794125244C2E17F7B58090DF9EE75646EA4B68708EB74DA68437BF6D913001FC838284C1FB81304A4F9A1B494D9E922EE8C4E3B520E19AA2708F7B06C2EAE0BECE5401F9610D3256A7B64E6A05E6FD026EEDE23AD8DA7D5F45BC69A4EE88F486F7C30FDED90E4E313E7ECA2DB12E31F67E88AD98AE5FC1035E2D539340CD13D6D899897BDB56A0F6C51CEB88EE8402F724141DC9527A22ED9ED031158872C0382C4C0B2BD69AEDD6ED27EE726DDA9D775887B07F88B5FD3A7E275C7BD275D533B3DDBF4D080187BB827CAF49ABEBFB76EE7D72465765C73A7651F70FF125035FE9D3E55737BC7B3A64FEDDC9EF4BB2F91ACE5EC09D486039BB8F749E127ED0F95B662DD78553B5EB572BD4CEC23E49589830B3C639F037DA6BE83D5A26F190E7FCB36D2DFD2BE437BC477FA45ED3BA27A9F70916704873F7B37055845B0070444FB64255885367101DB2DE59C6E7FEFCC7341837BA038BD46C57AD557E1351E4527A8A8DB30DF95C3383559D9F5DD9EE8701AFD9BB902772D897E471CA91AFFF2BE5DCB8FAAB5C0C6B4A47689EF94F45D73101EA5AC4A9CD98E4EC54731D52DD790C5C17313355D379E69BCE7AE080A17275CB5847E035C4F9CBB7B7D825791E7B2D83B9E6ED28687169D653BD7C39EB124FD962CB71ABAFEBB3CE376AEDB0EE8E9A72C8E14E533A5283AD1721BB61C53157D7F1456CF9ED872E11CB3792E74487B77E653BAB3078626518CE97404E6CAD77C9FFCBAC5B7B18C60D88BBAF8880C2285F7F48BDA21DEB7B3F01E98532ED2BF7B9BB40799D9939339B4294CC5FED2AB8A0C26B1EABD39D6A92F142BA3AE4D49FF0C1A95DFEA183FA12D06A7BE53DB93CC0B2065C67E1695A469C472BF1F7028D8F4E8C52CBA5BC85BC8A103A0634E77127303F9EF2E73855BE719BF94BF0BED7AF4BB0D62BB776BF44947C729FE352C8DC5585ADC3B543BE47ECE37ED88EFB22EA2F1DDEA7E2E64974DDCD26A2087019E9F4E60A12B8BD70C0BAB4A1BFAB85D9923C36A7DE8FB88B2AF5405AEAC7C3C9537A35724214306D31C8762E6322A4F44D5523A8F6B36B8E5F9D1EECFC8468E64287AE0474FD1BD17B009B3AA21943F2D8A5044B12165531F7842693FA9CA65F635C1FF6647D62D4118BD688A1657D446B694B0BF60F7BB9DC8B255BE00546C2A5F00E7BFBDD91B70CC17104579DEE40D48F8025A85BDF20588BDA5BC01F016E4EEB4FAA181CA0843E73178CFEAA8D4E429D60BD119DB0FE03BE12EF13E6B2B426B20595E62ED53E05E4766FC11CCC2FE333C7E03F3061D6673FC5EBB96F09F4073C88099C05663247D5E114E0A7B35EE7A1BCB097FC2937484BC624FACEA1084D7E8C2BEFEE90BCF8F3A19ED6D81DE0E9884041F304B01EE7DF6803844C8935ED7238E11C4AB29AF98F66CD5CDCE4D6988897A2451B5147503642D55742E50BAEF30E5A9B88FB2B120E3A28C4AE327F727FF39175E57FCF51332A81A7904849C6CCBBFA3496AFCF70FD490119660DEC54ED916D2FF16D738ADD0016240360BE9D8CA520BA57D5514768555B847345658BBF9F835AC0FB2FA93F631AD02FBD88EECE35A51B78FC9320785295B3E7E5D81BDE078A7BD007628FF6D97A44FA2A3AD16DBDD72B576F3A417C0F6A4B521EC833DEC506985D2299BB10F80A422CBD3432F405B9DB293F002806744BE92B6E6A7A890EDDAEEC396D1F645AB605F66BCAFA6FCA5B0E5C94A977B19C7966EA590575E0E912DCC2B8913E6E395C6FA4A214B4A652BC69027ED62AC678561A590572AC61E13B95235B2A5E295B43D11641230270CE1D3C1865777681D59A9A9FB700A0DB2F9B495F274BF6B51EF3C70D5E9FA4756B2F53D15C846485643C8F82A67E928CA56DD39396ECAFD23AA51F498A88E6C7EE6B9C29E7F88AA3391CDB69B1277DDA1F2916CBC5B5BB3F863392156F17BF715C5BDC54A6DD13397A50F4BC550F8EBA2DE26B1952B3C8709AB5B7A54F67472BA31F5DACE0B0BBC286AB9432D8F2BAAD44F7801083EB1E72C7A1D385E29D307202C71DD0B206CF792E64B98C7ABB4B357C17B7DAE88E7BC63CD766FC4F719C6B67B2D1027D43C091996BB8A2F5C6EBB9FB2DC197BDF64BB9FB2DC3907E34DB6FB29CBFDF3A7B7DAEEA72C77F090B7D9EEA72C77D2C9DF68BB9FB2DC31E5E76DB6FB29CB9D6D9937D9EE19967B417D876BFF8FD8EE63F312AB44C013F13D8B348784EDDE51B6FBC351DB3DDB721FB0FD0DEBE36DB6BB53F575CBBDA8EC9806599A225B789C1F2C0FF31A7892B5FB33651F9FB28E633F926E1FBFD7EF45273D433D5AD444CFEA60BE4BFCF6756872053AD336CF0206756B1A73C13D7D8736E37EAB6A159C1ADB814567D937DAAC391004E55FF4A9FC846DC17AEC9DE04C21D4032430D92AD8ADA4354E94D52E65FB8D408B0778DFCCB29F697F6255DA5B6CE587F1AAC44B437D1F36AFDC68CF99BBDF657A0EEC4078CC489BF9E2B8887B647F4BEEF10B724292F67D92FFC03E551CC862BF51CA73227A46126670D7E78892AC70582D4B9B5BFE5BC9616F6FB4DD63CB7D9EF65A917486AD30A05DB70C3B9216ACED6BB282A490D01FC3E994BBB9B055D417B1D4EA08F9C7B0A6F298DC04E9B5D3EDF5543691883F8EC3F3B17C9139AF45F33DA285B9C8EE80ED202A5E92F42BE6C6B1352523B5CA0B0EB9D05D6BCF119DE4846CFDF5D6EE33F791626F5F94E323E21FE861866EA3B773648170F70BEEA20C2F216CA62271653F6983CE1376FB39ABFDB013D4A9939CB3DAC50CE513763BED778A6C2174C2633F447AEF441B116FE4A904B2160CFDB58B881BC91837EB00D0589FE93D052BE2B113E2B573CE9A81D5417C6785AA7EC74547F111DBF1E3FD8F56C253007F5220E6E0A433AEA2EC0EC04AD40AF676D28F94AEC78AB035D022E88F836774A114DEA1E3B17BCE7F8BA2F71F8DDD0B4B5CEDE7A3B1FBCF9FF4E8FD4763F7DC1DE24B331D297C67EC1EB2BE24A3F822F2EBC4116DE2677A1CDA36610FC6F155AC82986F49D9FF984024F46E437A00F69AE558407649641B87F62E69199784FD1F59C6D65EDAA791553B8F22BF6CB3C7965AC8169D6EB1B7D3717B5B5A1FCAF269540AA63C19FC5C053DDAEE2423DBA13865539D72EF44D17F655D2BFBD349C4C89B7B27336EDF89E025A115A8934EB5CC845A226BC24ED9C7D2F6CFC7272C45163BEF2D88B3113A31DC6069C3AED25712167B21B6FDED84750C3FB9B28FFBBA47A2686BD63F5612991CB1C51E657268767674A7BACD5E74AAB5039B3DD3628FFC11535F55A295F4D3ED604D66D9EC9758ECBCB78B6CF64B2C769E9C7E91CD7E81C50E6DD05350EC9B2A8F81ACDB7DDA66CFB4D8DD35A09F8FFD6F7675BA8FFD5473E1855A82CF721FA9F83664B662D2EE1F6B167B3F8EFE1B2A13E898CD1E5BEC2A23A1166775900EACDD69D536D37BCAEA4C11E92C476C0B784185443BAEBDEF904D4F9A0369D82CF791017E87BCFB30112B649F6A96741339D083389EF628A48D980A37A98CF2C8D3E7E958A1CD53CC6A81D617B4E76FC866991146CCEE7B7B3A61774D587AB1AF41791A78DEEE45BE8653D144154BFCFCE95744131396F887A389D9B6F37BA389324B4BF4473A114D84AC3A174D4424A3C6DFA19366D824BA4F84EDE5B0DBB3BD81F483F4F75DAFA6AC3CC3EEF60BCAE660597F34E628AD8F9C135B1FBB531147CCD448D82D86DDD3EC96B6A3AC9E623AE29895F5FCF9D35B6CE30CCB38413B9A4FF542EA39413B1531774CE502BC391320959122EAB33EE2D7D2BD5AD02D3FE6D7D2BD5ADC41EB437E2DDDAB95C836517E2DFF8C5FCB64BD2EE33BD00623BFD6DE0E92B6FD510EE4BE29DBC48B3D4F8EA93C507696DDBF1B9BF3C8DE177D1A879AA56FCB5FD37F0776FB39AB9DE83461B73763BBBD3A96D9FDB7CA6E0FCF59ED985693B0DB337CD1856993ECD323FD2FA6F82ED9368859E6B85E26DD6F11B3B0D771D7D6C2B46D1691E7AEF495C842E9933562DD3A2BD9499BFBD0C6944B3052934A0525A7AB0D54865DA2132A68F7C1A0DF85EC5355950690E7BA4D2527475A599598623E8E8CA12A1D2E8A8EADE26708FBA9439A03D9836152BF137F27FB764C0CEEC038DFBF72AF8950D87B38C55CAF195EA52A6F76A8996C723F501973458F18A17F82C6439E0D9155B3A0F5A88E3315B49E35079E02613B8BAC55FDD73B74868FAA5CC8960AA31C88A6D847E6493DEEA75A8DADD56487915290E87AA39DE8D879E05D79FB898E9D87B34DD48982CB4E64074E3BFB3C44F5F9D25E9CE86E7EE9898E9D475406BDF544C7CE73D0BB493B919577B47CE444968E46813F6FA3D7539EA9415AB036BB5C500B515BB2EAE5120AD43ADDC5FB135392EA074F381B0525CD41A7147C63E1CC5071884F45FD5A966534D52D235DAB896BD413D5707660C98CE08EA865D4E1AB2A9853D30C10F1AC719F2B6424DBB28E4E7FDEB1A735443F4CD268C7D16C018D23459D83F4BAE7B89AF660EF7235D1B1A72623ECF1EEA3BAC07447A0A2DCBBE178877B8FE748805B266BD380676C77ED35BA50592762FE4898D87B8CD9D5C3D56A62B5D03244B7ACE3BF3CECB2257C0E7698057D8D8FA44F6E8A93DB45BB1DCD8788E2CED3A4FD19EF258CA82AB99AC201D6A9F45D086DF028CEB5E5C9ABA5AC931F3C4DF6C3CF5B79F9BCBD1D2677CF78AF67AA5FB25A2E63F7C29E4F763DC8ECAD26665D4C44D6EBD18AE3B7D4DBA17B5556DF63D5879C690376BE31367D53CFD9135E0CFA8FA4F7F07110E5EEB1E610D5311FF3C05FDA614BFAF0D163EB031326DEB0DA6D346D4AEB4927A675E0AE8159A3565405ACF7008BAB54A39EF319B34AC444A298E33BD2FED1F3A2ABF11C8154B65A4854F62A6A39E514A7CCCE9F6A72939AE822A45E9CB1A6D714F31395CFAD9AEC16CF52FAD6D9F054F7B5B45120D9444E9E570AA5C6156AD976EAB3DCB1CFD88F645CA8BFB1AC50D2254B56606F4C31AAD6E4501EC84EA359F4898C14FDE9A2F37F9ADF471EBB137C43F67938BA37EB18BFC7BE133C25A3873F7379A2FAF084D43B7DCA20B1B79E13F07424A61AFA656827A44A9AF75BE83DA03ACA9FBD85D27BF6B73B7D0B0EDD42CC6BCF4021C58BA318253FE788AE817D273A66A6FD9889BCE88BE9F01C15CABA8F433A149A7D9282D8DF06FE22FFE63A28DC968A9C09DEAB3E75AAC94F139F093DFDA03A4DBF7B9C94253F2C0D59B37606F2C769234C69D109C85BA7F01FBD3BA2BAB22C8D2BB1D2A57B8BF53B97334B4FE23F7718959AD6790AD43BF3246190A6C10405EECEDC025B4751CDDF694E7414CB61519EA0CFE6511D24D302E1F9323C65769C677DE4608A83982B5AD6A59E6E85E8FD5765CD9D8AD5B2E5B1684632E8AD1288A5CC5119F41609D4603BEB940CBA08FF341D9D3D8D5BCE78A44F4EE31EE9705A6FD32CDC13FDDFCEF05723B9E7D84A392F011DD7D266DB9C3ABD9DD8DB882B6DC7DCFDAA7FD456805D700AFA4E60451602B274DEC6FB2F95CEB5A3BC3FE161AF7797EC01CFE8A4C91D1858B7C5B9C78099DCD77D05537A11A7A453D4457706BD67CD08FD6A205755C689DE23F7942E19D752C4FA644DD633F01C23157BD37BFAA9CCBE282744E4E2DDC27F2A26D88CCC3D689663A662FE5CD48B651DC5DAE6D23F3FE5781BB2391EEF545F1FAD8332576A88EA0C31F70E7DB27C7D7578B6F9576AF6FA7A40D6C44865B58AAEC439F6948AA936F032131CAFB73C41A7EEF8831E57BAE06FEE4869F832E3852B689E544FDA5BC7432D149F08332B1FCBE8A113B28756CE10228AF4869578FFE84D277318015D2DFB25D245D42CA8656977386B299A03C5755AE8AE6F4F47F9B2CF3D4EA269AF3C1B3096AF273A66EB794BAAB3E289CCA57ACC5F070B7F895A1919CF35B43ED88A5BCE6FE077D63B3FC59D79448FA175C2D6E2BED63A2F862D24CE14E5BA27A44694B503EC7DB41233B2D2BA134FB70E459D0DC78CF44A9BCAB0273505E1257E15DDE30AD7B697AA99A9F04469618DB6AD2F98BA237309D071A97D79360EE7AFC6910B116BAA947816F034AFC7F4441C03D1B09B951336F58885CC9498CA5AFFDA2EAE03E9042AC23ED53339889F59E6E96A1CAE893D78BA539F1648D6B7F4880D471739BB7658ED242289723F7999C5518C33549A81CAA4893B57887D8D93FB525942DED97DED69EF329F3C05CDBDDDA34FDBFD4398795628F718C4753C53B9B75A282B46E30E1FFB540F8C40E4F7D82ABF87239B8790795839DC09EAC8DE8C06C353E64CCB4C0F5519E10485BCCC30CAC92C90BC9E57C3FBDA9DC9603AB12F81491CAD38D89753C9DA5747EDCB90FB0A658E9589CC4A3DA303FED4937D4C8EEECB469E742226AEE3BF8D08E7019E590547E67A39AD282B4B754AD93BAED8AFEAF851DAD9D5548655AA26EA186D1296EF8FEFCDF1E619B45952B56D71E65855F6ABA9C4BD5138F36A97AE8C4A57581DDF576DAF67FFC396D1691351FF83FB0C9CB6AC6D6BDB51865DA3AAB2AF9A514E1AE894B3ADF649FA9C833EF37116DF51FA341DF7F8DEA64106DFC8C93CB2BCCAFE8AABE7E6096E06EBA399DC5758A37DA16360FFDCBEF2A40926B8195776CB7D8D7319FB32259E15E30AC74E7090CF27A015A47B481EF40D79532611A2FF67B321D21D298F562480164ED724BCA5228129EB644DC25B2A12F84E4FD6249CAA4848E71A208AAD75328DF39EF2760D594F820B6AD5079C41E184B6A875AB26B318B8A22A5A1B73EB63AF709C2F628765CE1711BC42CB22E2FDDB21F348AF93C8474AE6EF8C16D7CFE344CDC2D43CA859A89612B90F6A5A4D32FB81EE37ABDA41ECADEE3C8F17A2BA5F646D6142F9FCBA519D2373DECB855645A78192BEBFDCA05D6CA34BB2C8BBCFC8A0977A3A70516637E9D3BFB3B2E95A77AA8E87FEF6FDF1D276B3E8817D0EA8BA37CFD0C345FB4365F7C1747217F1DAF1E2FA65D032547FE1D08EA11D12DEBF0ECD0ED93FB370549906C431A74E9BE78E55A785BB167ACD32AE91A6502ADA7EBF60E772A61344AF09B790D177D743E61D7151DC54D08DB046E003473CE9841BCC145F8DCD1D596435A2D98E71D72A1195759E090202EFBCCEB451757A4EF8E038DE387A4D502AD08E725D6F6C72ED9841102C3837FD7CA25E4C9DB69D7387B7CEFA073A9D574A06B2248916FC1F2D4B62946558C41BBB5E9F2BD1FA79F517ADBC6B1055397EDF74E6B93D3A013AE1AC07FDE7FE42B8F5CD14DC4CDBE81BB41AE0A65E33DC1C8F2CD7B62FE1869E3652FFBC046EA47525E1E6B469B5AACF70E3D7EDB2845BA7482B0711DC8C46B72F75A30BE0D6AEA5E0D6A4D56C43C1ADB3A3BF0A126E06614518C1ADFDD0232DF062B8357329B8854EB71FDA35865BD8B8A1D7126E3659A7C49D24DC6CEC677F31DC42927009B8D14A3DBB3D61B8D9E11DBDF625DC6C3A5BAD18C12DB4BBFDFDA5F8667BF314DC6A795A6DA7E056A35DD70209B73DDDC8DEEE08B8D9ED594F7510BA046E569082DBDEBEE907F229448B77F234B5BD780D98D5E864D641DF29EE359191E5D7113971555B54716466C0D2D358029642D5F31ABDACD37292F6117F2B972D4B3B3BED3B91BC15559983635D957A1B5492A8FE2A2413E6F00A14D1E10831CCBEB959D24D19C429BFE2A63E7FD2EFAA519DE2AE20239ED52415589407115BF4884114F9D65FE3CEFB8B1B6F6822AA38CA13BFAF3E67F336EE4933FF8215314F791EB09DAAF745565D5D9E81519F3F3DF5F6BE885A3B2F83FCDD2B26423752374F1C2BC4BD032AC376012B62A6719BBB48B433A2D8676192A07AAF1F43C4839D28A688A073857D315C8E4045702E31E91570A115155C9C1370390715F4C1005C3A7B1D2E4E0C175387CB39A8702EC1215CAA4D1D2EA6820B3A529E820A7A219E858BE04C0A5B68450595463B0915919B77295C045430293C860AAD28A132DECBBEEE17C2250B2AB6674550217C937346ECC4AED53C28D509AAF83A7C4456F81E7DADE34CD4AA5DE0CF97A50D3254314FBC43BF521D16FA9CD5CAB3EBB4CE45E05FE8072DB204541FA91271D3FD7C522D3AF4A4107A334F05551D39A38C57F86FB06A3BDFCD8D4DEEA7AE554CC8CEEB6DB12A66978CEADC0F1319B9B26F3BFCE2A34417A8A315AD5A9F9FEBDD80EB28451F1EBA53F4F5A927A2EAA772594EF6CEFFFC29A367941B734BD246F3E8F429E1548D7BABCB1AC58CCED8711E8AE88B4F9AA766376813EF556FF523758B72366BE4C73554AF21F6188F3DA951C357835EB089997C981F3F50F9371B54C4229319D304EDDC3D7A8D734728E1B54E6BCA71B7EC3B9E5AA6A6BEB34F955646E765E17527DB724D94858EE739E117AF69A72FE7871CDD460F7F51AB027CBCCF98B8C611CFC4CCB58F4C5C434C3C39732D63E25A54F77990FFD8E3890151BDA7A84951B1E5269D4C46990EBCC3A9CA4DDAC1F55A708B5C003A9E70DF956195672D64450EE73FDDE9065D6DEF51FB516D86989FE8548E7B83E0AB11FEA0B46F43F306EDB3BC8E8DA8AA50EFDFEBA8FE4778D74DF83792359DA483DA017A3437E1E58EE6A8E9DE3E865B86BFAF76D4DB6DB76D33C30B53B0A3AA4CD16B40F88AA4CF08B89FD76A3C77A98A51239EEFC51EDC1D2A5FE15D39EB2FDADBEDB17BD4CB5CB523EF1FA6AE44BEF95DEC9B57B5959D50F98C1A090F782D97F4B0697B43B5254F21C30CB2F33ED4E33045BF9A71560C216B9F3BB54F3BE1DB8AEB79710BF0B94573B1689F53C2A5F91653C1DFBA4FE5953AE5EB15B77F70F7CA47ED46EF499F2AAA16B5DB2FD0498BDC3FBAB523EBDBC6BE0B8D1314A5E88968E1044589CFCE5394EA97C4B53CE96AD60445C57BDBC1D36110656D1B47623431DCCE6369E7ECDDABF84227A73CAEC97DD612FE566D6F6B584D64F314EEBD715E7129D6A28F42F5044C774E06974237B90CA8B645DDB8D6A15D507E3B516B8C9A1FA381BAE8105CAA66C08F3436D0E5C076CF63C0C9FB4F76BF398501EDB9DA6B21B1D76AA2569B75CB126129E176DB4A5448BF678F9032B5D0CE88EA6463A9EA09574B71FD9AB44FB5C948A90C1D43D55C67F647E870C7C3263C6DA24EBAE71754FC94670D3F8F4444B646FA11E6C5644BC5A55EF31357836BD10A8911A22729F7B500363CFF3CD6ED5C46D3E2D7CC8B21EB9765F452E199185CDD552D157EA43AC6A7B29ABE1CEB4D845C82F775F6127ABB5621EC6991BBA395BD6FA9EB65E97CB2B2F72D75BDB4DA99CADEB7D4F5C2DA1D1FF8C8319F4DD32D23EFBB73D2FB3E0E658CB25D3ADA57082B6B19455AFF267BC7B112E1C94AD451F209E021666DFE78572F65BD4595B9056711D7F4221FE9E23EC245DBD46A7A17B2A65144E8BDE1E31D470430159DEB4D91ED826AE8C0BAB5AEEDA0A473829DBEBF096175877465D90937EAF4C299A5D2B6DB895E2B51BD7A8C99D9FDB972AEE8A5CA166771F07817F2E4CD63DDBA76CE397A48ED2F5DAD7F7C7FF454E513DCA8C97A766847B086FF13D5FAD91E77D2D7921E77F6DF3BC2E31EF9F2E133645F3EBC9406EBE4C2EB1F5CE601252A4B7940A761D71BE7E099E4F8027BF3A507B4402BE7114F80075478FDAD8B3CA0F08391B59BF480E69D9B3E78033CC7912F9F3DEE21ADEC39D20B3AA6D3F513918A9370331D37E571F7BA3DA73D101E77F6E5CF24DCFA74D24E18C1CDA4FD18CE857023D99A825BC7EC7ACDBC825BA7407F15238FBBD1CF29B839ED49CFA95E16A9809FEC006E39C7E8870DE171CF35BAB4724DC28D6EC40EBB126E4DDA8F9DBF186E39A792F6B8CF7AB6272315D532ADAC7CD4B6D1F5AC6204B790F613345A177ADCC3710A6E569156DB29B8D974DB96F2B807F0B83794C7DDF3693FB50BE166150FE016D837ECBF07DC02C2E47D14A968D3CA6D15A9B0D03721B8186E981A9D845BFBA6678B38D29E9E12450F84BF9F6314B0B3E8930BBBEE1991A77D0E3FC9918E94F43C96803BC8055DA269FD2F681FF177B2ABFAC59D6ADF6AA77A5E64F66F305E068F7EA8FC60BACF932B0ECE783D450C537A3D17A3DBE637C2DE75E483A87ED44F2E799CF407C72B93DE5B919EE1E43CF677F9CD99EA8111795BF7106B2B2B4FF17D5558DBE8BDFCD1F88288632A8FB1B6B2F21CAF696F79D8A71DD3F13EE641963C4F546A1024C5DABCB29C5F4E166464917F382E63E871197D6509C7229D56D8AD1FC69064C460BEB6439C0B5988F2597BBBB253B6E787631F765EBB337D657967B5E0BE1A598F1FC690444C81B4FF5DE0B4A75B271CE7D4D90847773C171BFD66DE8DFF3A3FE4C9747C6F85D5C287FD7B5F8D2CCC37C71B603B27230E5ABC210F6BEC0DF1861013619211878FC41B44A69F1671001F16B346653F8E4BA65FC413FDD0413163A2A01B75CC3A1D6F48741588E30BA7FA241CCDB40E9399D6B28EF27D99D63CE1952CE0BCAAE3123D4B4FCE37E8491855D0F5C3208C16D1E468D2E92DE11FA65957194388BF12F64293471EBE982841DAFD5DAB9C1B91BC47EF4D6DDEEF378B73F2AF8368AAAF98955A242A10531A714AB94A47AD121247DA5A37EC3D789DC0B7A0AABF598E100C6FF16F8EAC777BA76222D01C00ABB95E139027EA59939DEE0EE4E45C15E7189BB3E7C112757737217AC3011AA8B5B1EADD05EDCA438E19C71444FC22BB53CBD6AADD844319039195074B7C67C855C3F19E3F7FD276AD26DFEE46F9B281DA4051AD61BC122DA21FA88B138B788D818819DDB3A89240FD02FA2E88DE26B29B18621FA02E0FF3905B66D71F0B5A24D85D07DCA9E24C2C8438792A1AF2915888AA9E8EA32147622171DE19F2B9CC4E3A3682A81A7424F42B3D97F75C9D1FF58E3AD5D2C53EFC5A5E75746C247A4AD68A8DE44C096D6F62A724E12EC91B3FBECF3CB4C12C4F9E16AB3991CF2B7C619D20E9C31713FA44FEB8981B502B9CDFE3F4608F6C7D6097B92C9FB81346DECFE25D72E6633195712F2B1FE31C729E42B0677F38BAD456EDF0AD3064BD57413177B137544E2768C4B33FD8638B9E57A5D44DDB393BB4D71ADF3A1753CA291B8DA7F7A6FCCA76564D4556FC2327615850F819E5E1E7E2FE381286625F6BD1B1AA9323EC3EBBC7CF9F1A47EB3EACC2857B0C65EEB491AEADB072C9599ED1BED6724690697BF3A37B44565812921970DC5FBA47C41792150DD21B6C26EB2CA27DC93DCE33F98E9EEB7E92A2C38CFCFC035C149DA054F757C74D443945754602173B455BD0B2491C699FAE2138A8FB20DEDB2C1E8DC4861935341A5FD43BC7360D55E1A34D58417D8F3ED77314EF2B31B7F544A4F804FC02FB44FC2D156B93934C9C4A027E3954949EEC26FB283A3FA3D2367B5A13C73D48223F89EECEA4C98A2E475D741CAD4BC9387F08D0DB04DD528FCC70494E2A95B1A1A82F73207A37CB8EED3C638B703398EB537EB4CE0A58F1BECD181C44D81CDAA23BECE2663716B191A0D12E3DA7AB15D09BEEFDF50AE96A055AED03F50AE96A05B2173E50AF90AE56405DDBFBEB15D2D50ADC17F4DDF50AE96A8568E6E3BBEA15D2D50A7AC7B6B7D72BA4E3257115F07BEA15D2D50AE0E45CAF90D37A35862ABE41328B7FDD37FD40CE35E0BB736825C48E1CC235DAEB34A9BF69DE30EEA6F8D327DA1013DEB2A6D063AA1F2275AA87A83E49A79A3D33D45A4A3AA8EF674FBD6E300EACE3D343AB7D9E1ECA7199ECF9A1EFD81F6C19FC654D55EEF6FDE3E479006EC3777749BC611AF97F710BF00073FC2214B9D0EA35FB4C45244366AA23E6712AC31FFD1C125EC57DCAFF5BB08D7EDE117E737E1D55465469E5F04ECFF00F93133A4E64AA0B6F9F1E6F081F689F5DE137E748C683C372A1206319A1CAF04754E0E20C7F91EB9B805BDFA09D9A026EFD1CBD3624DCB87E218A375491E13FBE186E9D620A6E86E3D33E454589E174E9B58AD3B4E974D581CAF0CF773D7B7731DC8C744589539DD03E6732DE80DA814904378E6514A20CFF1BE43A5F0837E1D94BC0CD2E88F805E0865D5B79093751BF5053F1866ECF6E1FAF8C48C34D78F5F47843A3DB0F646544E018FD7DA3A62A23CA3DDBBB5159FEA831B81CDF82744589EDA132E2465446B4673DC44BB8133B7D72A3C5356A61F7C2FA9874B5024940D42B7455BD82DF8B2327E59EA24FE7C28806E2F5E7631A974634488BBE20A67169448364D605318D4B231A224B278E69C03BC65EAA777990410B49DE265767AB1F36BFF4E74676FF8773DD13918CD86A17BE7E65B98B89A51FF0188B88ADF6145846B5427C1AB6743F5E71504CC28C57951EF7C8563DFB14F8B84EDD7C27753376518B58607A87E148986175C290F7C14C446B639891EDDD44C65A25BA1B4CF6245DFBFD111F507D14AF959191C8168DE0067BF492880169352762068D56E23446A35D8B9FE0CD73F6AFA8AD08E29BF9E6BAC34E64AFA66A2B44C794A83B775BEA9BAAD3CD209A5131E5CFC71503531D0C597D80DE2644ED3287ED0D91090B59C50771896816C97B2A21F67A25043CDD88B5BDAF12E2201E41961FFB7B65573DEBCBF1AE9497CDCC8EEEF45805C4EE5C05845EFF001BF0780584D64DEEA21804F70A135108EFF2ECFD63FE6A59D9FDC6ECFD63B9FBCA12270BBB7AB6DFC5EE78FEBBC59F892E7CB1EFAA53941E81D08EA710C5FEDF309DAB6FE99E179767A26DFBE6F45C366998D0839319AF91F7143EFCC8E76292FE21F760C7B9ED5E4DCE9FB18DB83F8DEC5EA277C9B9C5FCD3D1E266C393CCAAF362DF1C2C7E40B2FD289DDB6BA66788A4736F9A9543AE60134DBC8AF694CCC82E6870630FED5D0ED3D0CFD60984F6F10CEC702AFBAEE8BE34477613231885713F1A4BCDB90D53DEAA9D9C151179AB806FE9EAFC6F80DBF4A167EC26B7F3293A85136F03E53F0FEA1DCC365861C288C5D3CCCA2157CAF3FCF632E7F76E7CB23F67629A3B9E57DBA6E7FE5DEA1542DCF94D333D4E7A85647FCB0B276B9EF30AC9791F174ED63CE715E21E1D174FD63CE7153AE835F1A12E163C33E8A85FE8AD5E21D80BC7FD42C7BD42F340F3EDECA56F677FD1E4CDA29627BBB17B8989B59CEDAA725D116B8BB25D8DF766BB2AE98DCCD28F67BBAA5C574CD2F978B6ABDA1FFC481FCF7655362D3A5242032CA15381B034DCC36C57C7BB8BB25D9DA8421E1EA2FE4EFA02E02132A1A99EF406E47986317B03AC54F6619F56B3A55D2B5E732701E145D1BC01C8224DF1DAB4FD1C920D414FE06CD7C87E06BE9DDA5BD39410C81DE411A2CB81C8230C551E21347CE1FF887C21C6FBF308336754BD3B8F90A8FE9D567796CDFD060DBFDA49405D68F8C5D9F8B614D90CC8CDBBDC6A74424BAED8D45774952EC3F2F4ADB6E80176481B7185EAE9E2B6DF339031316FB47D6F807E52EFC8C272AA7D58BB873BDF45DA84B62A4F50AD3FAC61EB90D5D14876B0145609C7DA306F12DFD8DD3F8ADA57952FE5A08704B2B27CCE6989E7C5D68187CDA8FF8EB29820B3E6C276E9F9E11873BCC2282FCB271BB93E774B6A36D4590B85A363A76D14AD76E79C8522EB8CCED828975A289F3F5D62A35C6AA130BE5D9C27E59CA92F46A7E25F935303BCA4D52EB05164AC50F6443EDD91B21638EE897AE2C34C8A82CAF470AA5A95AB3736A2A9A046DCDB4D74586CB4F5099237E1F0BCE5949AD97DBE7A741EC88E940657C8CBA83F741859EF8C3C9964C55BFEBD5DDCD0C5E55D33ED32F55F951FF2B6C9F2C7F45F741278FB64F963FA2F5728BF79B2FC31FD5746EECEC4452FD57FB91EF06C5CF452FD97B3FACFC6454FE8BF393D2A0AB89D8F8BAAA983195DDCF67A1737AE814AF6716B77A6EFEDE2066DF0B08FDB7BBBB8A14AEE589EC0DBBBB821AF26BBCFDC7BBAB8C10BAAC55B529A4BAA8B5B4ED6F8F06B47EBE2E6C8980EB41A68C39DFDFFD7DEB9F5B68D255BF83D407E49A30151A2A63B0FFD60479223B749B56C5D22BDC5F2812CCA4E02388944FEFA53ABF6857B939B77E1CC00670618C4B934B555BCEDAA5AF5ADF2DED12E2EDA6386A367B5C7A4672FE678F4C452BAC7847768E33D2698CCDD3A3BE61E13BB9A6E9D1D738F89A765C3CE8E7B8FC9CA18876750AD5A7EE6ACC8EA37740E781FB5A8478F8EB97AB4E2D04E41F0C71E4E3CEFD74FB45F1AA206FD26D8EE32C3BC49DF90428FEF7DDF0D4270DEF953C4BCF3EDC3E8F0FC1DF930B46CF535EE5F4681A164103EC5BC373B4822FC29384C7F53DF9EFEB5A58C2FD6C587D1E3005CD00A657C135729F88EA5E41BE598275DDFAE782F297C29053B474C7E176BE153B79A32EE780DEAF839507BCB4EF567736FC7DDD84EF567531F0D77F22BAF881D61F1700BF778BB81DA4B811AA47653FB618EC99B4CEBD00D3C418B801F6535DB789314D2D047B62A512A2493B9D2EB9E746D5CEEFA327BCE4186527D1294EA29ABB305D5B678F7791517AD6BB6C853DAF95DAFF49249AA960C640CC121BFB26AE3B3513171BC7C6DE122AFCB5664EF204FD5E86BD5EBC0A83D9F15B7DA56718E2D1527D6C3F33506055A5D218EBA78544C2631B5F7A9C2743E54F9C2B86FB0ED7DA5C1CFE610B69278E365A9E3BA5BE188D9BC30668EFCA61F24F22CF4D3354C7B5AF96AF711325C9F8D8859461D8E6F9A8B99171452476425DBCA6F36B13A6BE0D5E8ACCBA95F47FFBE2E6D9C6BD13669A4241F74A97199C32327115031532CF49DFE53FB3AAB4F1BB749ECE08D17C72C7D8EA531DBF534E548ABAC0B9F63C9CE8C19D653CA66D1130714B35DF1732C0A72D7BE9ADCA015A8B306CD4F64EBFC356DBF059184196B450486C64412315D78292289AE1E5F8448C2F359FEA58824A2A67A292209DEF5BBE4524412418EED482419A84E0BBDB30E57E70644127FB676F468C4DD08B589D1A5317A34E7363D9AFAC48F3A3D1AC42DEDD274EDD16807A28B1049CA19E0D54492D02492F43493F9124492BE6232F3EF946293E9E28A652D8824FB5A1A47E4CE82CD6B11494021194B2289671249B6ACE99544127F156D3234B992B8398824F74C214989248A65CD8ADE818E5B1F6B08EA2A5DF344123048343B1D7CF1B952087BA12774BCA2B735598792D656276ECBACB2BA17789B442A847B500883922D882442C72B8924F4ED82FAEC740791040AE18954084FE86745C051DA63D5159B8149DE9A48128000E2ABB805BD15ED509542180C9199520827D0D7D6BFDEA65965F5790622895408835B9EEA6A9F4DE52E9D475B870C07F07ADADD12D2F84991C6B1B697B5980BAB7E0B860FAAE222FCAAB2EF3441A9C239523C7278E038AA40FC4DD37FE3ACE00A369DF1AF8C7AD2C70F5FF5535C7AC5A977C597FE6A88D9A956AA57F19C93F598DBD7736F16734E9BD386F2EC581355B0A90DF552DEC3867711397FE766040BE19CA098D79CED2AEAF5B42B0B1C7BA48349BD9EA68CF41A9AD96C54DC13079A919EE8B8787598D7A89895314B4CF60BB23415958D332AB47368A9C2C51135215D46055DC5E68A650725A42FB804322EC3EE2CF0233D918CB80C755C9271ABAB054A980C13C92280ECCE4D34B6980714D959985CB954B6B4CFA47C35AA57D35413CAF3D855D5CCD734F9A8FF3C7DBE4F409B36EBFFE02B4037F8A47AE07BF40D1E073B54F614D31A19D19BA55E93D551FCAA7BD5D25B91FD9DBF97782B1AEEC1651D6CE1C889B5ED8C0AA7F6E96CE0AFB8EC2BEA07B374449D12BDDBFEBE76F7DA451897CA5283315E4E183FA684F183DFCF12C6D1A3B419E392309EDC8D8E8D09E374D76718E35D08E3389ACD18EF421867DDA0C518EF4218FF3751351C84F129D370EB50BBAF0AAB19B345DE076FB698BA66B193B1AA717876B5786A5659F4BA50C7A61D7542CF995EAD0A6DE11A5DEA007CD3A3728034481F73E5AE99A42E963C519DA9D02EBD199CF446600B6F903B27208C55D2153439DC51791C2A2E80A5B21E6ADA755AE18E6585DBBFA3B78859110DEC8A688C5561FF06BAC2EE3C1BED3165D3658D3CD7362D3CE3F6F9AEEE0ED059E0BADADEC79CCE1DF8960BFA35BA1A54D3C4F3E75BD021244BDEA907719CEF735A91DF98B1ECE3EA35A30935F791FE066F9A234736886A50E4652C9DCE9B43079BDF75BE93ACB3AA267E9CEC33AED705E235E507C7FE1D5DD155B1E4FBB4A45E9927C83BCFB754DA63A76ADDE1E7D066E4202643FA37B47703ED1C9D515C97EE7B27433B2FBE32FB0E024D2E96FC0C51AAA07EE60EF742EB0E1FC7609ED175E9D375790E47477AA4FB67931E6F6957CC7AF9A9B826ED249DF33A731E0789640EE1CFE2327A78BAB694AE51F9B4EC153F2D839C1B263F2D93F4EE1967FC7D71F71C33BD36BB466D3A340B1DFE8EE9E0F709BFE96E56CFAC63502EEE2F82BF81CA99206978DFFF67C4EFB6CFF4DF7C530ECEF79FA0A67B12531A87C7FEFD50D23CDCDCEF434F92E2752CBD301173325259BA87E315FBEB9CDA72BFCD9A22F2FA6EDC6FB3C60EBD6537EEB7595DC03EA41BF7DBACB1E3BDD08DFB6DD6D853D6445BEEB7596367464727EEB75963C7BBBE7D953D5B634FFB8085DCEFD73CF7FB4EEEBAB27C0CF054999001359F45C868C3C760E7262721A30D1F83D5744E42461B3E06F2AC628247533E86D3E7CEA847E6F8183D8B8FD14BF918B351603B8097CCF897F331545D5D900452874FD423B9025FA13973F3315025C8123250597F923549F6F7F464157710AC36FDB2AE811D379390E1E0630CE0DBA9263B42786BEAC90EFA6E8B79EDB895F331C0E34E090C70D70CB5E7EAB2877A7C1B3E868C9B45C878A19F55DF60DE83DBA78C9BA8C697704532713308190E3EC650CCC788EA37C52D0E7BAAFA7DBF0EA263EDB895F23178C20557B22257D037654E3B13B94108AF1B378B8F21E2661132E86C070BD5A742655D39BB4EE9AA1EE738F3E6A7386A5C45DCEF54493934FC3C7BA69FA7F6508E2EE1E7C97BF2C4F5E66BE3E729FCC4CD29C12E7E9E6E9746A79FE7C7538FBEF9CF3246465DEEB1556DEFDD8DE631F3871F52E2377268E8918A19CB4D3D3EDFBF4365FF8E9E1141ECFB9A2E7E38C532436FF449B4B64ADEF714F3BA9EE23E84F149E5D99DBB1556557E7047F70A543D33ED310A22B7CC493BC64F791CC8CFF2E9B312F82B85B1A48A3F9C546659EB9328FB28FC2CE15F2C3F6928E3172B7E39149B2A6FEDCCE8B09C42D591315135D7E4EDE07052F96767264C8EF3AD8EACA8E2740FC84C6DE4EE1E7037B6B197A87412A5BF3B0DE95EA27DEFDEEA7DD4F514DD9D0A08DF67F858D139ADCFF8EECF2A08DF9C19B5F514EDD1EED6227CF3D3B236E3BB8AF05DA964B618DF55846F71168A19DFC1C9647C57D5FAA1EF6DE727EAAAF5C3A34A55FBC7523773F51BE5C274F43FF7B8CEE18425B843CB0CD97BAA98DC50CF33D91BEFD352B67742E7ED9576EFB46FDFD27BBD47F7CD15EAFCBFA64CEBF6F7829EF9C1A32B0A0A2299BBE35EFD7A3339EDF0EBC3D5B72019D3D5FBE115C46BF0AEFF7E48ABFFD34F4F747F9E8FB85AF8534747A66AB38228F972F3F24AC7FE86FAFDE3EB9F38232F1BFA86DBF5F615146FE6680B350F6594D72F1BCA92C008DFACE77B440524EDF9673CDF4054D868FE38770190A344EE35D337430FE4135D779F567435DD7F6742C39AAEE0F59CF3AC5B7C67FE16F4A7C72DCECACD87B72DBA52F897727691AE79DADBA17381EE5988CEC9DD76BD3A71C580AE89C7C1ADE840FDD43A2839B766D65F38FB45A7C5CD36FDA8AA2BFF7C1254DBF0D7A37846D19E48280EF8FE5CE43B148BD70F0351BFB95E3C2C04F554334F0FC68E8B62704B77B664817CF4E8DB6C84367F313F07952AF1E5C0CE9DEBCC02E66BBF8A680B87D08D7642C41A026B3E9149CABCAE93BA17AAEABE5E9983E4D1415176AD6FD957CA67BCB34C964A30CC919EA3B12789E3A8A197AE8FD6462B2C5E9F4B6BEC5A9F20CB6257333EA75A7239DF39CAAE6F7F0E6241F3A6274121B99D09A852A35DA81F77D1C69D7D12786AA84E894978BE4A826CFC9240119413B871D6203C97AD2F4F782EA84517687C7B61367EFCF4E4F5F568B731CCAE2F4B142F5F9F83406DAD8F76833282616E5640D477B3F747483BAE99589F97F5D774D1A797C53EC02E7DB4D16FC00C94EC382C024577369D40BD105C229B8E1D8B7B6339A45CBB860EBFF8DE58E66AE3E6BD6192B183B39E97B1B5EE593236BC677A627D1BDABFEDAA672B4AD6172445EBE3FBD4F43490B3284BDB97389A3AC8DD7BDA755DE319DD696D5307995D7415D4DA545F41F1AB8374D6084A149113F4AAFC48A1CDABEF48FA4F851F29F6BDB9397A0773FB6AA8EF8F642EDE2C06733B44DF35E3A6DA9CAE949D2D675FC5D674A5EC6C39FAA7EDE94AD99954C9206A4957CACE963B4929AD99DB4CF76A4D57CACE96EB5D4D2BBA5276B6DCDDADC84F97EF8C19F14921739B7B46D9E97293CBE4A5CCED693973FB0113A35D7B0A66C59EE78C3AF514CC8E82F422E9D05330D7A738DBED7B0A66B68E1A57654FE16CF614546D9CA7CD93ABDADAE30AE6F6CA646EDFD39143263CB3A6FEB48A96A5D5D73ACC6D4C2DED0CFF50EE29807BDC53B3ECE1A43E731B472BED292426739BDD4397C5CCEDB2B8D5606EF714737BB50E472F3A6ECCAF1EB6E929981D051937F93BD953C0BC806200885A7DCD090E4CEB97F614F0B32FE3D6A3EB2D09B4C76798636E97C5AD9CB93D9BF0CF92B93D5907D1AD8E1B53B7EBF6B00A99DB226EE277D7326ED31847564E9F74CD7B753F053350253D8589E125BA4AE90C664FC1EC2880BDD9ADA7607614B87ADCA9A790E7AE74E929985549F49D8B7B0A5C41A41D60673F4A3FB029C57C548BB9ED5065837ED356C52FF26AE313E01EB2684FC2CE7610B85BA1727683844DB9680B7D79A6AB28BD42F537E10C57D3A939CBEDCC27F73267848F6AB1B617C7CE3A7CAB63C04785A6D124604F3B9D11763D1ED89FA1BD6255D658FB13982657E502AA8E6A32B6FD30E97AF53ABA022AABBC604780277212E10A2A3925F5F87309A6328AE873ECF49AF2E7785D1FBC2741B035F768A8C4FEDCF65577E29AF675E75F4F5C5B4ABB02985F68E6FC29A6952CE5BFAEE6FE9FB14D46CB7F27DB64F11FCA369164ED2A4DE3B444D338CEB100F03E0D4EA1626BC7293F24D06CEDB1F65674F0300E26599B27358A78D571714D64EC72264C982D9C676B2F14A7231864D8DA89592FA415C44F3743F61D2BE76004D81916C7CCE148883C4BD62C11B3388D59A06366D66C502B2C63EAD1D3B2A3D79859F5A03BABA3D79859F5E069D64E5E6366D58395F39DBCC6CCAA07EEAC6E5E6366D58335189DBCC6CCAA87E46074F01A33AB1E60D3595E63C3A65E63B2EAE17D31287C132755AF29530FBDB662AA5E53A61EF7DA0AA97A4D997AEFDF9551F59A32F5D03F2DA6EA3560EAF5914DA13B267F3736A87ADA918909D315B58894DE96CFDAC2E896F2E85B39DF7FCD3FCBF9FEF32A0ACE7ABA7F929F5247D66666D541327B90ECEA24CBAE0E789A9B3350C18A4E335D39D90FB5F0E4FFFD647786322EF385CDE7EB535106829A437376DFE62B260AC36FD9A382915B43394419926B9DE9FB54ECE1F868F5A980D1B2607E7619432503C24C6D2AE0A06A7E5612023B50014D26203FC94F748760171A6F5B5001CD7DB3F57C6BB57336F7CDD0AEA43BE770B173ED9CE36DC9CED9DC37B34EB5EDCED9CF2A2DD8F3B1B1D6A24869813BABA1D622CA2A2B96BE227D95ED548F855DD9305A3ABAB29AA0B5B832B8CFD2B338B60864E7B0800A6812C88A26AA8E855EC5CA29D45ED74ECF9F8E8DF9B44091D17AE6341513040D325A20D655CF43B970F71C46FBDCBA5045E05F1FCC0EBB9C461AD8F387B4B7B33AEC9BB349042C57268095DD8C943D4E943F76F8D1F7F5DA7A6A028D56DCCF3AD258311334B95E1D9ADCAE304BCB121E05DF519FB544AB26CECA5D3CED18CB093ECBB71BEB41CC96CE9865D42651E164E1C031B1D7976A8941BA8269A21444FB0C11709AA1282E9D4440A74AE71C446EB723E12EE4A228AABEBE39C13C3F69B262CF9E7AC4F56FC56C2062B62F8C1922868A196256B83677CCB4DBBA6628EAEE7F3666418608B82F240266276EF1242F7364CA4FB3A6793562B6B7661B5999E065D44319F2E4CEE96BEE9EB40D93425F73DF11B38164751A93DED3BED295B03FA04D9E6C49AF475E81AAFB65E8F5EA8974197A3DF26C631EF002EE4DD8455F865E6FBD172EE2DE842AC165E8F5C8B3B11B6C4BAF37F405D2BD89098175C880C3C0200386376A667163E90BF80A3115069D6616E9BD50E1EADD445F007553B9AB77137D01AA52D5AEE375F50522CF2A73F536F40571D1CCA2D217BC7F27A616EBB1E79CFA8297CD407648317F3AA1DF2D4D858172A7DE7BAB68E737D117B0BAC95018A0422067EF28A70EA3ADD217F4E9C8AA1B3B9861050EF29C3B6E0E7D812F3405AC2F60277219B781AA5788B8F11A16C5AEDE95FA8255AA2FA03BCB335CBDA36B3A72A8661631371937D11764E2367A5A87A38976F50E47AA4FBE4C56D15CEB32D8E3A07EDC72FA82F939D517CC4FA0012A7D015759963A6E23F8784D6BC6AD405F205DB9286E1331B5982A0C142312B599695D3D0BEB0BECB805A8212DAE8D994555439AD2953CD6BA8C1004C1DA71931D3A236E820228BCC38D1A92FC39147BE3359EBD97A921090F974BD590C439BD540D0911E3A7E545E880E8D0E25D7F193AA051F9B9001D10B4B7F7EF0407AF1DEF2DCB37154C66C1C11B77A20366E7DA0AE980BDBA143CAEA9D6A103F6523AE0B2302A55B5C1223AE03247076CEE4C574607445470347ABB5E800E88A870DF1971F1BBD201111526C75E840E987A91CCA4C376BEBA39AD4D07C4DE14FBDE7972093A20A6B1A09AB80C1D507A4F5F880E083620A659BBD00159B5A3E705A1E8901383AFF34E7440E9F7519B0EB8547440A65299F378D39BE76770FF50A11D468F7D0F7FDBE749C264FE1644575893506A3CE414B8AFD32418CE06815279F0F41EE642F9683836EB41A0D6DFC5A7FDAEFFE71E8A7E64989B07A3CECBF379F72FCC2414137DB80E7F4EC7E1B7ED5A4CF0F19FBE6ED72BDAFB6F7FED0ED7CFF46EFDC633A7EB39A61FC1FA937F7EFFB27D9D788FF4D6934A9837D003E97E4868A7FF8C5C8656BF7EE9F1998E0DC6204F145E7BBBAF7424FA3675E6F2D857B175B5385B2B161A8C66D5E2790FDE78F46CAEF65F3807C5734667E72C8F720DB76779A2A3FED34C5523B12A41A3B987797BCC42D11AFDF0003A9A984B6185643189AD6C9D0E8A216BB61D9433E3CF2CEFC0AB93B5CE746DA88C26C8B3C63FD54A5BAED357BC388B10E8CB1A9135F9E6AE2AD39BCFF69949B02A76F4032130A67DF9CFD9E8D8AFA6EF8D0B3B05C88CF2755C672C17E2CF72BCB8D12E4B088C82F82EDA0FC3C389B2CAE979F6116C87AA29D1F1D9CA678C7A6FA1F2C697F382C3B4DE1628EE59D6B3077D672B9AD81DEC2513F2D80B461BBA83EAC7B2689A75EA7031D92B4F1C731AF394FED9D19C66CDB90BA56BBBE38AC6CEAF9AB86557D073898A2976B8C038AFCBD9C220DD6538A04186128875312190FEAB3DDD3B3B672CB3BD8FE22BD3DDFBB063A9E25678D613BBF64BDF3C3AFAF49E1DE0DAA4CC13ECB59FA1A419FE273D918CB5BD09DF8A221F1BEB0E2A3EE767F3FE91EAF482B32E1563C36CEF41F0DFF294C0B4DE7B094AE0FB77E004D6A604CAB519D3D6A23BF0F5FA79F7F51E71A39D8CA0048EFDAE944074D8BB79F19894C07412ED1294404CC975F3E231298139C55A274AA0D8875C8A12684E1776A704723DA493178FE9A8833D92790FAAEECD7542391F7F53714E6FBF05BAD2FE2C7571F3DC441FEF0675C57DF6B11B25B082C2D770A28FCEE9852AEE353B020D26FAE80D58AFE26E4EF4791625D098E8C3933C685F71372981ABCD80765C475571BF5E87C9AD4909AC4B6DD3137D52BDE9A404AE54C51DFABCB3A604C2A7E7E09E4CCBC7AD62A24FFE2C26FA30BBA52AC7F0E941DD72DCBEE26E4EF4D1CF7416C66AA60FFE3B2A6ED0082E4F4D27FA8CB85994C067931248710BFABAE23ED9F48282494847DCAA2981DA2327C4449FA22BD2350115E255B78ABBA204AE9876BE5415F7EB75A0559BC189D653376E7AA22F8D9B4D099CF0CFB2E27E362BEE4141C5DD1D3747C5FD9C56DC27851577D4DB795773918A3B3ECDAC9377ABB8E3DF20FBB84CC51DF542F86237AAB883E72732F1CE3377D26F4CD680E76FE16809958A9A23F3E8ED3CD2D9746752A045BAF38C23ABAA36287167DAD1F7EBD4594BE3D6B73C7B0EA744D600E427EDDE745E1B75EE2F58D37EE2C8A0912067960CBF8F27959F76EF089C6D5AA0CAC8352D50679897ADE19B47D604BF8FA701DEA7C5BCCAA6F57C9ECAE4E3628F2BD97D317DCBE10C33A749B36BD0C590CC91027586ABBE55F87052D99AF569AC3669F8CDA68663FA1F87C3174C352FDF8412E62EDAF9E639C23CC23F37A88F73957DF6D87F01F3ED0D2E2B8F29DFCF0F4415FE74F75978A5A42E3F61120C1ACC049EE89B3B6702054BA7D54CE0833113186DB8EE0F4547F3CA7F51DD9F32A3681833C78D72934D249FAB87D46F92D676A4F5EC8DDC215538F753ED31E881A8E65DFDA1CF42743EA46F9CEDF7ED60156F7962544C056F447699D05ADE1E2977A5BDEF91EBF9A60311CF5CB3078F91BB3087E681F5D03FB79F77B5D4CE82D59FD13BF74B4881F47EDA0C03A8C606C86D04E72F909C3F9EB48D2D27A1E46DBF511E3CD22F88196B748D85079B16381B295A209E0CFE5EE7F53F453EACA93CB86777982EA05F9F6607DE6B30A15072F4DE686FAC56C1F9C2AEFF4C71DB7E9DAB6E43675220E665042BF012A4403AA7921578095220AE10C10ABC04299033F1461D89B27E04CF9F322BB09A14B8ECCF16D36A0DAD4D1BA99EBE7455B0B82ECC75CB24B0B4D0D3DE2C471B1B7B617494C4B1694C7BBA1A75CB70D4C8913CB746B1B65031DC62FF6CD65667766D55AF4B1303A363AFDA07AA648D9276EE5EA39A4969D299606220BD15E7E25C27D8A555CF2FCC8B27805D730274E6D2F985B49E3A558AF3933527606BDEF13CA6732FAEC5708467CC511EADDDFAF2BAE4A27AAF7B8E8132BCCCFAE6273AAF727D4BF6ADA8EC3E95DD2B16B5526BDD074A8D3C535D3B39B99CA5F205F69C05731C8224E06B10EFFA25EAE17155B7A4CE3578A9EE18C81270360993A988E2623F28F229AA17439052EA7573C6B2FF30B7A7A993E3C0ACE9F39DE5CD28AB81F70FB3FA681F3BABEC8CB9AF43ECF071253A1CDD9CD7E15C5D8703EB3A5C88E7A1BC42F84C6F7CBABEFD2C43B049FCB073E008D6EC868DE575B9B17B228BBD97A5F0B919824D0882FC4D4B1982F50882635FF58CF88932CC300413DA137D6FAAF04715B4DD2CBD4BE1CFEFFA56B3F42E853FDD592D67E95D0A7FF465DACDD2BB14FEE2686D66E95D0A7F3171D06696DEA5F0E7EBADC62C7DF6DF8CCF820374B4A600EC4E4A9D3980B22900BDABC199F767C61CC06CADBA13BBB874E6DEE849A02FD39D33A86AFE92E9D79133A87A1238A7DD39836A7DEFDF5D8233A87A12CA35AF8677D1D2E00C4673678D98BE691BEF2235D93F9AACC34439A9A3EADE40CF5EC819143D897BEE08E8AEC46915A554B6223D7BD9148019B792AEC48B701812D575A8D9DD0EF4AEB855772554DCE02F148ED41440E0236E41E3AE84BB2771CF1D01E5F9344FE8C8898C5B02457D589333A87A1266DCACAE04D8882A6E093C796663C519A4F544EE9E842B6EE59C418ADB59F5C082E8791D2CB4A7D009711BD7260016710645B7001D28D533A2CF58ABAB2058ACD6B39A4C4BB31F01C28CDD91984D5CBE45CFB50812ECB056BB1B51D58B103E5075BB1155BD08BCB3EA7723AA7A11A9D65D762374D6DDD9393DCF18E47A96E6E689CA5454ACEFE6D9FF169CC12965E99B940128B25FF106BC086B10D439F611E06C3FA5DB71167BD9190175D4946E87FCB842138FBBBEAAC731B66226B26E7D667A21BD252FD04911CF34E35364EE6CF006C767CA095BF71BC05DC94D109C54066C70077DBA4AFCAA2BBA725E463CD3D22B5AE68B3A6E22671C758D9B8B3D88EB4DE47E97E8314855BFA08A2A27D7DA13060126278CF902AE93B79E3010471DEBF902E1F4DA76C2E091B3CDD07B5C7BCFBBAF47EE9F82B9828AF1906252DE63A03324487D912FE7087E28AA0AFFFEFDBB7A9305E3C4E94494992BA0777DC96401CEB3E84C7005417F23C18C79E9A7EF2F3D5BF1F1FAFB76E4C56162AAE6DAB107993561D599BBB007650543D2072B34BC858412DA63297DAF55B5A01C5871F452FDB32F190974CFDA155C646D69F5E036460563187DA95C57191371AAD5B0CACD81D735941A68F0FD9473FB3018E9B50E0A55BB87677A320CF10CE1998AF970B60E5FB70726B5EEAB74EFC57A72478DFEACAB76AAEA38D26B322B7AB1E993038E13B2DD948C5812B7423F7453459C89DB42C7AD9F7211E5FAE00467A97337A78C97C5C96426D09579B3FC0D719B8E573F769FEE87DC71A2FF73778AEE1EBAFB065F6E5631FD1ED52AF4B0E85E5DF2240CDD59983FC524D2677EC6430D7CBE8B04F7F5BF4ED6FF75B26EED64ED87FDBC1F35D45866CFA848A3BA3234AAB716BBB1D0C97A18C4FF75B26EE8647D0A0B89854C5634AA419BC4A8067933D37522DA54380BD3D125E9719E253DF6E1802CA7F4C5CF8623331491BA1ED48722B2343BCF52F9383B9F96AFAD171E64044665CCC654FD877BE13AD5FFD199E9326FAFAAC7CD32EEA27CDBAAF7D6CEB88BF2ED9A2CC49ACC46F4DAEAE6F0D5CC46A96E6A32D75CC06CFCFBD3EA27EEACC90FCC726E47C7E1A6BF7DFDBBD55CF6BC8F4F806ED05E79960BD9840A89EBED5830393DC7CEB07E5E339A0F3833AA31395D8F0AF9FE1DFFCD2084AA05FA13EC10D4CF3CFDCB9CC801656B4CC05E8A9CE1664F3BEAE75F4F319E6FF4661793B03FB00F9924C832043F722A738193F8159EB2371F4E4FEB337BAF3E4688C27082691D7A06D2A7ECF65BBAC77116C1AEC5FE0DF45A11037D84FE076FF71A8AACEC2B7450AB6F74955056393C6E0EA7BDD2B448750CEF7C28BE0F605E3D25FC5FD13798B3D648CC30CF0EF4DCE28C4E459FF64FA33DEDA3DEF6A3F9F788CEC437FA37096A84EADFD0DAF01C8DC67F4CAF7A7F0B62E637CA8B779EE9984BD9F750ADDBCC4E70C656F4AD777D8AC2E1EACC4EAFC26BF553E537121AA9C1F7177ABBE0BFC6FE6540FB9733F630F834E1DE6B7C1EE573B40FB9F93010D791EA928DE9C87FEEF5AEE6C4392A5D5946067CF30C55585F28F8C2E4F6395C8C93CDE2F975B6D8F97497BD84FDF960BBDE789B3EBD1D17C7C18632EF2DFD3A5B8CFD2D7D5A00325F7FE9D15EEE751B4185B8795DD24E78F51ADE8CE99E0CE2D995FCDC97FB6FF4CD13A970E24FA4E85F3FDE9CD437FF97315BBF97042D97EE6D619EB76A1E284583CF22F66FE23CD699AB57E775B15EC1C7F6C8B13DC23140ECE1D9E99576009B88EEFE3FE8EE4898CB4C3B78FA9922F003E78FEE9A2B995B8D7F8A6FBB8AB1C37FFCBCC253E084B7D17472FDC22E6609DD937A669E76A0F817CF4FBC9E2B0F6B7C1CDCC650ACE10EDAAC43E8F268D74D19FAC754FFA67BBBC6F43D1D694DB9534C7BA3174564BDFE8969F91D54B7746FD0B539E0BF17775398DEE7A0DA6EC52E5A5F8570FC9945D3F374B25ACE63DEE180D0FD039F4D91FFB5639567F033B812F592C751EA4B2327D11E6E79B7378D86D7D8F7C835F15392B29F5F4F1C81E767A58FDB99CF9503C798AEE01F2F7AF6DFF09AF6F70F9FE93D71F3017B34FA94B938223FCB263DF9EF694776FFF288DDC6CD0BE277DA7EBE7DC533E4F607C541B3BCAD27E7C70F3F70E7CB2A503A7DF8F1C3B7A71BEF4DD4C6DFBFFBFDF7BFECFFD113EDC3BF063DFF4FEFCF7FFDE1FDE1FB3DFFAFBF7EFFFDFDBBFF05B6768A0E');
CREATE TABLE "psi_outbox" (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	period TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	correction BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	claimed_at TEXT, 
	evaluations JSON DEFAULT '{}' NOT NULL, 
	requested BOOLEAN DEFAULT 0 NOT NULL, 
	queued_at TEXT DEFAULT ('') NOT NULL, message_id INTEGER, 
	PRIMARY KEY (id), 
	CONSTRAINT psi_outbox_message UNIQUE (monitor, period, recipient, sequence)
);
INSERT INTO "psi_outbox" VALUES(1,'loans','2025-04','risk@example.com',1,0,'sent','','2027-01-04T19:21:50.776308+00:00','{"2025-04": 1}',0,'2027-01-04T19:21:50.735626+00:00',1);
INSERT INTO "psi_outbox" VALUES(2,'loans','2025-03..2025-04','risk@example.com',1,0,'sent','','2027-01-04T19:21:51.225812+00:00','{"2025-03": 2, "2025-04": 3}',1,'2027-01-04T19:21:51.135079+00:00',2);
INSERT INTO "psi_outbox" VALUES(3,'loans','2025-05','risk@example.com',1,0,'sent','','2027-01-04T19:21:51.459016+00:00','{"2025-05": 4}',0,'2027-01-04T19:21:51.421754+00:00',3);
CREATE TABLE psi_readings (
	id INTEGER NOT NULL, 
	measurement_id INTEGER NOT NULL, 
	started_at TEXT NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	forced BOOLEAN NOT NULL, refusal TEXT, most_rows BIGINT DEFAULT '0' NOT NULL, settled_rows BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_readings" VALUES(1,1,'2027-01-04T19:21:50.618341+00:00',0,0,NULL,600,0);
INSERT INTO "psi_readings" VALUES(2,2,'2027-01-04T19:21:50.919156+00:00',0,0,'fewer_rows',600,600);
INSERT INTO "psi_readings" VALUES(3,3,'2027-01-04T19:21:51.016632+00:00',0,0,NULL,600,0);
INSERT INTO "psi_readings" VALUES(4,1,'2027-01-04T19:21:51.262003+00:00',0,0,NULL,600,600);
INSERT INTO "psi_readings" VALUES(5,4,'2027-01-04T19:21:51.262003+00:00',0,0,NULL,600,0);
CREATE TABLE psi_runs (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	at TEXT NOT NULL, 
	month TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	evaluation_id INTEGER, 
	cause TEXT, 
	recipient TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(evaluation_id) REFERENCES psi_judgements (id)
);
INSERT INTO "psi_runs" VALUES(1,'loans','2027-01-04T19:21:50.611377+00:00','2025-04','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(2,'loans','2027-01-04T19:21:50.736223+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(3,'loans','2027-01-04T19:21:50.977183+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(4,'loans','2027-01-04T19:21:51.135580+00:00','2025-03','delivered',2,NULL,NULL);
INSERT INTO "psi_runs" VALUES(5,'loans','2027-01-04T19:21:51.135580+00:00','2025-04','delivered',3,NULL,NULL);
INSERT INTO "psi_runs" VALUES(6,'loans','2027-01-04T19:21:51.245356+00:00','2025-05','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(7,'loans','2027-01-04T19:21:51.256547+00:00','2025-04','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(8,'loans','2027-01-04T19:21:51.422256+00:00','2025-05','delivered',4,NULL,NULL);
CREATE TABLE psi_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT psi_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "psi_schema_version" VALUES('0003');
CREATE TABLE psi_searches (
	measurement_id INTEGER NOT NULL, 
	product TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	found JSON NOT NULL, 
	PRIMARY KEY (measurement_id, product, feature), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_searches" VALUES(4,'(all)','ratio','{"product": "(all)", "feature": "ratio", "columns_tried": 3, "causes": [{"column": "channel", "kind": "group", "group": "app", "psi_without": 0.034799877148482886, "share_before": 0.3277777777777778, "share_now": 0.3016666666666667, "larger_fall": null}], "spread": [false, null], "onset": null}');
INSERT INTO "psi_searches" VALUES(4,'cash','ratio','{"product": "cash", "feature": "ratio", "columns_tried": 2, "causes": [{"column": "channel", "kind": "group", "group": "app", "psi_without": 0.09052466975802217, "share_before": 0.3300760043431053, "share_now": 0.31076923076923074, "larger_fall": null}], "spread": [false, null], "onset": null}');
CREATE TABLE psi_verdicts (
	judgement_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	product TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	status TEXT NOT NULL, 
	warning DOUBLE NOT NULL, 
	critical DOUBLE NOT NULL, 
	rows BIGINT NOT NULL, 
	baseline_rows BIGINT, 
	psi DOUBLE, 
	band TEXT, 
	p_value DOUBLE, 
	noise_level DOUBLE, 
	reason TEXT, 
	PRIMARY KEY (judgement_id, position), 
	FOREIGN KEY(judgement_id) REFERENCES psi_judgements (id)
);
INSERT INTO "psi_verdicts" VALUES(1,0,'(all)','income','stable',0.1,0.25,600,1800,1.89661943653788162e-02,'stable',5.04346299257368846369e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,1,'(all)','ratio','stable',0.1,0.25,600,1800,1.73254798321625033685e-02,'stable',5.78652000600639926375e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,2,'(all)','channel','stable',0.1,0.25,600,1800,5.53678539886625232374e-03,'stable',4.1858141858141856284e-01,1.86037721325668752025e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,3,'(all)','score','stable',0.1,0.25,600,1800,1.13182936208599087268e-02,'stable',8.24270633006977337942e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,4,'(all)','product','stable',0.1,0.25,600,1800,1.34693484331878214621e-03,'stable',4.36434276904608786651e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(1,5,'card','income','stable',0.1,0.25,282,879,4.63503578956570849722e-02,'stable',0.399261534779135,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,6,'card','ratio','stable',0.1,0.25,282,879,5.95502232839033585065e-02,'stable',0.197773507148339,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,7,'card','channel','stable',0.1,0.25,282,879,1.28393015000201789199e-02,'stable',3.70629370629370624712e-01,4.19521568918281226312e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,8,'card','score','stable',0.1,0.25,282,879,3.38123661550787449336e-02,'stable',6.01506223396044537032e-01,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,9,'cash','income','stable',0.1,0.25,318,921,2.08367396649543415443e-02,'stable',8.47071957166801281502e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,10,'cash','ratio','stable',0.1,0.25,318,921,3.23254004726671179126e-02,'stable',6.12271708975242745509e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,11,'cash','channel','stable',0.1,0.25,318,921,1.40586020484068162199e-03,'stable',8.46794677172261422981e-01,2.53464738692110377882e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,12,'cash','score','stable',0.1,0.25,318,921,2.96702479826709067389e-02,'stable',6.14961000385819467339e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,0,'(all)','income','stable',0.1,0.25,600,1800,0.00962651447448591,'stable',8.90911221854819079801e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,1,'(all)','ratio','stable',0.1,0.25,600,1800,7.71181988868881868048e-03,'stable',9.47704754204281574203e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,2,'(all)','channel','stable',0.1,0.25,600,1800,1.12345834330904105653e-03,'stable',0.945054945054945,1.66660038505555621601e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,3,'(all)','score','stable',0.1,0.25,600,1800,1.27250412004715294372e-02,'stable',7.66948786985385932979e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,4,'(all)','product','stable',0.1,0.25,600,1800,1.77829812423069906664e-04,'stable',7.77254032731234500985e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(2,5,'card','income','stable',0.1,0.25,297,879,1.44536314571371386772e-02,'stable',9.59781659074709914136e-01,7.62142381840155425098e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,6,'card','ratio','stable',0.1,0.25,297,879,2.76329441044164680896e-02,'stable',7.40380930482993249164e-01,7.62142381840155425098e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,7,'card','channel','stable',0.1,0.25,297,879,3.57090493773266079782e-03,'stable',9.11088911088911101998e-01,3.59030020304255612084e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,8,'card','score','stable',0.1,0.25,297,879,0.0181167579065887,'stable',9.0568600455430392504e-01,7.62142381840155425098e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,9,'cash','income','stable',0.1,0.25,303,921,1.64532508422325293717e-02,'stable',9.28097497919561087442e-01,7.42084353284220288315e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,10,'cash','ratio','stable',0.1,0.25,303,921,1.48167248693844393059e-02,'stable',9.46778172769315640167e-01,7.42084353284220288315e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,11,'cash','channel','stable',0.1,0.25,303,921,3.35199459829463265389e-03,'stable',6.82986733998226069886e-01,2.62792007742343909637e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,12,'cash','score','stable',0.1,0.25,303,921,2.47411078720249713591e-02,'stable',7.86502502897045929763e-01,7.42084353284220288315e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,0,'(all)','income','stable',0.1,0.25,600,1800,1.89661943653788162e-02,'stable',5.04346299257368846369e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,1,'(all)','ratio','stable',0.1,0.25,600,1800,1.73254798321625033685e-02,'stable',5.78652000600639926375e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,2,'(all)','channel','stable',0.1,0.25,600,1800,5.53678539886625232374e-03,'stable',4.1858141858141856284e-01,1.86037721325668752025e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,3,'(all)','score','stable',0.1,0.25,600,1800,1.13182936208599087268e-02,'stable',8.24270633006977337942e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,4,'(all)','product','stable',0.1,0.25,600,1800,1.34693484331878214621e-03,'stable',4.36434276904608786651e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(3,5,'card','income','stable',0.1,0.25,282,879,4.63503578956570849722e-02,'stable',0.399261534779135,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,6,'card','ratio','stable',0.1,0.25,282,879,5.95502232839033585065e-02,'stable',0.197773507148339,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,7,'card','channel','stable',0.1,0.25,282,879,1.28393015000201789199e-02,'stable',3.70629370629370624712e-01,4.19521568918281226312e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,8,'card','score','stable',0.1,0.25,282,879,3.38123661550787449336e-02,'stable',6.01506223396044537032e-01,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,9,'cash','income','stable',0.1,0.25,318,921,2.08367396649543415443e-02,'stable',8.47071957166801281502e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,10,'cash','ratio','stable',0.1,0.25,318,921,3.23254004726671179126e-02,'stable',6.12271708975242745509e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,11,'cash','channel','stable',0.1,0.25,318,921,1.40586020484068162199e-03,'stable',8.46794677172261422981e-01,2.53464738692110377882e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,12,'cash','score','stable',0.1,0.25,318,921,2.96702479826709067389e-02,'stable',6.14961000385819467339e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,0,'(all)','income','warning',0.1,0.25,600,1800,1.41517476612883358333e-02,'stable',7.00056684822390584699e-01,3.7597728010267672527e-02,'out_of_range');
INSERT INTO "psi_verdicts" VALUES(4,1,'(all)','ratio','critical',0.1,0.25,600,1800,3.24893878832508142817e-01,'critical',1.51053370111022705938e-29,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,2,'(all)','channel','stable',0.1,0.25,600,1800,0.00398828855059259,'stable',6.0339660339660339261e-01,1.67038718670755974293e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,3,'(all)','score','stable',0.1,0.25,600,1800,2.52116223693941259031e-02,'stable',2.55555350578914874937e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,4,'(all)','product','stable',0.1,0.25,600,1800,3.61136838279108290244e-03,'stable',2.02759692541972291746e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(4,5,'card','income','warning',0.1,0.25,275,879,3.05148442748281664704e-02,'stable',7.36762588431894682727e-01,8.07715385488964737747e-02,'out_of_range');
INSERT INTO "psi_verdicts" VALUES(4,6,'card','ratio','critical',0.1,0.25,275,879,3.9071856824583428569e-01,'critical',2.12906064911973438294e-15,8.07715385488964737747e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,7,'card','channel','stable',0.1,0.25,275,879,1.26806007057785781466e-02,'stable',4.8551448551448550539e-01,3.87999269124371104489e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,8,'card','score','stable',0.1,0.25,275,879,5.67332255883312569499e-02,'stable',2.52183740272634071555e-01,8.07715385488964737747e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,9,'cash','income','warning',0.1,0.25,325,921,5.62931418418539664116e-02,'stable',1.59072420037674550075e-01,7.0428618041784282755e-02,'out_of_range');
INSERT INTO "psi_verdicts" VALUES(4,10,'cash','ratio','critical',0.1,0.25,325,921,3.30258317506104126515e-01,'critical',3.43214529628422672065e-13,7.0428618041784282755e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,11,'cash','channel','stable',0.1,0.25,325,921,5.26844092960168652872e-03,'stable',5.27728355602202325869e-01,2.4940665917302415333e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(4,12,'cash','score','stable',0.1,0.25,325,921,2.0252816448152740486e-02,'stable',8.51834956505518103853e-01,7.0428618041784282755e-02,NULL);
CREATE INDEX psi_current_results_month ON psi_current_results (monitor, month);
CREATE INDEX psi_current_bins_month ON psi_current_bins (monitor, month);
CREATE INDEX psi_current_outcomes_month ON psi_current_outcomes (monitor, month);
COMMIT;
