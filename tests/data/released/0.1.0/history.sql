BEGIN TRANSACTION;
CREATE TABLE psi_baselines (
	monitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	effective TEXT, 
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (monitor, version)
);
INSERT INTO "psi_baselines" VALUES('loans',1,NULL,'fd900d0d2bbe233395159145a7e284658fc2071e0973c61db5260c51a928a2d9','{
 "hash": "fd900d0d2bbe233395159145a7e284658fc2071e0973c61db5260c51a928a2d9",
 "format_version": 1,
 "name": "loans",
 "version": 1,
 "frozen_at": "2027-01-04T12:19:22+00:00",
 "source": "warehouse.db, table loans",
 "code_version": "0.1.0",
 "product_column": "product",
 "populations": {
  "(all)": {
   "rows": 1800,
   "features": {
    "income": {
     "bins": {
      "cuts": [5524.552, 7217.566, 9317.880000000001, 12258.774],
      "closed": "left",
      "specials": [],
      "minimum": 1638.16,
      "maximum": 34106.74,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [360, 360, 360, 360, 360, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [182, 168, 171, 179, 179, 0, 0],
        "cash": [178, 192, 189, 181, 181, 0, 0]
       },
       "channel": {
        "app": [120, 106, 128, 119, 117, 0, 0],
        "branch": [124, 135, 110, 127, 113, 0, 0],
        "partner": [116, 119, 122, 114, 130, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     }
    },
    "ratio": {
     "bins": {
      "cuts": [0.4],
      "closed": "left",
      "specials": [
       [-999.0]
      ],
      "minimum": 0.0092,
      "maximum": 0.9651,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [900, 900, 0, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [430, 449, 0, 0, 0],
        "cash": [470, 451, 0, 0, 0]
       },
       "channel": {
        "app": [304, 286, 0, 0, 0],
        "branch": [292, 317, 0, 0, 0],
        "partner": [304, 297, 0, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     },
     "points": [10.0, 20.0, 5.0, null, null]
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
      "bins": [590, 609, 601, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "product": {
        "card": [286, 298, 295, 0, 0],
        "cash": [304, 311, 306, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     }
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
        "branch": [298, 311, 0, 0],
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
      "cuts": [5486.316, 7232.896, 9406.596, 12298.176000000003],
      "closed": "left",
      "specials": [],
      "minimum": 1826.05,
      "maximum": 34106.74,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [176, 176, 175, 176, 176, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [54, 52, 64, 58, 58, 0, 0],
        "branch": [63, 58, 59, 61, 57, 0, 0],
        "partner": [59, 66, 52, 57, 61, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     }
    },
    "ratio": {
     "bins": {
      "cuts": [0.4],
      "closed": "left",
      "specials": [
       [-999.0]
      ],
      "minimum": 0.01,
      "maximum": 0.9651,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [430, 449, 0, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [144, 142, 0, 0, 0],
        "branch": [141, 157, 0, 0, 0],
        "partner": [145, 150, 0, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     },
     "points": [10.0, 20.0, 5.0, null, null]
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
      "bins": [286, 298, 295, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {}
     },
     "binning": {
      "bins": 5
     }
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
      "cuts": [5593.84, 7188.39, 9234.260000000002, 12038.38],
      "closed": "left",
      "specials": [],
      "minimum": 1638.16,
      "maximum": 33836.62,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [184, 184, 185, 183, 185, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [64, 55, 66, 58, 61, 0, 0],
        "branch": [64, 75, 48, 66, 58, 0, 0],
        "partner": [56, 54, 71, 59, 66, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     }
    },
    "ratio": {
     "bins": {
      "cuts": [0.4],
      "closed": "left",
      "specials": [
       [-999.0]
      ],
      "minimum": 0.0092,
      "maximum": 0.9259,
      "lone_values": [],
      "kind": "numeric"
     },
     "counts": {
      "bins": [470, 451, 0, 0, 0],
      "below": 0,
      "above": 0,
      "mistyped": 0,
      "new_categories": {},
      "commonest_stray": 0,
      "groups": {
       "channel": {
        "app": [160, 144, 0, 0, 0],
        "branch": [151, 160, 0, 0, 0],
        "partner": [159, 147, 0, 0, 0]
       }
      }
     },
     "binning": {
      "bins": 5
     },
     "points": [10.0, 20.0, 5.0, null, null]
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
     "binning": {
      "bins": 5
     }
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
INSERT INTO "psi_counts" VALUES(1,'(all)','income','{"bins": [129, 133, 117, 108, 113, 0, 0], "groups": {"product": {"card": [65, 61, 50, 45, 61, 0, 0], "cash": [64, 72, 67, 63, 52, 0, 0]}, "channel": {"app": [52, 46, 44, 37, 37, 0, 0], "branch": [33, 47, 41, 38, 36, 0, 0], "partner": [44, 40, 32, 33, 40, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','ratio','{"bins": [306, 294, 0, 0, 0], "below": 1, "groups": {"product": {"card": [154, 128, 0, 0, 0], "cash": [152, 166, 0, 0, 0]}, "channel": {"app": [106, 110, 0, 0, 0], "branch": [103, 92, 0, 0, 0], "partner": [97, 92, 0, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','channel','{"bins": [216, 195, 189, 0, 0], "groups": {"product": {"card": [106, 88, 88, 0, 0], "cash": [110, 107, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'(all)','product','{"bins": [282, 318, 0, 0], "groups": {"channel": {"app": [106, 110, 0, 0], "branch": [88, 107, 0, 0], "partner": [88, 101, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','income','{"bins": [65, 69, 68, 59, 57, 0, 0], "groups": {"channel": {"app": [25, 20, 27, 24, 14, 0, 0], "branch": [18, 25, 22, 19, 23, 0, 0], "partner": [22, 24, 19, 16, 20, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','ratio','{"bins": [152, 166, 0, 0, 0], "below": 1, "groups": {"channel": {"app": [56, 54, 0, 0, 0], "branch": [55, 52, 0, 0, 0], "partner": [41, 60, 0, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'cash','channel','{"bins": [110, 107, 101, 0, 0]}');
INSERT INTO "psi_counts" VALUES(1,'card','income','{"bins": [63, 64, 50, 44, 61, 0, 0], "below": 1, "groups": {"channel": {"app": [25, 27, 18, 11, 25, 0, 0], "branch": [16, 20, 21, 16, 15, 0, 0], "partner": [22, 17, 11, 17, 21, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','ratio','{"bins": [154, 128, 0, 0, 0], "groups": {"channel": {"app": [50, 56, 0, 0, 0], "branch": [48, 40, 0, 0, 0], "partner": [56, 32, 0, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(1,'card','channel','{"bins": [106, 88, 88, 0, 0]}');
INSERT INTO "psi_counts" VALUES(2,'(all)','income','{"bins": [59, 46, 87, 128, 280, 0, 0], "above": 27, "groups": {"product": {"card": [57, 38, 62, 64, 54, 0, 0], "cash": [2, 8, 25, 64, 226, 0, 0]}, "channel": {"app": [14, 17, 22, 36, 92, 0, 0], "branch": [23, 13, 30, 45, 100, 0, 0], "partner": [22, 16, 35, 47, 88, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'(all)','ratio','{"bins": [314, 286, 0, 0, 0], "below": 1, "groups": {"product": {"card": [144, 131, 0, 0, 0], "cash": [170, 155, 0, 0, 0]}, "channel": {"app": [80, 101, 0, 0, 0], "branch": [120, 91, 0, 0, 0], "partner": [114, 94, 0, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'(all)','channel','{"bins": [181, 211, 208, 0, 0], "groups": {"product": {"card": [80, 90, 105, 0, 0], "cash": [101, 121, 103, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'(all)','product','{"bins": [275, 325, 0, 0], "groups": {"channel": {"app": [80, 101, 0, 0], "branch": [90, 121, 0, 0], "partner": [105, 103, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'cash','income','{"bins": [2, 8, 25, 58, 232, 0, 0], "above": 27, "groups": {"channel": {"app": [0, 2, 6, 15, 78, 0, 0], "branch": [1, 2, 9, 24, 85, 0, 0], "partner": [1, 4, 10, 19, 69, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'cash','ratio','{"bins": [170, 155, 0, 0, 0], "groups": {"channel": {"app": [45, 56, 0, 0, 0], "branch": [64, 57, 0, 0, 0], "partner": [61, 42, 0, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'cash','channel','{"bins": [101, 121, 103, 0, 0]}');
INSERT INTO "psi_counts" VALUES(2,'card','income','{"bins": [57, 39, 63, 62, 54, 0, 0], "below": 1, "groups": {"channel": {"app": [14, 15, 16, 20, 15, 0, 0], "branch": [22, 11, 21, 18, 18, 0, 0], "partner": [21, 13, 26, 24, 21, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'card','ratio','{"bins": [144, 131, 0, 0, 0], "below": 1, "groups": {"channel": {"app": [35, 45, 0, 0, 0], "branch": [56, 34, 0, 0, 0], "partner": [53, 52, 0, 0, 0]}}}');
INSERT INTO "psi_counts" VALUES(2,'card','channel','{"bins": [80, 90, 105, 0, 0]}');
CREATE TABLE psi_dispatches (
	monitor TEXT NOT NULL, 
	period TEXT NOT NULL, 
	PRIMARY KEY (monitor, period)
);
INSERT INTO "psi_dispatches" VALUES('loans','2025-04');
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
INSERT INTO "psi_judgements" VALUES(1,1,'42881857a992e58738297ac9719a98d476148c6dab9445fae209fd56df124596','2027-01-04T12:19:22+00:00','2027-01-04T12:19:22+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{}','[]','0.1.0');
INSERT INTO "psi_judgements" VALUES(2,2,'19c4df47ef08211c615b382dcac5781e662de30e3eaf62b040384817e804a155','2027-01-04T12:19:22+00:00','2027-01-04T12:19:22+00:00',0,'{"empty_share": 0.0001, "empty_bins": "smooth", "significance": 0.05, "min_rows": 100}','{"warning": 0.1, "critical": 0.25, "products": {}, "features": {}}','{"card": [1]}','[]','0.1.0');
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
INSERT INTO "psi_measurements" VALUES(1,'loans','2025-04','2955abfb8cc55f9a967519970d17cff870672bee01c314e89c8983e097926634',1,'warehouse.db, table loans','f8ff3764d53d66f7a8f1104e62703902ed011ecfa2e2e1c5448c6e90ca1b5a30','rows','{"(all)": 600, "cash": 318, "card": 282}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0}','0.1.0');
INSERT INTO "psi_measurements" VALUES(2,'loans','2025-05','9239458aca056b93df5740f3414ee407a0bc9e8d8a4e437548f748393a636ff9',1,'warehouse.db, table loans','f8ff3764d53d66f7a8f1104e62703902ed011ecfa2e2e1c5448c6e90ca1b5a30','rows','{"(all)": 600, "cash": 325, "card": 275}','{"days_short": 0, "undated_rows": 0, "repeated_rows": 0}','0.1.0');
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
INSERT INTO "psi_outbox" VALUES(1,'loans','2025-04','risk@example.com',1,'0b17392787c57bf91f8496610e136b478ef38317877cb82ebd6bd7224b58dcd6',0,'sent','','2027-01-04T12:19:22.624832+00:00');
INSERT INTO "psi_outbox" VALUES(2,'loans','2025-05','risk@example.com',1,'851c04730b19471e74d78d7a322a40778b3ef5075cc53cc086a1cced39e2ce7a',0,'sent','','2027-01-04T12:19:22.716367+00:00');
CREATE TABLE psi_readings (
	id INTEGER NOT NULL, 
	measurement_id INTEGER NOT NULL, 
	started_at TEXT NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	forced BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(measurement_id) REFERENCES psi_measurements (id)
);
INSERT INTO "psi_readings" VALUES(1,1,'2027-01-04T12:19:22.549037+00:00',0,0);
INSERT INTO "psi_readings" VALUES(2,2,'2027-01-04T12:19:22.642473+00:00',0,0);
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
INSERT INTO "psi_verdicts" VALUES(1,0,'(all)','income','stable',0.1,0.25,600,1800,6.24839840877927221035e-03,'stable',5.8910964347717253986e-01,2.10838423039581279727e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,1,'(all)','ratio','stable',0.1,0.25,600,1800,4.00053346136992318739e-04,'stable',6.71369373244300238212e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(1,2,'(all)','channel','stable',0.1,0.25,600,1800,4.65751043731778453793e-03,'stable',3.46836756059920148231e-01,1.33143656602399615418e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,3,'(all)','product','stable',0.1,0.25,600,1800,1.34693484331878214621e-03,'stable',4.36434276904608786651e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(1,4,'card','income','stable',0.1,0.25,282,879,2.06776296049399760379e-02,'stable',3.68278588395256178955e-01,4.44382051319718723858e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,5,'card','ratio','stable',0.1,0.25,282,879,1.29839082433349239931e-02,'stable',9.63013841652276825211e-02,1.79924547189580473494e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,6,'card','channel','stable',0.1,0.25,282,879,1.12393124222520696814e-02,'stable',2.95285521352470659017e-01,2.80625563349404458235e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,7,'cash','income','stable',0.1,0.25,318,921,5.70207329771135491142e-03,'stable',8.54943851996581738461e-01,4.013717751613932877e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,8,'cash','ratio','stable',0.1,0.25,318,921,4.18228747749679885536e-03,'stable',3.20193485543080136324e-01,1.62510242450440954564e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(1,9,'cash','channel','stable',0.1,0.25,318,921,1.40586020484068162199e-03,'stable',8.46794677172261422981e-01,2.53464738692110377882e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,0,'(all)','income','critical',0.1,0.25,600,1800,4.34930605473989484455e-01,'critical',4.91087988263607080376e-41,2.10838423039581279727e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,1,'(all)','ratio','stable',0.1,0.25,600,1800,2.1793607520626820731e-03,'stable',3.22165872332567548852e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(2,2,'(all)','channel','stable',0.1,0.25,600,1800,3.16280437889097584824e-03,'stable',4.94813760912389932755e-01,1.33143656602399615418e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,3,'(all)','product','stable',0.1,0.25,600,1800,3.61136838279108290244e-03,'stable',2.02759692541972291746e-01,8.53657515709806309633e-03,NULL);
INSERT INTO "psi_verdicts" VALUES(2,4,'card','income','stable',0.1,0.25,557,879,3.09824567561003743829e-03,'stable',9.01392640902974662253e-01,2.78274007651459313883e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,5,'card','ratio','stable',0.1,0.25,557,879,8.40750899361120650199e-03,'stable',0.0906158884648378,1.12669547909566916676e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,6,'card','channel','stable',0.1,0.25,557,879,1.7196293833606018063e-03,'stable',7.46676125518883182508e-01,1.75728969995017671179e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,7,'cash','income','critical',0.1,0.25,325,921,1.81224062384641193546e+00,'critical',6.84564030707836380712e-68,3.9494564035176885075e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,8,'cash','ratio','stable',0.1,0.25,325,921,6.52242298608637308815e-04,'stable',6.92287001194561435468e-01,1.5990838354914837377e-02,NULL);
INSERT INTO "psi_verdicts" VALUES(2,9,'cash','channel','stable',0.1,0.25,325,921,5.26844092960168652872e-03,'stable',5.27728355602202325869e-01,2.4940665917302415333e-02,NULL);
COMMIT;
