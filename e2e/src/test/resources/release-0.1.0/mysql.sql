CREATE TABLE `counter_marks` (
  `name` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `mark` bigint NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `counter_marks` VALUES ('order-id',679363925287895791);
INSERT INTO `counter_marks` VALUES ('order-number',7100);
CREATE TABLE `deliveries` (
  `order_id` bigint NOT NULL,
  `sale_no` int NOT NULL,
  `user_id` varbinary(128) NOT NULL,
  `state` enum('open','taken','delivered','withdrawn') COLLATE utf8mb4_0900_bin NOT NULL DEFAULT 'open',
  `courier_id` varbinary(128) DEFAULT NULL,
  `version` int NOT NULL DEFAULT '1',
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`order_id`),
  KEY `by_state` (`state`),
  KEY `by_courier` (`courier_id`,`state`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `deliveries` VALUES (679363916697960963,8,_binary 'ada','delivered',_binary 'kim',3,'2027-01-05 17:58:58.576');
INSERT INTO `deliveries` VALUES (679363916697960973,8,_binary 'bob','open',NULL,3,'2027-01-05 17:58:58.596');
INSERT INTO `deliveries` VALUES (679363916697960989,8,_binary 'cy','taken',_binary 'kim',2,'2027-01-05 17:58:58.606');
INSERT INTO `deliveries` VALUES (679363916697961004,8,_binary 'dee','withdrawn',NULL,2,'2027-01-05 17:58:58.616');
CREATE TABLE `draws` (
  `sale_no` int NOT NULL,
  `step` enum('entering','closed','listed','ranked') COLLATE utf8mb4_0900_bin NOT NULL DEFAULT 'entering',
  `seed` char(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `ticket_key` char(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `beacon` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `beacon_value` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `entries` int NOT NULL DEFAULT '0',
  `tickets_hash` char(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `offered` int NOT NULL DEFAULT '0' COMMENT 'how many ranks have been given an order',
  `changed_at` datetime(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3),
  PRIMARY KEY (`sale_no`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `draws` VALUES (9,'ranked','a037bc7042f2f1a382b24b510226382bf37892ae861a425de7dcc21c9feaed9a','4a8775550437760b12a2da680bb9b8637ab0ce127a52af7ca7a5d3aa51b7eec5','The lottery numbers','3 11 19',6,'63c0d86f121362a781349beac0b878a06bd1e7f9983d23ad3c7f5a46a93da25e',4,'2027-01-05 17:58:59.501');
INSERT INTO `draws` VALUES (10,'entering','a92d475b6d11caaa784decf7f48ee3d989207923314f2b6b1d876ac79a2bba22','b10dacb7a1cfa7868eaff4b0a174d4304de49aaa476b4e6ba5e2e91f11b9560c',NULL,NULL,3,NULL,0,'2027-01-05 17:58:59.844');
CREATE TABLE `eligibility_uploads` (
  `sale_no` int NOT NULL,
  `list_no` int NOT NULL COMMENT 'the latest upload; no earlier one may go on',
  PRIMARY KEY (`sale_no`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `eligibility_uploads` VALUES (7,1);
CREATE TABLE `eligible_buyers` (
  `sale_no` int NOT NULL,
  `list_no` int NOT NULL,
  `user_id` varbinary(128) NOT NULL,
  PRIMARY KEY (`sale_no`,`list_no`,`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `eligible_buyers` VALUES (7,1,_binary 'Ada@Example.com');
INSERT INTO `eligible_buyers` VALUES (7,1,_binary 'CY@EXAMPLE.COM');
INSERT INTO `eligible_buyers` VALUES (7,1,_binary 'Dee@example.com');
INSERT INTO `eligible_buyers` VALUES (7,1,_binary 'bob@example.com');
INSERT INTO `eligible_buyers` VALUES (7,1,_binary 'dee@example.com');
CREATE TABLE `entries` (
  `sale_no` int NOT NULL,
  `user_id` varbinary(128) NOT NULL,
  `ticket` binary(32) NOT NULL COMMENT 'hex digits',
  PRIMARY KEY (`sale_no`,`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `entries` VALUES (9,_binary 'ada',_binary 'd40414d5cd62f263bb530df81ddaeb5f');
INSERT INTO `entries` VALUES (9,_binary 'bob',_binary '835fb57fae8075e8b911842fd2885120');
INSERT INTO `entries` VALUES (9,_binary 'cy',_binary '661c611f01e3a97cbe2c1e780f5aeb6c');
INSERT INTO `entries` VALUES (9,_binary 'dee',_binary 'df46907ecbbdaa61fcbc8d18286795f3');
INSERT INTO `entries` VALUES (9,_binary 'eve',_binary '27785fa39f4fdd6809230263d82c091a');
INSERT INTO `entries` VALUES (9,_binary 'fay',_binary 'fec4bc966565e822869962159d99169c');
INSERT INTO `entries` VALUES (10,_binary 'ada',_binary 'e4c4e283548304d508f12082dc8c4afa');
INSERT INTO `entries` VALUES (10,_binary 'bob',_binary 'adae445b848151d735567f8a811b0469');
INSERT INTO `entries` VALUES (10,_binary 'cy',_binary '22c5420899ce187603de798d8bb06207');
CREATE TABLE `flyway_schema_history` (
  `installed_rank` int NOT NULL,
  `version` varchar(50) DEFAULT NULL,
  `description` varchar(200) NOT NULL,
  `type` varchar(20) NOT NULL,
  `script` varchar(1000) NOT NULL,
  `checksum` int DEFAULT NULL,
  `installed_by` varchar(100) NOT NULL,
  `installed_on` timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
  `execution_time` int NOT NULL,
  `success` tinyint(1) NOT NULL,
  PRIMARY KEY (`installed_rank`),
  KEY `flyway_schema_history_s_idx` (`success`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `flyway_schema_history` VALUES (1,'1','sales and orders','SQL','V1__sales_and_orders.sql',1666702011,'flashgate','2027-01-05 17:58:48',194,1);
CREATE TABLE `former_holders` (
  `user_id` varbinary(128) NOT NULL,
  `order_id` bigint NOT NULL,
  PRIMARY KEY (`user_id`,`order_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `former_holders` VALUES (_binary 'ada',679363903813058770);
INSERT INTO `former_holders` VALUES (_binary 'bob',679363882338222138);
INSERT INTO `former_holders` VALUES (_binary 'bob',679363903813058784);
INSERT INTO `former_holders` VALUES (_binary 'cy',679363882338222140);
INSERT INTO `former_holders` VALUES (_binary 'cy',679363903813058799);
INSERT INTO `former_holders` VALUES (_binary 'dee',679363882338222145);
INSERT INTO `former_holders` VALUES (_binary 'dee',679363916697961004);
INSERT INTO `former_holders` VALUES (_binary 'dee',679363916697961080);
CREATE TABLE `holders` (
  `sale_no` int NOT NULL,
  `user_id` varbinary(128) NOT NULL,
  `order_id` bigint NOT NULL,
  PRIMARY KEY (`sale_no`,`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `holders` VALUES (1,_binary 'ada',679363882338222093);
INSERT INTO `holders` VALUES (2,_binary 'ada',679363882338222126);
INSERT INTO `holders` VALUES (2,_binary 'bob',679363882338222172);
INSERT INTO `holders` VALUES (2,_binary '买家',679363882338222161);
INSERT INTO `holders` VALUES (3,_binary 'bob',679363912402993444);
INSERT INTO `holders` VALUES (4,_binary '12345678901234567890',679363912402993499);
INSERT INTO `holders` VALUES (4,_binary 'ada',679363912402993497);
INSERT INTO `holders` VALUES (5,_binary 'ada',679363912402993555);
INSERT INTO `holders` VALUES (7,_binary 'Ada@Example.com',679363916697960910);
INSERT INTO `holders` VALUES (8,_binary 'ada',679363916697960963);
INSERT INTO `holders` VALUES (8,_binary 'bob',679363916697960973);
INSERT INTO `holders` VALUES (8,_binary 'cy',679363916697960989);
INSERT INTO `holders` VALUES (9,_binary 'cy',679363916697961088);
INSERT INTO `holders` VALUES (9,_binary 'eve',679363920992928403);
INSERT INTO `holders` VALUES (9,_binary 'fay',679363916697961069);
INSERT INTO `holders` VALUES (11,_binary 'ada',679363925287895749);
CREATE TABLE `ledger` (
  `sale_no` int NOT NULL,
  `seq` bigint NOT NULL,
  `kind` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `at` datetime(3) NOT NULL,
  `size` int NOT NULL,
  `payload` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`sale_no`,`seq`),
  KEY `by_kind` (`sale_no`,`kind`,`seq`,`size`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `ledger` VALUES (1,1,'defined','2027-01-05 17:58:50.497',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":1,\\\"id\\\":\\\"spring\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:50.497Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Spring jacket\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (1,2,'stocked','2027-01-05 17:58:50.670',2,'{\"orders\":[\"679363882338222093\",\"679363882338222095\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (1,3,'defined','2027-01-05 17:58:50.699',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":1,\\\"id\\\":\\\"spring\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:50.699Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Spring jacket\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (1,4,'held','2027-01-05 17:58:50.784',1,'{\"orders\":[\"679363882338222093\"],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (1,5,'confirmed','2027-01-05 17:58:50.811',1,'{\"orders\":[\"679363882338222093\"],\"buyers\":[\"ada\"],\"details\":[{\"paymentId\":\"pay-spring\",\"orderNumber\":\"OLD-7001\"}]}');
INSERT INTO `ledger` VALUES (1,6,'defined','2027-01-05 17:58:50.842',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":1,\\\"id\\\":\\\"spring\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"endedAt\\\":\\\"2027-01-05T17:58:50.839Z\\\",\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:50.842Z\\\",\\\"over\\\":true},\\\"listing\\\":{\\\"title\\\":\\\"Spring jacket\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"ended\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (2,1,'defined','2027-01-05 17:58:50.859',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":2,\\\"id\\\":\\\"shoes\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:50.859Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Trail shoes 跑鞋\\\",\\\"description\\\":\\\"Light, and \\\\\\\"waterproof\\\\\\\".\\\\nTwo lines.\\\",\\\"imageUrl\\\":\\\"/assets/demo-product.svg\\\",\\\"attributes\\\":\\\"{\\\\\\\"Size\\\\\\\":\\\\\\\"42\\\\\\\",\\\\\\\"Colour\\\\\\\":\\\\\\\"红\\\\\\\"}\\\",\\\"webhookUrl\\\":\\\"http://127.0.0.1:9650/hook\\\",\\\"loginUrl\\\":\\\"https://shop.example/login\\\",\\\"checkoutUrl\\\":\\\"https://shop.example/checkout\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (2,2,'stocked','2027-01-05 17:58:50.923',7,'{\"orders\":[\"679363882338222126\",\"679363882338222138\",\"679363882338222140\",\"679363882338222145\",\"679363882338222161\",\"679363882338222172\",\"679363882338222180\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,3,'defined','2027-01-05 17:58:50.932',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":2,\\\"id\\\":\\\"shoes\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:50.932Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Trail shoes 跑鞋\\\",\\\"description\\\":\\\"Light, and \\\\\\\"waterproof\\\\\\\".\\\\nTwo lines.\\\",\\\"imageUrl\\\":\\\"/assets/demo-product.svg\\\",\\\"attributes\\\":\\\"{\\\\\\\"Size\\\\\\\":\\\\\\\"42\\\\\\\",\\\\\\\"Colour\\\\\\\":\\\\\\\"红\\\\\\\"}\\\",\\\"webhookUrl\\\":\\\"http://127.0.0.1:9650/hook\\\",\\\"loginUrl\\\":\\\"https://shop.example/login\\\",\\\"checkoutUrl\\\":\\\"https://shop.example/checkout\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (2,4,'held','2027-01-05 17:58:51.978',1,'{\"orders\":[\"679363882338222126\"],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,5,'confirmed','2027-01-05 17:58:51.988',1,'{\"orders\":[\"679363882338222126\"],\"buyers\":[\"ada\"],\"details\":[{\"paymentId\":\"pay-ada\",\"orderNumber\":\"OLD-7002\"}]}');
INSERT INTO `ledger` VALUES (2,6,'held','2027-01-05 17:58:51.998',1,'{\"orders\":[\"679363882338222138\"],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,7,'confirmed','2027-01-05 17:58:52.009',1,'{\"orders\":[\"679363882338222138\"],\"buyers\":[\"bob\"],\"details\":[{\"paymentId\":\"pay-bob\",\"orderNumber\":\"OLD-7003\"}]}');
INSERT INTO `ledger` VALUES (2,8,'refunded','2027-01-05 17:58:52.018',1,'{\"orders\":[\"679363882338222138\"],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,9,'stocked','2027-01-05 17:58:52.018',1,'{\"orders\":[\"679363890928156818\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,10,'held','2027-01-05 17:58:52.038',1,'{\"orders\":[\"679363882338222140\"],\"buyers\":[\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,11,'confirmed','2027-01-05 17:58:52.047',1,'{\"orders\":[\"679363882338222140\"],\"buyers\":[\"cy\"],\"details\":[{\"paymentId\":\"pay-cy\",\"orderNumber\":\"OLD-7004\"}]}');
INSERT INTO `ledger` VALUES (2,12,'refunded','2027-01-05 17:58:52.056',1,'{\"orders\":[\"679363882338222140\"],\"buyers\":[\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,13,'stocked','2027-01-05 17:58:52.071',2,'{\"orders\":[\"679363890928156842\",\"679363890928156855\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,14,'defined','2027-01-05 17:58:52.086',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":2,\\\"id\\\":\\\"shoes\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:52.086Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Trail shoes 越野跑鞋\\\",\\\"description\\\":\\\"Light, and \\\\\\\"waterproof\\\\\\\".\\\\nTwo lines.\\\",\\\"imageUrl\\\":\\\"/assets/demo-product.svg\\\",\\\"attributes\\\":\\\"{\\\\\\\"Size\\\\\\\":\\\\\\\"42\\\\\\\",\\\\\\\"Colour\\\\\\\":\\\\\\\"红\\\\\\\"}\\\",\\\"webhookUrl\\\":\\\"http://127.0.0.1:9650/hook\\\",\\\"loginUrl\\\":\\\"https://shop.example/login\\\",\\\"checkoutUrl\\\":\\\"https://shop.example/checkout\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (2,15,'held','2027-01-05 17:58:52.333',1,'{\"orders\":[\"679363882338222145\"],\"buyers\":[\"dee\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,16,'cancelled','2027-01-05 17:58:52.347',1,'{\"orders\":[\"679363882338222145\"],\"buyers\":[\"dee\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,17,'stocked','2027-01-05 17:58:52.347',1,'{\"orders\":[\"679363890928156878\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,18,'refund_due','2027-01-05 17:58:55.610',1,'{\"orders\":[\"679363882338222145\"],\"buyers\":[\"dee\"],\"details\":[{\"amount\":1999,\"reason\":\"cancelled\",\"currency\":\"USD\",\"paymentId\":\"pay-dee\",\"state\":\"cancelled\"}]}');
INSERT INTO `ledger` VALUES (2,19,'held','2027-01-05 17:59:00.111',1,'{\"orders\":[\"679363882338222161\"],\"buyers\":[\"买家\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (2,20,'refund_due','2027-01-05 17:59:00.120',1,'{\"orders\":[\"679363882338222161\"],\"buyers\":[\"买家\"],\"details\":[{\"amount\":999,\"reason\":\"wrong_amount\",\"currency\":\"USD\",\"paymentId\":\"pay-short\",\"state\":\"held\"}]}');
INSERT INTO `ledger` VALUES (2,21,'refund_due','2027-01-05 17:59:00.342',1,'{\"orders\":[\"679363882338222126\"],\"buyers\":[\"ada\"],\"details\":[{\"amount\":1999,\"reason\":\"second\",\"currency\":\"USD\",\"paymentId\":\"pay-ada-again\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (2,22,'refund_due','2027-01-05 17:59:00.552',1,'{\"orders\":[\"679363882338222126\"],\"buyers\":[\"ada\"],\"details\":[{\"amount\":1999,\"reason\":\"second\",\"currency\":\"USD\",\"paymentId\":\"pay-ada-settled\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (2,23,'held','2027-01-05 17:59:00.576',1,'{\"orders\":[\"679363882338222172\"],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,1,'defined','2027-01-05 17:58:55.839',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":3,\\\"id\\\":\\\"lapsed\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":1,\\\"graceSeconds\\\":0,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:55.839Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Kettle\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (3,2,'stocked','2027-01-05 17:58:55.964',5,'{\"orders\":[\"679363903813058770\",\"679363903813058784\",\"679363903813058799\",\"679363903813058806\",\"679363903813058813\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,3,'defined','2027-01-05 17:58:55.971',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":3,\\\"id\\\":\\\"lapsed\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":1,\\\"graceSeconds\\\":0,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:55.971Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Kettle\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (3,4,'held','2027-01-05 17:58:56.061',1,'{\"orders\":[\"679363903813058770\"],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,5,'held','2027-01-05 17:58:56.069',1,'{\"orders\":[\"679363903813058784\"],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,6,'held','2027-01-05 17:58:56.074',1,'{\"orders\":[\"679363903813058799\"],\"buyers\":[\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,7,'expired','2027-01-05 17:58:57.227',3,'{\"orders\":[\"679363903813058770\",\"679363903813058784\",\"679363903813058799\"],\"buyers\":[\"ada\",\"bob\",\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,8,'stocked','2027-01-05 17:58:57.227',3,'{\"orders\":[\"679363912402993444\",\"679363912402993455\",\"679363912402993465\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,9,'refund_due','2027-01-05 17:58:57.254',1,'{\"orders\":[\"679363903813058770\"],\"buyers\":[\"ada\"],\"details\":[{\"amount\":1999,\"reason\":\"late\",\"currency\":\"USD\",\"paymentId\":\"pay-late\",\"state\":\"expired\"}]}');
INSERT INTO `ledger` VALUES (3,10,'withdrawn','2027-01-05 17:58:57.260',2,'{\"orders\":[\"679363903813058813\",\"679363903813058806\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (3,11,'defined','2027-01-05 17:58:57.276',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":3,\\\"id\\\":\\\"lapsed\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":1,\\\"graceSeconds\\\":0,\\\"holdsUntil\\\":\\\"2027-02-04T17:58:52.271Z\\\",\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.276Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Kettle\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (3,12,'held','2027-01-05 17:58:57.291',1,'{\"orders\":[\"679363912402993444\"],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (4,1,'defined','2027-01-05 17:58:57.331',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":4,\\\"id\\\":\\\"voucher\\\",\\\"price\\\":0,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.331Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Free coffee\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (4,2,'stocked','2027-01-05 17:58:57.477',4,'{\"orders\":[\"679363912402993497\",\"679363912402993499\",\"679363912402993510\",\"679363912402993522\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (4,3,'defined','2027-01-05 17:58:57.485',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":4,\\\"id\\\":\\\"voucher\\\",\\\"price\\\":0,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.485Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Free coffee\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (4,4,'granted','2027-01-05 17:58:57.553',1,'{\"orders\":[\"679363912402993497\"],\"buyers\":[\"ada\"],\"details\":[{\"orderNumber\":\"OLD-7005\"}]}');
INSERT INTO `ledger` VALUES (4,5,'granted','2027-01-05 17:58:57.562',1,'{\"orders\":[\"679363912402993499\"],\"buyers\":[\"12345678901234567890\"],\"details\":[{\"orderNumber\":\"OLD-7006\"}]}');
INSERT INTO `ledger` VALUES (5,1,'defined','2027-01-05 17:58:57.571',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":5,\\\"id\\\":\\\"gone\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.571Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Last lamp\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (5,2,'stocked','2027-01-05 17:58:57.729',1,'{\"orders\":[\"679363912402993555\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (5,3,'defined','2027-01-05 17:58:57.737',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":5,\\\"id\\\":\\\"gone\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.737Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Last lamp\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (5,4,'held','2027-01-05 17:58:57.789',1,'{\"orders\":[\"679363912402993555\"],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (5,5,'confirmed','2027-01-05 17:58:57.799',1,'{\"orders\":[\"679363912402993555\"],\"buyers\":[\"ada\"],\"details\":[{\"paymentId\":\"pay-lamp\",\"orderNumber\":\"OLD-7007\"}]}');
INSERT INTO `ledger` VALUES (6,1,'defined','2027-01-05 17:58:57.809',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":6,\\\"id\\\":\\\"paused\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.809Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Desk\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (6,2,'stocked','2027-01-05 17:58:57.981',2,'{\"orders\":[\"679363912402993582\",\"679363912402993597\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (6,3,'defined','2027-01-05 17:58:57.989',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":6,\\\"id\\\":\\\"paused\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:57.989Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Desk\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (6,4,'defined','2027-01-05 17:58:58.030',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":6,\\\"id\\\":\\\"paused\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":true,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.030Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Desk\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"paused\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (7,1,'defined','2027-01-05 17:58:58.046',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":7,\\\"id\\\":\\\"members\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.046Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Members only\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (7,2,'stocked','2027-01-05 17:58:58.233',4,'{\"orders\":[\"679363916697960910\",\"679363916697960924\",\"679363916697960933\",\"679363916697960937\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (7,3,'defined','2027-01-05 17:58:58.242',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":7,\\\"id\\\":\\\"members\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.242Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Members only\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (7,4,'list_begun','2027-01-05 17:58:58.285',0,'{\"orders\":[],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (7,5,'listed','2027-01-05 17:58:58.293',5,'{\"orders\":[],\"buyers\":[\"Ada@Example.com\",\"bob@example.com\",\"CY@EXAMPLE.COM\",\"Dee@example.com\",\"dee@example.com\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (7,6,'list_applied','2027-01-05 17:58:58.300',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"size\":5}]}');
INSERT INTO `ledger` VALUES (7,7,'defined','2027-01-05 17:58:58.304',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":7,\\\"id\\\":\\\"members\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"eligibleList\\\":1,\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.304Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Members only\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (7,8,'held','2027-01-05 17:58:58.318',1,'{\"orders\":[\"679363916697960910\"],\"buyers\":[\"Ada@Example.com\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (8,1,'defined','2027-01-05 17:58:58.331',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":8,\\\"id\\\":\\\"lunch\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"courier\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.331Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Lunch box\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (8,2,'stocked','2027-01-05 17:58:58.484',6,'{\"orders\":[\"679363916697960963\",\"679363916697960973\",\"679363916697960989\",\"679363916697961004\",\"679363916697961007\",\"679363916697961009\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (8,3,'defined','2027-01-05 17:58:58.490',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":8,\\\"id\\\":\\\"lunch\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"courier\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.490Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Lunch box\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (8,4,'held','2027-01-05 17:58:58.550',1,'{\"orders\":[\"679363916697960963\"],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (8,5,'held','2027-01-05 17:58:58.556',1,'{\"orders\":[\"679363916697960973\"],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (8,6,'held','2027-01-05 17:58:58.562',1,'{\"orders\":[\"679363916697960989\"],\"buyers\":[\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (8,7,'held','2027-01-05 17:58:58.569',1,'{\"orders\":[\"679363916697961004\"],\"buyers\":[\"dee\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (8,8,'confirmed','2027-01-05 17:58:58.576',1,'{\"orders\":[\"679363916697960963\"],\"buyers\":[\"ada\"],\"details\":[{\"paymentId\":\"pay-lunch-1\",\"orderNumber\":\"OLD-7008\"}]}');
INSERT INTO `ledger` VALUES (8,9,'confirmed','2027-01-05 17:58:58.596',1,'{\"orders\":[\"679363916697960973\"],\"buyers\":[\"bob\"],\"details\":[{\"paymentId\":\"pay-lunch-2\",\"orderNumber\":\"OLD-7009\"}]}');
INSERT INTO `ledger` VALUES (8,10,'confirmed','2027-01-05 17:58:58.606',1,'{\"orders\":[\"679363916697960989\"],\"buyers\":[\"cy\"],\"details\":[{\"paymentId\":\"pay-lunch-3\",\"orderNumber\":\"OLD-7010\"}]}');
INSERT INTO `ledger` VALUES (8,11,'confirmed','2027-01-05 17:58:58.616',1,'{\"orders\":[\"679363916697961004\"],\"buyers\":[\"dee\"],\"details\":[{\"paymentId\":\"pay-lunch-4\",\"orderNumber\":\"OLD-7011\"}]}');
INSERT INTO `ledger` VALUES (8,12,'job_taken','2027-01-05 17:58:58.645',1,'{\"orders\":[\"679363916697960963\"],\"buyers\":[\"ada\"],\"details\":[{\"courierId\":\"kim\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (8,13,'job_delivered','2027-01-05 17:58:58.661',1,'{\"orders\":[\"679363916697960963\"],\"buyers\":[\"ada\"],\"details\":[{\"courierId\":\"kim\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (8,14,'job_taken','2027-01-05 17:58:58.673',1,'{\"orders\":[\"679363916697960973\"],\"buyers\":[\"bob\"],\"details\":[{\"courierId\":\"lee\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (8,15,'job_released','2027-01-05 17:58:58.683',1,'{\"orders\":[\"679363916697960973\"],\"buyers\":[\"bob\"],\"details\":[{\"courierId\":\"lee\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (8,16,'job_taken','2027-01-05 17:58:58.694',1,'{\"orders\":[\"679363916697960989\"],\"buyers\":[\"cy\"],\"details\":[{\"courierId\":\"kim\",\"state\":\"confirmed\"}]}');
INSERT INTO `ledger` VALUES (8,17,'job_withdrawn','2027-01-05 17:58:58.710',1,'{\"orders\":[\"679363916697961004\"],\"buyers\":[\"dee\"],\"details\":[{\"state\":\"refunded\"}]}');
INSERT INTO `ledger` VALUES (8,18,'refunded','2027-01-05 17:58:58.705',1,'{\"orders\":[\"679363916697961004\"],\"buyers\":[\"dee\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,1,'defined','2027-01-05 17:58:58.724',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":9,\\\"id\\\":\\\"ranked\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"draw\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.724Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Signed print\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"draw\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (9,2,'stocked','2027-01-05 17:58:58.736',3,'{\"orders\":[\"679363916697961069\",\"679363916697961080\",\"679363916697961088\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,3,'defined','2027-01-05 17:58:58.743',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":9,\\\"id\\\":\\\"ranked\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"draw\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.743Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Signed print\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"draw\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (9,4,'entered','2027-01-05 17:58:58.844',1,'{\"orders\":[],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,5,'entered','2027-01-05 17:58:58.858',1,'{\"orders\":[],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,6,'entered','2027-01-05 17:58:58.866',1,'{\"orders\":[],\"buyers\":[\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,7,'entered','2027-01-05 17:58:58.874',1,'{\"orders\":[],\"buyers\":[\"dee\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,8,'entered','2027-01-05 17:58:58.881',1,'{\"orders\":[],\"buyers\":[\"eve\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,9,'entered','2027-01-05 17:58:58.888',1,'{\"orders\":[],\"buyers\":[\"fay\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,10,'defined','2027-01-05 17:58:58.900',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":9,\\\"id\\\":\\\"ranked\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"draw\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2027-01-05T17:58:58.892Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:58.900Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Signed print\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"1799171938892\",\"mode\":\"draw\",\"phase\":\"ended\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (9,11,'held','2027-01-05 17:58:59.253',3,'{\"orders\":[\"679363916697961069\",\"679363916697961080\",\"679363916697961088\"],\"buyers\":[\"fay\",\"dee\",\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,12,'confirmed','2027-01-05 17:58:59.363',1,'{\"orders\":[\"679363916697961069\"],\"buyers\":[\"fay\"],\"details\":[{\"paymentId\":\"pay-print\",\"orderNumber\":\"OLD-7012\"}]}');
INSERT INTO `ledger` VALUES (9,13,'cancelled','2027-01-05 17:58:59.373',1,'{\"orders\":[\"679363916697961080\"],\"buyers\":[\"dee\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,14,'stocked','2027-01-05 17:58:59.373',1,'{\"orders\":[\"679363920992928403\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (9,15,'held','2027-01-05 17:58:59.497',1,'{\"orders\":[\"679363920992928403\"],\"buyers\":[\"eve\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (10,1,'defined','2027-01-05 17:58:59.611',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":10,\\\"id\\\":\\\"entering\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"draw\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:59.611Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Concert seat\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"draw\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (10,2,'stocked','2027-01-05 17:58:59.745',2,'{\"orders\":[\"679363920992928422\",\"679363920992928424\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (10,3,'defined','2027-01-05 17:58:59.752',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":10,\\\"id\\\":\\\"entering\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"draw\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:59.752Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Concert seat\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"draw\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (10,4,'entered','2027-01-05 17:58:59.829',1,'{\"orders\":[],\"buyers\":[\"ada\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (10,5,'entered','2027-01-05 17:58:59.837',1,'{\"orders\":[],\"buyers\":[\"bob\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (10,6,'entered','2027-01-05 17:58:59.844',1,'{\"orders\":[],\"buyers\":[\"cy\"],\"details\":[]}');
INSERT INTO `ledger` VALUES (11,1,'defined','2027-01-05 17:58:59.852',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":11,\\\"id\\\":\\\"interrupted\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":false,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:58:59.852Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Headphones\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"preparing\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (11,2,'stocked','2027-01-05 17:58:59.998',3,'{\"orders\":[\"679363925287895749\",\"679363925287895764\",\"679363925287895766\"],\"buyers\":[],\"details\":[]}');
INSERT INTO `ledger` VALUES (11,3,'defined','2027-01-05 17:59:00.005',0,'{\"orders\":[],\"buyers\":[],\"details\":[{\"json\":\"{\\\"terms\\\":{\\\"saleNo\\\":11,\\\"id\\\":\\\"interrupted\\\",\\\"price\\\":1999,\\\"currency\\\":\\\"USD\\\",\\\"mode\\\":\\\"first_come\\\",\\\"delivery\\\":\\\"none\\\",\\\"startsAt\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"endsAt\\\":\\\"2200-01-01T00:00:00Z\\\",\\\"holdSeconds\\\":2592000,\\\"graceSeconds\\\":30,\\\"prepared\\\":true,\\\"paused\\\":false,\\\"retired\\\":false,\\\"now\\\":\\\"2027-01-05T17:59:00.005Z\\\",\\\"over\\\":false},\\\"listing\\\":{\\\"title\\\":\\\"Headphones\\\",\\\"description\\\":\\\"\\\",\\\"attributes\\\":\\\"{}\\\"}}\",\"endsAt\":\"7258118400000\",\"mode\":\"first_come\",\"phase\":\"selling\",\"startsAt\":\"1767225600000\"}]}');
INSERT INTO `ledger` VALUES (11,4,'held','2027-01-05 17:59:00.072',1,'{\"orders\":[\"679363925287895749\"],\"buyers\":[\"ada\"],\"details\":[]}');
CREATE TABLE `ledger_cursors` (
  `sale_no` int NOT NULL,
  `reader` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `seq` bigint NOT NULL,
  `item` int NOT NULL,
  PRIMARY KEY (`sale_no`,`reader`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `ledger_cursors` VALUES (2,'webhooks',21,0);
INSERT INTO `ledger_cursors` VALUES (3,'expiry',7,0);
INSERT INTO `ledger_cursors` VALUES (9,'allotment',15,0);
CREATE TABLE `ledger_heads` (
  `sale_no` int NOT NULL,
  `seq` bigint NOT NULL DEFAULT '0',
  `free` int NOT NULL DEFAULT '0',
  `held` int NOT NULL DEFAULT '0',
  `confirmed` int NOT NULL DEFAULT '0',
  `emptied_at` datetime(3) DEFAULT NULL COMMENT 'when the last free unit first went',
  PRIMARY KEY (`sale_no`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `ledger_heads` VALUES (1,6,1,0,1,NULL);
INSERT INTO `ledger_heads` VALUES (2,23,5,2,1,NULL);
INSERT INTO `ledger_heads` VALUES (3,12,2,1,0,NULL);
INSERT INTO `ledger_heads` VALUES (4,5,2,0,2,NULL);
INSERT INTO `ledger_heads` VALUES (5,5,0,0,1,'2027-01-05 17:58:57.789');
INSERT INTO `ledger_heads` VALUES (6,4,2,0,0,NULL);
INSERT INTO `ledger_heads` VALUES (7,8,3,1,0,NULL);
INSERT INTO `ledger_heads` VALUES (8,18,2,0,3,NULL);
INSERT INTO `ledger_heads` VALUES (9,15,0,2,1,'2027-01-05 17:58:59.253');
INSERT INTO `ledger_heads` VALUES (10,6,2,0,0,NULL);
INSERT INTO `ledger_heads` VALUES (11,4,2,1,0,NULL);
CREATE TABLE `operator_log` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `at` datetime(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  `sale_id` varbinary(64) NOT NULL,
  `action` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `detail` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_sale` (`sale_id`)
) ENGINE=InnoDB AUTO_INCREMENT=25 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `operator_log` VALUES (1,'2027-01-05 17:58:50.488',_binary 'spring','create','{\"id\":\"spring\",\"title\":\"Spring jacket\",\"price\":1999,\"currency\":\"USD\",\"stock\":2,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000}');
INSERT INTO `operator_log` VALUES (2,'2027-01-05 17:58:50.842',_binary 'spring','end','{}');
INSERT INTO `operator_log` VALUES (3,'2027-01-05 17:58:50.858',_binary 'shoes','create','{\"id\":\"shoes\",\"title\":\"Trail shoes 跑鞋\",\"price\":1999,\"currency\":\"USD\",\"stock\":7,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000,\"description\":\"Light, and \\\"waterproof\\\".\\nTwo lines.\",\"attributes\":{\"Size\":\"42\",\"Colour\":\"红\"},\"imageUrl\":\"/assets/demo-product.svg\",\"loginUrl\":\"https://shop.example/login\",\"checkoutUrl\":\"https://shop.example/checkout\",\"webhookUrl\":\"http://127.0.0.1:9650/hook\"}');
INSERT INTO `operator_log` VALUES (4,'2027-01-05 17:58:52.020',_binary 'shoes','refund','{\"orderId\":\"679363882338222138\",\"restock\":true}');
INSERT INTO `operator_log` VALUES (5,'2027-01-05 17:58:52.057',_binary 'shoes','refund','{\"orderId\":\"679363882338222140\",\"restock\":false}');
INSERT INTO `operator_log` VALUES (6,'2027-01-05 17:58:52.073',_binary 'shoes','stock','{\"delta\":2}');
INSERT INTO `operator_log` VALUES (7,'2027-01-05 17:58:52.086',_binary 'shoes','edit','{\"title\":\"Trail shoes 越野跑鞋\"}');
INSERT INTO `operator_log` VALUES (8,'2027-01-05 17:58:55.838',_binary 'lapsed','create','{\"id\":\"lapsed\",\"title\":\"Kettle\",\"price\":1999,\"currency\":\"USD\",\"stock\":5,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":1,\"graceSeconds\":0}');
INSERT INTO `operator_log` VALUES (9,'2027-01-05 17:58:57.262',_binary 'lapsed','stock','{\"delta\":-2}');
INSERT INTO `operator_log` VALUES (10,'2027-01-05 17:58:57.275',_binary 'lapsed','extend-holds','{\"until\":\"2027-02-04T17:58:52.271Z\"}');
INSERT INTO `operator_log` VALUES (11,'2027-01-05 17:58:57.329',_binary 'voucher','create','{\"id\":\"voucher\",\"title\":\"Free coffee\",\"price\":0,\"currency\":\"USD\",\"stock\":4,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000}');
INSERT INTO `operator_log` VALUES (12,'2027-01-05 17:58:57.570',_binary 'gone','create','{\"id\":\"gone\",\"title\":\"Last lamp\",\"price\":1999,\"currency\":\"USD\",\"stock\":1,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000}');
INSERT INTO `operator_log` VALUES (13,'2027-01-05 17:58:57.808',_binary 'paused','create','{\"id\":\"paused\",\"title\":\"Desk\",\"price\":1999,\"currency\":\"USD\",\"stock\":2,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000}');
INSERT INTO `operator_log` VALUES (14,'2027-01-05 17:58:58.029',_binary 'paused','pause','{}');
INSERT INTO `operator_log` VALUES (15,'2027-01-05 17:58:58.046',_binary 'members','create','{\"id\":\"members\",\"title\":\"Members only\",\"price\":1999,\"currency\":\"USD\",\"stock\":4,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000}');
INSERT INTO `operator_log` VALUES (16,'2027-01-05 17:58:58.301',_binary 'members','eligibility','{\"buyers\":5}');
INSERT INTO `operator_log` VALUES (17,'2027-01-05 17:58:58.330',_binary 'lunch','create','{\"id\":\"lunch\",\"title\":\"Lunch box\",\"price\":1999,\"currency\":\"USD\",\"stock\":6,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000,\"delivery\":\"courier\"}');
INSERT INTO `operator_log` VALUES (18,'2027-01-05 17:58:58.706',_binary 'lunch','refund','{\"orderId\":\"679363916697961004\",\"restock\":false}');
INSERT INTO `operator_log` VALUES (19,'2027-01-05 17:58:58.723',_binary 'ranked','create','{\"id\":\"ranked\",\"title\":\"Signed print\",\"price\":1999,\"currency\":\"USD\",\"stock\":3,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000,\"mode\":\"draw\",\"beacon\":\"The lottery numbers\"}');
INSERT INTO `operator_log` VALUES (20,'2027-01-05 17:58:58.897',_binary 'ranked','edit','{\"endsAt\":\"2027-01-05T17:58:58.892Z\"}');
INSERT INTO `operator_log` VALUES (21,'2027-01-05 17:58:59.028',_binary 'ranked','beacon','{\"value\":\"3 11 19\"}');
INSERT INTO `operator_log` VALUES (22,'2027-01-05 17:58:59.610',_binary 'entering','create','{\"id\":\"entering\",\"title\":\"Concert seat\",\"price\":1999,\"currency\":\"USD\",\"stock\":2,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000,\"mode\":\"draw\"}');
INSERT INTO `operator_log` VALUES (23,'2027-01-05 17:58:59.851',_binary 'interrupted','create','{\"id\":\"interrupted\",\"title\":\"Headphones\",\"price\":1999,\"currency\":\"USD\",\"stock\":3,\"startsAt\":\"2026-01-01T00:00:00Z\",\"endsAt\":\"2200-01-01T00:00:00Z\",\"holdSeconds\":2592000}');
INSERT INTO `operator_log` VALUES (24,'2027-01-05 17:59:00.568',_binary 'shoes','settle','{\"paymentId\":\"pay-ada-settled\"}');
CREATE TABLE `order_numbers` (
  `order_id` bigint NOT NULL,
  `number` varchar(40) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`order_id`),
  UNIQUE KEY `number` (`number`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `order_numbers` VALUES (679363882338222093,'OLD-7001');
INSERT INTO `order_numbers` VALUES (679363882338222126,'OLD-7002');
INSERT INTO `order_numbers` VALUES (679363882338222138,'OLD-7003');
INSERT INTO `order_numbers` VALUES (679363882338222140,'OLD-7004');
INSERT INTO `order_numbers` VALUES (679363912402993497,'OLD-7005');
INSERT INTO `order_numbers` VALUES (679363912402993499,'OLD-7006');
INSERT INTO `order_numbers` VALUES (679363912402993555,'OLD-7007');
INSERT INTO `order_numbers` VALUES (679363916697960963,'OLD-7008');
INSERT INTO `order_numbers` VALUES (679363916697960973,'OLD-7009');
INSERT INTO `order_numbers` VALUES (679363916697960989,'OLD-7010');
INSERT INTO `order_numbers` VALUES (679363916697961004,'OLD-7011');
INSERT INTO `order_numbers` VALUES (679363916697961069,'OLD-7012');
CREATE TABLE `orders` (
  `order_id` bigint NOT NULL,
  `sale_no` int NOT NULL,
  `unit_no` int NOT NULL,
  `generation` int NOT NULL,
  `user_id` varbinary(128) NOT NULL DEFAULT '0' COMMENT 'always compare with a quoted 0',
  `state` enum('free','held','confirmed','expired','cancelled','refunded') COLLATE utf8mb4_0900_bin NOT NULL DEFAULT 'free',
  `held_at` datetime(3) DEFAULT NULL,
  `expires_at` datetime(3) DEFAULT NULL,
  `confirmed_at` datetime(3) DEFAULT NULL,
  `closed_at` datetime(3) DEFAULT NULL,
  `room` varbinary(57) DEFAULT '.........................................................' /*!80023 INVISIBLE */,
  PRIMARY KEY (`order_id`),
  UNIQUE KEY `one_row_per_unit` (`sale_no`,`unit_no`,`generation`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222093,1,1,0,_binary 'ada','confirmed','2027-01-05 17:58:50.784','2027-02-04 17:58:50.784','2027-01-05 17:58:50.811',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222095,1,2,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222126,2,1,0,_binary 'ada','confirmed','2027-01-05 17:58:51.978','2027-02-04 17:58:51.978','2027-01-05 17:58:51.988',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222138,2,2,0,_binary 'bob','refunded','2027-01-05 17:58:51.998','2027-02-04 17:58:51.998','2027-01-05 17:58:52.009','2027-01-05 17:58:52.018',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222140,2,3,0,_binary 'cy','refunded','2027-01-05 17:58:52.038','2027-02-04 17:58:52.038','2027-01-05 17:58:52.047','2027-01-05 17:58:52.056',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222145,2,4,0,_binary 'dee','cancelled','2027-01-05 17:58:52.333','2027-02-04 17:58:52.333',NULL,'2027-01-05 17:58:52.347',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222161,2,5,0,_binary '买家','held','2027-01-05 17:59:00.111','2027-02-04 17:59:00.111',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222172,2,6,0,_binary 'bob','held','2027-01-05 17:59:00.576','2027-02-04 17:59:00.576',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363882338222180,2,7,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363890928156818,2,2,1,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363890928156842,2,8,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363890928156855,2,9,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363890928156878,2,4,1,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363903813058770,3,1,0,_binary 'ada','expired','2027-01-05 17:58:56.061','2027-01-05 17:58:57.061',NULL,'2027-01-05 17:58:57.227',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363903813058784,3,2,0,_binary 'bob','expired','2027-01-05 17:58:56.069','2027-01-05 17:58:57.069',NULL,'2027-01-05 17:58:57.227',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363903813058799,3,3,0,_binary 'cy','expired','2027-01-05 17:58:56.074','2027-01-05 17:58:57.074',NULL,'2027-01-05 17:58:57.227',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993444,3,1,1,_binary 'bob','held','2027-01-05 17:58:57.291','2027-01-05 17:58:58.291',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993455,3,2,1,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993465,3,3,1,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993497,4,1,0,_binary 'ada','confirmed','2027-01-05 17:58:57.553','2027-02-04 17:58:57.553','2027-01-05 17:58:57.553',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993499,4,2,0,_binary '12345678901234567890','confirmed','2027-01-05 17:58:57.562','2027-02-04 17:58:57.562','2027-01-05 17:58:57.562',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993510,4,3,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993522,4,4,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993555,5,1,0,_binary 'ada','confirmed','2027-01-05 17:58:57.789','2027-02-04 17:58:57.789','2027-01-05 17:58:57.799',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993582,6,1,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363912402993597,6,2,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960910,7,1,0,_binary 'Ada@Example.com','held','2027-01-05 17:58:58.318','2027-02-04 17:58:58.318',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960924,7,2,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960933,7,3,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960937,7,4,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960963,8,1,0,_binary 'ada','confirmed','2027-01-05 17:58:58.550','2027-02-04 17:58:58.550','2027-01-05 17:58:58.576',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960973,8,2,0,_binary 'bob','confirmed','2027-01-05 17:58:58.556','2027-02-04 17:58:58.556','2027-01-05 17:58:58.596',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697960989,8,3,0,_binary 'cy','confirmed','2027-01-05 17:58:58.562','2027-02-04 17:58:58.562','2027-01-05 17:58:58.606',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697961004,8,4,0,_binary 'dee','refunded','2027-01-05 17:58:58.569','2027-02-04 17:58:58.569','2027-01-05 17:58:58.616','2027-01-05 17:58:58.705',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697961007,8,5,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697961009,8,6,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697961069,9,1,0,_binary 'fay','confirmed','2027-01-05 17:58:59.253','2027-02-04 17:58:59.253','2027-01-05 17:58:59.363',NULL,NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697961080,9,2,0,_binary 'dee','cancelled','2027-01-05 17:58:59.253','2027-02-04 17:58:59.253',NULL,'2027-01-05 17:58:59.373',NULL);
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363916697961088,9,3,0,_binary 'cy','held','2027-01-05 17:58:59.253','2027-02-04 17:58:59.253',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363920992928403,9,2,1,_binary 'eve','held','2027-01-05 17:58:59.497','2027-02-04 17:58:59.497',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363920992928422,10,1,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363920992928424,10,2,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363925287895749,11,1,0,_binary 'ada','held','2027-01-05 17:59:00.072','2027-02-04 17:59:00.072',NULL,NULL,_binary '.......');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363925287895764,11,2,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
INSERT INTO `orders` (`order_id`, `sale_no`, `unit_no`, `generation`, `user_id`, `state`, `held_at`, `expires_at`, `confirmed_at`, `closed_at`, `room`) VALUES (679363925287895766,11,3,0,_binary '0','free',NULL,NULL,NULL,NULL,_binary '.........................................................');
CREATE TABLE `payments` (
  `payment_id` varbinary(255) NOT NULL,
  `order_id` bigint NOT NULL,
  `amount` bigint NOT NULL,
  `currency` char(3) COLLATE utf8mb4_0900_bin NOT NULL,
  `outcome` enum('confirmed','refund_due') COLLATE utf8mb4_0900_bin NOT NULL,
  `reason` enum('late','second','wrong_amount','cancelled') COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `reported_at` datetime(3) NOT NULL,
  `settled_at` datetime(3) DEFAULT NULL,
  PRIMARY KEY (`payment_id`),
  KEY `by_order` (`order_id`),
  KEY `refunds_owed` (`outcome`,`settled_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `payments` VALUES (_binary 'pay-ada',679363882338222126,1999,'USD','confirmed',NULL,'2027-01-05 17:58:51.988',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-ada-again',679363882338222126,1999,'USD','refund_due','second','2027-01-05 17:59:00.342',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-ada-settled',679363882338222126,1999,'USD','refund_due','second','2027-01-05 17:59:00.552','2027-01-05 17:59:00.561');
INSERT INTO `payments` VALUES (_binary 'pay-bob',679363882338222138,1999,'USD','confirmed',NULL,'2027-01-05 17:58:52.009',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-cy',679363882338222140,1999,'USD','confirmed',NULL,'2027-01-05 17:58:52.047',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-dee',679363882338222145,1999,'USD','refund_due','cancelled','2027-01-05 17:58:55.610',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-lamp',679363912402993555,1999,'USD','confirmed',NULL,'2027-01-05 17:58:57.799',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-late',679363903813058770,1999,'USD','refund_due','late','2027-01-05 17:58:57.254',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-lunch-1',679363916697960963,1999,'USD','confirmed',NULL,'2027-01-05 17:58:58.576',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-lunch-2',679363916697960973,1999,'USD','confirmed',NULL,'2027-01-05 17:58:58.596',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-lunch-3',679363916697960989,1999,'USD','confirmed',NULL,'2027-01-05 17:58:58.606',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-lunch-4',679363916697961004,1999,'USD','confirmed',NULL,'2027-01-05 17:58:58.616',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-print',679363916697961069,1999,'USD','confirmed',NULL,'2027-01-05 17:58:59.363',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-short',679363882338222161,999,'USD','refund_due','wrong_amount','2027-01-05 17:59:00.120',NULL);
INSERT INTO `payments` VALUES (_binary 'pay-spring',679363882338222093,1999,'USD','confirmed',NULL,'2027-01-05 17:58:50.811',NULL);
CREATE TABLE `sales` (
  `sale_no` int NOT NULL AUTO_INCREMENT,
  `id` varbinary(64) NOT NULL,
  `title` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `description` text COLLATE utf8mb4_0900_bin NOT NULL,
  `image_url` varchar(2000) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `attributes` mediumtext COLLATE utf8mb4_0900_bin NOT NULL COMMENT 'a JSON object; text, because the JSON type reorders keys',
  `price` bigint NOT NULL,
  `currency` char(3) COLLATE utf8mb4_0900_bin NOT NULL,
  `mode` enum('first_come','draw') COLLATE utf8mb4_0900_bin NOT NULL,
  `delivery` enum('none','courier') COLLATE utf8mb4_0900_bin NOT NULL,
  `eligible_list` int DEFAULT NULL COMMENT 'NULL when everyone may take part',
  `eligible_size` int DEFAULT NULL,
  `starts_at` datetime(3) NOT NULL,
  `ends_at` datetime(3) NOT NULL,
  `hold_seconds` int NOT NULL,
  `grace_seconds` int NOT NULL,
  `holds_until` datetime(3) DEFAULT NULL COMMENT 'no hold is due before this',
  `webhook_url` varchar(2000) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `login_url` varchar(2000) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `checkout_url` varchar(2000) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `prepared` tinyint(1) NOT NULL DEFAULT '0',
  `paused` tinyint(1) NOT NULL DEFAULT '0',
  `restored` tinyint(1) NOT NULL DEFAULT '0' COMMENT 'from a backup, so its free ids may have been given out',
  `ended_at` datetime(3) DEFAULT NULL COMMENT 'when an operator ended it',
  `retired` tinyint(1) NOT NULL DEFAULT '0' COMMENT 'its Redis keys are removed',
  `revision` int NOT NULL DEFAULT '1',
  `stock` int NOT NULL,
  `units_made` int NOT NULL DEFAULT '0',
  `units_to_make` int NOT NULL,
  PRIMARY KEY (`sale_no`),
  UNIQUE KEY `id` (`id`),
  KEY `live_sales` (`retired`),
  CONSTRAINT `sales_chk_1` CHECK ((`stock` >= 0)),
  CONSTRAINT `sales_chk_2` CHECK ((`units_to_make` >= 0))
) ENGINE=InnoDB AUTO_INCREMENT=12 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `sales` VALUES (1,_binary 'spring','Spring jacket','',NULL,'{}',1999,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,'2027-01-05 17:58:50.839',1,5,2,2,0);
INSERT INTO `sales` VALUES (2,_binary 'shoes','Trail shoes 越野跑鞋','Light, and \"waterproof\".\nTwo lines.','/assets/demo-product.svg','{\"Size\":\"42\",\"Colour\":\"红\"}',1999,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,'http://127.0.0.1:9650/hook','https://shop.example/login','https://shop.example/checkout',1,0,0,NULL,0,4,8,9,0);
INSERT INTO `sales` VALUES (3,_binary 'lapsed','Kettle','',NULL,'{}',1999,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',1,0,'2027-02-04 17:58:52.271',NULL,NULL,NULL,1,0,0,NULL,0,4,3,5,0);
INSERT INTO `sales` VALUES (4,_binary 'voucher','Free coffee','',NULL,'{}',0,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,3,4,4,0);
INSERT INTO `sales` VALUES (5,_binary 'gone','Last lamp','',NULL,'{}',1999,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,3,1,1,0);
INSERT INTO `sales` VALUES (6,_binary 'paused','Desk','',NULL,'{}',1999,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,1,0,NULL,0,4,2,2,0);
INSERT INTO `sales` VALUES (7,_binary 'members','Members only','',NULL,'{}',1999,'USD','first_come','none',1,5,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,4,4,4,0);
INSERT INTO `sales` VALUES (8,_binary 'lunch','Lunch box','',NULL,'{}',1999,'USD','first_come','courier',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,3,5,6,0);
INSERT INTO `sales` VALUES (9,_binary 'ranked','Signed print','',NULL,'{}',1999,'USD','draw','none',NULL,NULL,'2026-01-01 00:00:00.000','2027-01-05 17:58:58.892',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,4,3,3,0);
INSERT INTO `sales` VALUES (10,_binary 'entering','Concert seat','',NULL,'{}',1999,'USD','draw','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,3,2,2,0);
INSERT INTO `sales` VALUES (11,_binary 'interrupted','Headphones','',NULL,'{}',1999,'USD','first_come','none',NULL,NULL,'2026-01-01 00:00:00.000','2200-01-01 00:00:00.000',2592000,30,NULL,NULL,NULL,NULL,1,0,0,NULL,0,3,3,3,0);
CREATE TABLE `stock_changes` (
  `sale_no` int NOT NULL,
  `idempotency_key` varbinary(255) NOT NULL,
  `delta` int NOT NULL,
  PRIMARY KEY (`sale_no`,`idempotency_key`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO `stock_changes` VALUES (2,_binary 'more-shoes',2);
INSERT INTO `stock_changes` VALUES (3,_binary 'fewer-kettles',-2);
CREATE TABLE `webhook_retries` (
  `sale_no` int NOT NULL,
  `event_id` varbinary(64) NOT NULL,
  `body` text COLLATE utf8mb4_0900_bin NOT NULL,
  `attempts` int NOT NULL,
  `last_error` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `due_at` datetime(3) DEFAULT NULL COMMENT 'NULL once the retries are used up',
  PRIMARY KEY (`sale_no`,`event_id`),
  KEY `due` (`sale_no`,`due_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `webhook_retries` VALUES (2,_binary 'evt_679363882338222145_15_0','{\"type\":\"order.held\",\"timestamp\":\"2027-01-05T17:58:52.333Z\",\"data\":{\"orderId\":\"679363882338222145\",\"saleId\":\"shoes\",\"userId\":\"dee\",\"state\":\"held\"}}',13,'HTTP 500',NULL);
INSERT INTO `webhook_retries` VALUES (2,_binary 'evt_679363882338222145_16_0','{\"type\":\"order.cancelled\",\"timestamp\":\"2027-01-05T17:58:52.347Z\",\"data\":{\"orderId\":\"679363882338222145\",\"saleId\":\"shoes\",\"userId\":\"dee\",\"state\":\"cancelled\"}}',13,'HTTP 500',NULL);
INSERT INTO `webhook_retries` VALUES (2,_binary 'evt_679363882338222161_19_0','{\"type\":\"order.held\",\"timestamp\":\"2027-01-05T17:59:00.111Z\",\"data\":{\"orderId\":\"679363882338222161\",\"saleId\":\"shoes\",\"userId\":\"买家\",\"state\":\"held\"}}',1,'HTTP 500','2027-01-05 17:59:01.263');
INSERT INTO `webhook_retries` VALUES (2,_binary 'evt_679363882338222161_20_0','{\"type\":\"payment.refund_due\",\"timestamp\":\"2027-01-05T17:59:00.120Z\",\"data\":{\"orderId\":\"679363882338222161\",\"saleId\":\"shoes\",\"userId\":\"买家\",\"state\":\"held\",\"amount\":999,\"reason\":\"wrong_amount\",\"currency\":\"USD\",\"paymentId\":\"pay-short\"}}',1,'HTTP 500','2027-01-05 17:59:01.263');
CREATE TABLE `draw_pages` (
  `sale_no` int NOT NULL,
  `list` enum('tickets','ranking') COLLATE utf8mb4_0900_bin NOT NULL,
  `page_no` int NOT NULL,
  `first_score` binary(32) DEFAULT NULL,
  `tickets` text COLLATE utf8mb4_0900_bin NOT NULL,
  `buyers` mediumtext COLLATE utf8mb4_0900_bin COMMENT 'a JSON array',
  PRIMARY KEY (`sale_no`,`list`,`page_no`),
  KEY `by_score` (`sale_no`,`first_score`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `draw_pages` VALUES (9,'tickets',0,NULL,'27785fa39f4fdd6809230263d82c091a\n661c611f01e3a97cbe2c1e780f5aeb6c\n835fb57fae8075e8b911842fd2885120\nd40414d5cd62f263bb530df81ddaeb5f\ndf46907ecbbdaa61fcbc8d18286795f3\nfec4bc966565e822869962159d99169c\n',NULL);
INSERT INTO `draw_pages` VALUES (9,'ranking',0,0x5F2F6FEC1708A942C4C6E97B9BDC9C7812B3B6F703FA7F80ADF3D6CF829AC9CB,'fec4bc966565e822869962159d99169c\ndf46907ecbbdaa61fcbc8d18286795f3\n661c611f01e3a97cbe2c1e780f5aeb6c\n27785fa39f4fdd6809230263d82c091a\n835fb57fae8075e8b911842fd2885120\nd40414d5cd62f263bb530df81ddaeb5f\n','[\"fay\",\"dee\",\"cy\",\"eve\",\"bob\",\"ada\"]');
