BEGIN TRANSACTION;
CREATE TABLE psi_baselines (
	monitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	effective TEXT, 
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (monitor, version)
);
INSERT INTO "psi_baselines" VALUES('loans',1,NULL,'1d55fcf671f41780129320b1759e17cac76c14303655e10540ef630f78655c54','{
 "hash": "1d55fcf671f41780129320b1759e17cac76c14303655e10540ef630f78655c54",
 "format_version": 2,
 "name": "loans",
 "version": 1,
 "frozen_at": "2027-01-04T17:22:58+00:00",
 "source": "warehouse.db, table loans",
 "code_version": "0.2.0",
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
INSERT INTO "psi_cohorts" VALUES(1,'loans','2025-04','bad',1,'warehouse.db, table loans, ../warehouse.db','2027-01-04T17:22:58.984338+00:00',0,'2025-04',NULL,'{"thresholds": {"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}, "significance": 0.05, "outcomes": 1}','[{"product": "(all)", "status": "inconclusive", "rows": 600, "known": 600, "bads": 76, "reason": "noise", "faults": [], "gini_band": "stable", "bad_rate": 0.12666666666666668, "expected_bad_rate": 0.09574193629106414, "baseline_bad_rate": 0.10388888888888889, "baseline_known_share": 1.0, "gini": [0.517953997589393, 0.0032740013457553045, -1.0], "baseline_gini": [0.46907976965232345, 0.0014485562447974364, -1.0], "ks": [0.4133186018481318, 0.002538114701565561, 0.0], "baseline_ks": [0.36373582290944895, 0.0013471338608486445, 0.0], "unknown_values": {}}, {"product": "card", "status": "inconclusive", "rows": 282, "known": 282, "bads": 37, "reason": "noise", "faults": [], "gini_band": "stable", "bad_rate": 0.13120567375886524, "expected_bad_rate": 0.08906156244277455, "baseline_bad_rate": 0.09897610921501707, "baseline_known_share": 1.0, "gini": [0.4675124103695536, 0.008732863493601386, -1.0], "baseline_gini": [0.42084639498432597, 0.0030886300194076836, -1.0], "ks": [0.37716492002206287, 0.005936258298041362, 0.0], "baseline_ks": [0.3419104841518634, 0.0029023229344519825, 0.0], "unknown_values": {}}, {"product": "cash", "status": "inconclusive", "rows": 318, "known": 318, "bads": 39, "reason": "noise", "faults": [], "gini_band": "stable", "bad_rate": 0.12264150943396226, "expected_bad_rate": 0.10110094324104237, "baseline_bad_rate": 0.10857763300760044, "baseline_known_share": 1.0, "gini": [0.5661244370921794, 0.004570296117595031, -1.0], "baseline_gini": [0.5113398294762486, 0.0027492723470922843, -1.0], "ks": [0.4483043837882549, 0.00419654186802665, 0.0], "baseline_ks": [0.3844701583434836, 0.002512544147194131, 0.0], "unknown_values": {}}]','{"(all)": {"rows": 600, "goods": 524, "bads": 76, "features": {"income": {"goods": [63, 51, 56, 67, 61, 39, 41, 51, 47, 48, 0, 0], "bads": [7, 8, 6, 4, 5, 12, 3, 13, 12, 6, 0, 0]}, "ratio": {"goods": [59, 56, 52, 59, 41, 50, 46, 50, 62, 49, 0, 0], "bads": [9, 10, 9, 8, 3, 6, 7, 10, 8, 6, 0, 0]}, "channel": {"goods": [178, 176, 0, 170, 0, 0], "bads": [37, 19, 1, 19, 0, 0]}, "score": {"goods": [34, 36, 60, 37, 37, 99, 39, 72, 53, 57, 0, 0], "bads": [21, 13, 10, 11, 6, 7, 1, 3, 3, 1, 0, 0]}, "product": {"goods": [245, 279, 0, 0], "bads": [37, 39, 0, 0]}}, "score_cells": {"goods": [1, 0, 1, 3, 6, 9, 14, 17, 19, 28, 32, 37, 37, 45, 54, 39, 37, 35, 26, 27, 16, 15, 8, 10, 3, 3, 2, 0, 0], "bads": [4, 1, 0, 1, 6, 3, 6, 6, 7, 5, 5, 11, 6, 4, 3, 1, 3, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [5, 1, 1, 4, 12, 12, 20, 23, 26, 33, 37, 48, 43, 49, 57, 40, 40, 35, 28, 28, 17, 15, 8, 10, 3, 3, 2, 0, 0], "has_broken_score": false, "unknown_values": {}}, "card": {"rows": 282, "goods": 245, "bads": 37, "features": {"income": {"goods": [35, 21, 31, 29, 24, 17, 15, 21, 27, 25, 0, 0], "bads": [3, 4, 4, 0, 5, 4, 2, 6, 4, 5, 0, 0]}, "ratio": {"goods": [30, 29, 22, 34, 20, 26, 13, 21, 29, 21, 0, 0], "bads": [6, 5, 3, 5, 1, 3, 4, 6, 3, 1, 0, 0]}, "channel": {"goods": [88, 78, 0, 79, 0, 0], "bads": [17, 10, 1, 9, 0, 0]}, "score": {"goods": [14, 20, 12, 28, 19, 27, 40, 17, 38, 30, 0, 0], "bads": [11, 4, 3, 7, 3, 2, 2, 1, 3, 1, 0, 0]}}, "score_cells": {"goods": [1, 0, 2, 2, 2, 7, 9, 11, 12, 11, 17, 19, 27, 24, 16, 17, 16, 12, 10, 9, 7, 5, 7, 2, 0, 0], "bads": [1, 1, 1, 3, 1, 4, 3, 1, 3, 4, 3, 3, 2, 1, 1, 1, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [2, 1, 3, 5, 3, 11, 12, 12, 15, 15, 20, 22, 29, 25, 17, 18, 16, 14, 11, 10, 7, 5, 7, 2, 0, 0], "has_broken_score": false, "unknown_values": {}}, "cash": {"rows": 318, "goods": 279, "bads": 39, "features": {"income": {"goods": [28, 29, 28, 35, 36, 24, 25, 27, 24, 23, 0, 0], "bads": [4, 4, 1, 5, 1, 7, 1, 6, 9, 1, 0, 0]}, "ratio": {"goods": [27, 31, 28, 28, 19, 23, 34, 28, 33, 28, 0, 0], "bads": [2, 8, 4, 4, 1, 3, 3, 4, 5, 5, 0, 0]}, "channel": {"goods": [90, 98, 91, 0, 0], "bads": [20, 9, 10, 0, 0]}, "score": {"goods": [20, 16, 37, 20, 36, 30, 23, 39, 31, 27, 0, 0], "bads": [10, 9, 3, 8, 5, 2, 0, 2, 0, 0, 0, 0]}}, "score_cells": {"goods": [0, 1, 1, 4, 7, 7, 8, 8, 16, 21, 20, 18, 18, 30, 23, 20, 19, 14, 17, 7, 8, 3, 4, 2, 3, 0, 0], "bads": [3, 0, 0, 3, 2, 2, 3, 6, 2, 1, 8, 3, 2, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [3, 1, 1, 7, 9, 9, 11, 14, 18, 22, 28, 21, 20, 32, 23, 22, 19, 14, 17, 7, 8, 3, 4, 2, 3, 0, 0], "has_broken_score": false, "unknown_values": {}}}');
INSERT INTO "psi_cohorts" VALUES(2,'loans','2025-03','bad',1,'warehouse.db, table loans, ../warehouse.db','2027-01-04T17:22:59.210585+00:00',0,NULL,NULL,'{"thresholds": {"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}, "significance": 0.05, "outcomes": 1}','[{"product": "(all)", "status": "inconclusive", "rows": 600, "known": 600, "bads": 57, "reason": "noise", "faults": [], "gini_band": "warning", "bad_rate": 0.095, "expected_bad_rate": 0.09862514457930989, "baseline_bad_rate": 0.10388888888888889, "baseline_known_share": 1.0, "gini": [0.38674033149171283, 0.005620738748200097, -1.0], "baseline_gini": [0.46907976965232345, 0.0014485562447974364, -1.0], "ks": [0.26674420858776776, 0.004702571289326682, 0.0], "baseline_ks": [0.36373582290944895, 0.0013471338608486445, 0.0], "unknown_values": {}}, {"product": "card", "status": "inconclusive", "rows": 297, "known": 297, "bads": 29, "reason": "noise", "faults": [], "gini_band": "warning", "bad_rate": 0.09764309764309764, "expected_bad_rate": 0.09989188559360017, "baseline_bad_rate": 0.09897610921501707, "baseline_known_share": 1.0, "gini": [0.36580030880082326, 0.010286435908024713, -1.0], "baseline_gini": [0.42084639498432597, 0.0030886300194076836, -1.0], "ks": [0.2775347400926401, 0.009219047488476786, 0.0], "baseline_ks": [0.3419104841518634, 0.0029023229344519825, 0.0], "unknown_values": {}}, {"product": "cash", "status": "inconclusive", "rows": 303, "known": 303, "bads": 28, "reason": "noise", "faults": [], "gini_band": "critical", "bad_rate": 0.0924092409240924, "expected_bad_rate": 0.10206232381007085, "baseline_bad_rate": 0.10857763300760044, "baseline_known_share": 1.0, "gini": [0.39974025974025973, 0.013326345813036489, -1.0], "baseline_gini": [0.5113398294762486, 0.0027492723470922843, -1.0], "ks": [0.33415584415584415, 0.006147204502193707, 0.0], "baseline_ks": [0.3844701583434836, 0.002512544147194131, 0.0], "unknown_values": {}}]','{"(all)": {"rows": 600, "goods": 543, "bads": 57, "features": {"income": {"goods": [46, 55, 59, 46, 54, 55, 47, 61, 60, 60, 0, 0], "bads": [4, 3, 9, 8, 5, 5, 7, 5, 7, 4, 0, 0]}, "ratio": {"goods": [54, 59, 60, 50, 57, 49, 61, 56, 52, 45, 0, 0], "bads": [7, 5, 3, 6, 8, 8, 5, 6, 6, 3, 0, 0]}, "channel": {"goods": [181, 176, 0, 186, 0, 0], "bads": [21, 24, 0, 12, 0, 0]}, "score": {"goods": [44, 52, 64, 45, 38, 70, 40, 78, 48, 64, 0, 0], "bads": [15, 10, 7, 3, 4, 8, 2, 4, 1, 3, 0, 0]}, "product": {"goods": [268, 275, 0, 0], "bads": [29, 28, 0, 0]}}, "score_cells": {"goods": [2, 4, 0, 3, 6, 10, 19, 23, 29, 26, 38, 45, 38, 40, 30, 40, 38, 40, 15, 33, 21, 15, 6, 6, 4, 9, 3, 0, 0], "bads": [2, 1, 1, 4, 3, 3, 1, 5, 5, 3, 4, 3, 4, 5, 3, 2, 4, 0, 1, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [4, 5, 1, 7, 9, 13, 20, 28, 34, 29, 42, 48, 42, 45, 33, 42, 42, 40, 16, 33, 23, 15, 7, 6, 4, 9, 3, 0, 0], "has_broken_score": false, "unknown_values": {}}, "card": {"rows": 297, "goods": 268, "bads": 29, "features": {"income": {"goods": [21, 30, 33, 26, 25, 25, 25, 29, 28, 26, 0, 0], "bads": [1, 1, 2, 4, 3, 4, 2, 4, 5, 3, 0, 0]}, "ratio": {"goods": [23, 32, 29, 27, 30, 24, 30, 30, 24, 19, 0, 0], "bads": [2, 3, 0, 4, 7, 2, 4, 3, 2, 2, 0, 0]}, "channel": {"goods": [86, 93, 0, 89, 0, 0], "bads": [9, 12, 0, 8, 0, 0]}, "score": {"goods": [21, 34, 16, 41, 20, 17, 32, 18, 37, 32, 0, 0], "bads": [7, 7, 0, 4, 1, 2, 4, 4, 0, 0, 0, 0]}}, "score_cells": {"goods": [1, 3, 1, 2, 5, 9, 18, 16, 16, 18, 23, 20, 17, 16, 16, 18, 17, 7, 13, 8, 9, 3, 4, 8, 0, 0], "bads": [0, 2, 2, 1, 2, 0, 3, 4, 0, 3, 1, 1, 2, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [1, 5, 3, 3, 7, 9, 21, 20, 16, 21, 24, 21, 19, 19, 17, 22, 17, 7, 13, 8, 9, 3, 4, 8, 0, 0], "has_broken_score": false, "unknown_values": {}}, "cash": {"rows": 303, "goods": 275, "bads": 28, "features": {"income": {"goods": [25, 24, 22, 23, 31, 32, 21, 29, 32, 36, 0, 0], "bads": [3, 2, 8, 4, 2, 1, 3, 2, 1, 2, 0, 0]}, "ratio": {"goods": [32, 25, 32, 24, 25, 27, 30, 25, 28, 27, 0, 0], "bads": [5, 2, 3, 3, 0, 5, 2, 3, 4, 1, 0, 0]}, "channel": {"goods": [95, 83, 97, 0, 0], "bads": [12, 12, 4, 0, 0]}, "score": {"goods": [23, 18, 30, 22, 41, 14, 24, 43, 28, 32, 0, 0], "bads": [8, 3, 4, 2, 6, 0, 1, 0, 1, 3, 0, 0]}}, "score_cells": {"goods": [1, 1, 2, 4, 5, 10, 5, 13, 10, 20, 22, 18, 23, 14, 24, 20, 23, 8, 20, 13, 6, 3, 3, 3, 4, 0, 0], "bads": [2, 0, 2, 2, 1, 1, 2, 1, 3, 1, 2, 3, 3, 0, 1, 0, 0, 1, 0, 2, 0, 1, 0, 0, 0, 0, 0]}, "rows_by_cell": [3, 1, 4, 6, 6, 11, 7, 14, 13, 21, 24, 21, 26, 14, 25, 20, 23, 9, 20, 15, 6, 4, 3, 3, 4, 0, 0], "has_broken_score": false, "unknown_values": {}}}');
INSERT INTO "psi_cohorts" VALUES(3,'loans','2025-05','bad',1,'warehouse.db, table loans, ../warehouse.db','2027-01-04T17:22:59.537322+00:00',0,'2025-05',NULL,'{"thresholds": {"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}, "significance": 0.05, "outcomes": 1}','[{"product": "(all)", "status": "stable", "rows": 600, "known": 600, "bads": 63, "reason": null, "faults": [], "gini_band": "stable", "bad_rate": 0.105, "expected_bad_rate": 0.09630701785691441, "baseline_bad_rate": 0.10388888888888889, "baseline_known_share": 1.0, "gini": [0.5971150719754075, 0.00249126339666428, -1.0], "baseline_gini": [0.46907976965232345, 0.0014485562447974364, -1.0], "ks": [0.516449410304159, 0.0020029535272306966, 0.0], "baseline_ks": [0.36373582290944895, 0.0013471338608486445, 0.0], "unknown_values": {}}, {"product": "card", "status": "stable", "rows": 275, "known": 275, "bads": 27, "reason": null, "faults": [], "gini_band": "stable", "bad_rate": 0.09818181818181818, "expected_bad_rate": 0.09345908472069427, "baseline_bad_rate": 0.09897610921501707, "baseline_known_share": 1.0, "gini": [0.5355436081242531, 0.007787080243674452, -1.0], "baseline_gini": [0.42084639498432597, 0.0030886300194076836, -1.0], "ks": [0.47207287933094383, 0.006496925352365224, 0.0], "baseline_ks": [0.3419104841518634, 0.0029023229344519825, 0.0], "unknown_values": {}}, {"product": "cash", "status": "stable", "rows": 325, "known": 325, "bads": 36, "reason": null, "faults": [], "gini_band": "stable", "bad_rate": 0.11076923076923077, "expected_bad_rate": 0.10449078545212774, "baseline_bad_rate": 0.10857763300760044, "baseline_known_share": 1.0, "gini": [0.6437908496732023, 0.0032238038898775036, -1.0], "baseline_gini": [0.5113398294762486, 0.0027492723470922843, -1.0], "ks": [0.5637254901960783, 0.002912134003852953, 0.0], "baseline_ks": [0.3844701583434836, 0.002512544147194131, 0.0], "unknown_values": {}}]','{"(all)": {"rows": 600, "goods": 537, "bads": 63, "features": {"income": {"goods": [55, 62, 45, 43, 66, 53, 48, 50, 54, 61, 0, 0], "bads": [6, 8, 8, 7, 6, 7, 6, 4, 5, 6, 0, 0]}, "ratio": {"goods": [155, 78, 51, 48, 46, 31, 32, 34, 40, 22, 0, 0], "bads": [18, 8, 7, 2, 2, 3, 6, 6, 5, 6, 0, 0]}, "channel": {"goods": [163, 184, 0, 190, 0, 0], "bads": [18, 27, 0, 18, 0, 0]}, "score": {"goods": [38, 31, 65, 34, 32, 95, 47, 86, 58, 51, 0, 0], "bads": [14, 11, 17, 8, 6, 4, 2, 0, 0, 1, 0, 0]}, "product": {"goods": [248, 289, 0, 0], "bads": [27, 36, 0, 0]}}, "score_cells": {"goods": [0, 2, 1, 3, 6, 9, 17, 11, 20, 33, 32, 34, 32, 54, 41, 47, 49, 37, 28, 30, 18, 15, 4, 5, 3, 5, 1, 0, 0], "bads": [3, 0, 2, 4, 1, 1, 3, 5, 6, 10, 7, 8, 6, 3, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [3, 2, 3, 7, 7, 10, 20, 16, 26, 43, 39, 42, 38, 57, 42, 49, 49, 37, 28, 30, 18, 15, 5, 5, 3, 5, 1, 0, 0], "has_broken_score": false, "unknown_values": {}}, "card": {"rows": 275, "goods": 248, "bads": 27, "features": {"income": {"goods": [25, 26, 18, 17, 29, 27, 25, 31, 27, 23, 0, 0], "bads": [4, 2, 3, 1, 4, 3, 4, 2, 1, 3, 0, 0]}, "ratio": {"goods": [78, 31, 21, 22, 23, 9, 16, 12, 22, 14, 0, 0], "bads": [9, 5, 0, 0, 0, 2, 5, 1, 2, 3, 0, 0]}, "channel": {"goods": [70, 82, 0, 96, 0, 0], "bads": [10, 8, 0, 9, 0, 0]}, "score": {"goods": [15, 18, 17, 35, 13, 21, 39, 23, 42, 25, 0, 0], "bads": [5, 5, 4, 8, 1, 2, 1, 0, 0, 1, 0, 0]}}, "score_cells": {"goods": [0, 2, 0, 2, 5, 6, 5, 13, 17, 19, 16, 13, 21, 18, 21, 23, 16, 13, 13, 7, 9, 2, 3, 4, 0, 0], "bads": [2, 1, 1, 0, 0, 1, 2, 3, 4, 3, 5, 1, 2, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]}, "rows_by_cell": [2, 3, 1, 2, 5, 7, 7, 16, 21, 22, 21, 14, 23, 18, 22, 23, 16, 13, 13, 7, 9, 3, 3, 4, 0, 0], "has_broken_score": false, "unknown_values": {}}, "cash": {"rows": 325, "goods": 289, "bads": 36, "features": {"income": {"goods": [29, 37, 25, 27, 38, 27, 17, 21, 29, 39, 0, 0], "bads": [2, 7, 4, 5, 3, 4, 4, 0, 4, 3, 0, 0]}, "ratio": {"goods": [73, 51, 30, 25, 24, 23, 12, 26, 16, 9, 0, 0], "bads": [7, 5, 7, 2, 2, 1, 1, 5, 3, 3, 0, 0]}, "channel": {"goods": [93, 102, 94, 0, 0], "bads": [8, 19, 9, 0, 0]}, "score": {"goods": [23, 13, 29, 18, 52, 23, 26, 47, 32, 26, 0, 0], "bads": [9, 6, 10, 3, 6, 1, 1, 0, 0, 0, 0, 0]}}, "score_cells": {"goods": [0, 1, 3, 4, 4, 11, 6, 7, 16, 13, 18, 19, 33, 23, 26, 26, 21, 15, 17, 11, 6, 2, 3, 2, 2, 0, 0], "bads": [1, 1, 3, 1, 1, 2, 3, 3, 6, 4, 3, 5, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "rows_by_cell": [1, 2, 6, 5, 5, 13, 9, 10, 22, 17, 21, 24, 34, 24, 27, 26, 21, 15, 17, 11, 6, 2, 3, 2, 2, 0, 0], "has_broken_score": false, "unknown_values": {}}}');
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
INSERT INTO "psi_judgements" VALUES(1,1,'00bf4dfab29b19e881de7cb40ca1663ad98dcf2ebed42652a40b980d7f542f1c','2027-01-04T17:22:58+00:00','2027-01-04T17:22:59+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [1], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09932161287805621, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09194476326525867, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10698911164772011, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
INSERT INTO "psi_judgements" VALUES(2,3,'81a4228e72b6884d33a2d046c889ba7e884c2617a58331c17e315cce0dddd368','2027-01-04T17:22:59+00:00','2027-01-04T17:22:59+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [2], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10130494453089978, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09960796393982162, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10535275927423168, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
INSERT INTO "psi_judgements" VALUES(3,1,'08b21a9fe8ae4870d12ecce342ddc5d845dc91bf1b58251e12e305a5d22def74','2027-01-04T17:22:58+00:00','2027-01-04T17:22:59+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [2, 1], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09932161287805621, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09194476326525867, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10698911164772011, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
INSERT INTO "psi_judgements" VALUES(4,4,'6ba706f1971e75a31e8acd473a8f55b6a78287bd985f6f3ac607a5459294b889','2027-01-04T17:22:59+00:00','2027-01-04T17:22:59+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]','{"baseline_version": 1, "outcomes": {"(all)": ["bad"], "card": ["bad"], "cash": ["bad"]}, "cohorts": [1, 3], "impacts": [{"product": "(all)", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09753044560080647, "usual_bad_rate": 0.10388888888888889, "reason": null, "unrated_share": 0.0}, {"product": "card", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.09273500996222966, "usual_bad_rate": 0.09897610921501707, "reason": null, "unrated_share": 0.0}, {"product": "cash", "outcome": "bad", "status": "stable", "expected_bad_rate": 0.10580310225072867, "usual_bad_rate": 0.10857763300760044, "reason": null, "unrated_share": 0.0}]}');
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
INSERT INTO "psi_measurements" VALUES(1,'loans','2025-04','773a9331fd89533c78abd9f878560b0658107678df12928a1878b772d551a828',1,'warehouse.db, table loans','a8a7d2e4acf2c7a6e1c9b20da2eb4f24fee0e73ec613081cd00334809254e6ff','rows','{"(all)": 600, "cash": 318, "card": 282}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [17, 22, 16, 16, 20, 31, 21, 27, 18, 26, 19, 21, 17, 24, 22, 20, 14, 15, 23, 21, 25, 11, 21, 17, 25, 21, 14, 15, 25, 16], "cash": [12, 17, 5, 10, 10, 17, 13, 10, 11, 8, 8, 14, 9, 16, 12, 7, 7, 7, 9, 11, 11, 7, 13, 11, 18, 13, 9, 8, 9, 6], "card": [5, 5, 11, 6, 10, 14, 8, 17, 7, 18, 11, 7, 8, 8, 10, 13, 7, 8, 14, 10, 14, 4, 8, 6, 7, 8, 5, 7, 16, 10]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db','{}');
INSERT INTO "psi_measurements" VALUES(2,'loans','2025-04','568e99e3bb72a0db59c17428365213c7f48eaa5297d58c6c68102381b5bbea0c',1,'warehouse.db, table loans','a8a7d2e4acf2c7a6e1c9b20da2eb4f24fee0e73ec613081cd00334809254e6ff','rows','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db','{}');
INSERT INTO "psi_measurements" VALUES(3,'loans','2025-03','452cbf5f3e21966581442b670a5df11ba0d01cbf8867fa590595ee1b0d479e82',1,'warehouse.db, table loans','a8a7d2e4acf2c7a6e1c9b20da2eb4f24fee0e73ec613081cd00334809254e6ff','rows','{"(all)": 600, "cash": 303, "card": 297}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [13, 23, 22, 21, 22, 24, 20, 16, 17, 14, 18, 19, 27, 25, 23, 14, 17, 17, 19, 18, 22, 22, 22, 19, 21, 21, 24, 11, 19, 15, 15], "cash": [4, 13, 7, 10, 10, 14, 9, 10, 11, 6, 10, 10, 14, 14, 17, 6, 9, 10, 11, 11, 12, 13, 11, 6, 11, 8, 12, 3, 5, 7, 9], "card": [9, 10, 15, 11, 12, 10, 11, 6, 6, 8, 8, 9, 13, 11, 6, 8, 8, 7, 8, 7, 10, 9, 11, 13, 10, 13, 12, 8, 14, 8, 6]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db','{}');
INSERT INTO "psi_measurements" VALUES(4,'loans','2025-05','308849f2eae51f9064cbc23e2272d716f39ed65c21db2c57b2e5c96871e8910b',1,'warehouse.db, table loans','a8a7d2e4acf2c7a6e1c9b20da2eb4f24fee0e73ec613081cd00334809254e6ff','rows','{"(all)": 600, "cash": 325, "card": 275}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [20, 14, 23, 20, 27, 18, 15, 11, 26, 25, 20, 14, 17, 21, 18, 16, 18, 23, 28, 21, 18, 18, 22, 21, 16, 16, 19, 17, 16, 26, 16], "cash": [11, 9, 15, 7, 14, 10, 11, 6, 13, 18, 9, 5, 10, 11, 10, 7, 9, 11, 18, 5, 11, 14, 16, 10, 10, 8, 10, 6, 8, 12, 11], "card": [9, 5, 8, 13, 13, 8, 4, 5, 13, 7, 11, 9, 7, 10, 8, 9, 9, 12, 10, 16, 7, 4, 6, 11, 6, 8, 9, 11, 8, 14, 5]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db','{}');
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
	queued_at TEXT DEFAULT ('') NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT psi_outbox_message UNIQUE (monitor, period, recipient, sequence)
);
INSERT INTO "psi_outbox" VALUES(1,'loans','2025-04','risk@example.com',1,0,'sent','','2027-01-04T17:22:59.076125+00:00','{"2025-04": 1}',0,'2027-01-04T17:22:59.044946+00:00');
INSERT INTO "psi_outbox" VALUES(2,'loans','2025-03..2025-04','risk@example.com',1,0,'sent','','2027-01-04T17:22:59.473383+00:00','{"2025-03": 2, "2025-04": 3}',1,'2027-01-04T17:22:59.389170+00:00');
INSERT INTO "psi_outbox" VALUES(3,'loans','2025-05','risk@example.com',1,0,'sent','','2027-01-04T17:22:59.717637+00:00','{"2025-05": 4}',0,'2027-01-04T17:22:59.648681+00:00');
CREATE TABLE psi_readings (
	id INTEGER NOT NULL, 
	measurement_id INTEGER NOT NULL, 
	started_at TEXT NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	forced BOOLEAN NOT NULL, refusal TEXT, most_rows BIGINT DEFAULT '0' NOT NULL, settled_rows BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_readings" VALUES(1,1,'2027-01-04T17:22:58.958260+00:00',0,0,NULL,600,0);
INSERT INTO "psi_readings" VALUES(2,2,'2027-01-04T17:22:59.100982+00:00',0,0,'fewer_rows',600,600);
INSERT INTO "psi_readings" VALUES(3,3,'2027-01-04T17:22:59.185213+00:00',0,0,NULL,600,0);
INSERT INTO "psi_readings" VALUES(4,1,'2027-01-04T17:22:59.501940+00:00',0,0,NULL,600,600);
INSERT INTO "psi_readings" VALUES(5,4,'2027-01-04T17:22:59.501940+00:00',0,0,NULL,600,0);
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
INSERT INTO "psi_runs" VALUES(1,'loans','2027-01-04T17:22:58.951861+00:00','2025-04','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(2,'loans','2027-01-04T17:22:59.045472+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(3,'loans','2027-01-04T17:22:59.154871+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(4,'loans','2027-01-04T17:22:59.389709+00:00','2025-03','delivered',2,NULL,NULL);
INSERT INTO "psi_runs" VALUES(5,'loans','2027-01-04T17:22:59.389709+00:00','2025-04','delivered',3,NULL,NULL);
INSERT INTO "psi_runs" VALUES(6,'loans','2027-01-04T17:22:59.484541+00:00','2025-05','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(7,'loans','2027-01-04T17:22:59.497021+00:00','2025-04','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(8,'loans','2027-01-04T17:22:59.649180+00:00','2025-05','delivered',4,NULL,NULL);
CREATE TABLE psi_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT psi_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "psi_schema_version" VALUES('0002');
CREATE TABLE psi_searches (
	measurement_id INTEGER NOT NULL, 
	product TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	found JSON NOT NULL, 
	PRIMARY KEY (measurement_id, product, feature), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_searches" VALUES(4,'card','ratio','{"product": "card", "feature": "ratio", "columns_tried": 2, "causes": [{"column": "channel", "kind": "group", "group": "app", "psi_without": 0.07171756257404847, "share_before": 0.3253697383390216, "share_now": 0.2909090909090909, "larger_fall": null}], "spread": [false, null], "onset": null}');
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
COMMIT;
