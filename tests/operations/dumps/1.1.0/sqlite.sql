BEGIN TRANSACTION;
CREATE TABLE "accounts_block" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "blocked_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "blocker_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "block_once" UNIQUE ("blocker_id", "blocked_id"));
INSERT INTO "accounts_block" VALUES(1,8,1);
CREATE TABLE "accounts_follow" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "followed_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "follower_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "follow_once" UNIQUE ("follower_id", "followed_id"), CONSTRAINT "follow_another" CHECK (NOT ("follower_id" = ("followed_id"))));
INSERT INTO "accounts_follow" VALUES(1,2,1);
CREATE TABLE "accounts_heldname" ("digest" varchar(64) NOT NULL PRIMARY KEY, "player_id" bigint NULL, "until" datetime NOT NULL);
INSERT INTO "accounts_heldname" VALUES('ed380416ab43785f507c1622ab1deca4e6d46880b4ea591fcd383a702168d282',NULL,'2026-12-18 12:07:01.906489');
INSERT INTO "accounts_heldname" VALUES('1a88367105ff0f2e007a734e97d99e7b82b78fb876fb54148d96a56514b3c9a3',NULL,'2026-12-18 12:17:32.906489');
CREATE TABLE "accounts_identity" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "provider" varchar(30) NOT NULL, "issuer" text NOT NULL, "subject" varchar(255) NOT NULL, "linked_at" datetime NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "identity_once" UNIQUE ("issuer", "subject"), CONSTRAINT "one_identity_per_provider" UNIQUE ("player_id", "provider"));
INSERT INTO "accounts_identity" VALUES(1,'studio','http://127.0.0.1:34185','one','2026-11-18 12:11:31.906489',5);
CREATE TABLE "accounts_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(30) NULL UNIQUE, "username_key" text NULL UNIQUE, "email" varchar(254) NOT NULL, "joined_at" datetime NOT NULL, "is_staff" bool NOT NULL, "delisted" bool NOT NULL, "deleted_at" datetime NULL, "folded_look" text NULL, "look" text NULL, "suspended_until" datetime NULL, "suspension_reason" text DEFAULT '' NOT NULL, "verified_email" text NULL);
INSERT INTO "accounts_player" VALUES(1,'argon2$argon2id$v=19$m=19456,t=2,p=1$YjExYWJubGVyRm80Y3pKRGRtSnE1Sw$RjgFts1oWMNLCI8Ek1yXj3j38PlVn626OCsYAalWqWg',NULL,0,'ada','ada','ada@mail.example','2026-11-10 12:00:00.123456',0,0,NULL,'ada','ada',NULL,'','ada@mail.example');
INSERT INTO "accounts_player" VALUES(2,'argon2$argon2id$v=19$m=19456,t=2,p=1$VlRCNlQ1OHdBYTAwUXRzWWpIUldibQ$JFcxrZ2pMTdJjt9sHVwpbhHc17NhTHD8WmL0PnfV6hE',NULL,0,'Бобр','бобр','bob@mail.example','2026-11-10 12:00:00.123456',0,0,NULL,'6o6p','b̄o6p',NULL,'',NULL);
INSERT INTO "accounts_player" VALUES(3,'!6Mjr1ms3t7obY8ufxzve01djbSUp1sGJY57Gdiuk',NULL,0,NULL,NULL,'','2026-11-10 12:00:00.123456',0,0,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "accounts_player" VALUES(5,'!zCPDKiKuhwkiFLKtzZmyU6UkO9wVDfAWdTWWaclC',NULL,0,'eve','eve','','2026-11-18 12:11:31.906489',0,0,NULL,'eve','eve',NULL,'',NULL);
INSERT INTO "accounts_player" VALUES(7,'argon2$argon2id$v=19$m=19456,t=2,p=1$NkZpVFJjNlhjRkZYUGxtdEdzNHI3Uw$7//5IFhFFOdy7nWcSvdtRVmo9LiPpO9hjLOqtzDtxXk',NULL,0,'cheat','cheat','','2026-11-18 12:16:31.906489',0,0,NULL,'cheat','cheat','2026-11-25 12:16:32.906489','Too fast.',NULL);
INSERT INTO "accounts_player" VALUES(8,'argon2$argon2id$v=19$m=19456,t=2,p=1$ZVFPa2hScjd5ajBESlBZRnE0bXc3QQ$/KBYKYERgBUb5exMatOg+WSrlqX2A9iFgpU94DX7sYw',NULL,0,'polite','polite','','2026-11-18 12:16:31.906489',0,1,NULL,'polite','polite',NULL,'',NULL);
INSERT INTO "accounts_player" VALUES(9,'!','2026-11-18 12:17:32.906489',0,'staff','staff','','2026-11-18 12:17:32.906489',1,0,NULL,'staff','staff',NULL,'',NULL);
CREATE TABLE "accounts_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_player_groups" VALUES(1,9,2);
CREATE TABLE "accounts_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_player_user_permissions" VALUES(1,9,126);
CREATE TABLE "accounts_resetrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "email" varchar(254) NOT NULL, "site" text NOT NULL, "attempts" smallint NOT NULL, "due_at" datetime NOT NULL, "username_key" text DEFAULT '' NOT NULL);
INSERT INTO "accounts_resetrequest" VALUES(1,'ada@mail.example','http://localhost:8000',0,'2026-11-18 12:17:32.906489','');
CREATE TABLE "accounts_token" ("id" char(32) NOT NULL PRIMARY KEY, "digest" BLOB NOT NULL UNIQUE, "device" varchar(100) NOT NULL, "created_at" datetime NOT NULL, "used_on" date NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_token" VALUES('e3d576369791449487b9c61e993503b7',X'AE144E636EC40CF82A8BF6A5C20803A7C959A7A8FF87CAB4B3C1FBE40C11733E','','2026-11-10 12:00:00.123456','2026-11-18',1);
INSERT INTO "accounts_token" VALUES('1ee517f27dfb4670a634764ccfa55e83',X'E3F885A3471651C879206FFBA8AFCAD9D3DD6FF46B582D8B248A8F93B05AF388','','2026-11-10 12:00:00.123456','2026-11-18',2);
INSERT INTO "accounts_token" VALUES('f6872417976742fb870870ca2a71459a',X'13DE2C70DBF910D899768B71BF02C7E2EA6154E2EA6DC70344251259F5AF74B0','','2026-11-10 12:00:00.123456','2026-11-18',3);
INSERT INTO "accounts_token" VALUES('a2fd1833cb44404c9c638ee8fcb6f38a',X'B9BB9A0250169D48E0499308D2725AB9175865AAB2ACFBDD4F6035BED2CD5A3C','','2026-11-18 12:11:31.906489','2026-11-18',5);
INSERT INTO "accounts_token" VALUES('108e8d711ea64f229178b3c9dfc3776a',X'B6B1B0F1E365B43D3D0FA45FE86C3A83DDC0D664838A8EA831D82E55863836B1','','2026-11-18 12:16:31.906489','2026-11-18',7);
INSERT INTO "accounts_token" VALUES('937b85018fff4e0486f2c1cafa838a0f',X'F8D077C579019400A0F62D49C318E44AF3410B24835D20B341F49A48A34865DA','','2026-11-18 12:16:31.906489','2026-11-18',8);
CREATE TABLE "accounts_verificationrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "email" varchar(254) NOT NULL, "site" text NOT NULL, "attempts" smallint NOT NULL, "due_at" datetime NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_verificationrequest" VALUES(3,'bob@mail.example','http://localhost:8000',0,'2026-11-18 12:17:32.906489',2);
INSERT INTO "accounts_verificationrequest" VALUES(4,'bob@mail.example','http://localhost:8000',0,'2026-11-18 12:17:32.906489',2);
CREATE TABLE "api_lease" ("job" varchar(64) NOT NULL PRIMARY KEY, "until" datetime NOT NULL, "due_at" datetime NULL);
INSERT INTO "api_lease" VALUES('fold_deltas','2026-11-18 12:17:33.906489','2026-11-18 12:17:33.906489');
INSERT INTO "api_lease" VALUES('send_reset_mail','2026-11-18 12:17:33.906489','2026-11-18 12:17:33.906489');
INSERT INTO "api_lease" VALUES('send_verification_mail','2026-11-18 12:17:33.906489','2026-11-18 12:17:33.906489');
INSERT INTO "api_lease" VALUES('expire_due_games','2026-11-18 12:17:34.906489','2026-11-18 12:17:34.906489');
INSERT INTO "api_lease" VALUES('prepare_dailies','2026-11-18 12:18:32.906489','2026-11-18 12:18:32.906489');
INSERT INTO "api_lease" VALUES('top_up_stock','2026-11-18 12:17:34.906489','2026-11-18 12:17:34.906489');
INSERT INTO "api_lease" VALUES('purge_deleted_players','2026-11-18 12:17:34.906489','2026-11-18 12:17:34.906489');
INSERT INTO "api_lease" VALUES('end_suspensions','2026-11-18 12:17:37.906489','2026-11-18 12:17:37.906489');
INSERT INTO "api_lease" VALUES('clear_closed_cups','2026-11-18 12:18:32.906489','2026-11-18 12:18:32.906489');
INSERT INTO "api_lease" VALUES('pack_old_logs','2026-11-18 12:18:32.906489','2026-11-18 12:18:32.906489');
INSERT INTO "api_lease" VALUES('count_days','2026-11-18 12:22:32.906489','2026-11-18 12:22:32.906489');
INSERT INTO "api_lease" VALUES('drop_old_counters','2026-11-18 12:27:32.906489','2026-11-18 12:27:32.906489');
INSERT INTO "api_lease" VALUES('drop_lapsed_tokens','2026-11-18 13:17:32.906489','2026-11-18 13:17:32.906489');
INSERT INTO "api_lease" VALUES('free_held_names','2026-11-18 13:17:32.906489','2026-11-18 13:17:32.906489');
INSERT INTO "api_lease" VALUES('clear_unused_guests','2026-11-18 13:17:32.906489','2026-11-18 13:17:32.906489');
CREATE TABLE "api_ratecounter" ("key" varchar(64) NOT NULL PRIMARY KEY, "count" bigint NOT NULL, "until" bigint NOT NULL);
INSERT INTO "api_ratecounter" VALUES('edda8f8601b53e11fecf70f6b4d412cdaa3e8fe355a125924a0db553854a2ed9',4,1795007491906);
INSERT INTO "api_ratecounter" VALUES('3523c7d0d0eb7dd1361bfef2429fdf020843d725d996920c047a79663e05c253',10,1795006986156);
INSERT INTO "api_ratecounter" VALUES('9023e92ed1089bafcd6d0518e67638dced1f547b6b21e396285e36d8414c4975',6,1795007105906);
INSERT INTO "api_ratecounter" VALUES('2780d794e4811991b4e6451553da1679f11f88003d62068b10b4d10bb21c9087',3,1795007161906);
INSERT INTO "api_ratecounter" VALUES('c246c2e294454f3c47e0f54e708bb1bd3620d5f0b88c3cca39dda0c12a74b472',2,1795007671906);
INSERT INTO "api_ratecounter" VALUES('e9e38aafa3b3dec250ae56a0bc3edd1962ad2fa3cb3b59c8661178d48a9df9eb',4,1795007105906);
INSERT INTO "api_ratecounter" VALUES('f9d04a31f67b0ef09b39bd3cb27ee8320675452c3e8deaf5fc21d390c2a18b91',1,1795007161906);
INSERT INTO "api_ratecounter" VALUES('2ca83ac56676458e6e68561a3af5d3b420d9c589acf51045fd4f23488251a8cb',3,1795007311906);
INSERT INTO "api_ratecounter" VALUES('23f4e2001c608549cb82c2800ec4dd8c9a6d56eea62a939b1616bd763dc5074a',3,1795007491906);
INSERT INTO "api_ratecounter" VALUES('5a40d769f55ff214f27fea16527571c4a7be8791255cc1564b65cbbfd4f6bb3e',2,1795090411906);
INSERT INTO "api_ratecounter" VALUES('be66abb860a64257ed90fa91577d5ef0137b82e602237b3fc144ded7b8058cbe',2,1795007611906);
INSERT INTO "api_ratecounter" VALUES('eb4873935825f1b80f22b39a2ef4cc7d28ef525fcd4b938bbe207164594ed6bd',1,1795007611906);
INSERT INTO "api_ratecounter" VALUES('dbe504ee4735ad752dc98e756a6d59bfbae2d4dfa864d08f7a81606b1ccbd35b',1,1795007731906);
INSERT INTO "api_ratecounter" VALUES('d3ca7d8e80952642ae523777132ca8b66f14eef5451dc078601751ab8edcf0dc',1,1795007731906);
INSERT INTO "api_ratecounter" VALUES('eb07510553ce0a4b15e232ffe293707c5a0fca41438d0eb85f25ba35eac55700',1,1795007791906);
INSERT INTO "api_ratecounter" VALUES('5210ed8aa6164e23d03e3010c6cf3a16f0adedcfa57f17d6390485f144bd2b59',1,1795007791906);
INSERT INTO "api_ratecounter" VALUES('cf0c6f75c0b7d008040bcc354856c103cb4d6f709c6f41c24e07f081131a3902',1,1795007791906);
INSERT INTO "api_ratecounter" VALUES('9815a3ced621594ae05e2fc3a471eefceb0652b73960ad0f7e40d4f797f7589e',2,1795007792906);
INSERT INTO "api_ratecounter" VALUES('eb52a5221d7de3625fcf5f0f940926500c97d039971ab9d71e600e59d8adaff2',1,1795007792906);
INSERT INTO "api_ratecounter" VALUES('627c96863c71a1def8a8512309119b940b05d50ce305ccba521515533ff65398',1,1795007852906);
INSERT INTO "api_ratecounter" VALUES('230d36cae5373f818b98571b747bbf19887c119aa954cb59b06e2c1744c87c40',1,1795004852906);
INSERT INTO "api_ratecounter" VALUES('c7e54d6e247d147be13e324a12e422d85e1060bb96c7a001af57d1e963f6653c',2,1795007852906);
INSERT INTO "api_ratecounter" VALUES('08081ab44c776ec87f5d972a565f60191aad4aac70614b1fe6821e5b80c6820b',1,1795007852906);
INSERT INTO "api_ratecounter" VALUES('3b6c840dee12e0238b4ec1c0341b748f45949319475c6f7fae8507933fc16f4e',1,1795007852906);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Moderators');
INSERT INTO "auth_group" VALUES(2,'Referees');
INSERT INTO "auth_group" VALUES(3,'Helpers');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,4);
INSERT INTO "auth_group_permissions" VALUES(2,1,8);
INSERT INTO "auth_group_permissions" VALUES(3,1,10);
INSERT INTO "auth_group_permissions" VALUES(4,1,12);
INSERT INTO "auth_group_permissions" VALUES(5,1,13);
INSERT INTO "auth_group_permissions" VALUES(6,1,14);
INSERT INTO "auth_group_permissions" VALUES(7,1,16);
INSERT INTO "auth_group_permissions" VALUES(8,1,82);
INSERT INTO "auth_group_permissions" VALUES(9,1,84);
INSERT INTO "auth_group_permissions" VALUES(10,1,22);
INSERT INTO "auth_group_permissions" VALUES(11,1,24);
INSERT INTO "auth_group_permissions" VALUES(12,2,22);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_act','Can add act');
INSERT INTO "auth_permission" VALUES(2,1,'change_act','Can change act');
INSERT INTO "auth_permission" VALUES(3,1,'delete_act','Can delete act');
INSERT INTO "auth_permission" VALUES(4,1,'view_act','Can view act');
INSERT INTO "auth_permission" VALUES(5,2,'add_day','Can add day');
INSERT INTO "auth_permission" VALUES(6,2,'change_day','Can change day');
INSERT INTO "auth_permission" VALUES(7,2,'delete_day','Can delete day');
INSERT INTO "auth_permission" VALUES(8,2,'view_day','Can view day');
INSERT INTO "auth_permission" VALUES(9,3,'add_case','Can add case');
INSERT INTO "auth_permission" VALUES(10,3,'change_case','Can change case');
INSERT INTO "auth_permission" VALUES(11,3,'delete_case','Can delete case');
INSERT INTO "auth_permission" VALUES(12,3,'view_case','Can view case');
INSERT INTO "auth_permission" VALUES(13,4,'add_cup','Can add cup');
INSERT INTO "auth_permission" VALUES(14,4,'change_cup','Can change cup');
INSERT INTO "auth_permission" VALUES(15,4,'delete_cup','Can delete cup');
INSERT INTO "auth_permission" VALUES(16,4,'view_cup','Can view cup');
INSERT INTO "auth_permission" VALUES(17,5,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(18,5,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(19,5,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(20,5,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(21,6,'add_game','Can add game');
INSERT INTO "auth_permission" VALUES(22,6,'change_game','Can change game');
INSERT INTO "auth_permission" VALUES(23,6,'delete_game','Can delete game');
INSERT INTO "auth_permission" VALUES(24,6,'view_game','Can view game');
INSERT INTO "auth_permission" VALUES(25,7,'add_deal','Can add deal');
INSERT INTO "auth_permission" VALUES(26,7,'change_deal','Can change deal');
INSERT INTO "auth_permission" VALUES(27,7,'delete_deal','Can delete deal');
INSERT INTO "auth_permission" VALUES(28,7,'view_deal','Can view deal');
INSERT INTO "auth_permission" VALUES(29,8,'add_stockedseed','Can add stocked seed');
INSERT INTO "auth_permission" VALUES(30,8,'change_stockedseed','Can change stocked seed');
INSERT INTO "auth_permission" VALUES(31,8,'delete_stockedseed','Can delete stocked seed');
INSERT INTO "auth_permission" VALUES(32,8,'view_stockedseed','Can view stocked seed');
INSERT INTO "auth_permission" VALUES(33,9,'add_analysis','Can add analysis');
INSERT INTO "auth_permission" VALUES(34,9,'change_analysis','Can change analysis');
INSERT INTO "auth_permission" VALUES(35,9,'delete_analysis','Can delete analysis');
INSERT INTO "auth_permission" VALUES(36,9,'view_analysis','Can view analysis');
INSERT INTO "auth_permission" VALUES(37,10,'add_hintline','Can add hint line');
INSERT INTO "auth_permission" VALUES(38,10,'change_hintline','Can change hint line');
INSERT INTO "auth_permission" VALUES(39,10,'delete_hintline','Can delete hint line');
INSERT INTO "auth_permission" VALUES(40,10,'view_hintline','Can view hint line');
INSERT INTO "auth_permission" VALUES(41,11,'add_action','Can add action');
INSERT INTO "auth_permission" VALUES(42,11,'change_action','Can change action');
INSERT INTO "auth_permission" VALUES(43,11,'delete_action','Can delete action');
INSERT INTO "auth_permission" VALUES(44,11,'view_action','Can view action');
INSERT INTO "auth_permission" VALUES(45,12,'add_fingerprint','Can add fingerprint');
INSERT INTO "auth_permission" VALUES(46,12,'change_fingerprint','Can change fingerprint');
INSERT INTO "auth_permission" VALUES(47,12,'delete_fingerprint','Can delete fingerprint');
INSERT INTO "auth_permission" VALUES(48,12,'view_fingerprint','Can view fingerprint');
INSERT INTO "auth_permission" VALUES(49,13,'add_packedlog','Can add packed log');
INSERT INTO "auth_permission" VALUES(50,13,'change_packedlog','Can change packed log');
INSERT INTO "auth_permission" VALUES(51,13,'delete_packedlog','Can delete packed log');
INSERT INTO "auth_permission" VALUES(52,13,'view_packedlog','Can view packed log');
INSERT INTO "auth_permission" VALUES(53,14,'add_bucket','Can add bucket');
INSERT INTO "auth_permission" VALUES(54,14,'change_bucket','Can change bucket');
INSERT INTO "auth_permission" VALUES(55,14,'delete_bucket','Can delete bucket');
INSERT INTO "auth_permission" VALUES(56,14,'view_bucket','Can view bucket');
INSERT INTO "auth_permission" VALUES(57,15,'add_reset','Can add reset');
INSERT INTO "auth_permission" VALUES(58,15,'change_reset','Can change reset');
INSERT INTO "auth_permission" VALUES(59,15,'delete_reset','Can delete reset');
INSERT INTO "auth_permission" VALUES(60,15,'view_reset','Can view reset');
INSERT INTO "auth_permission" VALUES(61,16,'add_delta','Can add delta');
INSERT INTO "auth_permission" VALUES(62,16,'change_delta','Can change delta');
INSERT INTO "auth_permission" VALUES(63,16,'delete_delta','Can delete delta');
INSERT INTO "auth_permission" VALUES(64,16,'view_delta','Can view delta');
INSERT INTO "auth_permission" VALUES(65,17,'add_figures','Can add figures');
INSERT INTO "auth_permission" VALUES(66,17,'change_figures','Can change figures');
INSERT INTO "auth_permission" VALUES(67,17,'delete_figures','Can delete figures');
INSERT INTO "auth_permission" VALUES(68,17,'view_figures','Can view figures');
INSERT INTO "auth_permission" VALUES(69,18,'add_result','Can add result');
INSERT INTO "auth_permission" VALUES(70,18,'change_result','Can change result');
INSERT INTO "auth_permission" VALUES(71,18,'delete_result','Can delete result');
INSERT INTO "auth_permission" VALUES(72,18,'view_result','Can view result');
INSERT INTO "auth_permission" VALUES(73,19,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(74,19,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(75,19,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(76,19,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(77,20,'add_resetrequest','Can add reset request');
INSERT INTO "auth_permission" VALUES(78,20,'change_resetrequest','Can change reset request');
INSERT INTO "auth_permission" VALUES(79,20,'delete_resetrequest','Can delete reset request');
INSERT INTO "auth_permission" VALUES(80,20,'view_resetrequest','Can view reset request');
INSERT INTO "auth_permission" VALUES(81,21,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(82,21,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(83,21,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(84,21,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(85,21,'issue_reset_link','Can hand a player a reset link');
INSERT INTO "auth_permission" VALUES(86,22,'add_follow','Can add follow');
INSERT INTO "auth_permission" VALUES(87,22,'change_follow','Can change follow');
INSERT INTO "auth_permission" VALUES(88,22,'delete_follow','Can delete follow');
INSERT INTO "auth_permission" VALUES(89,22,'view_follow','Can view follow');
INSERT INTO "auth_permission" VALUES(90,23,'add_token','Can add token');
INSERT INTO "auth_permission" VALUES(91,23,'change_token','Can change token');
INSERT INTO "auth_permission" VALUES(92,23,'delete_token','Can delete token');
INSERT INTO "auth_permission" VALUES(93,23,'view_token','Can view token');
INSERT INTO "auth_permission" VALUES(94,24,'add_block','Can add block');
INSERT INTO "auth_permission" VALUES(95,24,'change_block','Can change block');
INSERT INTO "auth_permission" VALUES(96,24,'delete_block','Can delete block');
INSERT INTO "auth_permission" VALUES(97,24,'view_block','Can view block');
INSERT INTO "auth_permission" VALUES(98,25,'add_heldname','Can add held name');
INSERT INTO "auth_permission" VALUES(99,25,'change_heldname','Can change held name');
INSERT INTO "auth_permission" VALUES(100,25,'delete_heldname','Can delete held name');
INSERT INTO "auth_permission" VALUES(101,25,'view_heldname','Can view held name');
INSERT INTO "auth_permission" VALUES(102,26,'add_identity','Can add identity');
INSERT INTO "auth_permission" VALUES(103,26,'change_identity','Can change identity');
INSERT INTO "auth_permission" VALUES(104,26,'delete_identity','Can delete identity');
INSERT INTO "auth_permission" VALUES(105,26,'view_identity','Can view identity');
INSERT INTO "auth_permission" VALUES(106,27,'add_verificationrequest','Can add verification request');
INSERT INTO "auth_permission" VALUES(107,27,'change_verificationrequest','Can change verification request');
INSERT INTO "auth_permission" VALUES(108,27,'delete_verificationrequest','Can delete verification request');
INSERT INTO "auth_permission" VALUES(109,27,'view_verificationrequest','Can view verification request');
INSERT INTO "auth_permission" VALUES(110,28,'add_lease','Can add lease');
INSERT INTO "auth_permission" VALUES(111,28,'change_lease','Can change lease');
INSERT INTO "auth_permission" VALUES(112,28,'delete_lease','Can delete lease');
INSERT INTO "auth_permission" VALUES(113,28,'view_lease','Can view lease');
INSERT INTO "auth_permission" VALUES(114,29,'add_ratecounter','Can add rate counter');
INSERT INTO "auth_permission" VALUES(115,29,'change_ratecounter','Can change rate counter');
INSERT INTO "auth_permission" VALUES(116,29,'delete_ratecounter','Can delete rate counter');
INSERT INTO "auth_permission" VALUES(117,29,'view_ratecounter','Can view rate counter');
INSERT INTO "auth_permission" VALUES(118,30,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(119,30,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(120,30,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(121,30,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(122,31,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(123,31,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(124,31,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(125,31,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(126,32,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(127,32,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(128,32,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(129,32,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(130,33,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(131,33,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(132,33,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(133,33,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(134,34,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(135,34,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(136,34,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(137,34,'view_session','Can view session');
CREATE TABLE "cups_cup" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(20) NOT NULL UNIQUE, "name" text NOT NULL, "variant" varchar(20) NOT NULL, "difficulty" varchar(6) NULL, "deals" smallint NOT NULL, "opens_at" datetime NOT NULL, "closes_at" datetime NOT NULL, "length" bigint NOT NULL, "max_players" integer NOT NULL, "listed" bool NOT NULL, "idempotency_key" varchar(255) NULL, "request_digest" varchar(64) NOT NULL, "players" integer NOT NULL, "finished" integer NOT NULL, "revision" bigint NOT NULL, "guarded" bool NOT NULL, "owner_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "rematch_id" bigint NULL UNIQUE REFERENCES "cups_cup" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "cups_cup" VALUES(1,'j3egsr8fct7kwd25','Past','mini',NULL,1,'2026-11-10 12:01:06.156489','2026-11-12 12:01:06.156489',172800000000,50,0,NULL,'',2,2,6,0,2,NULL);
INSERT INTO "cups_cup" VALUES(2,'3942e4xgnc4yu6wm','Over','mini','medium',1,'2026-11-18 12:13:31.906489','2026-11-18 12:15:31.906489',172800000000,2,0,'first-cup','a47b34aa9ed5d4d9c9ec7f8760963a215c99a3d3e1e35b0ec1fb7d416b7e618e',2,2,7,0,1,3);
INSERT INTO "cups_cup" VALUES(3,'qbe87j84d5aesedv','Rematch','mini','medium',1,'2026-11-18 12:15:31.906489','2026-11-20 12:15:31.906489',172800000000,2,0,NULL,'',1,0,1,1,1,NULL);
INSERT INTO "cups_cup" VALUES(4,'8urwczub9x5damf8','Open','mini',NULL,2,'2026-11-18 12:15:31.906489','2026-11-20 12:15:31.906489',172800000000,50,1,NULL,'',2,0,5,1,NULL,NULL);
CREATE TABLE "cups_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "board" varchar(60) NOT NULL, "score" bigint NOT NULL, "wins" smallint NOT NULL, "games" text NOT NULL CHECK ((JSON_VALID("games") OR "games" IS NULL)), "playing" bool NOT NULL, "finished" bool NOT NULL, "cup_id" bigint NOT NULL REFERENCES "cups_cup" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_seat_each" UNIQUE ("cup_id", "player_id"));
INSERT INTO "cups_seat" VALUES(1,'wide:cup:1',-824633660832,1,'[{"deal": 0, "game_id": "37a50988-b645-4f4b-916f-2f636d51cb40", "status": "won", "cards_placed": 24, "time_ms": 60000, "counts": true}]',0,1,1,2);
INSERT INTO "cups_seat" VALUES(2,'wide:cup:1',-549755753888,0,'[{"deal": 0, "game_id": "edfd97ff-8940-4b69-9838-56183642e654", "status": "lost", "cards_placed": 16, "time_ms": 60000, "counts": true}]',0,1,1,3);
INSERT INTO "cups_seat" VALUES(3,'wide:cup:2',-824633660832,1,'[{"deal": 0, "game_id": "a4d1af27-1841-47d5-a176-bbd6c9c7e6e8", "status": "won", "cards_placed": 24, "time_ms": 60000, "counts": true}]',0,1,2,1);
INSERT INTO "cups_seat" VALUES(4,'wide:cup:2',-549755753888,0,'[{"deal": 0, "game_id": "e7cb8c54-48b8-45b4-91cc-e80a82a11a16", "status": "lost", "cards_placed": 16, "time_ms": 60000, "counts": true}]',0,1,2,2);
INSERT INTO "cups_seat" VALUES(5,'wide:cup:3',0,0,'[]',0,0,3,1);
INSERT INTO "cups_seat" VALUES(6,'wide:cup:4',-824633660832,1,'[{"deal": 0, "game_id": "78072798-d520-4255-807d-9cb5bf593784", "status": "won", "cards_placed": 24, "time_ms": 60000, "counts": true}]',0,0,4,5);
INSERT INTO "cups_seat" VALUES(7,'wide:cup:4',0,0,'[{"deal": 0, "game_id": "dca9f3ed-45f3-4fd9-bdbb-2b4ae9f57a5b", "status": "active", "cards_placed": null, "time_ms": null, "counts": false}]',1,0,4,2);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'3','Helpers',1,'[{"added": {}}]',32,9,'2026-12-25 18:04:08.445839');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'moderation','act');
INSERT INTO "django_content_type" VALUES(2,'moderation','day');
INSERT INTO "django_content_type" VALUES(3,'moderation','case');
INSERT INTO "django_content_type" VALUES(4,'cups','cup');
INSERT INTO "django_content_type" VALUES(5,'cups','seat');
INSERT INTO "django_content_type" VALUES(6,'games','game');
INSERT INTO "django_content_type" VALUES(7,'games','deal');
INSERT INTO "django_content_type" VALUES(8,'games','stockedseed');
INSERT INTO "django_content_type" VALUES(9,'games','analysis');
INSERT INTO "django_content_type" VALUES(10,'games','hintline');
INSERT INTO "django_content_type" VALUES(11,'games','action');
INSERT INTO "django_content_type" VALUES(12,'games','fingerprint');
INSERT INTO "django_content_type" VALUES(13,'games','packedlog');
INSERT INTO "django_content_type" VALUES(14,'stats','bucket');
INSERT INTO "django_content_type" VALUES(15,'stats','reset');
INSERT INTO "django_content_type" VALUES(16,'stats','delta');
INSERT INTO "django_content_type" VALUES(17,'stats','figures');
INSERT INTO "django_content_type" VALUES(18,'stats','result');
INSERT INTO "django_content_type" VALUES(19,'stats','entry');
INSERT INTO "django_content_type" VALUES(20,'accounts','resetrequest');
INSERT INTO "django_content_type" VALUES(21,'accounts','player');
INSERT INTO "django_content_type" VALUES(22,'accounts','follow');
INSERT INTO "django_content_type" VALUES(23,'accounts','token');
INSERT INTO "django_content_type" VALUES(24,'accounts','block');
INSERT INTO "django_content_type" VALUES(25,'accounts','heldname');
INSERT INTO "django_content_type" VALUES(26,'accounts','identity');
INSERT INTO "django_content_type" VALUES(27,'accounts','verificationrequest');
INSERT INTO "django_content_type" VALUES(28,'api','lease');
INSERT INTO "django_content_type" VALUES(29,'api','ratecounter');
INSERT INTO "django_content_type" VALUES(30,'admin','logentry');
INSERT INTO "django_content_type" VALUES(31,'auth','permission');
INSERT INTO "django_content_type" VALUES(32,'auth','group');
INSERT INTO "django_content_type" VALUES(33,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(34,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(16,'admin','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(17,'admin','0002_logentry_remove_auto_add','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(18,'admin','0003_logentry_add_action_flag_choices','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(19,'accounts','0002_columns_and_tables','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(20,'accounts','0003_names_and_indexes','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(21,'api','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(22,'api','0002_lease_due_at','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(23,'cups','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(24,'stats','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(25,'stats','0002_columns','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(26,'games','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(27,'games','0002_columns_and_tables','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(28,'games','0003_sanctions_and_indexes','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(29,'moderation','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(30,'sessions','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(31,'stats','0003_daily_cards','2026-11-10 12:00:00.123456');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('8wt3bu04e8kt5yyh4jzw8ldfjarc2zd9','.eJxVjMsOwiAQRf-FtSE8OkBduvcbyMAMUjU0Ke3K-O_apAvd3nPOfYmI21rj1nmJE4mzGMXpd0uYH9x2QHdst1nmua3LlOSuyIN2eZ2Jn5fD_Tuo2Ou3huzJOBMQTAY9FLDKW8W-DAoDO20tOO2SLlwYAjlklVRAtimMwVMR7w_LQDev:1xh9eC:L_dn4nd6pNitIY5W4F6-2zz0jB1HfdUKzzVz5cQGKhE','2026-12-02 12:17:32.906489');
CREATE TABLE "games_action" ("at" datetime NOT NULL, "elapsed_ms" bigint NOT NULL, "seq" smallint NOT NULL, "source" smallint NULL, "target" smallint NULL, "card" varchar(2) NULL, "type" varchar(7) NOT NULL, "game_id" char(32) NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("game_id", "seq"));
INSERT INTO "games_action" VALUES('2026-11-17 12:00:00.123456',604800000,1,NULL,NULL,NULL,'abandon','cdc4b2f48fcb4af98b3709e21bf1d346');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,1,10,3,'3H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,2,15,12,'5S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,3,4,15,'2C','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,4,16,20,'6C','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,5,8,16,'3C','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,6,1,8,'2S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,7,2,1,'2H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,8,26,4,'4H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,9,3,2,'3H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,10,4,3,'4H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,11,22,4,'5H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,12,5,17,'4C','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,13,24,22,'2D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,14,13,24,'6D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,15,18,13,'6S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,16,19,18,'5C','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,17,23,10,'5D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,18,11,26,'4S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,19,27,5,'6H','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,20,6,23,'3D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,21,24,11,'6D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,22,9,24,'4D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,23,25,9,'3S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,24,10,25,'5D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,25,26,10,'4S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,26,11,26,'6D','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,27,12,11,'5S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,28,13,12,'6S','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:04:17.656489',71500,29,20,19,'6C','move','d324b01fc24348c2bd15daa09e922658');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,1,10,3,'3H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,2,15,12,'5S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,3,4,15,'2C','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,4,16,20,'6C','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,5,8,16,'3C','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,6,1,8,'2S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,7,2,1,'2H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,8,26,4,'4H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,9,3,2,'3H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,10,4,3,'4H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,11,22,4,'5H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,12,5,17,'4C','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,13,24,22,'2D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,14,13,24,'6D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,15,18,13,'6S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,16,19,18,'5C','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,17,23,10,'5D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,18,11,26,'4S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,19,27,5,'6H','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,20,6,23,'3D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,21,24,11,'6D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,22,9,24,'4D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,23,25,9,'3S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,24,10,25,'5D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,25,26,10,'4S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,26,11,26,'6D','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,27,12,11,'5S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,28,13,12,'6S','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',48250,29,20,19,'6C','move','d3b874f1d17d49ff9952b3489ef0ad43');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,1,8,19,'4S','move','b4acf9e1f01347d5bd24120d6e1f338e');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,2,25,8,'2D','move','b4acf9e1f01347d5bd24120d6e1f338e');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,3,18,25,'3S','move','b4acf9e1f01347d5bd24120d6e1f338e');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,4,22,18,'5C','move','b4acf9e1f01347d5bd24120d6e1f338e');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,5,9,22,'2C','move','b4acf9e1f01347d5bd24120d6e1f338e');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,6,27,9,'3D','move','b4acf9e1f01347d5bd24120d6e1f338e');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,1,NULL,NULL,NULL,'abandon','898a472280154bf886a5248e43d59b42');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,1,NULL,NULL,NULL,'abandon','11dc622cebe34e8cb1af0e5eb6b119e1');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,1,46,41,'JS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,2,12,46,'8H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,3,6,2,'8S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,4,47,6,'5S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,5,31,47,'9H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,6,NULL,NULL,NULL,'redeal','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,7,21,39,'2C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,8,2,13,'2H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,9,5,0,'2D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,10,12,2,'4C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,11,43,5,'6S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,12,28,21,'9D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,13,32,26,'2S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,14,51,28,'TH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,15,7,12,'8S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,16,37,32,'QS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,17,8,51,'5D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,18,18,37,'QC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,19,44,43,'4S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,20,4,44,'5S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,21,41,4,'7H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,22,36,41,'JC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,23,6,36,'KH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,24,50,18,'4D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,25,10,50,'JD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,26,45,10,'KD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,27,11,6,'7S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,28,12,7,'8S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,29,16,8,'9S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,30,19,16,'5H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,31,51,19,'5D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,32,9,51,'QD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,33,30,9,'TS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,34,5,45,'6S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,35,24,5,'8H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,36,34,24,'9C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,37,23,34,'8C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,38,29,23,'7D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,39,46,29,'JH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,40,6,46,'7S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,41,27,6,'9H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,42,35,30,'QH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,43,24,35,'9C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,44,20,24,'8D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,45,22,20,'6D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,46,49,22,'TD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,47,NULL,NULL,NULL,'redeal','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,48,20,27,'3S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,49,9,20,'KS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,50,41,1,'3D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,51,44,14,'3H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,52,34,44,'JD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,53,6,34,'JH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,54,45,40,'3C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,55,24,45,'QD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,56,17,6,'5C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,57,5,41,'4C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,58,32,9,'TS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,59,15,5,'7S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,60,38,15,'4H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,61,3,24,'8D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,62,7,38,'9H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,63,51,7,'6C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,64,19,3,'QS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,65,23,32,'7D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,66,25,17,'7H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,67,31,23,'6D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,68,21,31,'8C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,69,43,19,'TD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,70,18,25,'9D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,71,37,18,'8H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,72,11,43,'JC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,73,10,37,'KC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,74,2,10,'JS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,75,3,11,'QS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,76,48,2,'4D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,77,22,3,'5D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,78,42,48,'TC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,79,6,42,'5C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,80,35,6,'8S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,81,49,35,'QH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,82,43,49,'JC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,83,7,43,'6C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,84,8,7,'9S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,85,9,8,'TS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,86,10,9,'JS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,87,11,10,'QS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,88,NULL,NULL,NULL,'redeal','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,89,21,28,'4S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,90,25,16,'5H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,91,36,21,'8C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,92,30,36,'JS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,93,20,44,'7C','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,94,17,20,'KC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,95,47,4,'6D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,96,12,47,'TH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,97,37,17,'6H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,98,23,37,'QS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,99,51,23,'KD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,100,38,51,'JD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,101,6,38,'KS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,102,10,6,'6S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,103,19,25,'QC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,104,33,12,'8D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,105,48,10,'8H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,106,8,48,'JH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,107,50,8,'TD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,108,29,50,'KH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,109,24,33,'JC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,110,35,19,'TS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,111,5,29,'5S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,112,11,5,'7D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,113,46,11,'9H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,114,6,30,'6S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,115,31,35,'8S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,116,32,46,'TC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,117,34,31,'7S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,118,12,6,'8D','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,119,25,34,'QC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,120,35,32,'8S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,121,47,12,'TH','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,122,33,47,'JC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,123,18,33,'9S','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,124,9,18,'7H','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,125,51,9,'JD','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,126,20,35,'KC','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,127,36,20,'JS','move','a1ff694808aa48b9b72a635f882e6e3a');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,1,10,3,'3H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,2,15,12,'5S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,3,4,15,'2C','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,4,16,20,'6C','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,5,8,16,'3C','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,6,1,8,'2S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,7,2,1,'2H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,8,26,4,'4H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,9,3,2,'3H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,10,4,3,'4H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,11,22,4,'5H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,12,5,17,'4C','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,13,24,22,'2D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,14,13,24,'6D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,15,18,13,'6S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,16,19,18,'5C','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,17,23,10,'5D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,18,11,26,'4S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,19,27,5,'6H','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,20,6,23,'3D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,21,24,11,'6D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,22,9,24,'4D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,23,25,9,'3S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,24,10,25,'5D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,25,26,10,'4S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,26,11,26,'6D','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,27,12,11,'5S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,28,13,12,'6S','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,29,20,19,'6C','move','563b542d2b1b4efab2db2aca55354110');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:05.906489',0,1,NULL,NULL,NULL,'pause','a9ef0f84212b4a4b93e9eff6810586c0');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,1,10,3,'3H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,2,15,12,'5S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,3,4,15,'2C','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,4,16,20,'6C','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,5,8,16,'3C','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,6,1,8,'2S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,7,2,1,'2H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,8,26,4,'4H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,9,3,2,'3H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,10,4,3,'4H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,11,22,4,'5H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,12,5,17,'4C','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,13,24,22,'2D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,14,13,24,'6D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,15,18,13,'6S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,16,19,18,'5C','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,17,23,10,'5D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,18,11,26,'4S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,19,27,5,'6H','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,20,6,23,'3D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,21,24,11,'6D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,22,9,24,'4D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,23,25,9,'3S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,24,10,25,'5D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,25,26,10,'4S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,26,11,26,'6D','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,27,12,11,'5S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,28,13,12,'6S','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:00.906489',55000,29,20,19,'6C','move','6301c882d3a84d7cba0a11d1af9a32f5');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,1,10,3,'3H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,2,15,12,'5S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,3,4,15,'2C','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,4,16,20,'6C','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,5,8,16,'3C','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,6,1,8,'2S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,7,2,1,'2H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,8,26,4,'4H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,9,3,2,'3H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,10,4,3,'4H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,11,22,4,'5H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,12,5,17,'4C','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,13,24,22,'2D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,14,13,24,'6D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,15,18,13,'6S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,16,19,18,'5C','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,17,23,10,'5D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,18,11,26,'4S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,19,27,5,'6H','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,20,6,23,'3D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,21,24,11,'6D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,22,9,24,'4D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,23,25,9,'3S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,24,10,25,'5D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,25,26,10,'4S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,26,11,26,'6D','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,27,12,11,'5S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,28,13,12,'6S','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',1000,29,20,19,'6C','move','7efbac179d9142cf8e5f4d00be74e91f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,1,10,3,'3H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,2,NULL,NULL,NULL,'undo','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,3,NULL,NULL,NULL,'pause','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,4,NULL,NULL,NULL,'resume','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,5,10,3,'3H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,6,15,12,'5S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,7,4,15,'2C','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,8,16,20,'6C','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,9,8,16,'3C','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,10,1,8,'2S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,11,2,1,'2H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,12,26,4,'4H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,13,3,2,'3H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,14,4,3,'4H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,15,22,4,'5H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,16,5,17,'4C','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,17,24,22,'2D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,18,13,24,'6D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,19,18,13,'6S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,20,19,18,'5C','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,21,23,10,'5D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,22,11,26,'4S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,23,27,5,'6H','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,24,6,23,'3D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,25,24,11,'6D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,26,9,24,'4D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,27,25,9,'3S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,28,10,25,'5D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,29,26,10,'4S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,30,11,26,'6D','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,31,12,11,'5S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,32,13,12,'6S','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:01.906489',0,33,20,19,'6C','move','6917665c78c447e19b464ddbf5d23304');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,1,10,3,'3H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,2,15,12,'5S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,3,4,15,'2C','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,4,16,20,'6C','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,5,8,16,'3C','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,6,1,8,'2S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,7,2,1,'2H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,8,26,4,'4H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,9,3,2,'3H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,10,4,3,'4H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,11,22,4,'5H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,12,5,17,'4C','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,13,24,22,'2D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,14,13,24,'6D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,15,18,13,'6S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,16,19,18,'5C','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,17,23,10,'5D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,18,11,26,'4S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,19,27,5,'6H','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,20,6,23,'3D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,21,24,11,'6D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,22,9,24,'4D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,23,25,9,'3S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,24,10,25,'5D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,25,26,10,'4S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,26,11,26,'6D','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,27,12,11,'5S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,28,13,12,'6S','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:08:31.906489',90000,29,20,19,'6C','move','3f7badb38c5b4ee4b1b4d92d1c2ba311');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,1,10,3,'3H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,2,15,12,'5S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,3,4,15,'2C','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,4,16,20,'6C','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,5,8,16,'3C','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,6,1,8,'2S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,7,2,1,'2H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,8,26,4,'4H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,9,3,2,'3H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,10,4,3,'4H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,11,22,4,'5H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,12,5,17,'4C','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,13,24,22,'2D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,14,13,24,'6D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,15,18,13,'6S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,16,19,18,'5C','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,17,23,10,'5D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,18,11,26,'4S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,19,27,5,'6H','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,20,6,23,'3D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,21,24,11,'6D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,22,9,24,'4D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,23,25,9,'3S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,24,10,25,'5D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,25,26,10,'4S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,26,11,26,'6D','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,27,12,11,'5S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,28,13,12,'6S','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:09:31.906489',60000,29,20,19,'6C','move','67ae608c60e0455d877722a68ed1b21b');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,1,10,3,'3H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,2,15,12,'5S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,3,4,15,'2C','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,4,16,20,'6C','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,5,8,16,'3C','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,6,1,8,'2S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,7,2,1,'2H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,8,26,4,'4H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,9,3,2,'3H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,10,4,3,'4H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,11,22,4,'5H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,12,5,17,'4C','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,13,24,22,'2D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,14,13,24,'6D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,15,18,13,'6S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,16,19,18,'5C','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,17,23,10,'5D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,18,11,26,'4S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,19,27,5,'6H','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,20,6,23,'3D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,21,24,11,'6D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,22,9,24,'4D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,23,25,9,'3S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,24,10,25,'5D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,25,26,10,'4S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,26,11,26,'6D','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,27,12,11,'5S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,28,13,12,'6S','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:10:31.906489',60000,29,20,19,'6C','move','50b5e9d218bf461fa0d44ab12e2f0141');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,1,10,3,'3H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,2,15,12,'5S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,3,4,15,'2C','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,4,16,20,'6C','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,5,8,16,'3C','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,6,1,8,'2S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,7,2,1,'2H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,8,26,4,'4H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,9,3,2,'3H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,10,4,3,'4H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,11,22,4,'5H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,12,5,17,'4C','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,13,24,22,'2D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,14,13,24,'6D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,15,18,13,'6S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,16,19,18,'5C','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,17,23,10,'5D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,18,11,26,'4S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,19,27,5,'6H','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,20,6,23,'3D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,21,24,11,'6D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,22,9,24,'4D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,23,25,9,'3S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,24,10,25,'5D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,25,26,10,'4S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,26,11,26,'6D','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,27,12,11,'5S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,28,13,12,'6S','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:11:31.906489',60000,29,20,19,'6C','move','725367986be748e3acdcf59221427b23');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,1,10,3,'3H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,2,15,12,'5S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,3,4,15,'2C','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,4,16,20,'6C','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,5,8,16,'3C','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,6,1,8,'2S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,7,2,1,'2H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,8,26,4,'4H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,9,3,2,'3H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,10,4,3,'4H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,11,22,4,'5H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,12,5,17,'4C','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,13,24,22,'2D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,14,13,24,'6D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,15,18,13,'6S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,16,19,18,'5C','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,17,23,10,'5D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,18,11,26,'4S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,19,27,5,'6H','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,20,6,23,'3D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,21,24,11,'6D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,22,9,24,'4D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,23,25,9,'3S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,24,10,25,'5D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,25,26,10,'4S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,26,11,26,'6D','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,27,12,11,'5S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,28,13,12,'6S','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:12:31.906489',60000,29,20,19,'6C','move','662ae088519840e4a4f4ae3a15ffea1f');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,1,10,3,'3H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,2,15,12,'5S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,3,4,15,'2C','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,4,16,20,'6C','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,5,8,16,'3C','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,6,1,8,'2S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,7,2,1,'2H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,8,26,4,'4H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,9,3,2,'3H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,10,4,3,'4H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,11,22,4,'5H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,12,5,17,'4C','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,13,24,22,'2D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,14,13,24,'6D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,15,18,13,'6S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,16,19,18,'5C','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,17,23,10,'5D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,18,11,26,'4S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,19,27,5,'6H','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,20,6,23,'3D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,21,24,11,'6D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,22,9,24,'4D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,23,25,9,'3S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,24,10,25,'5D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,25,26,10,'4S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,26,11,26,'6D','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,27,12,11,'5S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,28,13,12,'6S','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',60000,29,20,19,'6C','move','da5ef7d47b634a7b95965cc5445d6f9c');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',0,1,8,19,'4S','move','6ebadc324870492a8ea5b6a1f70c2d9a');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',0,2,25,8,'2D','move','6ebadc324870492a8ea5b6a1f70c2d9a');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',0,3,18,25,'3S','move','6ebadc324870492a8ea5b6a1f70c2d9a');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',0,4,22,18,'5C','move','6ebadc324870492a8ea5b6a1f70c2d9a');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',0,5,9,22,'2C','move','6ebadc324870492a8ea5b6a1f70c2d9a');
INSERT INTO "games_action" VALUES('2026-11-18 12:13:31.906489',0,6,27,9,'3D','move','6ebadc324870492a8ea5b6a1f70c2d9a');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,1,10,3,'3H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,2,15,12,'5S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,3,4,15,'2C','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,4,16,20,'6C','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,5,8,16,'3C','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,6,1,8,'2S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,7,2,1,'2H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,8,26,4,'4H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,9,3,2,'3H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,10,4,3,'4H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,11,22,4,'5H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,12,5,17,'4C','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,13,24,22,'2D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,14,13,24,'6D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,15,18,13,'6S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,16,19,18,'5C','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,17,23,10,'5D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,18,11,26,'4S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,19,27,5,'6H','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,20,6,23,'3D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,21,24,11,'6D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,22,9,24,'4D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,23,25,9,'3S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,24,10,25,'5D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,25,26,10,'4S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,26,11,26,'6D','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,27,12,11,'5S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,28,13,12,'6S','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:14:31.906489',60000,29,20,19,'6C','move','a4d1af27184147d5a176bbd6c9c7e6e8');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,1,10,3,'3H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,2,15,12,'5S','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,3,4,15,'2C','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,4,16,20,'6C','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,5,8,16,'3C','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,6,1,8,'2S','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,7,2,1,'2H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,8,26,4,'4H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,9,3,2,'3H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,10,4,3,'4H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,11,22,4,'5H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,12,5,17,'4C','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,13,24,22,'2D','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,14,13,24,'6D','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,15,18,13,'6S','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,16,19,18,'5C','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,17,23,10,'5D','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,18,11,26,'4S','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,19,27,5,'6H','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,20,6,23,'3D','move','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:15:31.906489',60000,21,NULL,NULL,NULL,'abandon','e7cb8c5448b845b491cce80a82a11a16');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,1,10,3,'3H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,2,15,12,'5S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,3,4,15,'2C','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,4,16,20,'6C','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,5,8,16,'3C','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,6,1,8,'2S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,7,2,1,'2H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,8,26,4,'4H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,9,3,2,'3H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,10,4,3,'4H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,11,22,4,'5H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,12,5,17,'4C','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,13,24,22,'2D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,14,13,24,'6D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,15,18,13,'6S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,16,19,18,'5C','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,17,23,10,'5D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,18,11,26,'4S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,19,27,5,'6H','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,20,6,23,'3D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,21,24,11,'6D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,22,9,24,'4D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,23,25,9,'3S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,24,10,25,'5D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,25,26,10,'4S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,26,11,26,'6D','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,27,12,11,'5S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,28,13,12,'6S','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',60000,29,20,19,'6C','move','78072798d5204255807d9cb5bf593784');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,1,10,3,'3H','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,2,15,12,'5S','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,3,4,15,'2C','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,4,16,20,'6C','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,5,8,16,'3C','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,6,1,8,'2S','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,7,2,1,'2H','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,8,26,4,'4H','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,9,3,2,'3H','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:31.906489',0,10,4,3,'4H','move','dca9f3ed45f34fd9bdbb2b4ae9f57a5b');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,1,10,3,'3H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,2,15,12,'5S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,3,4,15,'2C','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,4,16,20,'6C','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,5,8,16,'3C','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,6,1,8,'2S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,7,2,1,'2H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,8,26,4,'4H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,9,3,2,'3H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,10,4,3,'4H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,11,22,4,'5H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,12,5,17,'4C','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,13,24,22,'2D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,14,13,24,'6D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,15,18,13,'6S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,16,19,18,'5C','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,17,23,10,'5D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,18,11,26,'4S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,19,27,5,'6H','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,20,6,23,'3D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,21,24,11,'6D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,22,9,24,'4D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,23,25,9,'3S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,24,10,25,'5D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,25,26,10,'4S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,26,11,26,'6D','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,27,12,11,'5S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,28,13,12,'6S','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:16:32.906489',1000,29,20,19,'6C','move','cb920ffa24b34a80b877db996cb9ad1d');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,1,10,3,'3H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,2,15,12,'5S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,3,4,15,'2C','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,4,16,20,'6C','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,5,8,16,'3C','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,6,1,8,'2S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,7,2,1,'2H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,8,26,4,'4H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,9,3,2,'3H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,10,4,3,'4H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,11,22,4,'5H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,12,5,17,'4C','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,13,24,22,'2D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,14,13,24,'6D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,15,18,13,'6S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,16,19,18,'5C','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,17,23,10,'5D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,18,11,26,'4S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,19,27,5,'6H','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,20,6,23,'3D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,21,24,11,'6D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,22,9,24,'4D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,23,25,9,'3S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,24,10,25,'5D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,25,26,10,'4S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,26,11,26,'6D','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,27,12,11,'5S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,28,13,12,'6S','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',60000,29,20,19,'6C','move','0dcd0c354a2b43048f3f4b4983fe3575');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,1,10,3,'3H','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,2,15,12,'5S','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,3,4,15,'2C','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,4,16,20,'6C','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,5,8,16,'3C','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,6,1,8,'2S','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,7,2,1,'2H','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,8,26,4,'4H','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,9,3,2,'3H','move','38387e8f5b7347e1a5ae58016668e329');
INSERT INTO "games_action" VALUES('2026-11-18 12:17:32.906489',0,10,4,3,'4H','move','38387e8f5b7347e1a5ae58016668e329');
CREATE TABLE "games_analysis" ("game_id" char(32) NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "rounds" text NOT NULL CHECK ((JSON_VALID("rounds") OR "rounds" IS NULL)));
INSERT INTO "games_analysis" VALUES('6917665c78c447e19b464ddbf5d23304','[{"board": [["AH", "2S", "2H", null, "2C", "4C", "3D"], ["AS", "3C", "4D", "3H", "4S", null, "6D"], ["AC", "5S", "6C", null, "6S", "5C", null], ["AD", "5H", "5D", "2D", "3S", "4H", "6H"]], "outlook": "winnable", "line": [{"card": "5S", "from": {"row": 2, "col": 1}, "to": {"row": 1, "col": 5}}, {"card": "2C", "from": {"row": 0, "col": 4}, "to": {"row": 2, "col": 1}}, {"card": "6C", "from": {"row": 2, "col": 2}, "to": {"row": 2, "col": 6}}, {"card": "3C", "from": {"row": 1, "col": 1}, "to": {"row": 2, "col": 2}}, {"card": "2S", "from": {"row": 0, "col": 1}, "to": {"row": 1, "col": 1}}, {"card": "2H", "from": {"row": 0, "col": 2}, "to": {"row": 0, "col": 1}}, {"card": "3H", "from": {"row": 1, "col": 3}, "to": {"row": 0, "col": 2}}, {"card": "4C", "from": {"row": 0, "col": 5}, "to": {"row": 2, "col": 3}}, {"card": "5D", "from": {"row": 3, "col": 2}, "to": {"row": 1, "col": 3}}, {"card": "4H", "from": {"row": 3, "col": 5}, "to": {"row": 0, "col": 3}}, {"card": "5H", "from": {"row": 3, "col": 1}, "to": {"row": 0, "col": 4}}, {"card": "2D", "from": {"row": 3, "col": 3}, "to": {"row": 3, "col": 1}}, {"card": "3D", "from": {"row": 0, "col": 6}, "to": {"row": 3, "col": 2}}, {"card": "4D", "from": {"row": 1, "col": 2}, "to": {"row": 3, "col": 3}}, {"card": "3S", "from": {"row": 3, "col": 4}, "to": {"row": 1, "col": 2}}, {"card": "5D", "from": {"row": 1, "col": 3}, "to": {"row": 3, "col": 4}}, {"card": "4S", "from": {"row": 1, "col": 4}, "to": {"row": 1, "col": 3}}, {"card": "5S", "from": {"row": 1, "col": 5}, "to": {"row": 1, "col": 4}}, {"card": "6D", "from": {"row": 1, "col": 6}, "to": {"row": 3, "col": 5}}, {"card": "6H", "from": {"row": 3, "col": 6}, "to": {"row": 0, "col": 5}}, {"card": "6S", "from": {"row": 2, "col": 4}, "to": {"row": 1, "col": 5}}, {"card": "5C", "from": {"row": 2, "col": 5}, "to": {"row": 2, "col": 4}}, {"card": "6C", "from": {"row": 2, "col": 6}, "to": {"row": 2, "col": 5}}], "losing_move": null, "redeals_left": 0, "seqs": [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33], "winnable_moves": 29, "lost_moves": null, "better": null, "settled": true, "solver": 2, "searches": 1, "exhausted": false}]');
CREATE TABLE "games_deal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "variant" varchar(20) NOT NULL, "seed" varchar(64) NOT NULL, "shuffle_version" smallint NOT NULL, "board" text NOT NULL, "winnable" bool NOT NULL, "daily_date" date NULL, "cup" varchar(20) NULL, "cup_deal" smallint NULL, "difficulty" varchar(6) NULL, "shared_until" datetime NULL);
INSERT INTO "games_deal" VALUES(1,'montana','cc3c146664c5b62d6e397b0089e34804',1,'2H -- 4H 2C TD QS QC 4D JD 5S 7D 3S JH
-- 6D 3D JC 3C 5D 9D 8D 9S QH 3H 2S JS
4S KS 9C 9H TC 6H 7C 6S TS 6C KD 8C KH
4C 7S 5C QD 8H KC -- -- 8S 2D 7H 5H TH',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(2,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(3,'classic','f85de6f459885e1df824c6b35e9e26b3',1,'3D 9S 7C TC 5S 7S -- 3H QD 9H 5D 4C 4D
KC JD 4S 2H 5H 7D KD 9C 3S 2C QH 9D 6H
8D QS 2D 8C 4H -- 8S -- JH 3C 6S TS JS
TH KS JC 8H 6C KH 7H QC 6D -- TD 5C 2S',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(4,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,'j3egsr8fct7kwd25',0,NULL,'2026-11-12 12:01:06.156489');
INSERT INTO "games_deal" VALUES(5,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(6,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(7,'mini','2',1,'AH 4H 5H 3H 2H 6S --
AD 4S 2C 6H -- -- 6C
AS 4D 3C 4C 3S -- 5S
AC 5C 5D 2S 2D 6D 3D',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(8,'mini','7a38a1160e931a4cf33ecb6d8bc82f9a',1,'AH -- 6C 3S 4H 5C 5S
AC 6H -- 2D 5H -- 4S
AD 3H 3D 2S 3C 5D --
AS 2H 2C 4D 6D 6S 4C',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(9,'mini','04264d5cca7244a1165b581409ab824b',1,'AS 5S 2H -- 3S 3H 6D
AH 4D 2D 3C 4C 6S 5C
AC 2C -- 6C 5H -- 6H
AD 4H 2S 3D -- 5D 4S',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(10,'classic','1',1,'TC 7S -- 8D 8C 4S 8S 7C TH 5H KH -- 8H
5C QH 7D TD 3H 5D JH 3C 9D 9S 4D 4C 2C
QC 2S 3D 2H KD 9H 2D 6D KC -- 4H 6C 3S
6H TS -- 6S QS JD 7H JS 5S KS JC QD 9C',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(11,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(12,'mini','7',1,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(13,'mini','c4fbb1b08c50b2ac12d9223b1c38a056',1,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(14,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(15,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(16,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(18,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,'2026-11-18',NULL,NULL,'medium',NULL);
INSERT INTO "games_deal" VALUES(19,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(20,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,NULL,NULL,'easy',NULL);
INSERT INTO "games_deal" VALUES(21,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,NULL,NULL,'hard',NULL);
INSERT INTO "games_deal" VALUES(22,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(23,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(24,'mini','2',1,'AH 4H 5H 3H 2H 6S --
AD 4S 2C 6H -- -- 6C
AS 4D 3C 4C 3S -- 5S
AC 5C 5D 2S 2D 6D 3D',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(25,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,'3942e4xgnc4yu6wm',0,'medium','2026-11-18 12:15:31.906489');
INSERT INTO "games_deal" VALUES(26,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,'qbe87j84d5aesedv',0,'medium','2026-11-20 12:15:31.906489');
INSERT INTO "games_deal" VALUES(27,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,'8urwczub9x5damf8',0,NULL,'2026-11-20 12:15:31.906489');
INSERT INTO "games_deal" VALUES(28,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL,'8urwczub9x5damf8',1,NULL,'2026-11-20 12:15:31.906489');
INSERT INTO "games_deal" VALUES(29,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(30,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games_deal" VALUES(31,'classic','d7822e12f259b63db847d993811b8dc8',1,'3S TS 3H 2D 8C TD 8S -- 8H 7H -- 4D KD
6H 4H -- QS TC KC 2C JH 7C 5D JS 7D 3D
QH 9H 7S JC 4S JD TH QD KS 6D 4C 8D --
9S 6C 2H 9C 3C QC 9D 2S 5H 5S 6S 5C KH',1,'2026-11-18',NULL,NULL,'medium',NULL);
INSERT INTO "games_deal" VALUES(32,'montana','5278a8a8ca50c1c08c6d5271452913c7',1,'9C 5H 6D 4D KC 6H 8H 2D 7C 5C QS TH 8C
7D JH 4S KH -- JD TC -- 6C -- 9D TD 3H
2S JC 2H 6S QH 4H 8D 3S 7H 9S 9H 7S 8S
QC 3D JS 2C 4C -- 5S KS QD KD 3C TS 5D',1,'2026-11-18',NULL,NULL,'medium',NULL);
INSERT INTO "games_deal" VALUES(33,'classic','75b91f2973a402903352e5401a7d151b',1,'-- 5H 4H KH 2D 2S 3S 2H 6H QC 7H 2C JS
8S 9D -- -- 9C QD 8D 5C QH 8C JD 3C 6C
9S 7D 5D 4S QS 7C 7S TH KS 5S KD JC TC
6S 3D KC 4D -- JH 6D TS 4C 9H 3H TD 8H',1,'2026-11-19',NULL,NULL,'medium',NULL);
INSERT INTO "games_deal" VALUES(34,'mini','ce9ff69810a4f3def7b7b629cc0d0358',1,'AH 5S 6H 4H 3D 3S 2C
AD 4D -- -- 5C 6D 3H
AC 5D 2H 3C -- 5H 4S
AS 6C 2D -- 6S 4C 2S',1,'2026-11-19',NULL,NULL,'medium',NULL);
INSERT INTO "games_deal" VALUES(35,'montana','bbd79b1ad30061d0c6353afd54a60d0a',1,'KH 7C 4H KS 3C 6H JS KD 7D QS 7S JD TS
8H 8C 6S 4D QH QD 9S 2S TH 5S 6D -- JC
3H 2H 6C 3D 8D 8S 5D KC 4C 7H 9H JH TD
2D QC -- TC 4S 3S 5C -- -- 9D 5H 9C 2C',1,'2026-11-19',NULL,NULL,'medium',NULL);
INSERT INTO "games_deal" VALUES(36,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE "games_fingerprint" ("mark" integer NOT NULL, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("mark", "deal_id"));
INSERT INTO "games_fingerprint" VALUES(978533600,26);
INSERT INTO "games_fingerprint" VALUES(404148674,26);
INSERT INTO "games_fingerprint" VALUES(1235140195,26);
INSERT INTO "games_fingerprint" VALUES(488559237,26);
INSERT INTO "games_fingerprint" VALUES(1656489321,26);
INSERT INTO "games_fingerprint" VALUES(340806187,26);
INSERT INTO "games_fingerprint" VALUES(1641627214,26);
INSERT INTO "games_fingerprint" VALUES(2087519324,26);
INSERT INTO "games_fingerprint" VALUES(2103873777,26);
INSERT INTO "games_fingerprint" VALUES(1433196306,26);
INSERT INTO "games_fingerprint" VALUES(327881884,26);
INSERT INTO "games_fingerprint" VALUES(280558836,26);
INSERT INTO "games_fingerprint" VALUES(2089698293,26);
INSERT INTO "games_fingerprint" VALUES(551612095,26);
INSERT INTO "games_fingerprint" VALUES(1625352188,26);
INSERT INTO "games_fingerprint" VALUES(350699647,26);
INSERT INTO "games_fingerprint" VALUES(978533600,27);
INSERT INTO "games_fingerprint" VALUES(404148674,27);
INSERT INTO "games_fingerprint" VALUES(1235140195,27);
INSERT INTO "games_fingerprint" VALUES(488559237,27);
INSERT INTO "games_fingerprint" VALUES(1656489321,27);
INSERT INTO "games_fingerprint" VALUES(340806187,27);
INSERT INTO "games_fingerprint" VALUES(1641627214,27);
INSERT INTO "games_fingerprint" VALUES(2087519324,27);
INSERT INTO "games_fingerprint" VALUES(2103873777,27);
INSERT INTO "games_fingerprint" VALUES(1433196306,27);
INSERT INTO "games_fingerprint" VALUES(327881884,27);
INSERT INTO "games_fingerprint" VALUES(280558836,27);
INSERT INTO "games_fingerprint" VALUES(2089698293,27);
INSERT INTO "games_fingerprint" VALUES(551612095,27);
INSERT INTO "games_fingerprint" VALUES(1625352188,27);
INSERT INTO "games_fingerprint" VALUES(350699647,27);
INSERT INTO "games_fingerprint" VALUES(978533600,28);
INSERT INTO "games_fingerprint" VALUES(404148674,28);
INSERT INTO "games_fingerprint" VALUES(1235140195,28);
INSERT INTO "games_fingerprint" VALUES(488559237,28);
INSERT INTO "games_fingerprint" VALUES(1656489321,28);
INSERT INTO "games_fingerprint" VALUES(340806187,28);
INSERT INTO "games_fingerprint" VALUES(1641627214,28);
INSERT INTO "games_fingerprint" VALUES(2087519324,28);
INSERT INTO "games_fingerprint" VALUES(2103873777,28);
INSERT INTO "games_fingerprint" VALUES(1433196306,28);
INSERT INTO "games_fingerprint" VALUES(327881884,28);
INSERT INTO "games_fingerprint" VALUES(280558836,28);
INSERT INTO "games_fingerprint" VALUES(2089698293,28);
INSERT INTO "games_fingerprint" VALUES(551612095,28);
INSERT INTO "games_fingerprint" VALUES(1625352188,28);
INSERT INTO "games_fingerprint" VALUES(350699647,28);
CREATE TABLE "games_game" ("id" char(32) NOT NULL PRIMARY KEY, "mode" varchar(10) NOT NULL, "started_at" datetime NOT NULL, "idempotency_key" varchar(255) NULL, "request_digest" varchar(64) NOT NULL, "variant" varchar(20) NOT NULL, "seed" varchar(64) NOT NULL, "seed_drawn" bool NOT NULL, "shuffle_version" smallint NOT NULL, "winnable" bool NOT NULL, "daily_date" date NULL, "board" text NOT NULL, "round" smallint NOT NULL, "moves" integer NOT NULL, "trail" BLOB NOT NULL, "acted_at" datetime NOT NULL, "peak" smallint NOT NULL, "version" integer NOT NULL, "undos" integer NOT NULL, "paused" bool NOT NULL, "clock_ms" bigint NOT NULL, "end_reason" varchar(10) NULL, "status" varchar(6) NOT NULL, "expires_at" datetime NULL, "check_at" datetime NULL, "hints" integer NOT NULL, "timed" bool NOT NULL, "ranked" bool NOT NULL, "new_records" text NOT NULL, "result_id" bigint NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED, "cup" varchar(20) NULL, "cup_deal" smallint NULL, "difficulty" varchar(6) NULL, "merged" bool DEFAULT 0 NOT NULL, "packed" bool DEFAULT 0 NOT NULL, "played_at" datetime NULL, "sanction" varchar(6) DEFAULT '' NOT NULL, "shared_until" datetime NULL);
INSERT INTO "games_game" VALUES('cdc4b2f48fcb4af98b3709e21bf1d346','standard','2026-11-10 12:00:00.123456',NULL,'','montana','cc3c146664c5b62d6e397b0089e34804',1,1,0,NULL,'2H -- 4H 2C TD QS QC 4D JD 5S 7D 3S JH
-- 6D 3D JC 3C 5D 9D 8D 9S QH 3H 2S JS
4S KS 9C 9H TC 6H 7C 6S TS 6C KD 8C KH
4C 7S 5C QD 8H KC -- -- 8S 2D 7H 5H TH',0,0,X'','2026-11-17 12:00:00.123456',1,1,0,0,604800000,'expired','lost',NULL,NULL,0,1,1,'most_cards_placed',5,1,1,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('af599d650766464d955f86571a30bb06','standard','2026-11-10 12:00:00.123456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-10 12:01:06.156489',24,33,1,0,64032,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',1,2,2,NULL,NULL,NULL,0,1,NULL,'',NULL);
INSERT INTO "games_game" VALUES('22729af8b7154ae1aa5c7e37bb1bbb7a','standard','2026-11-10 12:01:06.156489',NULL,'','classic','f85de6f459885e1df824c6b35e9e26b3',1,1,0,NULL,'-- 7H 5S 4D 3S 6C TS 7D QH KS 6S 9S 7C
-- 8H 5D TH 3D JD 9C JC KH 5H QD 9D 7S
-- KD 2C 6D QC 8D TD JS TC 2S 9H KC 3H
-- 4S 2D 8S 5C 8C 4H JH 4C QS 3C 6H 2H',1,0,X'','2026-11-10 12:01:06.156489',0,2,0,0,0,'abandoned','lost',NULL,NULL,0,1,1,'',2,2,3,NULL,NULL,NULL,0,1,NULL,'',NULL);
INSERT INTO "games_game" VALUES('37a50988b6454f4b916f2f636d51cb40','cup','2026-11-10 12:01:06.156489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-10 12:02:06.156489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,0,'best_streak fastest_time_ms',3,2,4,'j3egsr8fct7kwd25',0,NULL,0,1,NULL,'','2026-11-12 12:01:06.156489');
INSERT INTO "games_game" VALUES('edfd97ff89404b69983856183642e654','cup','2026-11-10 12:02:06.156489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 4D 5D -- 5S 6S
AC 2C 3C 4C 5C -- 6C
AD 2D 3D 6D 3S 4S --',0,20,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617','2026-11-10 12:03:06.156489',16,21,0,0,60000,'abandoned','lost',NULL,NULL,0,1,0,'most_cards_placed',4,3,4,'j3egsr8fct7kwd25',0,NULL,0,1,NULL,'','2026-11-12 12:01:06.156489');
INSERT INTO "games_game" VALUES('d324b01fc24348c2bd15daa09e922658','standard','2026-11-18 12:03:06.156489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:04:17.656489',24,29,0,0,71500,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',6,1,5,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('d3b874f1d17d49ff9952b3489ef0ad43','standard','2026-11-18 12:04:17.656489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:05:05.906489',24,29,0,0,48250,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',7,1,6,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('b4acf9e1f01347d5bd24120d6e1f338e','standard','2026-11-18 12:05:05.906489',NULL,'','mini','2',1,1,0,NULL,'AH 4H 5H 3H 2H 6S --
AD 2D 3D 6H -- -- 6C
AS 4D 3C 4C 5C 4S 5S
AC 2C 5D 2S 3S 6D --',0,6,X'081319081219161209161B09','2026-11-18 12:05:05.906489',7,6,0,0,0,'stuck','lost',NULL,NULL,0,1,1,'',8,1,7,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('898a472280154bf886a5248e43d59b42','standard','2026-11-18 12:05:05.906489','first-try','e0530172a1d79b99a78750ffe2d04df77b2d9f75ad85392a1e204e08f8f27d6d','mini','7a38a1160e931a4cf33ecb6d8bc82f9a',1,1,0,NULL,'AH -- 6C 3S 4H 5C 5S
AC 6H -- 2D 5H -- 4S
AD 3H 3D 2S 3C 5D --
AS 2H 2C 4D 6D 6S 4C',0,0,X'','2026-11-18 12:05:05.906489',4,1,0,0,0,'replaced','lost',NULL,NULL,0,1,1,'',9,1,8,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('11dc622cebe34e8cb1af0e5eb6b119e1','standard','2026-11-18 12:05:05.906489',NULL,'','mini','04264d5cca7244a1165b581409ab824b',1,1,0,NULL,'AS 5S 2H -- 3S 3H 6D
AH 4D 2D 3C 4C 6S 5C
AC 2C -- 6C 5H -- 6H
AD 4H 2S 3D -- 5D 4S',0,0,X'','2026-11-18 12:05:05.906489',5,1,0,0,0,'abandoned','lost',NULL,NULL,0,1,1,'',10,1,9,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('a1ff694808aa48b9b72a635f882e6e3a','practice','2026-11-18 12:05:05.906489',NULL,'','classic','1',0,1,0,NULL,'2D 3D 4D 5D 6D 7D 8D 9D TD JD 8H 9H TH
2H 3H 4H 5H 6H 7H TS JS 8C QD KD -- --
2S 3S 4S 5S 6S 7S 8S 9S QC KC -- QS KS
2C 3C 4C 5C 6C 7C 9C TC JC JH QH KH --',3,124,X'151C191024151E24142C11142F040C2F251117253317263306260A061319210C300A083032081D3218212313051D0B052E0B061E1F23202E221F0C06192223202F0C212F12210912330914232414','2026-11-18 12:05:05.906489',30,127,0,0,0,'stuck','lost',NULL,NULL,0,1,0,'most_cards_placed',11,1,10,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('563b542d2b1b4efab2db2aca55354110','practice','2026-11-18 12:05:05.906489',NULL,'','mini','4',0,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:05:05.906489',24,29,0,0,0,'solved','won',NULL,NULL,0,0,0,'',12,1,11,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('b8045ecef165443cb4eaa2f181d562ea','practice','2026-11-18 12:05:05.906489',NULL,'','mini','7',0,1,0,NULL,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,0,X'','2026-11-18 12:05:05.906489',5,0,0,0,0,NULL,'active','2026-11-25 12:05:05.906489','2026-11-25 12:05:05.906489',0,1,0,'',NULL,3,12,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('a9ef0f84212b4a4b93e9eff6810586c0','custom','2026-11-18 12:05:05.906489',NULL,'','mini','c4fbb1b08c50b2ac12d9223b1c38a056',1,1,0,NULL,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,0,X'','2026-11-18 12:05:05.906489',5,1,0,1,0,NULL,'active','2026-11-25 12:05:05.906489','2026-11-25 12:05:05.906489',0,1,0,'',NULL,1,13,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('6301c882d3a84d7cba0a11d1af9a32f5','standard','2026-11-18 12:05:05.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:06:00.906489',24,29,0,0,55000,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms',13,2,14,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('7efbac179d9142cf8e5f4d00be74e91f','standard','2026-11-18 12:06:00.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:06:01.906489',24,29,0,0,1000,'solved','won',NULL,NULL,0,1,0,'best_streak fastest_time_ms',14,2,15,NULL,NULL,NULL,0,0,NULL,'voided',NULL);
INSERT INTO "games_game" VALUES('6917665c78c447e19b464ddbf5d23304','standard','2026-11-18 12:06:01.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:06:01.906489',24,33,1,0,0,'solved','won',NULL,NULL,1,1,0,'best_streak',15,2,16,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('3f7badb38c5b4ee4b1b4d92d1c2ba311','daily','2026-11-18 12:07:01.906489',NULL,'','mini','4',1,1,1,'2026-11-18','AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:08:31.906489',24,29,0,0,90000,'solved','won',NULL,NULL,0,1,1,'best_streak',17,2,18,NULL,NULL,'medium',0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('67ae608c60e0455d877722a68ed1b21b','standard','2026-11-18 12:08:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:09:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',18,3,19,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('50b5e9d218bf461fa0d44ab12e2f0141','standard','2026-11-18 12:09:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:10:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,0,'best_streak',19,3,20,NULL,NULL,'easy',0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('725367986be748e3acdcf59221427b23','standard','2026-11-18 12:10:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:11:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,1,'best_streak',20,3,21,NULL,NULL,'hard',0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('662ae088519840e4a4f4ae3a15ffea1f','standard','2026-11-18 12:11:31.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:12:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,0,'best_streak fastest_time_ms fewest_moves most_cards_placed',21,5,22,NULL,NULL,NULL,1,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('da5ef7d47b634a7b95965cc5445d6f9c','standard','2026-11-18 12:12:31.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:13:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,0,'best_streak fastest_time_ms fewest_moves most_cards_placed',22,5,23,NULL,NULL,NULL,1,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('6ebadc324870492a8ea5b6a1f70c2d9a','practice','2026-11-18 12:13:31.906489',NULL,'','mini','2',0,1,0,NULL,'AH 4H 5H 3H 2H 6S --
AD 2D 3D 6H -- -- 6C
AS 4D 3C 4C 5C 4S 5S
AC 2C 5D 2S 3S 6D --',0,6,X'081319081219161209161B09','2026-11-18 12:13:31.906489',7,6,0,0,0,'stuck','lost',NULL,NULL,0,0,0,'',23,5,24,NULL,NULL,NULL,1,0,'2026-11-17 12:13:31.906489','',NULL);
INSERT INTO "games_game" VALUES('a4d1af27184147d5a176bbd6c9c7e6e8','cup','2026-11-18 12:13:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:14:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,0,'best_streak',24,1,25,'3942e4xgnc4yu6wm',0,'medium',0,0,NULL,'','2026-11-18 12:15:31.906489');
INSERT INTO "games_game" VALUES('e7cb8c5448b845b491cce80a82a11a16','cup','2026-11-18 12:14:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 4D 5D -- 5S 6S
AC 2C 3C 4C 5C -- 6C
AD 2D 3D 6D 3S 4S --',0,20,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617','2026-11-18 12:15:31.906489',16,21,0,0,60000,'abandoned','lost',NULL,NULL,0,1,0,'',25,2,25,'3942e4xgnc4yu6wm',0,'medium',0,0,NULL,'','2026-11-18 12:15:31.906489');
INSERT INTO "games_game" VALUES('78072798d5204255807d9cb5bf593784','cup','2026-11-18 12:15:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:16:31.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,0,'',26,5,27,'8urwczub9x5damf8',0,NULL,0,0,NULL,'','2026-11-20 12:15:31.906489');
INSERT INTO "games_game" VALUES('dca9f3ed45f34fd9bdbb2b4ae9f57a5b','cup','2026-11-18 12:16:31.906489',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H -- 4C 3D
AS 2S 4D -- 4S 5S 6D
AC 2C 3C -- 6S 5C 6C
AD 5H 5D 2D 3S -- 6H',0,10,X'0A030F0C040F10140810010802011A0403020403','2026-11-18 12:16:31.906489',10,10,0,0,0,NULL,'active','2026-11-20 12:15:31.906489','2026-11-20 12:15:31.906489',0,1,0,'',NULL,2,27,'8urwczub9x5damf8',0,NULL,0,0,NULL,'','2026-11-20 12:15:31.906489');
INSERT INTO "games_game" VALUES('cb920ffa24b34a80b877db996cb9ad1d','standard','2026-11-18 12:16:31.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:16:32.906489',24,29,0,0,1000,'solved','won',NULL,NULL,0,1,0,'best_streak fastest_time_ms fewest_moves most_cards_placed',27,7,29,NULL,NULL,NULL,0,0,NULL,'held',NULL);
INSERT INTO "games_game" VALUES('0dcd0c354a2b43048f3f4b4983fe3575','standard','2026-11-18 12:16:32.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:17:32.906489',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',28,8,30,NULL,NULL,NULL,0,0,NULL,'',NULL);
INSERT INTO "games_game" VALUES('38387e8f5b7347e1a5ae58016668e329','standard','2026-11-18 12:17:32.906489',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H -- 4C 3D
AS 2S 4D -- 4S 5S 6D
AC 2C 3C -- 6S 5C 6C
AD 5H 5D 2D 3S -- 6H',0,10,X'0A030F0C040F10140810010802011A0403020403','2026-11-18 12:17:32.906489',10,10,0,0,0,NULL,'active','2026-11-25 12:17:32.906489','2026-11-25 12:17:32.906489',0,1,1,'',NULL,1,36,NULL,NULL,NULL,0,0,NULL,'',NULL);
CREATE TABLE "games_hintline" ("game_id" char(32) NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "version" integer NOT NULL, "round" smallint NOT NULL, "board" text NOT NULL, "trail" BLOB NOT NULL, "outlook" varchar(10) NOT NULL);
INSERT INTO "games_hintline" VALUES('6917665c78c447e19b464ddbf5d23304',0,0,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',X'0F0C040F10140810010802010A020511170A1A03160418160617091819090A190B0A0C0B0D1A1B05120C13121413','winnable');
CREATE TABLE "games_packedlog" ("game_id" char(32) NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "data" BLOB NOT NULL);
INSERT INTO "games_packedlog" VALUES('af599d650766464d955f86571a30bb06',X'01C8C902D2EA8598DAFAAF06A21F00D2A1F4010002D2A1F4010003D2A1F401A11FC8C902D2A1F40100DAF004D2A1F40100A68201D2A1F40100AB9105D2A1F40100E78802D2A1F40100D6E001D2A1F4010086C101D2A1F40100C9DA03D2A1F40100C7C102D2A1F4010088C203D2A1F40100C9D804D2A1F40100E88203D2A1F40100F6B901D2A1F40100B8AB05D2A1F401009BF205D2A1F40100E99204D2A1F4010098B904D2A1F40100BAEA03D2A1F401008ADB05D2A1F40100B7A302D2A1F40100D9B905D2A1F40100B8A903D2A1F4010097FA02D2A1F40100F9A904D2A1F40100D8FA03D2A1F40100BAAA05D2A1F40100D9EA04D2A1F401009AEB05D2A1F40100AA9305D2A1F40100');
INSERT INTO "games_packedlog" VALUES('22729af8b7154ae1aa5c7e37bb1bbb7a',X'0101929F8ED5DAFAAF0600040000');
INSERT INTO "games_packedlog" VALUES('37a50988b6454f4b916f2f636d51cb40',X'01C8C90292BBAA8EDBFAAF06C0A907DAF0040000A682010000AB91050000E788020000D6E001000086C1010000C9DA030000C7C102000088C2030000C9D8040000E882030000F6B9010000B8AB0500009BF2050000E99204000098B9040000BAEA0300008ADB050000B7A3020000D9B9050000B8A903000097FA020000F9A9040000D8FA030000BAAA050000D9EA0400009AEB050000AA93050000');
INSERT INTO "games_packedlog" VALUES('edfd97ff89404b69983856183642e654',X'01C8C90292D7C6C7DBFAAF06C0A907DAF0040000A682010000AB91050000E788020000D6E001000086C1010000C9DA030000C7C102000088C2030000C9D8040000E882030000F6B9010000B8AB0500009BF2050000E99204000098B9040000BAEA0300008ADB050000B7A3020000040000');
CREATE TABLE "games_stockedseed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "variant" varchar(20) NOT NULL, "seed" varchar(64) NOT NULL, "difficulty" varchar(6) NULL);
INSERT INTO "games_stockedseed" VALUES(1,'classic','76b67c89ae19e67c7feb20be2ec5e9fd',NULL);
INSERT INTO "games_stockedseed" VALUES(2,'mini','ebc285e7b13388fce90a9ab114c549a6',NULL);
INSERT INTO "games_stockedseed" VALUES(3,'montana','0823359921369b42c2cc1ea4c5f37426',NULL);
INSERT INTO "games_stockedseed" VALUES(4,'classic','143cb55c04bf777612beb8f4129370d7','easy');
INSERT INTO "games_stockedseed" VALUES(5,'classic','090c9a22137b9be356a7fb690174ac8b','medium');
INSERT INTO "games_stockedseed" VALUES(6,'classic','a6e185ddd114f1d5808ba6a6717bd988','hard');
INSERT INTO "games_stockedseed" VALUES(7,'mini','de4adb67cb21244ab22143f796c466ae','easy');
INSERT INTO "games_stockedseed" VALUES(8,'mini','7e4031c1c5f7da99c32a22ce1ae1c35d','medium');
INSERT INTO "games_stockedseed" VALUES(9,'mini','d37525e1f465dd39b6013e57bc3b8a33','hard');
INSERT INTO "games_stockedseed" VALUES(10,'montana','4b1421f8e0dca9e2fca21a7c15e060b0','easy');
INSERT INTO "games_stockedseed" VALUES(11,'montana','e136685d680ccbf9b20203995d294674','medium');
INSERT INTO "games_stockedseed" VALUES(12,'montana','8939db9de035c6abef36d9576e7943db','hard');
CREATE TABLE "moderation_act" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "staff_id" bigint NOT NULL, "staff_name" text NOT NULL, "action" varchar(20) NOT NULL, "player_id" bigint NOT NULL, "game_id" char(32) NULL, "reason" text NOT NULL, "detail" text NOT NULL);
INSERT INTO "moderation_act" VALUES(1,'2026-11-18 12:16:32.906489',0,'Keeper','suspend',7,NULL,'Too fast.','until 2026-11-25 12:16 UTC');
INSERT INTO "moderation_act" VALUES(2,'2026-11-18 12:17:32.906489',0,'Keeper','rename',8,NULL,'a test','rude to polite');
INSERT INTO "moderation_act" VALUES(3,'2026-11-18 12:17:32.906489',0,'Keeper','delist',8,NULL,'a test','');
INSERT INTO "moderation_act" VALUES(4,'2026-11-18 12:17:32.906489',9,'staff','void',2,'7efbac179d9142cf8e5f4d00be74e91f','','');
CREATE TABLE "moderation_case" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reason" varchar(10) NOT NULL, "note" text NOT NULL, "name_then" text NOT NULL, "game_id" char(32) NULL, "opened_at" datetime NOT NULL, "outcome" varchar(20) NOT NULL, "cup_id" bigint NULL REFERENCES "cups_cup" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "reporter_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "moderation_case" VALUES(1,'suspect','Faster than hands can play: 29 moves and undos in 1.0 s.','','7efbac179d9142cf8e5f4d00be74e91f','2026-11-18 12:06:01.906489','voided',NULL,2,NULL);
INSERT INTO "moderation_case" VALUES(2,'suspect','Faster than hands can play: 29 moves and undos in 1.0 s.','','cb920ffa24b34a80b877db996cb9ad1d','2026-11-18 12:16:32.906489','',NULL,7,NULL);
INSERT INTO "moderation_case" VALUES(3,'cheating','One second!','cheat','cb920ffa24b34a80b877db996cb9ad1d','2026-11-18 12:16:32.906489','suspended',NULL,7,1);
INSERT INTO "moderation_case" VALUES(4,'name','','rude',NULL,'2026-11-18 12:17:32.906489','renamed',NULL,8,1);
CREATE TABLE "moderation_day" ("date" date NOT NULL PRIMARY KEY, "active_players" integer NOT NULL, "new_players" integer NOT NULL, "games" integer NOT NULL, "is_final" bool NOT NULL);
INSERT INTO "moderation_day" VALUES('2026-11-10',3,3,5,1);
INSERT INTO "moderation_day" VALUES('2026-11-11',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-12',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-13',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-14',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-15',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-16',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-17',0,0,0,1);
INSERT INTO "moderation_day" VALUES('2026-11-18',6,3,25,0);
CREATE TABLE "stats_bucket" ("board" varchar(60) NOT NULL, "shift" smallint NOT NULL, "prefix" bigint NOT NULL, "count" integer NOT NULL, PRIMARY KEY ("board", "shift", "prefix"));
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',0,-3,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',0,-2,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W46',0,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W46',6,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W46',12,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W46',18,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W46',24,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',0,-3,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',0,-2,1);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',0,90000,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',6,1406,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',12,21,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',18,0,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',24,0,1);
INSERT INTO "stats_bucket" VALUES('mini:daily_cards:2026-11-18',0,-3221135472,1);
INSERT INTO "stats_bucket" VALUES('mini:daily_cards:2026-11-18',6,-50330242,1);
INSERT INTO "stats_bucket" VALUES('mini:daily_cards:2026-11-18',12,-786411,1);
INSERT INTO "stats_bucket" VALUES('mini:daily_cards:2026-11-18',18,-12288,1);
INSERT INTO "stats_bucket" VALUES('mini:daily_cards:2026-11-18',24,-192,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',0,1000,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',0,48250,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',6,15,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',6,753,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',12,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',12,11,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',24,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W46',0,66033,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W46',6,1031,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W46',12,16,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W46',18,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W46',24,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',0,1000,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',0,48250,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',6,15,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',6,753,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',12,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',12,11,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-W47',24,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',0,1000,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',0,48250,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',6,15,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',6,753,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',12,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',12,11,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:all',24,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-11',0,29,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-11',6,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-11',12,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-11',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-11',24,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W46',0,29,1);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W46',6,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W46',12,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W46',18,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W46',24,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W47',0,29,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W47',6,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W47',12,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W47',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:2026-W47',24,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:all',0,29,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:all',6,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:all',12,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:all',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fewest_moves:all',24,0,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-11',0,-24,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-11',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-11',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-11',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-11',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W46',0,-24,1);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W46',6,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W46',12,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W46',18,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W46',24,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W47',0,-24,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W47',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W47',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W47',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:2026-W47',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:all',0,-24,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:all',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:all',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:all',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:most_cards_placed:all',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',0,-3,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',0,-2,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W46',0,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W46',6,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W46',12,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W46',18,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W46',24,-1,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',0,-3,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',0,-2,1);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',24,-1,2);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-11',0,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-11',6,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-11',12,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-11',18,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-11',24,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-W47',0,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-W47',6,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-W47',12,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-W47',18,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:2026-W47',24,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:all',0,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:all',6,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:all',12,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:all',18,-1,1);
INSERT INTO "stats_bucket" VALUES('montana:most_cards_placed:all',24,-1,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',0,-824633660832,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',0,-549755753888,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',6,-12884900951,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',6,-8589933655,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',12,-201326578,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',12,-134217714,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',18,-3145728,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',18,-2097152,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',24,-49152,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',24,-32768,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',30,-768,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',30,-512,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',36,-12,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',36,-8,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:1',42,-1,2);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',0,-824633660832,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',0,-549755753888,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',6,-12884900951,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',6,-8589933655,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',12,-201326578,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',12,-134217714,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',18,-3145728,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',18,-2097152,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',24,-49152,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',24,-32768,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',30,-768,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',30,-512,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',36,-12,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',36,-8,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:2',42,-1,2);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',0,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',6,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',12,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',18,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',24,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',30,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',36,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:3',42,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',0,-824633660832,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',0,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',6,-12884900951,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',6,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',12,-201326578,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',12,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',18,-3145728,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',18,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',24,-49152,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',24,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',30,-768,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',30,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',36,-12,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',36,0,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',42,-1,1);
INSERT INTO "stats_bucket" VALUES('wide:cup:4',42,0,1);
CREATE TABLE "stats_delta" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "board" varchar(60) NOT NULL, "score" bigint NOT NULL, "change" smallint NOT NULL);
INSERT INTO "stats_delta" VALUES(178,'mini:best_streak:2026-W47',-2,-1);
INSERT INTO "stats_delta" VALUES(179,'mini:wins:2026-W47',-2,-1);
INSERT INTO "stats_delta" VALUES(180,'mini:fastest_time:2026-W47',1000,-1);
INSERT INTO "stats_delta" VALUES(181,'mini:fastest_time:2026-11',1000,-1);
INSERT INTO "stats_delta" VALUES(182,'mini:wins:all',-3,-1);
INSERT INTO "stats_delta" VALUES(183,'mini:fastest_time:all',1000,-1);
INSERT INTO "stats_delta" VALUES(184,'mini:best_streak:all',-3,-1);
INSERT INTO "stats_delta" VALUES(185,'mini:wins:2026-11',-3,-1);
INSERT INTO "stats_delta" VALUES(186,'mini:best_streak:2026-11',-3,-1);
INSERT INTO "stats_delta" VALUES(187,'mini:best_streak:2026-11',-2,1);
INSERT INTO "stats_delta" VALUES(188,'mini:fastest_time:2026-W47',55000,1);
INSERT INTO "stats_delta" VALUES(189,'mini:fastest_time:2026-11',55000,1);
INSERT INTO "stats_delta" VALUES(190,'mini:wins:2026-11',-2,1);
INSERT INTO "stats_delta" VALUES(191,'mini:best_streak:2026-W47',-1,1);
INSERT INTO "stats_delta" VALUES(192,'mini:wins:2026-W47',-1,1);
INSERT INTO "stats_delta" VALUES(193,'mini:wins:all',-2,1);
INSERT INTO "stats_delta" VALUES(194,'mini:best_streak:all',-2,1);
INSERT INTO "stats_delta" VALUES(195,'mini:fastest_time:all',55000,1);
CREATE TABLE "stats_entry" ("board" varchar(60) NOT NULL, "score" bigint NOT NULL, "achieved_at" datetime NOT NULL, "game_id" char(32) NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("player_id", "board"));
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:all',29,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:all',-24,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-11',29,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-11',-24,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-W46',-1,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-W46',-1,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-W46',66033,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-W46',29,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-W46',-24,'2026-11-10 12:01:06.156489','af599d650766464d955f86571a30bb06',2);
INSERT INTO "stats_entry" VALUES('montana:most_cards_placed:all',-1,'2026-11-17 12:00:00.123456','cdc4b2f48fcb4af98b3709e21bf1d346',1);
INSERT INTO "stats_entry" VALUES('montana:most_cards_placed:2026-11',-1,'2026-11-17 12:00:00.123456','cdc4b2f48fcb4af98b3709e21bf1d346',1);
INSERT INTO "stats_entry" VALUES('montana:most_cards_placed:2026-W47',-1,'2026-11-17 12:00:00.123456','cdc4b2f48fcb4af98b3709e21bf1d346',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:all',29,'2026-11-18 12:04:17.656489','d324b01fc24348c2bd15daa09e922658',1);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:all',-24,'2026-11-18 12:04:17.656489','d324b01fc24348c2bd15daa09e922658',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-11',29,'2026-11-18 12:04:17.656489','d324b01fc24348c2bd15daa09e922658',1);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-11',-24,'2026-11-18 12:04:17.656489','d324b01fc24348c2bd15daa09e922658',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-W47',29,'2026-11-18 12:04:17.656489','d324b01fc24348c2bd15daa09e922658',1);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-W47',-24,'2026-11-18 12:04:17.656489','d324b01fc24348c2bd15daa09e922658',1);
INSERT INTO "stats_entry" VALUES('mini:wins:all',-2,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:best_streak:all',-2,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:all',48250,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-11',-2,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-11',-2,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-11',48250,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-W47',-2,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-W47',-2,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-W47',48250,'2026-11-18 12:05:05.906489','d3b874f1d17d49ff9952b3489ef0ad43',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-W47',29,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-W47',-24,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:daily:2026-11-18',90000,'2026-11-18 12:08:31.906489','3f7badb38c5b4ee4b1b4d92d1c2ba311',2);
INSERT INTO "stats_entry" VALUES('mini:daily_cards:2026-11-18',-3221135472,'2026-11-18 12:08:31.906489','3f7badb38c5b4ee4b1b4d92d1c2ba311',2);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-11',-2,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-11',-2,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-11',55000,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-W47',-1,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-W47',-1,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-W47',55000,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:wins:all',-2,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:all',-2,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:all',55000,'2026-11-18 12:06:00.906489','6301c882d3a84d7cba0a11d1af9a32f5',2);
CREATE TABLE "stats_figures" ("variant" varchar(20) NOT NULL, "scope" varchar(10) NOT NULL, "played" integer NOT NULL, "wins" integer NOT NULL, "abandoned" integer NOT NULL, "current_streak" integer NOT NULL, "best_streak" integer NOT NULL, "fastest_time_ms" bigint NULL, "fewest_moves" integer NULL, "most_cards_placed" smallint NOT NULL, "sources" text NOT NULL CHECK ((JSON_VALID("sources") OR "sources" IS NULL)), "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("player_id", "variant", "scope"));
INSERT INTO "stats_figures" VALUES('mini','personal',7,6,1,0,6,1000,29,24,'{"best_streak": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"], "fastest_time_ms": ["7efbac17-9d91-42cf-8e5f-4d00be74e91f", "2026-11-18T12:06:01.906489+00:00"], "fewest_moves": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "most_cards_placed": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "wins": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','all',4,2,0,0,2,55000,29,24,'{"best_streak": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "fastest_time_ms": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "fewest_moves": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "most_cards_placed": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "wins": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','2026-11',4,2,0,0,2,55000,29,24,'{"best_streak": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "fastest_time_ms": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "fewest_moves": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "most_cards_placed": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "wins": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','2026-W46',1,1,0,1,1,66033,29,24,'{"best_streak": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "fastest_time_ms": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "fewest_moves": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "most_cards_placed": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"], "wins": ["af599d65-0766-464d-955f-86571a30bb06", "2026-11-10T12:01:06.156489+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('classic','personal',1,0,1,0,0,NULL,NULL,0,'{}',2);
INSERT INTO "stats_figures" VALUES('classic','all',1,0,1,0,0,NULL,NULL,0,'{}',2);
INSERT INTO "stats_figures" VALUES('classic','2026-11',1,0,1,0,0,NULL,NULL,0,'{}',2);
INSERT INTO "stats_figures" VALUES('classic','2026-W46',1,0,1,0,0,NULL,NULL,0,'{}',2);
INSERT INTO "stats_figures" VALUES('mini','personal',4,3,1,3,3,60000,29,24,'{"most_cards_placed": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "best_streak": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"], "fastest_time_ms": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "fewest_moves": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "wins": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('montana','all',1,0,1,0,0,NULL,NULL,1,'{"most_cards_placed": ["cdc4b2f4-8fcb-4af9-8b37-09e21bf1d346", "2026-11-17T12:00:00.123456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('montana','2026-11',1,0,1,0,0,NULL,NULL,1,'{"most_cards_placed": ["cdc4b2f4-8fcb-4af9-8b37-09e21bf1d346", "2026-11-17T12:00:00.123456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('montana','2026-W47',1,0,1,0,0,NULL,NULL,1,'{"most_cards_placed": ["cdc4b2f4-8fcb-4af9-8b37-09e21bf1d346", "2026-11-17T12:00:00.123456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','all',5,2,2,0,2,48250,29,24,'{"best_streak": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fastest_time_ms": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fewest_moves": ["d324b01f-c243-48c2-bd15-daa09e922658", "2026-11-18T12:04:17.656489+00:00"], "most_cards_placed": ["d324b01f-c243-48c2-bd15-daa09e922658", "2026-11-18T12:04:17.656489+00:00"], "wins": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','2026-11',5,2,2,0,2,48250,29,24,'{"best_streak": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fastest_time_ms": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fewest_moves": ["d324b01f-c243-48c2-bd15-daa09e922658", "2026-11-18T12:04:17.656489+00:00"], "most_cards_placed": ["d324b01f-c243-48c2-bd15-daa09e922658", "2026-11-18T12:04:17.656489+00:00"], "wins": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',5,2,2,0,2,48250,29,24,'{"best_streak": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fastest_time_ms": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fewest_moves": ["d324b01f-c243-48c2-bd15-daa09e922658", "2026-11-18T12:04:17.656489+00:00"], "most_cards_placed": ["d324b01f-c243-48c2-bd15-daa09e922658", "2026-11-18T12:04:17.656489+00:00"], "wins": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','personal',6,3,2,2,2,48250,29,24,'{"best_streak": ["a4d1af27-1841-47d5-a176-bbd6c9c7e6e8", "2026-11-18T12:14:31.906489+00:00"], "fastest_time_ms": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "fewest_moves": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "most_cards_placed": ["d3b874f1-d17d-49ff-9952-b3489ef0ad43", "2026-11-18T12:05:05.906489+00:00"], "wins": ["a4d1af27-1841-47d5-a176-bbd6c9c7e6e8", "2026-11-18T12:14:31.906489+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('classic','personal',1,0,0,0,0,NULL,NULL,30,'{"most_cards_placed": ["a1ff6948-08aa-48b9-b72a-635f882e6e3a", "2026-11-18T12:05:05.906489+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',3,1,0,0,1,55000,29,24,'{"best_streak": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "fastest_time_ms": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "fewest_moves": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "most_cards_placed": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"], "wins": ["6301c882-d3a8-4d7c-ba0a-11d1af9a32f5", "2026-11-18T12:06:00.906489+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','2026-11-18',1,1,0,1,1,90000,29,24,'{"best_streak": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"], "fastest_time_ms": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"], "fewest_moves": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"], "most_cards_placed": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"], "wins": ["3f7badb3-8c5b-4ee4-b1b4-d92d1c2ba311", "2026-11-18T12:08:31.906489+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','all',2,2,0,2,2,60000,29,24,'{"best_streak": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"], "fastest_time_ms": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "fewest_moves": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "most_cards_placed": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "wins": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','2026-11',2,2,0,2,2,60000,29,24,'{"best_streak": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"], "fastest_time_ms": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "fewest_moves": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "most_cards_placed": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "wins": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',2,2,0,2,2,60000,29,24,'{"best_streak": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"], "fastest_time_ms": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "fewest_moves": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "most_cards_placed": ["67ae608c-60e0-455d-8777-22a68ed1b21b", "2026-11-18T12:09:31.906489+00:00"], "wins": ["72536798-6be7-48e3-acdc-f59221427b23", "2026-11-18T12:11:31.906489+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','personal',3,2,0,1,1,60000,29,24,'{"best_streak": ["da5ef7d4-7b63-4a7b-9596-5cc5445d6f9c", "2026-11-18T12:13:31.906489+00:00"], "fastest_time_ms": ["da5ef7d4-7b63-4a7b-9596-5cc5445d6f9c", "2026-11-18T12:13:31.906489+00:00"], "fewest_moves": ["da5ef7d4-7b63-4a7b-9596-5cc5445d6f9c", "2026-11-18T12:13:31.906489+00:00"], "most_cards_placed": ["da5ef7d4-7b63-4a7b-9596-5cc5445d6f9c", "2026-11-18T12:13:31.906489+00:00"], "wins": ["78072798-d520-4255-807d-9cb5bf593784", "2026-11-18T12:16:31.906489+00:00"]}',5);
INSERT INTO "stats_figures" VALUES('mini','personal',1,1,0,1,1,1000,29,24,'{"best_streak": ["cb920ffa-24b3-4a80-b877-db996cb9ad1d", "2026-11-18T12:16:32.906489+00:00"], "fastest_time_ms": ["cb920ffa-24b3-4a80-b877-db996cb9ad1d", "2026-11-18T12:16:32.906489+00:00"], "fewest_moves": ["cb920ffa-24b3-4a80-b877-db996cb9ad1d", "2026-11-18T12:16:32.906489+00:00"], "most_cards_placed": ["cb920ffa-24b3-4a80-b877-db996cb9ad1d", "2026-11-18T12:16:32.906489+00:00"], "wins": ["cb920ffa-24b3-4a80-b877-db996cb9ad1d", "2026-11-18T12:16:32.906489+00:00"]}',7);
INSERT INTO "stats_figures" VALUES('mini','all',1,0,0,0,0,NULL,NULL,0,'{}',7);
INSERT INTO "stats_figures" VALUES('mini','2026-11',1,0,0,0,0,NULL,NULL,0,'{}',7);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',1,0,0,0,0,NULL,NULL,0,'{}',7);
INSERT INTO "stats_figures" VALUES('mini','personal',1,1,0,1,1,60000,29,24,'{"best_streak": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fastest_time_ms": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fewest_moves": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "most_cards_placed": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "wins": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"]}',8);
INSERT INTO "stats_figures" VALUES('mini','all',1,1,0,1,1,60000,29,24,'{"best_streak": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fastest_time_ms": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fewest_moves": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "most_cards_placed": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "wins": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"]}',8);
INSERT INTO "stats_figures" VALUES('mini','2026-11',1,1,0,1,1,60000,29,24,'{"best_streak": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fastest_time_ms": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fewest_moves": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "most_cards_placed": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "wins": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"]}',8);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',1,1,0,1,1,60000,29,24,'{"best_streak": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fastest_time_ms": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "fewest_moves": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "most_cards_placed": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"], "wins": ["0dcd0c35-4a2b-4304-8f3f-4b4983fe3575", "2026-11-18T12:17:32.906489+00:00"]}',8);
CREATE TABLE "stats_reset" ("player_id" bigint NOT NULL PRIMARY KEY REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "after_result" bigint NOT NULL);
INSERT INTO "stats_reset" VALUES(1,6);
CREATE TABLE "stats_result" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" char(32) NOT NULL UNIQUE, "variant" varchar(20) NOT NULL, "ended_at" datetime NOT NULL, "won" bool NOT NULL, "abandoned" bool NOT NULL, "moves" integer NOT NULL, "peak" smallint NOT NULL, "play_ms" bigint NULL, "wall_ms" bigint NOT NULL, "competitive" bool NOT NULL, "daily_date" date NULL, "fair" bool NOT NULL, "voided_at" datetime NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "cleared" bool DEFAULT 0 NOT NULL, "held" bool DEFAULT 0 NOT NULL, "merged" bool DEFAULT 0 NOT NULL);
INSERT INTO "stats_result" VALUES(1,'af599d650766464d955f86571a30bb06','mini','2026-11-10 12:01:06.156489',1,0,29,24,64032,66033,1,NULL,1,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(2,'22729af8b7154ae1aa5c7e37bb1bbb7a','classic','2026-11-10 12:01:06.156489',0,1,0,0,NULL,0,1,NULL,1,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(3,'37a50988b6454f4b916f2f636d51cb40','mini','2026-11-10 12:02:06.156489',1,0,29,24,60000,60000,0,NULL,1,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(4,'edfd97ff89404b69983856183642e654','mini','2026-11-10 12:03:06.156489',0,1,20,16,60000,60000,0,NULL,1,NULL,3,0,0,0);
INSERT INTO "stats_result" VALUES(5,'cdc4b2f48fcb4af98b3709e21bf1d346','montana','2026-11-17 12:00:00.123456',0,1,0,1,604800000,604800000,1,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(6,'d324b01fc24348c2bd15daa09e922658','mini','2026-11-18 12:04:17.656489',1,0,29,24,71500,71500,1,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(7,'d3b874f1d17d49ff9952b3489ef0ad43','mini','2026-11-18 12:05:05.906489',1,0,29,24,48250,48250,1,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(8,'b4acf9e1f01347d5bd24120d6e1f338e','mini','2026-11-18 12:05:05.906489',0,0,6,7,NULL,0,1,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(9,'898a472280154bf886a5248e43d59b42','mini','2026-11-18 12:05:05.906489',0,1,0,4,NULL,0,1,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(10,'11dc622cebe34e8cb1af0e5eb6b119e1','mini','2026-11-18 12:05:05.906489',0,1,0,5,NULL,0,1,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(11,'a1ff694808aa48b9b72a635f882e6e3a','classic','2026-11-18 12:05:05.906489',0,0,124,30,NULL,0,0,NULL,0,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(12,'563b542d2b1b4efab2db2aca55354110','mini','2026-11-18 12:05:05.906489',1,0,29,24,NULL,0,0,NULL,0,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(13,'6301c882d3a84d7cba0a11d1af9a32f5','mini','2026-11-18 12:06:00.906489',1,0,29,24,55000,55000,1,NULL,1,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(14,'7efbac179d9142cf8e5f4d00be74e91f','mini','2026-11-18 12:06:01.906489',1,0,29,24,1000,1000,1,NULL,1,'2026-11-18 12:17:32.906489',2,0,0,0);
INSERT INTO "stats_result" VALUES(15,'6917665c78c447e19b464ddbf5d23304','mini','2026-11-18 12:06:01.906489',1,0,29,24,NULL,0,1,NULL,0,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(17,'3f7badb38c5b4ee4b1b4d92d1c2ba311','mini','2026-11-18 12:08:31.906489',1,0,29,24,90000,90000,1,'2026-11-18',1,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(18,'67ae608c60e0455d877722a68ed1b21b','mini','2026-11-18 12:09:31.906489',1,0,29,24,60000,60000,1,NULL,1,NULL,3,0,0,0);
INSERT INTO "stats_result" VALUES(19,'50b5e9d218bf461fa0d44ab12e2f0141','mini','2026-11-18 12:10:31.906489',1,0,29,24,60000,60000,0,NULL,0,NULL,3,0,0,0);
INSERT INTO "stats_result" VALUES(20,'725367986be748e3acdcf59221427b23','mini','2026-11-18 12:11:31.906489',1,0,29,24,60000,60000,1,NULL,1,NULL,3,0,0,0);
INSERT INTO "stats_result" VALUES(21,'662ae088519840e4a4f4ae3a15ffea1f','mini','2026-11-18 12:12:31.906489',1,0,29,24,60000,60000,1,NULL,0,NULL,5,1,0,1);
INSERT INTO "stats_result" VALUES(22,'da5ef7d47b634a7b95965cc5445d6f9c','mini','2026-11-18 12:13:31.906489',1,0,29,24,60000,60000,1,NULL,0,NULL,5,0,0,1);
INSERT INTO "stats_result" VALUES(23,'6ebadc324870492a8ea5b6a1f70c2d9a','mini','2026-11-18 12:13:31.906489',0,0,6,7,NULL,0,0,NULL,0,NULL,5,0,0,1);
INSERT INTO "stats_result" VALUES(24,'a4d1af27184147d5a176bbd6c9c7e6e8','mini','2026-11-18 12:14:31.906489',1,0,29,24,60000,60000,0,NULL,1,NULL,1,0,0,0);
INSERT INTO "stats_result" VALUES(25,'e7cb8c5448b845b491cce80a82a11a16','mini','2026-11-18 12:15:31.906489',0,1,20,16,60000,60000,0,NULL,1,NULL,2,0,0,0);
INSERT INTO "stats_result" VALUES(26,'78072798d5204255807d9cb5bf593784','mini','2026-11-18 12:16:31.906489',1,0,29,24,60000,60000,0,NULL,1,NULL,5,0,0,0);
INSERT INTO "stats_result" VALUES(27,'cb920ffa24b34a80b877db996cb9ad1d','mini','2026-11-18 12:16:32.906489',1,0,29,24,1000,1000,1,NULL,1,NULL,7,0,1,0);
INSERT INTO "stats_result" VALUES(28,'0dcd0c354a2b43048f3f4b4983fe3575','mini','2026-11-18 12:17:32.906489',1,0,29,24,60000,60000,1,NULL,1,NULL,8,0,0,0);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "player_by_email" ON "accounts_player" ((LOWER("email")));
CREATE UNIQUE INDEX "accounts_player_groups_player_id_group_id_b414a498_uniq" ON "accounts_player_groups" ("player_id", "group_id");
CREATE INDEX "accounts_player_groups_player_id_88b426f1" ON "accounts_player_groups" ("player_id");
CREATE INDEX "accounts_player_groups_group_id_9a8a809d" ON "accounts_player_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_player_user_permissions_player_id_permission_id_66c3528a_uniq" ON "accounts_player_user_permissions" ("player_id", "permission_id");
CREATE INDEX "accounts_player_user_permissions_player_id_5ead1d1f" ON "accounts_player_user_permissions" ("player_id");
CREATE INDEX "accounts_player_user_permissions_permission_id_8c934299" ON "accounts_player_user_permissions" ("permission_id");
CREATE INDEX "accounts_token_player_id_a36ea116" ON "accounts_token" ("player_id");
CREATE INDEX "accounts_follow_followed_id_0525a00e" ON "accounts_follow" ("followed_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "accounts_verificationrequest_player_id_35fb8b71" ON "accounts_verificationrequest" ("player_id");
CREATE INDEX "accounts_block_blocked_id_6b1a5ff3" ON "accounts_block" ("blocked_id");
CREATE INDEX "player_by_joining" ON "accounts_player" ("joined_at");
CREATE INDEX "player_by_look" ON "accounts_player" ("look") WHERE "look" IS NOT NULL;
CREATE INDEX "player_by_folded_look" ON "accounts_player" ("folded_look") WHERE "folded_look" IS NOT NULL;
CREATE INDEX "player_by_suspended_until" ON "accounts_player" ("suspended_until") WHERE "suspended_until" IS NOT NULL;
CREATE INDEX "player_to_purge" ON "accounts_player" ("deleted_at") WHERE "deleted_at" IS NOT NULL;
CREATE UNIQUE INDEX "verified_email_once" ON "accounts_player" ("verified_email") WHERE "verified_email" IS NOT NULL;
CREATE INDEX "cup_listed" ON "cups_cup" ("closes_at", "id") WHERE "listed";
CREATE INDEX "cup_to_clear" ON "cups_cup" ("closes_at") WHERE "guarded";
CREATE UNIQUE INDEX "cup_key_once" ON "cups_cup" ("owner_id", "idempotency_key") WHERE "idempotency_key" IS NOT NULL;
CREATE INDEX "cups_cup_owner_id_f73ac7ce" ON "cups_cup" ("owner_id");
CREATE INDEX "cups_seat_player_id_d46891f5" ON "cups_seat" ("player_id");
CREATE INDEX "seat_by_rank" ON "cups_seat" ("board", "score", "id");
CREATE INDEX "delta_by_board" ON "stats_delta" ("board");
CREATE INDEX "stats_result_player_id_99c3bbcf" ON "stats_result" ("player_id");
CREATE INDEX "entry_by_rank" ON "stats_entry" ("board", "score", "achieved_at", "player_id");
CREATE INDEX "games_stockedseed_variant_abce1a9a" ON "games_stockedseed" ("variant");
CREATE INDEX "games_game_deal_id_86c145d5" ON "games_game" ("deal_id");
CREATE UNIQUE INDEX "one_daily_per_date" ON "games_deal" ("variant", "daily_date") WHERE "daily_date" IS NOT NULL;
CREATE INDEX "game_by_player" ON "games_game" ("player_id", "started_at", "id");
CREATE INDEX "game_to_check" ON "games_game" ("check_at") WHERE "status" = 'active';
CREATE UNIQUE INDEX "one_attempt_per_daily" ON "games_game" ("player_id", "variant", "daily_date") WHERE "daily_date" IS NOT NULL;
CREATE UNIQUE INDEX "idempotency_key_once" ON "games_game" ("player_id", "idempotency_key") WHERE "idempotency_key" IS NOT NULL;
CREATE INDEX "games_fingerprint_deal_id_a27be68c" ON "games_fingerprint" ("deal_id");
CREATE INDEX "game_by_start" ON "games_game" ("started_at");
CREATE INDEX "game_in_play" ON "games_game" ("player_id") WHERE "status" = 'active';
CREATE INDEX "game_to_pack" ON "games_game" ("started_at") WHERE NOT "packed";
CREATE INDEX "game_sanctioned" ON "games_game" ("sanction", "started_at") WHERE NOT ("sanction" = '');
CREATE INDEX "hint_line_by_trail" ON "games_hintline" ("trail");
CREATE UNIQUE INDEX "cup_deal_once" ON "games_deal" ("cup", "cup_deal") WHERE "cup" IS NOT NULL;
CREATE UNIQUE INDEX "one_active_private_game" ON "games_game" ("player_id", "variant", "mode") WHERE ("cup" IS NULL AND "daily_date" IS NULL AND "status" = 'active');
CREATE UNIQUE INDEX "one_attempt_per_cup_deal" ON "games_game" ("player_id", "cup", "cup_deal") WHERE "cup" IS NOT NULL;
CREATE INDEX "moderation_act_player_id_13090a5b" ON "moderation_act" ("player_id");
CREATE INDEX "moderation_case_cup_id_b1a9f8d0" ON "moderation_case" ("cup_id");
CREATE INDEX "moderation_case_player_id_83dbd3d5" ON "moderation_case" ("player_id");
CREATE INDEX "moderation_case_reporter_id_424de57e" ON "moderation_case" ("reporter_id");
CREATE INDEX "case_open" ON "moderation_case" ("id") WHERE "outcome" = '';
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',31);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',34);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',137);
INSERT INTO "sqlite_sequence" VALUES('auth_group',3);
INSERT INTO "sqlite_sequence" VALUES('accounts_follow',1);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_verificationrequest',4);
INSERT INTO "sqlite_sequence" VALUES('accounts_block',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_identity',1);
INSERT INTO "sqlite_sequence" VALUES('cups_seat',7);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',12);
INSERT INTO "sqlite_sequence" VALUES('accounts_player',9);
INSERT INTO "sqlite_sequence" VALUES('games_deal',36);
INSERT INTO "sqlite_sequence" VALUES('stats_result',28);
INSERT INTO "sqlite_sequence" VALUES('stats_delta',195);
INSERT INTO "sqlite_sequence" VALUES('cups_cup',4);
INSERT INTO "sqlite_sequence" VALUES('moderation_case',4);
INSERT INTO "sqlite_sequence" VALUES('moderation_act',4);
INSERT INTO "sqlite_sequence" VALUES('games_stockedseed',12);
INSERT INTO "sqlite_sequence" VALUES('accounts_player_groups',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_player_user_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_resetrequest',1);
COMMIT;
