BEGIN TRANSACTION;
CREATE TABLE psi_baselines (
	monitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	effective TEXT, 
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (monitor, version)
);
INSERT INTO "psi_baselines" VALUES('loans',1,NULL,'f80cab69c52d2664020c5df042702c4242c84dcdb6f192cb20779df41eb9ff73','{
 "hash": "f80cab69c52d2664020c5df042702c4242c84dcdb6f192cb20779df41eb9ff73",
 "format_version": 2,
 "name": "loans",
 "version": 1,
 "frozen_at": "2027-01-04T16:02:49+00:00",
 "source": "warehouse.db, table loans",
 "code_version": "0.2.0",
 "product_column": "product",
 "populations": {
  "(all)": {
   "rows": 1800,
   "features": {
    "income": {
     "bins": {
      "cuts": [4443.094, 5524.552, 6302.116, 7217.566, 8189.975, 9317.880000000001, 10594.850000000002, 12258.774, 15075.712],
      "closed": "left",
      "specials": [],
      "minimum": 1630.0,
      "maximum": 34200.0,
      "lone_values": [],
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
      "cuts": [0.15271, 0.21635, 0.2818, 0.3433, 0.39975, 0.45418000000000003, 0.5162900000000002, 0.591, 0.6941500000000002],
      "closed": "left",
      "specials": [],
      "minimum": 0.0092,
      "maximum": 0.966,
      "lone_values": [],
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
   "days_short": 0
  },
  "card": {
   "rows": 879,
   "features": {
    "income": {
     "bins": {
      "cuts": [4454.51, 5486.316, 6391.160000000001, 7232.896, 8218.84, 9406.596, 10781.000000000002, 12298.176000000003, 15162.780000000002],
      "closed": "left",
      "specials": [],
      "minimum": 1820.0,
      "maximum": 34200.0,
      "lone_values": [],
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
      "cuts": [0.15692, 0.22086, 0.28294, 0.3486, 0.4029, 0.4533600000000001, 0.5117200000000001, 0.58738, 0.68378],
      "closed": "left",
      "specials": [],
      "minimum": 0.01,
      "maximum": 0.966,
      "lone_values": [],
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
   "days_short": 0
  },
  "cash": {
   "rows": 921,
   "features": {
    "income": {
     "bins": {
      "cuts": [4425.71, 5593.84, 6234.58, 7188.39, 8139.07, 9234.260000000002, 10396.440000000004, 12038.38, 14984.18],
      "closed": "left",
      "specials": [],
      "minimum": 1630.0,
      "maximum": 33900.0,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [92, 92, 92, 92, 92, 93, 92, 91, 92, 93, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [29, 35, 27, 28, 35, 31, 30, 28, 31, 30, 0, 0],
        "branch": [34, 30, 39, 36, 19, 29, 32, 34, 33, 25, 0, 0],
        "partner": [29, 27, 26, 28, 38, 33, 30, 29, 28, 38, 0, 0]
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
      "cuts": [0.1411, 0.215, 0.2813, 0.3391, 0.3931, 0.4559000000000001, 0.52, 0.5944, 0.6987],
      "closed": "left",
      "specials": [],
      "minimum": 0.0092,
      "maximum": 0.926,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [92, 92, 92, 92, 92, 93, 91, 92, 92, 93, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [32, 30, 30, 32, 33, 22, 28, 34, 31, 32, 0, 0],
        "branch": [25, 29, 27, 34, 31, 44, 28, 29, 32, 32, 0, 0],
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
   "days_short": 0
  }
 }
}
');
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
INSERT INTO "psi_counts" VALUES(1,'(all)','product','{"bins": [282, 318, 0, 0], "groups": {"channel": {"app": [105, 110, 0, 0], "branch": [88, 107, 0, 0], "(unnamed d99cff)": [1, 0, 0, 0], "partner": [88, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','income','{"bins": [32, 33, 29, 40, 37, 31, 26, 33, 33, 24, 0, 0], "groups": {"channel": {"app": [10, 15, 7, 13, 13, 14, 11, 13, 6, 8, 0, 0], "branch": [9, 9, 11, 14, 11, 11, 10, 9, 16, 7, 0, 0], "partner": [13, 9, 11, 13, 13, 6, 5, 11, 11, 9, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','ratio','{"bins": [29, 39, 32, 32, 20, 26, 37, 32, 38, 33, 0, 0], "below": 1, "groups": {"channel": {"app": [9, 15, 11, 11, 10, 6, 13, 11, 9, 15, 0, 0], "branch": [12, 15, 11, 11, 6, 13, 13, 8, 12, 6, 0, 0], "partner": [8, 9, 10, 10, 4, 7, 11, 13, 17, 12, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','channel','{"bins": [110, 107, 101, 0, 0]}');
INSERT INTO "psi_counts" VALUES(1,'card','income','{"bins": [38, 25, 35, 29, 29, 21, 17, 27, 31, 30, 0, 0], "below": 1, "groups": {"channel": {"app": [15, 10, 16, 11, 11, 6, 6, 5, 11, 14, 0, 0], "branch": [11, 5, 10, 10, 9, 12, 5, 11, 12, 3, 0, 0], "(unnamed d99cff)": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], "partner": [12, 10, 9, 8, 8, 3, 6, 11, 8, 13, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','ratio','{"bins": [36, 34, 25, 39, 21, 29, 17, 27, 32, 22, 0, 0], "groups": {"channel": {"app": [12, 7, 12, 12, 6, 11, 11, 9, 17, 8, 0, 0], "branch": [11, 13, 5, 10, 9, 12, 4, 8, 8, 8, 0, 0], "(unnamed d99cff)": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [12, 14, 8, 17, 6, 6, 2, 10, 7, 6, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','channel','{"bins": [105, 88, 1, 88, 0, 0]}');
INSERT INTO "psi_counts" VALUES(3,'(all)','income','{"bins": [50, 58, 68, 54, 59, 60, 54, 66, 67, 64, 0, 0], "groups": {"product": {"card": [22, 35, 29, 31, 28, 26, 28, 35, 33, 30, 0, 0], "cash": [28, 23, 39, 23, 31, 34, 26, 31, 34, 34, 0, 0]}, "channel": {"app": [18, 21, 21, 16, 19, 21, 15, 20, 28, 23, 0, 0], "branch": [15, 20, 20, 22, 20, 23, 24, 22, 15, 19, 0, 0], "partner": [17, 17, 27, 16, 20, 16, 15, 24, 24, 22, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','ratio','{"bins": [61, 64, 63, 56, 65, 57, 66, 62, 58, 48, 0, 0], "groups": {"product": {"card": [24, 35, 30, 27, 38, 30, 34, 34, 25, 20, 0, 0], "cash": [37, 29, 33, 29, 27, 27, 32, 28, 33, 28, 0, 0]}, "channel": {"app": [23, 21, 25, 12, 19, 21, 20, 29, 14, 18, 0, 0], "branch": [18, 24, 15, 26, 22, 16, 18, 21, 25, 15, 0, 0], "partner": [20, 19, 23, 18, 24, 20, 28, 12, 19, 15, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','channel','{"bins": [202, 200, 0, 198, 0, 0], "groups": {"product": {"card": [95, 105, 0, 97, 0, 0], "cash": [107, 95, 0, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'(all)','product','{"bins": [297, 303, 0, 0], "groups": {"channel": {"app": [95, 107, 0, 0], "branch": [105, 95, 0, 0], "partner": [97, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'cash','income','{"bins": [28, 26, 30, 27, 33, 33, 24, 31, 33, 38, 0, 0], "groups": {"channel": {"app": [10, 7, 9, 10, 14, 10, 8, 11, 14, 14, 0, 0], "branch": [8, 9, 10, 11, 9, 11, 10, 8, 9, 10, 0, 0], "partner": [10, 10, 11, 6, 10, 12, 6, 12, 10, 14, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'cash','ratio','{"bins": [37, 27, 35, 27, 25, 32, 32, 28, 32, 28, 0, 0], "groups": {"channel": {"app": [15, 8, 13, 8, 8, 13, 10, 12, 8, 12, 0, 0], "branch": [11, 9, 8, 15, 6, 10, 9, 7, 11, 9, 0, 0], "partner": [11, 10, 14, 4, 11, 9, 13, 9, 13, 7, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'cash','channel','{"bins": [107, 95, 101, 0, 0]}');
INSERT INTO "psi_counts" VALUES(3,'card','income','{"bins": [22, 31, 35, 30, 28, 29, 27, 33, 33, 29, 0, 0], "groups": {"channel": {"app": [8, 12, 13, 6, 7, 11, 6, 8, 12, 12, 0, 0], "branch": [7, 13, 8, 11, 11, 13, 13, 12, 8, 9, 0, 0], "partner": [7, 6, 14, 13, 10, 5, 8, 13, 13, 8, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'card','ratio','{"bins": [25, 35, 29, 31, 37, 26, 34, 33, 26, 21, 0, 0], "groups": {"channel": {"app": [8, 12, 13, 5, 9, 8, 12, 16, 6, 6, 0, 0], "branch": [8, 14, 7, 13, 12, 8, 9, 13, 14, 7, 0, 0], "partner": [9, 9, 9, 13, 16, 10, 13, 4, 6, 8, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(3,'card','channel','{"bins": [95, 105, 0, 97, 0, 0]}');
INSERT INTO "psi_counts" VALUES(4,'(all)','income','{"bins": [61, 70, 53, 50, 72, 60, 54, 54, 59, 67, 0, 0], "above": 67, "groups": {"product": {"card": [29, 28, 19, 19, 32, 30, 27, 37, 28, 26, 0, 0], "cash": [32, 42, 34, 31, 40, 30, 27, 17, 31, 41, 0, 0]}, "channel": {"app": [17, 15, 16, 22, 24, 18, 14, 21, 14, 20, 0, 0], "branch": [23, 26, 19, 18, 21, 23, 17, 14, 29, 21, 0, 0], "partner": [21, 29, 18, 10, 27, 19, 23, 19, 16, 26, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','ratio','{"bins": [68, 57, 54, 68, 67, 57, 57, 65, 59, 48, 0, 0], "below": 1, "groups": {"product": {"card": [37, 28, 17, 29, 33, 21, 36, 19, 33, 22, 0, 0], "cash": [31, 29, 37, 39, 34, 36, 21, 46, 26, 26, 0, 0]}, "channel": {"app": [16, 14, 13, 18, 19, 23, 19, 25, 14, 20, 0, 0], "branch": [24, 19, 22, 29, 26, 19, 16, 21, 19, 16, 0, 0], "partner": [28, 24, 19, 21, 22, 15, 22, 19, 26, 12, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','channel','{"bins": [181, 211, 0, 208, 0, 0], "groups": {"product": {"card": [80, 90, 0, 105, 0, 0], "cash": [101, 121, 0, 103, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'(all)','product','{"bins": [275, 325, 0, 0], "groups": {"channel": {"app": [80, 101, 0, 0], "branch": [90, 121, 0, 0], "partner": [105, 103, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'cash','income','{"bins": [31, 44, 29, 32, 41, 31, 21, 21, 33, 42, 0, 0], "above": 41, "groups": {"channel": {"app": [8, 10, 7, 15, 16, 10, 7, 8, 8, 12, 0, 0], "branch": [11, 17, 13, 11, 11, 13, 7, 5, 18, 15, 0, 0], "partner": [12, 17, 9, 6, 14, 8, 7, 8, 7, 15, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'cash','ratio','{"bins": [25, 35, 36, 38, 36, 38, 19, 47, 26, 25, 0, 0], "groups": {"channel": {"app": [6, 8, 10, 11, 10, 14, 6, 16, 7, 13, 0, 0], "branch": [7, 12, 16, 17, 12, 16, 7, 19, 9, 6, 0, 0], "partner": [12, 15, 10, 10, 14, 8, 6, 12, 10, 6, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'cash','channel','{"bins": [101, 121, 103, 0, 0]}');
INSERT INTO "psi_counts" VALUES(4,'card','income','{"bins": [29, 28, 21, 18, 33, 30, 29, 33, 28, 26, 0, 0], "below": 1, "above": 26, "groups": {"channel": {"app": [9, 5, 8, 7, 8, 8, 7, 13, 6, 9, 0, 0], "branch": [12, 10, 4, 7, 11, 10, 10, 8, 12, 6, 0, 0], "partner": [8, 13, 9, 4, 14, 12, 12, 12, 10, 11, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'card','ratio','{"bins": [38, 27, 17, 29, 34, 20, 33, 22, 31, 24, 0, 0], "below": 1, "groups": {"channel": {"app": [10, 6, 2, 7, 11, 9, 12, 9, 7, 7, 0, 0], "branch": [15, 9, 6, 12, 14, 4, 8, 2, 9, 11, 0, 0], "partner": [13, 12, 9, 10, 9, 7, 13, 11, 15, 6, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(4,'card','channel','{"bins": [80, 90, 0, 105, 0, 0]}');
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
	code_version TEXT NOT NULL, new_levels JSON DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_judgements" VALUES(1,1,'6332f0fddd9b8ec34910f9a7624684ad277cc292936c803212b5692ce13405f5','2027-01-04T16:02:49+00:00','2027-01-04T16:02:49+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]');
INSERT INTO "psi_judgements" VALUES(2,3,'aedd46d0968a8f2926b26d04122d8d0770ee0ae61a2d33bf97d81fa433bb81f1','2027-01-04T16:02:49+00:00','2027-01-04T16:02:49+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]');
INSERT INTO "psi_judgements" VALUES(3,4,'aba95708321535857a652bc9a667bc8aad6f24cd1f4da8c2840520b97094e46a','2027-01-04T16:02:49+00:00','2027-01-04T16:02:49+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.2.0','[]');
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
	code_version TEXT NOT NULL, source_path TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT psi_measurements_content UNIQUE (monitor, month, digest)
);
INSERT INTO "psi_measurements" VALUES(1,'loans','2025-04','153229ca8385fb071c2e6617a06bb5259eca7b3ff506c018fe49576da2459702',1,'warehouse.db, table loans','be4808501623565adc4e7a9e125795238abf96de987a8e4aae6a7afc11fbab0f','rows','{"(all)": 600, "cash": 318, "card": 282}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [17, 22, 16, 16, 20, 31, 21, 27, 18, 26, 19, 21, 17, 24, 22, 20, 14, 15, 23, 21, 25, 11, 21, 17, 25, 21, 14, 15, 25, 16], "cash": [12, 17, 5, 10, 10, 17, 13, 10, 11, 8, 8, 14, 9, 16, 12, 7, 7, 7, 9, 11, 11, 7, 13, 11, 18, 13, 9, 8, 9, 6], "card": [5, 5, 11, 6, 10, 14, 8, 17, 7, 18, 11, 7, 8, 8, 10, 13, 7, 8, 14, 10, 14, 4, 8, 6, 7, 8, 5, 7, 16, 10]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db');
INSERT INTO "psi_measurements" VALUES(2,'loans','2025-04','3976dfc024e6849db9b4df4ce085628a46e74e7e4a812d51ce698243f94aa948',1,'warehouse.db, table loans','be4808501623565adc4e7a9e125795238abf96de987a8e4aae6a7afc11fbab0f','rows','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db');
INSERT INTO "psi_measurements" VALUES(3,'loans','2025-03','37e9c5ae18695a653e2ae6deb5e44dbe35ff9fa23bbb835798cbcf169b168c79',1,'warehouse.db, table loans','be4808501623565adc4e7a9e125795238abf96de987a8e4aae6a7afc11fbab0f','rows','{"(all)": 600, "cash": 303, "card": 297}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [13, 23, 22, 21, 22, 24, 20, 16, 17, 14, 18, 19, 27, 25, 23, 14, 17, 17, 19, 18, 22, 22, 22, 19, 21, 21, 24, 11, 19, 15, 15], "cash": [4, 13, 7, 10, 10, 14, 9, 10, 11, 6, 10, 10, 14, 14, 17, 6, 9, 10, 11, 11, 12, 13, 11, 6, 11, 8, 12, 3, 5, 7, 9], "card": [9, 10, 15, 11, 12, 10, 11, 6, 6, 8, 8, 9, 13, 11, 6, 8, 8, 7, 8, 7, 10, 9, 11, 13, 10, 13, 12, 8, 14, 8, 6]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db');
INSERT INTO "psi_measurements" VALUES(4,'loans','2025-05','43aef321127494458f5b0a7893e3980b1aafbf93563b697efcf94995d8f849be',1,'warehouse.db, table loans','be4808501623565adc4e7a9e125795238abf96de987a8e4aae6a7afc11fbab0f','rows','{"(all)": 600, "cash": 325, "card": 275}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0, "rows_by_day": {"(all)": [20, 14, 23, 20, 27, 18, 15, 11, 26, 25, 20, 14, 17, 21, 18, 16, 18, 23, 28, 21, 18, 18, 22, 21, 16, 16, 19, 17, 16, 26, 16], "cash": [11, 9, 15, 7, 14, 10, 11, 6, 13, 18, 9, 5, 10, 11, 10, 7, 9, 11, 18, 5, 11, 14, 16, 10, 10, 8, 10, 6, 8, 12, 11], "card": [9, 5, 8, 13, 13, 8, 4, 5, 13, 7, 11, 9, 7, 10, 8, 9, 9, 12, 10, 16, 7, 4, 6, 11, 6, 8, 9, 11, 8, 14, 5]}, "is_snapshot": false, "newly_undated_rows": 0, "copies_last_month": false}','0.2.0','../warehouse.db');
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
INSERT INTO "psi_outbox" VALUES(1,'loans','2025-04','risk@example.com',1,0,'sent','','2027-01-04T16:02:49.428540+00:00','{"2025-04": 1}',0,'2027-01-04T16:02:49.387269+00:00');
INSERT INTO "psi_outbox" VALUES(2,'loans','2025-03..2025-04','risk@example.com',1,0,'sent','','2027-01-04T16:02:49.638183+00:00','{"2025-03": 2, "2025-04": 1}',1,'2027-01-04T16:02:49.593666+00:00');
INSERT INTO "psi_outbox" VALUES(3,'loans','2025-05','risk@example.com',1,0,'sent','','2027-01-04T16:02:49.774960+00:00','{"2025-05": 3}',0,'2027-01-04T16:02:49.739447+00:00');
CREATE TABLE psi_readings (
	id INTEGER NOT NULL, 
	measurement_id INTEGER NOT NULL, 
	started_at TEXT NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	forced BOOLEAN NOT NULL, refusal TEXT, most_rows BIGINT DEFAULT '0' NOT NULL, settled_rows BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_readings" VALUES(1,1,'2027-01-04T16:02:49.316577+00:00',0,0,NULL,600,0);
INSERT INTO "psi_readings" VALUES(2,2,'2027-01-04T16:02:49.459606+00:00',0,0,'fewer_rows',600,600);
INSERT INTO "psi_readings" VALUES(3,3,'2027-01-04T16:02:49.533102+00:00',0,0,NULL,600,0);
INSERT INTO "psi_readings" VALUES(4,1,'2027-01-04T16:02:49.666331+00:00',0,0,NULL,600,600);
INSERT INTO "psi_readings" VALUES(5,4,'2027-01-04T16:02:49.666331+00:00',0,0,NULL,600,0);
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
INSERT INTO "psi_runs" VALUES(1,'loans','2027-01-04T16:02:49.308446+00:00','2025-04','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(2,'loans','2027-01-04T16:02:49.388070+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(3,'loans','2027-01-04T16:02:49.501481+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(4,'loans','2027-01-04T16:02:49.594354+00:00','2025-03','delivered',2,NULL,NULL);
INSERT INTO "psi_runs" VALUES(5,'loans','2027-01-04T16:02:49.594354+00:00','2025-04','delivered',1,NULL,NULL);
INSERT INTO "psi_runs" VALUES(6,'loans','2027-01-04T16:02:49.649240+00:00','2025-05','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(7,'loans','2027-01-04T16:02:49.661687+00:00','2025-04','due',NULL,NULL,NULL);
INSERT INTO "psi_runs" VALUES(8,'loans','2027-01-04T16:02:49.740139+00:00','2025-05','delivered',3,NULL,NULL);
CREATE TABLE psi_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT psi_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "psi_schema_version" VALUES('0002');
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
INSERT INTO "psi_verdicts" VALUES(1,3,'(all)','product','stable',0.1,0.25,600,1800,1.34693484331878214621e-03,'stable',4.36434276904608786651e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(1,4,'card','income','stable',0.1,0.25,282,879,4.63503578956570849722e-02,'stable',0.399261534779135,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,5,'card','ratio','stable',0.1,0.25,282,879,5.95502232839033585065e-02,'stable',0.197773507148339,7.92443581074736141944e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,6,'card','channel','stable',0.1,0.25,282,879,1.28393015000201789199e-02,'stable',3.70629370629370624712e-01,4.19521568918281226312e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,7,'cash','income','stable',0.1,0.25,318,921,2.09966794293579943342e-02,'stable',8.43848050572508223687e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,8,'cash','ratio','stable',0.1,0.25,318,921,3.31079977535468084059e-02,'stable',5.93370297442240124397e-01,7.15745575021843188912e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,9,'cash','channel','stable',0.1,0.25,318,921,1.40586020484068162199e-03,'stable',8.46794677172261422981e-01,2.53464738692110377882e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,0,'(all)','income','stable',0.1,0.25,600,1800,0.00962651447448591,'stable',8.90911221854819079801e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,1,'(all)','ratio','stable',0.1,0.25,600,1800,7.71181988868881868048e-03,'stable',9.47704754204281574203e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,2,'(all)','channel','stable',0.1,0.25,600,1800,1.12345834330904105653e-03,'stable',0.945054945054945,1.66660038505555621601e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,3,'(all)','product','stable',0.1,0.25,600,1800,1.77829812423069906664e-04,'stable',7.77254032731234500985e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(2,4,'card','income','stable',0.1,0.25,297,879,1.44536314571371386772e-02,'stable',9.59781659074709914136e-01,7.62142381840155425098e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,5,'card','ratio','stable',0.1,0.25,297,879,2.76329441044164680896e-02,'stable',7.40380930482993249164e-01,7.62142381840155425098e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,6,'card','channel','stable',0.1,0.25,297,879,3.57090493773266079782e-03,'stable',9.11088911088911101998e-01,3.59030020304255612084e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,7,'cash','income','stable',0.1,0.25,303,921,1.63378990921273711811e-02,'stable',9.29705412055571445151e-01,7.42084353284220288315e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,8,'cash','ratio','stable',0.1,0.25,303,921,1.48410053738507394238e-02,'stable',9.46489068560136370678e-01,7.42084353284220288315e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,9,'cash','channel','stable',0.1,0.25,303,921,3.35199459829463265389e-03,'stable',6.82986733998226069886e-01,2.62792007742343909637e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,0,'(all)','income','warning',0.1,0.25,600,1800,1.41517476612883358333e-02,'stable',7.00056684822390584699e-01,3.7597728010267672527e-02,'out_of_range');
INSERT INTO "psi_verdicts" VALUES(3,1,'(all)','ratio','stable',0.1,0.25,600,1800,1.15541138481400403742e-02,'stable',8.22090125359686174633e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,2,'(all)','channel','stable',0.1,0.25,600,1800,0.00398828855059259,'stable',6.0339660339660339261e-01,1.67038718670755974293e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,3,'(all)','product','stable',0.1,0.25,600,1800,3.61136838279108290244e-03,'stable',2.02759692541972291746e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(3,4,'card','income','warning',0.1,0.25,275,879,3.05148442748281664704e-02,'stable',7.36762588431894682727e-01,8.07715385488964737747e-02,'out_of_range');
INSERT INTO "psi_verdicts" VALUES(3,5,'card','ratio','stable',0.1,0.25,275,879,5.54725243356925662441e-02,'stable',2.60002068070539660293e-01,8.07715385488964737747e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,6,'card','channel','stable',0.1,0.25,275,879,1.26806007057785781466e-02,'stable',4.8551448551448550539e-01,3.87999269124371104489e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,7,'cash','income','warning',0.1,0.25,325,921,5.55570633871123459313e-02,'stable',1.65673484889249184037e-01,7.0428618041784282755e-02,'out_of_range');
INSERT INTO "psi_verdicts" VALUES(3,8,'cash','ratio','stable',0.1,0.25,325,921,0.0625373138908548,'stable',1.05519773807726674474e-01,7.0428618041784282755e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,9,'cash','channel','stable',0.1,0.25,325,921,5.26844092960168652872e-03,'stable',5.27728355602202325869e-01,2.4940665917302415333e-02,NULL);
COMMIT;
