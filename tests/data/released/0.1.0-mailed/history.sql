BEGIN TRANSACTION;
CREATE TABLE psi_baselines (
	monitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	effective TEXT, 
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (monitor, version)
);
INSERT INTO "psi_baselines" VALUES('loans',1,NULL,'febbb83e8c0e3cc539ef29149a94f59ae03b7a630f7899bf273adacd48040da3','{
 "hash": "febbb83e8c0e3cc539ef29149a94f59ae03b7a630f7899bf273adacd48040da3",
 "format_version": 1,
 "name": "loans",
 "version": 1,
 "frozen_at": "2027-01-04T15:45:55+00:00",
 "source": "warehouse.db, table loans",
 "code_version": "0.1.0",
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
      "minimum": 1638.16,
      "maximum": 34106.74,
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
        "kiosk": [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
        "partner": [63, 53, 57, 62, 68, 54, 59, 55, 63, 67, 0, 0]
       }
      }
     },
     "binning": {}
    },
    "ratio": {
     "bins": {
      "cuts": [0.15271, 0.21635, 0.2818, 0.3433, 0.39975, 0.45418000000000003, 0.5162900000000002, 0.591, 0.6941500000000002],
      "closed": "left",
      "specials": [],
      "minimum": 0.0092,
      "maximum": 0.9651,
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
        "kiosk": [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        "partner": [66, 59, 61, 61, 57, 65, 65, 53, 54, 60, 0, 0]
       }
      }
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
        "kiosk"
       ],
       [
        "partner"
       ]
      ],
      "case_sensitive": false,
      "rare": [],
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
      }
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
        "kiosk": [1, 0, 0, 0],
        "partner": [295, 306, 0, 0]
       }
      }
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
       "kiosk"
      ],
      [
       "partner"
      ]
     ],
     "case_sensitive": false,
     "rare": [],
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
      "minimum": 1826.05,
      "maximum": 34106.74,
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
        "kiosk": [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
        "partner": [35, 24, 29, 37, 30, 22, 26, 31, 32, 29, 0, 0]
       }
      }
     },
     "binning": {}
    },
    "ratio": {
     "bins": {
      "cuts": [0.15692, 0.22086, 0.28294, 0.3486, 0.4029, 0.4533600000000001, 0.5117200000000001, 0.58738, 0.68378],
      "closed": "left",
      "specials": [],
      "minimum": 0.01,
      "maximum": 0.9651,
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
        "kiosk": [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        "partner": [30, 26, 27, 34, 32, 37, 28, 23, 28, 30, 0, 0]
       }
      }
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
        "kiosk"
       ],
       [
        "partner"
       ]
      ],
      "case_sensitive": false,
      "rare": [],
      "kind": "categorical"
     },
     "counts": {
      "bins": [286, 297, 1, 295, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {}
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
       "kiosk"
      ],
      [
       "partner"
      ]
     ],
     "case_sensitive": false,
     "rare": [],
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
      "minimum": 1638.16,
      "maximum": 33836.62,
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
      }
     },
     "binning": {}
    },
    "ratio": {
     "bins": {
      "cuts": [0.1411, 0.215, 0.2813, 0.3391, 0.3931, 0.4559000000000001, 0.52, 0.5944, 0.6987],
      "closed": "left",
      "specials": [],
      "minimum": 0.0092,
      "maximum": 0.9259,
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
      }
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
      "kind": "categorical"
     },
     "counts": {
      "bins": [304, 311, 306, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {}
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
INSERT INTO "psi_counts" VALUES(1,'(all)','income','{"bins": [70, 59, 62, 71, 66, 51, 44, 64, 59, 54, 0, 0], "groups": {"product": {"card": [38, 27, 30, 31, 29, 21, 16, 29, 31, 30, 0, 0], "cash": [32, 32, 32, 40, 37, 30, 28, 35, 28, 24, 0, 0]}, "channel": {"app": [25, 27, 21, 25, 23, 20, 17, 20, 15, 22, 0, 0], "branch": [20, 13, 21, 26, 20, 21, 17, 21, 26, 10, 0, 0], "kiosk": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], "partner": [25, 19, 20, 20, 22, 10, 10, 23, 18, 22, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','ratio','{"bins": [68, 66, 61, 67, 44, 56, 53, 60, 70, 55, 0, 0], "below": 1, "groups": {"product": {"card": [34, 31, 30, 34, 25, 31, 16, 28, 31, 22, 0, 0], "cash": [34, 35, 31, 33, 19, 25, 37, 32, 39, 33, 0, 0]}, "channel": {"app": [22, 21, 23, 21, 18, 17, 23, 22, 25, 23, 0, 0], "branch": [23, 26, 18, 22, 14, 25, 17, 15, 21, 14, 0, 0], "kiosk": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [22, 19, 20, 24, 12, 14, 13, 23, 24, 18, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','channel','{"bins": [215, 195, 1, 189, 0, 0], "groups": {"product": {"card": [105, 88, 1, 88, 0, 0], "cash": [110, 107, 0, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','product','{"bins": [282, 318, 0, 0], "groups": {"channel": {"app": [105, 110, 0, 0], "branch": [88, 107, 0, 0], "kiosk": [1, 0, 0, 0], "partner": [88, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','income','{"bins": [32, 33, 29, 40, 37, 31, 26, 33, 33, 24, 0, 0], "groups": {"channel": {"app": [10, 15, 7, 13, 13, 14, 11, 13, 6, 8, 0, 0], "branch": [9, 9, 11, 14, 11, 11, 10, 9, 16, 7, 0, 0], "partner": [13, 9, 11, 13, 13, 6, 5, 11, 11, 9, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','ratio','{"bins": [29, 39, 32, 32, 20, 26, 37, 32, 38, 33, 0, 0], "below": 1, "groups": {"channel": {"app": [9, 15, 11, 11, 10, 6, 13, 11, 9, 15, 0, 0], "branch": [12, 15, 11, 11, 6, 13, 13, 8, 12, 6, 0, 0], "partner": [8, 9, 10, 10, 4, 7, 11, 13, 17, 12, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','channel','{"bins": [110, 107, 101, 0, 0]}');
INSERT INTO "psi_counts" VALUES(1,'card','income','{"bins": [38, 25, 35, 29, 29, 21, 17, 27, 31, 30, 0, 0], "below": 1, "groups": {"channel": {"app": [15, 10, 16, 11, 11, 6, 6, 5, 11, 14, 0, 0], "branch": [11, 5, 10, 10, 9, 12, 5, 11, 12, 3, 0, 0], "kiosk": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], "partner": [12, 10, 9, 8, 8, 3, 6, 11, 8, 13, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','ratio','{"bins": [36, 34, 25, 39, 21, 29, 17, 27, 32, 22, 0, 0], "groups": {"channel": {"app": [12, 7, 12, 12, 6, 11, 11, 9, 17, 8, 0, 0], "branch": [11, 13, 5, 10, 9, 12, 4, 8, 8, 8, 0, 0], "kiosk": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "partner": [12, 14, 8, 17, 6, 6, 2, 10, 7, 6, 0, 0]}}}');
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
CREATE TABLE psi_dispatches (
	monitor TEXT NOT NULL, 
	period TEXT NOT NULL, 
	PRIMARY KEY (monitor, period)
);
INSERT INTO "psi_dispatches" VALUES('loans','2025-04');
INSERT INTO "psi_dispatches" VALUES('loans','2025-03..2025-04');
INSERT INTO "psi_dispatches" VALUES('loans','2025-05');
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
	code_version TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_judgements" VALUES(1,1,'42881857a992e58738297ac9719a98d476148c6dab9445fae209fd56df124596','2027-01-04T15:45:55+00:00','2027-01-04T15:45:55+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.1.0');
INSERT INTO "psi_judgements" VALUES(2,3,'0cc5080e3d6cfd1cfdc93c5a87e8b7fb7398b4bd3ede08a152202cb044047e85','2027-01-04T15:45:55+00:00','2027-01-04T15:45:55+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.1.0');
INSERT INTO "psi_judgements" VALUES(3,4,'8e8bf3e5ca6e997b3c21aa2d2a13836949113c2c2126339a0695c5b6c9c4d8dc','2027-01-04T15:45:55+00:00','2027-01-04T15:45:55+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.1.0');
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
	code_version TEXT NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT psi_measurements_content UNIQUE (monitor, month, digest)
);
INSERT INTO "psi_measurements" VALUES(1,'loans','2025-04','6bc513badef951ab2dd7b5811a3b5b5a6fbdadfd3ada32d45e5702c2c446fe71',1,'warehouse.db, table loans','5410117b0472370b916009d93dfca7f638f0db210034f6da2b8295767a6ed895','rows','{"(all)": 600, "cash": 318, "card": 282}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0}','0.1.0');
INSERT INTO "psi_measurements" VALUES(2,'loans','2025-04','77a9bd1a2dd73a210b37edfee767d2b2dcba0725467dc6f4f1441ef5d9573996',1,'warehouse.db, table loans','5410117b0472370b916009d93dfca7f638f0db210034f6da2b8295767a6ed895','rows','{"(all)": 0}','{"days_short": null, "undated_rows": 0, "repeated_rows": 0}','0.1.0');
INSERT INTO "psi_measurements" VALUES(3,'loans','2025-03','24c4a090f85509cc48b87b197df163f2966b0acec9b19ffd7c3ceebcf931b5c8',1,'warehouse.db, table loans','5410117b0472370b916009d93dfca7f638f0db210034f6da2b8295767a6ed895','rows','{"(all)": 600, "cash": 303, "card": 297}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0}','0.1.0');
INSERT INTO "psi_measurements" VALUES(4,'loans','2025-05','953e679bffb63799e53490df587ebc1297a6ad9ecf1f033c9f86a3a80f08e449',1,'warehouse.db, table loans','5410117b0472370b916009d93dfca7f638f0db210034f6da2b8295767a6ed895','rows','{"(all)": 600, "cash": 325, "card": 275}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0}','0.1.0');
CREATE TABLE psi_outbox (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	period TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	correction BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	claimed_at TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT psi_outbox_message UNIQUE (monitor, period, recipient, sequence)
);
INSERT INTO "psi_outbox" VALUES(1,'loans','2025-04','risk@example.com',1,'78d8ebf874293bd96d8ffae96c7544c275d0be572a962a785f119aaa290732a5',0,'sent','','2027-01-04T15:45:55.496863+00:00');
INSERT INTO "psi_outbox" VALUES(2,'loans','2025-03..2025-04','risk@example.com',1,'ba027527f4b7e9d540c431161deb498a1459effb44e7af79a62cb3e4b670ea11',0,'sent','','2027-01-04T15:45:55.728390+00:00');
INSERT INTO "psi_outbox" VALUES(3,'loans','2025-05','risk@example.com',1,'2217b45784ebf11d54bc73d61a35da69a25ac84d0d27e8344265998500f9fd1d',0,'sent','','2027-01-04T15:45:55.818184+00:00');
CREATE TABLE psi_readings (
	id INTEGER NOT NULL, 
	measurement_id INTEGER NOT NULL, 
	started_at TEXT NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	forced BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_readings" VALUES(1,1,'2027-01-04T15:45:55.348856+00:00',0,0);
INSERT INTO "psi_readings" VALUES(2,2,'2027-01-04T15:45:55.525367+00:00',0,0);
INSERT INTO "psi_readings" VALUES(3,3,'2027-01-04T15:45:55.641410+00:00',0,0);
INSERT INTO "psi_readings" VALUES(4,4,'2027-01-04T15:45:55.748823+00:00',0,0);
CREATE TABLE psi_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT psi_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "psi_schema_version" VALUES('0001');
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
INSERT INTO "psi_verdicts" VALUES(3,0,'(all)','income','stable',0.1,0.25,600,1800,1.41517476612883358333e-02,'stable',7.00056684822390584699e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,1,'(all)','ratio','stable',0.1,0.25,600,1800,1.15541138481400403742e-02,'stable',8.22090125359686174633e-01,3.7597728010267672527e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,2,'(all)','channel','stable',0.1,0.25,600,1800,0.00398828855059259,'stable',6.0339660339660339261e-01,1.67038718670755974293e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,3,'(all)','product','stable',0.1,0.25,600,1800,3.61136838279108290244e-03,'stable',2.02759692541972291746e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(3,4,'card','income','stable',0.1,0.25,275,879,3.05148442748281664704e-02,'stable',7.36762588431894682727e-01,8.07715385488964737747e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,5,'card','ratio','stable',0.1,0.25,275,879,5.54725243356925662441e-02,'stable',2.60002068070539660293e-01,8.07715385488964737747e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,6,'card','channel','stable',0.1,0.25,275,879,1.26806007057785781466e-02,'stable',4.8551448551448550539e-01,3.87999269124371104489e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,7,'cash','income','stable',0.1,0.25,325,921,5.55570633871123459313e-02,'stable',1.65673484889249184037e-01,7.0428618041784282755e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,8,'cash','ratio','stable',0.1,0.25,325,921,0.0625373138908548,'stable',1.05519773807726674474e-01,7.0428618041784282755e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(3,9,'cash','channel','stable',0.1,0.25,325,921,5.26844092960168652872e-03,'stable',5.27728355602202325869e-01,2.4940665917302415333e-02,NULL);
COMMIT;
