BEGIN TRANSACTION;
CREATE TABLE "accounts_follow" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "followed_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "follower_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "follow_once" UNIQUE ("follower_id", "followed_id"), CONSTRAINT "follow_another" CHECK (NOT ("follower_id" = ("followed_id"))));
INSERT INTO "accounts_follow" VALUES(1,2,1);
CREATE TABLE "accounts_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(30) NULL UNIQUE, "username_key" text NULL UNIQUE, "email" varchar(254) NOT NULL, "joined_at" datetime NOT NULL, "is_staff" bool NOT NULL, "delisted" bool NOT NULL);
INSERT INTO "accounts_player" VALUES(1,'argon2$argon2id$v=19$m=19456,t=2,p=1$bko2OHd2Yk9rU1hoVmlYWGlYbnlVZw$5MI3wWGEOdQyH4gMniyt9t7OmhZJ5zDp3b1X6kTk2dQ',NULL,0,'ada','ada','ada@mail.example','2026-11-10 12:00:00.123456',0,0);
INSERT INTO "accounts_player" VALUES(2,'argon2$argon2id$v=19$m=19456,t=2,p=1$azB2T3N2SjA4azlKZ1ZINWdscndOVA$1rQvzCBPpdZmjWAW0QFKOdNDp0zYyZh+vuYQmm2Dm1s',NULL,0,'Бобр','бобр','','2026-11-10 12:00:00.123456',0,0);
INSERT INTO "accounts_player" VALUES(3,'!Mp0jh35z555j44yPZ1IusCn52zvHt5UWtXyvyzMW',NULL,0,NULL,NULL,'','2026-11-10 12:00:00.123456',0,0);
INSERT INTO "accounts_player" VALUES(5,'!','2026-11-18 12:06:25.873456',0,'staff','staff','','2026-11-18 12:06:25.873456',1,0);
CREATE TABLE "accounts_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_player_groups" VALUES(1,5,1);
CREATE TABLE "accounts_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_player_user_permissions" VALUES(1,5,2);
CREATE TABLE "accounts_resetrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "email" varchar(254) NOT NULL, "site" text NOT NULL, "attempts" smallint NOT NULL, "due_at" datetime NOT NULL);
INSERT INTO "accounts_resetrequest" VALUES(1,'ada@mail.example','http://localhost:8000',0,'2026-11-18 12:06:25.873456');
CREATE TABLE "accounts_token" ("id" char(32) NOT NULL PRIMARY KEY, "digest" BLOB NOT NULL UNIQUE, "device" varchar(100) NOT NULL, "created_at" datetime NOT NULL, "used_on" date NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_token" VALUES('18301838bb22483f8a76c1708e8c8f45',X'08FD83CB84CC8D8242F9426C087176C723E5A96D9C93894AED51027B6FBE3904','','2026-11-10 12:00:00.123456','2026-11-18',1);
INSERT INTO "accounts_token" VALUES('68b4072c469f40de9eac820e0322a794',X'99D9481EF6CBDF2FE28B94BECE109F879FA0331A40E8F06E8A8544F0E2F55E6A','','2026-11-10 12:00:00.123456','2026-11-18',2);
INSERT INTO "accounts_token" VALUES('cdc73aeff99044c68e73dfbad44b590c',X'2C196D0EDDDD91B679A79B778005BDB2B495245AE90BA9F2E68EB6463E3EBFD9','','2026-11-10 12:00:00.123456','2026-11-18',3);
CREATE TABLE "api_lease" ("job" varchar(64) NOT NULL PRIMARY KEY, "until" datetime NOT NULL);
INSERT INTO "api_lease" VALUES('fold_deltas','2026-11-18 12:06:26.873456');
INSERT INTO "api_lease" VALUES('send_reset_mail','2026-11-18 12:06:26.873456');
INSERT INTO "api_lease" VALUES('expire_due_games','2026-11-18 12:06:27.873456');
INSERT INTO "api_lease" VALUES('prepare_dailies','2026-11-18 12:07:25.873456');
INSERT INTO "api_lease" VALUES('top_up_stock','2026-11-18 12:06:27.873456');
INSERT INTO "api_lease" VALUES('drop_old_counters','2026-11-18 12:16:25.873456');
INSERT INTO "api_lease" VALUES('drop_lapsed_tokens','2026-11-18 13:06:25.873456');
INSERT INTO "api_lease" VALUES('clear_unused_guests','2026-11-18 13:06:25.873456');
CREATE TABLE "api_ratecounter" ("key" varchar(64) NOT NULL PRIMARY KEY, "count" bigint NOT NULL, "until" bigint NOT NULL);
INSERT INTO "api_ratecounter" VALUES('f35c0c7974e09fa522f9f0ccc60271e87c112acb69b6ce7de4b12f7c2d863d72',9,1795006800123);
INSERT INTO "api_ratecounter" VALUES('fcdb6538f62d88ae430654c79f40ad5a0f3fad161f1875ba2f374a4170b07956',2,1795006919873);
INSERT INTO "api_ratecounter" VALUES('df77668a7565ae7af7925ea5020138018d5d7c339afb7d8148ed91ea7d2af4ce',4,1795006919873);
INSERT INTO "api_ratecounter" VALUES('459fdb8cfc79f3774e5247137f39a5e6ff740da0ec5dd17b7bee59faaac6015e',3,1795006975873);
INSERT INTO "api_ratecounter" VALUES('8dcc9a896f92c27dee027d56d2f628b34ea0b06494c4583a1282962a3fdf2ece',1,1795006975873);
INSERT INTO "api_ratecounter" VALUES('f0fd19cfd34db6c38e98df009a4e9aac4377f961152f33435230ae59a5e601a5',1,1795004035873);
INSERT INTO "api_ratecounter" VALUES('b4fdfa8e4b398d7e0689eb90e443fd9bfe89440e664d1399821aed5a7723006c',1,1795007125873);
INSERT INTO "api_ratecounter" VALUES('a80e7ac0987ff313ecd1739f8a0d69466e58cc839e50eedd02558771915f10da',1,1795007185873);
INSERT INTO "api_ratecounter" VALUES('e755bc099dbfc817f519e4397fffc4316b59aaf7e25054b5d2e7c47b4f29e590',1,1795007185873);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Referees');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,2);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_game','Can add game');
INSERT INTO "auth_permission" VALUES(2,1,'change_game','Can change game');
INSERT INTO "auth_permission" VALUES(3,1,'delete_game','Can delete game');
INSERT INTO "auth_permission" VALUES(4,1,'view_game','Can view game');
INSERT INTO "auth_permission" VALUES(5,2,'add_deal','Can add deal');
INSERT INTO "auth_permission" VALUES(6,2,'change_deal','Can change deal');
INSERT INTO "auth_permission" VALUES(7,2,'delete_deal','Can delete deal');
INSERT INTO "auth_permission" VALUES(8,2,'view_deal','Can view deal');
INSERT INTO "auth_permission" VALUES(9,3,'add_stockedseed','Can add stocked seed');
INSERT INTO "auth_permission" VALUES(10,3,'change_stockedseed','Can change stocked seed');
INSERT INTO "auth_permission" VALUES(11,3,'delete_stockedseed','Can delete stocked seed');
INSERT INTO "auth_permission" VALUES(12,3,'view_stockedseed','Can view stocked seed');
INSERT INTO "auth_permission" VALUES(13,4,'add_analysis','Can add analysis');
INSERT INTO "auth_permission" VALUES(14,4,'change_analysis','Can change analysis');
INSERT INTO "auth_permission" VALUES(15,4,'delete_analysis','Can delete analysis');
INSERT INTO "auth_permission" VALUES(16,4,'view_analysis','Can view analysis');
INSERT INTO "auth_permission" VALUES(17,5,'add_hintline','Can add hint line');
INSERT INTO "auth_permission" VALUES(18,5,'change_hintline','Can change hint line');
INSERT INTO "auth_permission" VALUES(19,5,'delete_hintline','Can delete hint line');
INSERT INTO "auth_permission" VALUES(20,5,'view_hintline','Can view hint line');
INSERT INTO "auth_permission" VALUES(21,6,'add_action','Can add action');
INSERT INTO "auth_permission" VALUES(22,6,'change_action','Can change action');
INSERT INTO "auth_permission" VALUES(23,6,'delete_action','Can delete action');
INSERT INTO "auth_permission" VALUES(24,6,'view_action','Can view action');
INSERT INTO "auth_permission" VALUES(25,7,'add_bucket','Can add bucket');
INSERT INTO "auth_permission" VALUES(26,7,'change_bucket','Can change bucket');
INSERT INTO "auth_permission" VALUES(27,7,'delete_bucket','Can delete bucket');
INSERT INTO "auth_permission" VALUES(28,7,'view_bucket','Can view bucket');
INSERT INTO "auth_permission" VALUES(29,8,'add_reset','Can add reset');
INSERT INTO "auth_permission" VALUES(30,8,'change_reset','Can change reset');
INSERT INTO "auth_permission" VALUES(31,8,'delete_reset','Can delete reset');
INSERT INTO "auth_permission" VALUES(32,8,'view_reset','Can view reset');
INSERT INTO "auth_permission" VALUES(33,9,'add_delta','Can add delta');
INSERT INTO "auth_permission" VALUES(34,9,'change_delta','Can change delta');
INSERT INTO "auth_permission" VALUES(35,9,'delete_delta','Can delete delta');
INSERT INTO "auth_permission" VALUES(36,9,'view_delta','Can view delta');
INSERT INTO "auth_permission" VALUES(37,10,'add_figures','Can add figures');
INSERT INTO "auth_permission" VALUES(38,10,'change_figures','Can change figures');
INSERT INTO "auth_permission" VALUES(39,10,'delete_figures','Can delete figures');
INSERT INTO "auth_permission" VALUES(40,10,'view_figures','Can view figures');
INSERT INTO "auth_permission" VALUES(41,11,'add_result','Can add result');
INSERT INTO "auth_permission" VALUES(42,11,'change_result','Can change result');
INSERT INTO "auth_permission" VALUES(43,11,'delete_result','Can delete result');
INSERT INTO "auth_permission" VALUES(44,11,'view_result','Can view result');
INSERT INTO "auth_permission" VALUES(45,12,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(46,12,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(47,12,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(48,12,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(49,13,'add_resetrequest','Can add reset request');
INSERT INTO "auth_permission" VALUES(50,13,'change_resetrequest','Can change reset request');
INSERT INTO "auth_permission" VALUES(51,13,'delete_resetrequest','Can delete reset request');
INSERT INTO "auth_permission" VALUES(52,13,'view_resetrequest','Can view reset request');
INSERT INTO "auth_permission" VALUES(53,14,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(54,14,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(55,14,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(56,14,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(57,15,'add_follow','Can add follow');
INSERT INTO "auth_permission" VALUES(58,15,'change_follow','Can change follow');
INSERT INTO "auth_permission" VALUES(59,15,'delete_follow','Can delete follow');
INSERT INTO "auth_permission" VALUES(60,15,'view_follow','Can view follow');
INSERT INTO "auth_permission" VALUES(61,16,'add_token','Can add token');
INSERT INTO "auth_permission" VALUES(62,16,'change_token','Can change token');
INSERT INTO "auth_permission" VALUES(63,16,'delete_token','Can delete token');
INSERT INTO "auth_permission" VALUES(64,16,'view_token','Can view token');
INSERT INTO "auth_permission" VALUES(65,17,'add_lease','Can add lease');
INSERT INTO "auth_permission" VALUES(66,17,'change_lease','Can change lease');
INSERT INTO "auth_permission" VALUES(67,17,'delete_lease','Can delete lease');
INSERT INTO "auth_permission" VALUES(68,17,'view_lease','Can view lease');
INSERT INTO "auth_permission" VALUES(69,18,'add_ratecounter','Can add rate counter');
INSERT INTO "auth_permission" VALUES(70,18,'change_ratecounter','Can change rate counter');
INSERT INTO "auth_permission" VALUES(71,18,'delete_ratecounter','Can delete rate counter');
INSERT INTO "auth_permission" VALUES(72,18,'view_ratecounter','Can view rate counter');
INSERT INTO "auth_permission" VALUES(73,19,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(74,19,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(75,19,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(76,19,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(77,20,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(78,20,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(79,20,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(80,20,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(81,21,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(82,21,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(83,21,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(84,21,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(85,22,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(86,22,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(87,22,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(88,22,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(89,23,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(90,23,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(91,23,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(92,23,'view_session','Can view session');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'d304f736-664a-4eac-b26a-cb737e87c35f','d304f736-664a-4eac-b26a-cb737e87c35f',2,'Voided',1,5,'2026-12-25 04:39:09.344074');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'games','game');
INSERT INTO "django_content_type" VALUES(2,'games','deal');
INSERT INTO "django_content_type" VALUES(3,'games','stockedseed');
INSERT INTO "django_content_type" VALUES(4,'games','analysis');
INSERT INTO "django_content_type" VALUES(5,'games','hintline');
INSERT INTO "django_content_type" VALUES(6,'games','action');
INSERT INTO "django_content_type" VALUES(7,'stats','bucket');
INSERT INTO "django_content_type" VALUES(8,'stats','reset');
INSERT INTO "django_content_type" VALUES(9,'stats','delta');
INSERT INTO "django_content_type" VALUES(10,'stats','figures');
INSERT INTO "django_content_type" VALUES(11,'stats','result');
INSERT INTO "django_content_type" VALUES(12,'stats','entry');
INSERT INTO "django_content_type" VALUES(13,'accounts','resetrequest');
INSERT INTO "django_content_type" VALUES(14,'accounts','player');
INSERT INTO "django_content_type" VALUES(15,'accounts','follow');
INSERT INTO "django_content_type" VALUES(16,'accounts','token');
INSERT INTO "django_content_type" VALUES(17,'api','lease');
INSERT INTO "django_content_type" VALUES(18,'api','ratecounter');
INSERT INTO "django_content_type" VALUES(19,'admin','logentry');
INSERT INTO "django_content_type" VALUES(20,'auth','permission');
INSERT INTO "django_content_type" VALUES(21,'auth','group');
INSERT INTO "django_content_type" VALUES(22,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(23,'sessions','session');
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
INSERT INTO "django_migrations" VALUES(19,'api','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(20,'games','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(21,'sessions','0001_initial','2026-11-10 12:00:00.123456');
INSERT INTO "django_migrations" VALUES(22,'stats','0001_initial','2026-11-10 12:00:00.123456');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('fc2olfj6h9elv8uv2ywno2nxq5gkctf8','.eJxVjMsOwiAQAP-FsyHlsVnx6N1vIMvCStXQpLQn478bkh70OjOZt4q0bzXuvaxxzuqiQJ1-WSJ-ljZEflC7L5qXtq1z0iPRh-36tuTyuh7t36BSr2MLVpCs9RyMFB8gsDBK9oldBnBCPDkwjMXS2WPw4ggc5smJxZKM-nwB7WA4DA:1xgx5B:fTiBklHiV7anH1zXn_AGB27ds6pYEENOVG0Ys1THS9I','2026-12-02 12:06:25.873456');
CREATE TABLE "games_action" ("at" datetime NOT NULL, "elapsed_ms" bigint NOT NULL, "seq" smallint NOT NULL, "source" smallint NULL, "target" smallint NULL, "card" varchar(2) NULL, "type" varchar(7) NOT NULL, "game_id" char(32) NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("game_id", "seq"));
INSERT INTO "games_action" VALUES('2026-11-17 12:00:00.123456',604800000,1,NULL,NULL,NULL,'abandon','7c603727900f47a0a89d30d817478d9e');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,1,10,3,'3H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,2,15,12,'5S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,3,4,15,'2C','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,4,16,20,'6C','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,5,8,16,'3C','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,6,1,8,'2S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,7,2,1,'2H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,8,26,4,'4H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,9,3,2,'3H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,10,4,3,'4H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,11,22,4,'5H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,12,5,17,'4C','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,13,24,22,'2D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,14,13,24,'6D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,15,18,13,'6S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,16,19,18,'5C','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,17,23,10,'5D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,18,11,26,'4S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,19,27,5,'6H','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,20,6,23,'3D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,21,24,11,'6D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,22,9,24,'4D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,23,25,9,'3S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,24,10,25,'5D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,25,26,10,'4S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,26,11,26,'6D','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,27,12,11,'5S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,28,13,12,'6S','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:11.623456',71500,29,20,19,'6C','move','c4abe1535ccb4633a6cabf8a2bfa9401');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,1,10,3,'3H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,2,15,12,'5S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,3,4,15,'2C','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,4,16,20,'6C','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,5,8,16,'3C','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,6,1,8,'2S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,7,2,1,'2H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,8,26,4,'4H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,9,3,2,'3H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,10,4,3,'4H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,11,22,4,'5H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,12,5,17,'4C','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,13,24,22,'2D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,14,13,24,'6D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,15,18,13,'6S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,16,19,18,'5C','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,17,23,10,'5D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,18,11,26,'4S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,19,27,5,'6H','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,20,6,23,'3D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,21,24,11,'6D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,22,9,24,'4D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,23,25,9,'3S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,24,10,25,'5D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,25,26,10,'4S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,26,11,26,'6D','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,27,12,11,'5S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,28,13,12,'6S','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',48250,29,20,19,'6C','move','e8f2431cde7f473ca0df012f8fe185a8');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,1,8,19,'4S','move','3c4c992f7aeb4a61a1ca644721f72fca');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,2,25,8,'2D','move','3c4c992f7aeb4a61a1ca644721f72fca');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,3,18,25,'3S','move','3c4c992f7aeb4a61a1ca644721f72fca');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,4,22,18,'5C','move','3c4c992f7aeb4a61a1ca644721f72fca');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,5,9,22,'2C','move','3c4c992f7aeb4a61a1ca644721f72fca');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,6,27,9,'3D','move','3c4c992f7aeb4a61a1ca644721f72fca');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,1,NULL,NULL,NULL,'abandon','3ea7ca49f71c4c179627e2bda74669b4');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,1,NULL,NULL,NULL,'abandon','2e15230a60554e34b3c28ffd944ddfd2');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,1,46,41,'JS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,2,12,46,'8H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,3,6,2,'8S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,4,47,6,'5S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,5,31,47,'9H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,6,NULL,NULL,NULL,'redeal','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,7,21,39,'2C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,8,2,13,'2H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,9,5,0,'2D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,10,12,2,'4C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,11,43,5,'6S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,12,28,21,'9D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,13,32,26,'2S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,14,51,28,'TH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,15,7,12,'8S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,16,37,32,'QS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,17,8,51,'5D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,18,18,37,'QC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,19,44,43,'4S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,20,4,44,'5S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,21,41,4,'7H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,22,36,41,'JC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,23,6,36,'KH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,24,50,18,'4D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,25,10,50,'JD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,26,45,10,'KD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,27,11,6,'7S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,28,12,7,'8S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,29,16,8,'9S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,30,19,16,'5H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,31,51,19,'5D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,32,9,51,'QD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,33,30,9,'TS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,34,5,45,'6S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,35,24,5,'8H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,36,34,24,'9C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,37,23,34,'8C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,38,29,23,'7D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,39,46,29,'JH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,40,6,46,'7S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,41,27,6,'9H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,42,35,30,'QH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,43,24,35,'9C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,44,20,24,'8D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,45,22,20,'6D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,46,49,22,'TD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,47,NULL,NULL,NULL,'redeal','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,48,20,27,'3S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,49,9,20,'KS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,50,41,1,'3D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,51,44,14,'3H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,52,34,44,'JD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,53,6,34,'JH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,54,45,40,'3C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,55,24,45,'QD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,56,17,6,'5C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,57,5,41,'4C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,58,32,9,'TS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,59,15,5,'7S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,60,38,15,'4H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,61,3,24,'8D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,62,7,38,'9H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,63,51,7,'6C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,64,19,3,'QS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,65,23,32,'7D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,66,25,17,'7H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,67,31,23,'6D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,68,21,31,'8C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,69,43,19,'TD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,70,18,25,'9D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,71,37,18,'8H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,72,11,43,'JC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,73,10,37,'KC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,74,2,10,'JS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,75,3,11,'QS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,76,48,2,'4D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,77,22,3,'5D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,78,42,48,'TC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,79,6,42,'5C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,80,35,6,'8S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,81,49,35,'QH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,82,43,49,'JC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,83,7,43,'6C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,84,8,7,'9S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,85,9,8,'TS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,86,10,9,'JS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,87,11,10,'QS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,88,NULL,NULL,NULL,'redeal','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,89,21,28,'4S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,90,25,16,'5H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,91,36,21,'8C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,92,30,36,'JS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,93,20,44,'7C','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,94,17,20,'KC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,95,47,4,'6D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,96,12,47,'TH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,97,37,17,'6H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,98,23,37,'QS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,99,51,23,'KD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,100,38,51,'JD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,101,6,38,'KS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,102,10,6,'6S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,103,19,25,'QC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,104,33,12,'8D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,105,48,10,'8H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,106,8,48,'JH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,107,50,8,'TD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,108,29,50,'KH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,109,24,33,'JC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,110,35,19,'TS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,111,5,29,'5S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,112,11,5,'7D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,113,46,11,'9H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,114,6,30,'6S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,115,31,35,'8S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,116,32,46,'TC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,117,34,31,'7S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,118,12,6,'8D','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,119,25,34,'QC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,120,35,32,'8S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,121,47,12,'TH','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,122,33,47,'JC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,123,18,33,'9S','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,124,9,18,'7H','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,125,51,9,'JD','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,126,20,35,'KC','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,127,36,20,'JS','move','e6a7ceda01304facb6b79a07e619417b');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,1,10,3,'3H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,2,15,12,'5S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,3,4,15,'2C','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,4,16,20,'6C','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,5,8,16,'3C','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,6,1,8,'2S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,7,2,1,'2H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,8,26,4,'4H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,9,3,2,'3H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,10,4,3,'4H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,11,22,4,'5H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,12,5,17,'4C','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,13,24,22,'2D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,14,13,24,'6D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,15,18,13,'6S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,16,19,18,'5C','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,17,23,10,'5D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,18,11,26,'4S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,19,27,5,'6H','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,20,6,23,'3D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,21,24,11,'6D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,22,9,24,'4D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,23,25,9,'3S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,24,10,25,'5D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,25,26,10,'4S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,26,11,26,'6D','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,27,12,11,'5S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,28,13,12,'6S','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,29,20,19,'6C','move','69be874855b24b889c5c875261fa61ba');
INSERT INTO "games_action" VALUES('2026-11-18 12:01:59.873456',0,1,NULL,NULL,NULL,'pause','aa0bda12b2824c828508d03343afb611');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,1,10,3,'3H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,2,15,12,'5S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,3,4,15,'2C','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,4,16,20,'6C','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,5,8,16,'3C','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,6,1,8,'2S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,7,2,1,'2H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,8,26,4,'4H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,9,3,2,'3H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,10,4,3,'4H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,11,22,4,'5H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,12,5,17,'4C','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,13,24,22,'2D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,14,13,24,'6D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,15,18,13,'6S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,16,19,18,'5C','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,17,23,10,'5D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,18,11,26,'4S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,19,27,5,'6H','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,20,6,23,'3D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,21,24,11,'6D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,22,9,24,'4D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,23,25,9,'3S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,24,10,25,'5D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,25,26,10,'4S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,26,11,26,'6D','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,27,12,11,'5S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,28,13,12,'6S','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:54.873456',55000,29,20,19,'6C','move','d466b9f74c65492c88dcac1b02aa15a6');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,1,10,3,'3H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,2,15,12,'5S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,3,4,15,'2C','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,4,16,20,'6C','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,5,8,16,'3C','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,6,1,8,'2S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,7,2,1,'2H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,8,26,4,'4H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,9,3,2,'3H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,10,4,3,'4H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,11,22,4,'5H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,12,5,17,'4C','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,13,24,22,'2D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,14,13,24,'6D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,15,18,13,'6S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,16,19,18,'5C','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,17,23,10,'5D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,18,11,26,'4S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,19,27,5,'6H','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,20,6,23,'3D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,21,24,11,'6D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,22,9,24,'4D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,23,25,9,'3S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,24,10,25,'5D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,25,26,10,'4S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,26,11,26,'6D','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,27,12,11,'5S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,28,13,12,'6S','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',1000,29,20,19,'6C','move','d304f736664a4eacb26acb737e87c35f');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,1,10,3,'3H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,2,NULL,NULL,NULL,'undo','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,3,NULL,NULL,NULL,'pause','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,4,NULL,NULL,NULL,'resume','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,5,10,3,'3H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,6,15,12,'5S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,7,4,15,'2C','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,8,16,20,'6C','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,9,8,16,'3C','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,10,1,8,'2S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,11,2,1,'2H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,12,26,4,'4H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,13,3,2,'3H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,14,4,3,'4H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,15,22,4,'5H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,16,5,17,'4C','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,17,24,22,'2D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,18,13,24,'6D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,19,18,13,'6S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,20,19,18,'5C','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,21,23,10,'5D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,22,11,26,'4S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,23,27,5,'6H','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,24,6,23,'3D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,25,24,11,'6D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,26,9,24,'4D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,27,25,9,'3S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,28,10,25,'5D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,29,26,10,'4S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,30,11,26,'6D','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,31,12,11,'5S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,32,13,12,'6S','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:02:55.873456',0,33,20,19,'6C','move','1d396d2fad18479380ea7ac17414af60');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,1,10,3,'3H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,2,15,12,'5S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,3,4,15,'2C','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,4,16,20,'6C','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,5,8,16,'3C','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,6,1,8,'2S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,7,2,1,'2H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,8,26,4,'4H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,9,3,2,'3H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,10,4,3,'4H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,11,22,4,'5H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,12,5,17,'4C','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,13,24,22,'2D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,14,13,24,'6D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,15,18,13,'6S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,16,19,18,'5C','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,17,23,10,'5D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,18,11,26,'4S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,19,27,5,'6H','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,20,6,23,'3D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,21,24,11,'6D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,22,9,24,'4D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,23,25,9,'3S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,24,10,25,'5D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,25,26,10,'4S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,26,11,26,'6D','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,27,12,11,'5S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,28,13,12,'6S','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:05:25.873456',90000,29,20,19,'6C','move','7fe5a27a8b1041bfb12095ed6a38e40f');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,1,10,3,'3H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,2,15,12,'5S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,3,4,15,'2C','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,4,16,20,'6C','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,5,8,16,'3C','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,6,1,8,'2S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,7,2,1,'2H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,8,26,4,'4H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,9,3,2,'3H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,10,4,3,'4H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,11,22,4,'5H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,12,5,17,'4C','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,13,24,22,'2D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,14,13,24,'6D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,15,18,13,'6S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,16,19,18,'5C','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,17,23,10,'5D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,18,11,26,'4S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,19,27,5,'6H','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,20,6,23,'3D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,21,24,11,'6D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,22,9,24,'4D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,23,25,9,'3S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,24,10,25,'5D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,25,26,10,'4S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,26,11,26,'6D','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,27,12,11,'5S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,28,13,12,'6S','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',60000,29,20,19,'6C','move','0a5c68bb75f34b93bbd5833cdbf4cb4a');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,1,10,3,'3H','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,2,15,12,'5S','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,3,4,15,'2C','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,4,16,20,'6C','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,5,8,16,'3C','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,6,1,8,'2S','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,7,2,1,'2H','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,8,26,4,'4H','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,9,3,2,'3H','move','60f4b3b737c14f7da9868b4893deab56');
INSERT INTO "games_action" VALUES('2026-11-18 12:06:25.873456',0,10,4,3,'4H','move','60f4b3b737c14f7da9868b4893deab56');
CREATE TABLE "games_analysis" ("game_id" char(32) NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "rounds" text NOT NULL CHECK ((JSON_VALID("rounds") OR "rounds" IS NULL)));
INSERT INTO "games_analysis" VALUES('1d396d2fad18479380ea7ac17414af60','[{"board": [["AH", "2S", "2H", null, "2C", "4C", "3D"], ["AS", "3C", "4D", "3H", "4S", null, "6D"], ["AC", "5S", "6C", null, "6S", "5C", null], ["AD", "5H", "5D", "2D", "3S", "4H", "6H"]], "outlook": "winnable", "line": [{"card": "5S", "from": {"row": 2, "col": 1}, "to": {"row": 1, "col": 5}}, {"card": "2C", "from": {"row": 0, "col": 4}, "to": {"row": 2, "col": 1}}, {"card": "6C", "from": {"row": 2, "col": 2}, "to": {"row": 2, "col": 6}}, {"card": "3C", "from": {"row": 1, "col": 1}, "to": {"row": 2, "col": 2}}, {"card": "2S", "from": {"row": 0, "col": 1}, "to": {"row": 1, "col": 1}}, {"card": "2H", "from": {"row": 0, "col": 2}, "to": {"row": 0, "col": 1}}, {"card": "3H", "from": {"row": 1, "col": 3}, "to": {"row": 0, "col": 2}}, {"card": "4H", "from": {"row": 3, "col": 5}, "to": {"row": 0, "col": 3}}, {"card": "4C", "from": {"row": 0, "col": 5}, "to": {"row": 2, "col": 3}}, {"card": "5D", "from": {"row": 3, "col": 2}, "to": {"row": 1, "col": 3}}, {"card": "5H", "from": {"row": 3, "col": 1}, "to": {"row": 0, "col": 4}}, {"card": "2D", "from": {"row": 3, "col": 3}, "to": {"row": 3, "col": 1}}, {"card": "3D", "from": {"row": 0, "col": 6}, "to": {"row": 3, "col": 2}}, {"card": "4D", "from": {"row": 1, "col": 2}, "to": {"row": 3, "col": 3}}, {"card": "3S", "from": {"row": 3, "col": 4}, "to": {"row": 1, "col": 2}}, {"card": "5D", "from": {"row": 1, "col": 3}, "to": {"row": 3, "col": 4}}, {"card": "4S", "from": {"row": 1, "col": 4}, "to": {"row": 1, "col": 3}}, {"card": "5S", "from": {"row": 1, "col": 5}, "to": {"row": 1, "col": 4}}, {"card": "6D", "from": {"row": 1, "col": 6}, "to": {"row": 3, "col": 5}}, {"card": "6S", "from": {"row": 2, "col": 4}, "to": {"row": 1, "col": 5}}, {"card": "5C", "from": {"row": 2, "col": 5}, "to": {"row": 2, "col": 4}}, {"card": "6C", "from": {"row": 2, "col": 6}, "to": {"row": 2, "col": 5}}, {"card": "6H", "from": {"row": 3, "col": 6}, "to": {"row": 0, "col": 5}}], "losing_move": null}]');
CREATE TABLE "games_deal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "variant" varchar(20) NOT NULL, "seed" varchar(64) NOT NULL, "shuffle_version" smallint NOT NULL, "board" text NOT NULL, "winnable" bool NOT NULL, "daily_date" date NULL);
INSERT INTO "games_deal" VALUES(1,'montana','ccf4c58d6055c3793c1955681b30b576',1,'KD 6H 7C 8H JD -- 3S 8C QD 6C 3C KH 6D
7S -- JS 2D 9S -- TD TC JH -- 2S QC TS
5D QH 4D KS 9C 4C 5S 9H QS 2C JC 8D 3H
8S 3D 9D 7D 4H 4S TH 6S 5H 2H 5C 7H KC',0,NULL);
INSERT INTO "games_deal" VALUES(2,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
INSERT INTO "games_deal" VALUES(3,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
INSERT INTO "games_deal" VALUES(4,'mini','2',1,'AH 4H 5H 3H 2H 6S --
AD 4S 2C 6H -- -- 6C
AS 4D 3C 4C 3S -- 5S
AC 5C 5D 2S 2D 6D 3D',0,NULL);
INSERT INTO "games_deal" VALUES(5,'mini','944c747c6c028623c2d8797d4cd50974',1,'AS 6S 6D 3H -- -- 4S
AD 5C 2C 5H 4C 6H 6C
AC 5D -- 5S 2H 2S 3C
AH 2D 4H 4D 3S -- 3D',0,NULL);
INSERT INTO "games_deal" VALUES(6,'mini','f3ffb201ca55e46eecad91016b053ede',1,'AC 6D -- 2H 3S 5C 6H
AD 5D 3C 3H 4C 3D --
AS 2D -- 4H 4D 6C 5H
AH 5S 6S 2C 4S 2S --',0,NULL);
INSERT INTO "games_deal" VALUES(7,'classic','1',1,'TC 7S -- 8D 8C 4S 8S 7C TH 5H KH -- 8H
5C QH 7D TD 3H 5D JH 3C 9D 9S 4D 4C 2C
QC 2S 3D 2H KD 9H 2D 6D KC -- 4H 6C 3S
6H TS -- 6S QS JD 7H JS 5S KS JC QD 9C',0,NULL);
INSERT INTO "games_deal" VALUES(8,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
INSERT INTO "games_deal" VALUES(9,'mini','7',1,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,NULL);
INSERT INTO "games_deal" VALUES(10,'mini','b84cc3db82fd7379e564a7c671540648',1,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,NULL);
INSERT INTO "games_deal" VALUES(11,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
INSERT INTO "games_deal" VALUES(12,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
INSERT INTO "games_deal" VALUES(13,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
INSERT INTO "games_deal" VALUES(15,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,'2026-11-18');
INSERT INTO "games_deal" VALUES(16,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',1,NULL);
INSERT INTO "games_deal" VALUES(17,'classic','36f745a40631d2a2ed888a2284cf1ae3',1,'JS TH QC 9S QS 6D 2H TC 3H 4D 4C 7C KH
KC QD QH JD 2S 5S -- 2D 2C 9C JH KS --
TS 9H 4S 7S 5C -- TD 8C 5D KD 6H 3S --
8H JC 7H 5H 6C 8D 3C 3D 7D 8S 6S 9D 4H',1,'2026-11-18');
INSERT INTO "games_deal" VALUES(18,'montana','8e3774bc12514e1036359acffd74de96',1,'6D 4S 4D 8S TC KD 9S -- 5D 8H 3D TD JC
-- KH 7C 9H 7H 3S 3H JS TS QH 2C KS 6S
9D 6H 2S 3C JH 6C 4H 4C 8D QC 2D 5H KC
9C 8C 5C -- 5S -- QD 7S QS 7D JD TH 2H',1,'2026-11-18');
INSERT INTO "games_deal" VALUES(19,'classic','c42346d3ce1fe8b6433feea960b6b591',1,'2D JD 2C KS 5C -- 6C JC QD 3S 3H 5D --
5H 4D 9D 7S QC JS 6H 9S -- 4H KH 7C QH
5S 8H 7H 9H 9C 6D 3C TC 2H -- TH 6S KD
8D TD 4S 7D KC 2S JH 8S TS QS 4C 8C 3D',1,'2026-11-19');
INSERT INTO "games_deal" VALUES(20,'mini','ad9895885e0e368c4587bd42ce091cc7',1,'AC -- 3D 4D 4S -- --
AH 5C 4H 2S 5D 2C 6H
AD 5H 3S 2H 3C 4C 3H
AS 6D 6S -- 5S 6C 2D',1,'2026-11-19');
INSERT INTO "games_deal" VALUES(21,'montana','ced3dc3e789597f19d8886b8ca2ad85a',1,'4D 7S 2D KH 6H QH JH QC 8D JD 6C -- 3H
7H 9C 3S 6D 9H 7C 4S QS 3D 7D -- -- 9S
8C KC 5S 2S 2H TC JC 5C 5H 4H 6S 9D TS
8H KD QD KS 5D 4C TD JS 8S 2C -- 3C TH',1,'2026-11-19');
INSERT INTO "games_deal" VALUES(22,'mini','4',1,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',0,NULL);
CREATE TABLE "games_game" ("id" char(32) NOT NULL PRIMARY KEY, "mode" varchar(10) NOT NULL, "started_at" datetime NOT NULL, "idempotency_key" varchar(255) NULL, "request_digest" varchar(64) NOT NULL, "variant" varchar(20) NOT NULL, "seed" varchar(64) NOT NULL, "seed_drawn" bool NOT NULL, "shuffle_version" smallint NOT NULL, "winnable" bool NOT NULL, "daily_date" date NULL, "board" text NOT NULL, "round" smallint NOT NULL, "moves" integer NOT NULL, "trail" BLOB NOT NULL, "acted_at" datetime NOT NULL, "peak" smallint NOT NULL, "version" integer NOT NULL, "undos" integer NOT NULL, "paused" bool NOT NULL, "clock_ms" bigint NOT NULL, "end_reason" varchar(10) NULL, "status" varchar(6) NOT NULL, "expires_at" datetime NULL, "check_at" datetime NULL, "hints" integer NOT NULL, "timed" bool NOT NULL, "ranked" bool NOT NULL, "new_records" text NOT NULL, "result_id" bigint NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "deal_id" bigint NOT NULL REFERENCES "games_deal" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_game" VALUES('7c603727900f47a0a89d30d817478d9e','standard','2026-11-10 12:00:00.123456',NULL,'','montana','ccf4c58d6055c3793c1955681b30b576',1,1,0,NULL,'KD 6H 7C 8H JD -- 3S 8C QD 6C 3C KH 6D
7S -- JS 2D 9S -- TD TC JH -- 2S QC TS
5D QH 4D KS 9C 4C 5S 9H QS 2C JC 8D 3H
8S 3D 9D 7D 4H 4S TH 6S 5H 2H 5C 7H KC',0,0,X'','2026-11-17 12:00:00.123456',0,1,0,0,604800000,'expired','lost',NULL,NULL,0,1,1,'',1,1,1);
INSERT INTO "games_game" VALUES('c4abe1535ccb4633a6cabf8a2bfa9401','standard','2026-11-18 12:00:00.123456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:01:11.623456',24,29,0,0,71500,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',2,1,2);
INSERT INTO "games_game" VALUES('e8f2431cde7f473ca0df012f8fe185a8','standard','2026-11-18 12:01:11.623456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:01:59.873456',24,29,0,0,48250,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',3,1,3);
INSERT INTO "games_game" VALUES('3c4c992f7aeb4a61a1ca644721f72fca','standard','2026-11-18 12:01:59.873456',NULL,'','mini','2',1,1,0,NULL,'AH 4H 5H 3H 2H 6S --
AD 2D 3D 6H -- -- 6C
AS 4D 3C 4C 5C 4S 5S
AC 2C 5D 2S 3S 6D --',0,6,X'081319081219161209161B09','2026-11-18 12:01:59.873456',7,6,0,0,0,'stuck','lost',NULL,NULL,0,1,1,'',4,1,4);
INSERT INTO "games_game" VALUES('3ea7ca49f71c4c179627e2bda74669b4','standard','2026-11-18 12:01:59.873456','first-try','e0530172a1d79b99a78750ffe2d04df77b2d9f75ad85392a1e204e08f8f27d6d','mini','944c747c6c028623c2d8797d4cd50974',1,1,0,NULL,'AS 6S 6D 3H -- -- 4S
AD 5C 2C 5H 4C 6H 6C
AC 5D -- 5S 2H 2S 3C
AH 2D 4H 4D 3S -- 3D',0,0,X'','2026-11-18 12:01:59.873456',4,1,0,0,0,'replaced','lost',NULL,NULL,0,1,1,'',5,1,5);
INSERT INTO "games_game" VALUES('2e15230a60554e34b3c28ffd944ddfd2','standard','2026-11-18 12:01:59.873456',NULL,'','mini','f3ffb201ca55e46eecad91016b053ede',1,1,0,NULL,'AC 6D -- 2H 3S 5C 6H
AD 5D 3C 3H 4C 3D --
AS 2D -- 4H 4D 6C 5H
AH 5S 6S 2C 4S 2S --',0,0,X'','2026-11-18 12:01:59.873456',4,1,0,0,0,'abandoned','lost',NULL,NULL,0,1,1,'',6,1,6);
INSERT INTO "games_game" VALUES('e6a7ceda01304facb6b79a07e619417b','practice','2026-11-18 12:01:59.873456',NULL,'','classic','1',0,1,0,NULL,'2D 3D 4D 5D 6D 7D 8D 9D TD JD 8H 9H TH
2H 3H 4H 5H 6H 7H TS JS 8C QD KD -- --
2S 3S 4S 5S 6S 7S 8S 9S QC KC -- QS KS
2C 3C 4C 5C 6C 7C 9C TC JC JH QH KH --',3,124,X'151C191024151E24142C11142F040C2F251117253317263306260A061319210C300A083032081D3218212313051D0B052E0B061E1F23202E221F0C06192223202F0C212F12210912330914232414','2026-11-18 12:01:59.873456',30,127,0,0,0,'stuck','lost',NULL,NULL,0,1,0,'most_cards_placed',7,1,7);
INSERT INTO "games_game" VALUES('69be874855b24b889c5c875261fa61ba','practice','2026-11-18 12:01:59.873456',NULL,'','mini','4',0,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:01:59.873456',24,29,0,0,0,'solved','won',NULL,NULL,0,0,0,'',8,1,8);
INSERT INTO "games_game" VALUES('975acf33255f4bdca3fbb89d2098e1ce','practice','2026-11-18 12:01:59.873456',NULL,'','mini','7',0,1,0,NULL,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,0,X'','2026-11-18 12:01:59.873456',5,0,0,0,0,NULL,'active','2026-11-25 12:01:59.873456','2026-11-25 12:01:59.873456',0,1,0,'',NULL,3,9);
INSERT INTO "games_game" VALUES('aa0bda12b2824c828508d03343afb611','custom','2026-11-18 12:01:59.873456',NULL,'','mini','b84cc3db82fd7379e564a7c671540648',1,1,0,NULL,'AC 2C -- 5S -- 3C 6H
AS 3S 6D 5C 5D 2D 4H
AH 3D 2S -- 6S 4D --
AD 6C 2H 3H 5H 4C 4S',0,0,X'','2026-11-18 12:01:59.873456',5,1,0,1,0,NULL,'active','2026-11-25 12:01:59.873456','2026-11-25 12:01:59.873456',0,1,0,'',NULL,1,10);
INSERT INTO "games_game" VALUES('d466b9f74c65492c88dcac1b02aa15a6','standard','2026-11-18 12:01:59.873456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:02:54.873456',24,29,0,0,55000,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',9,2,11);
INSERT INTO "games_game" VALUES('d304f736664a4eacb26acb737e87c35f','standard','2026-11-18 12:02:54.873456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:02:55.873456',24,29,0,0,1000,'solved','won',NULL,NULL,0,1,0,'best_streak fastest_time_ms',10,2,12);
INSERT INTO "games_game" VALUES('1d396d2fad18479380ea7ac17414af60','standard','2026-11-18 12:02:55.873456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:02:55.873456',24,33,1,0,0,'solved','won',NULL,NULL,1,1,0,'best_streak',11,2,13);
INSERT INTO "games_game" VALUES('7fe5a27a8b1041bfb12095ed6a38e40f','daily','2026-11-18 12:03:55.873456',NULL,'','mini','4',1,1,1,'2026-11-18','AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:05:25.873456',24,29,0,0,90000,'solved','won',NULL,NULL,0,1,1,'best_streak',13,2,15);
INSERT INTO "games_game" VALUES('0a5c68bb75f34b93bbd5833cdbf4cb4a','standard','2026-11-18 12:05:25.873456',NULL,'','mini','4',1,1,1,NULL,'AH 2H 3H 4H 5H 6H --
AS 2S 3S 4S 5S 6S --
AC 2C 3C 4C 5C 6C --
AD 2D 3D 4D 5D 6D --',0,29,X'0A030F0C040F10140810010802011A04030204031604051118160D18120D1312170A0B1A1B050617180B091819090A191A0A0B1A0C0B0D0C1413','2026-11-18 12:06:25.873456',24,29,0,0,60000,'solved','won',NULL,NULL,0,1,1,'best_streak fastest_time_ms fewest_moves most_cards_placed',14,3,16);
INSERT INTO "games_game" VALUES('60f4b3b737c14f7da9868b4893deab56','standard','2026-11-18 12:06:25.873456',NULL,'','mini','4',1,1,0,NULL,'AH 2H 3H 4H -- 4C 3D
AS 2S 4D -- 4S 5S 6D
AC 2C 3C -- 6S 5C 6C
AD 5H 5D 2D 3S -- 6H',0,10,X'0A030F0C040F10140810010802011A0403020403','2026-11-18 12:06:25.873456',10,10,0,0,0,NULL,'active','2026-11-25 12:06:25.873456','2026-11-25 12:06:25.873456',0,1,1,'',NULL,1,22);
CREATE TABLE "games_hintline" ("game_id" char(32) NOT NULL PRIMARY KEY REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "version" integer NOT NULL, "round" smallint NOT NULL, "board" text NOT NULL, "trail" BLOB NOT NULL, "outlook" varchar(10) NOT NULL);
INSERT INTO "games_hintline" VALUES('1d396d2fad18479380ea7ac17414af60',0,0,'AH 2S 2H -- 2C 4C 3D
AS 3C 4D 3H 4S -- 6D
AC 5S 6C -- 6S 5C --
AD 5H 5D 2D 3S 4H 6H',X'0F0C040F10140810010802010A021A030511170A160418160617091819090A190B0A0C0B0D1A120C131214131B05','winnable');
CREATE TABLE "games_stockedseed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "variant" varchar(20) NOT NULL, "seed" varchar(64) NOT NULL);
INSERT INTO "games_stockedseed" VALUES(1,'classic','100c163e32be0880bcee18cd8b8803a5');
INSERT INTO "games_stockedseed" VALUES(2,'mini','f7decc58b1e2aab86e7d0297780e6296');
INSERT INTO "games_stockedseed" VALUES(3,'montana','110e74431e174331268c7909ace03cb5');
CREATE TABLE "stats_bucket" ("board" varchar(60) NOT NULL, "shift" smallint NOT NULL, "prefix" bigint NOT NULL, "count" integer NOT NULL, PRIMARY KEY ("board", "shift", "prefix"));
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-11',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:2026-W47',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:best_streak:all',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',0,90000,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',6,1406,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',12,21,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',18,0,1);
INSERT INTO "stats_bucket" VALUES('mini:daily:2026-11-18',24,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',0,1000,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',0,48250,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',6,15,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',6,753,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',12,0,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',12,11,1);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',18,0,2);
INSERT INTO "stats_bucket" VALUES('mini:fastest_time:2026-11',24,0,2);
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
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-11',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:2026-W47',24,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',0,-2,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',6,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',12,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',18,-1,2);
INSERT INTO "stats_bucket" VALUES('mini:wins:all',24,-1,2);
CREATE TABLE "stats_delta" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "board" varchar(60) NOT NULL, "score" bigint NOT NULL, "change" smallint NOT NULL);
INSERT INTO "stats_delta" VALUES(98,'mini:best_streak:2026-11',-2,-1);
INSERT INTO "stats_delta" VALUES(99,'mini:fastest_time:all',1000,-1);
INSERT INTO "stats_delta" VALUES(100,'mini:wins:2026-W47',-2,-1);
INSERT INTO "stats_delta" VALUES(101,'mini:best_streak:2026-W47',-2,-1);
INSERT INTO "stats_delta" VALUES(102,'mini:fastest_time:2026-W47',1000,-1);
INSERT INTO "stats_delta" VALUES(103,'mini:wins:2026-11',-2,-1);
INSERT INTO "stats_delta" VALUES(104,'mini:wins:all',-2,-1);
INSERT INTO "stats_delta" VALUES(105,'mini:fastest_time:2026-11',1000,-1);
INSERT INTO "stats_delta" VALUES(106,'mini:best_streak:all',-2,-1);
INSERT INTO "stats_delta" VALUES(107,'mini:best_streak:all',-1,1);
INSERT INTO "stats_delta" VALUES(108,'mini:wins:2026-W47',-1,1);
INSERT INTO "stats_delta" VALUES(109,'mini:best_streak:2026-11',-1,1);
INSERT INTO "stats_delta" VALUES(110,'mini:wins:2026-11',-1,1);
INSERT INTO "stats_delta" VALUES(111,'mini:best_streak:2026-W47',-1,1);
INSERT INTO "stats_delta" VALUES(112,'mini:fastest_time:2026-W47',55000,1);
INSERT INTO "stats_delta" VALUES(113,'mini:fastest_time:all',55000,1);
INSERT INTO "stats_delta" VALUES(114,'mini:wins:all',-1,1);
INSERT INTO "stats_delta" VALUES(115,'mini:fastest_time:2026-11',55000,1);
CREATE TABLE "stats_entry" ("board" varchar(60) NOT NULL, "score" bigint NOT NULL, "achieved_at" datetime NOT NULL, "game_id" char(32) NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("player_id", "board"));
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:all',29,'2026-11-18 12:01:11.623456','c4abe1535ccb4633a6cabf8a2bfa9401',1);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:all',-24,'2026-11-18 12:01:11.623456','c4abe1535ccb4633a6cabf8a2bfa9401',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-11',29,'2026-11-18 12:01:11.623456','c4abe1535ccb4633a6cabf8a2bfa9401',1);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-11',-24,'2026-11-18 12:01:11.623456','c4abe1535ccb4633a6cabf8a2bfa9401',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-W47',29,'2026-11-18 12:01:11.623456','c4abe1535ccb4633a6cabf8a2bfa9401',1);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-W47',-24,'2026-11-18 12:01:11.623456','c4abe1535ccb4633a6cabf8a2bfa9401',1);
INSERT INTO "stats_entry" VALUES('mini:wins:all',-2,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:best_streak:all',-2,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:all',48250,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-11',-2,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-11',-2,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-11',48250,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-W47',-2,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-W47',-2,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-W47',48250,'2026-11-18 12:01:59.873456','e8f2431cde7f473ca0df012f8fe185a8',1);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:all',29,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:all',-24,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-11',29,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-11',-24,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:fewest_moves:2026-W47',29,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:most_cards_placed:2026-W47',-24,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:daily:2026-11-18',90000,'2026-11-18 12:05:25.873456','7fe5a27a8b1041bfb12095ed6a38e40f',2);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-11',-1,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-11',-1,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-11',55000,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:wins:2026-W47',-1,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:2026-W47',-1,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:2026-W47',55000,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:wins:all',-1,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:best_streak:all',-1,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
INSERT INTO "stats_entry" VALUES('mini:fastest_time:all',55000,'2026-11-18 12:02:54.873456','d466b9f74c65492c88dcac1b02aa15a6',2);
CREATE TABLE "stats_figures" ("variant" varchar(20) NOT NULL, "scope" varchar(10) NOT NULL, "played" integer NOT NULL, "wins" integer NOT NULL, "abandoned" integer NOT NULL, "current_streak" integer NOT NULL, "best_streak" integer NOT NULL, "fastest_time_ms" bigint NULL, "fewest_moves" integer NULL, "most_cards_placed" smallint NOT NULL, "sources" text NOT NULL CHECK ((JSON_VALID("sources") OR "sources" IS NULL)), "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY ("player_id", "variant", "scope"));
INSERT INTO "stats_figures" VALUES('montana','all',1,0,1,0,0,NULL,NULL,0,'{}',1);
INSERT INTO "stats_figures" VALUES('montana','2026-11',1,0,1,0,0,NULL,NULL,0,'{}',1);
INSERT INTO "stats_figures" VALUES('montana','2026-W47',1,0,1,0,0,NULL,NULL,0,'{}',1);
INSERT INTO "stats_figures" VALUES('mini','all',5,2,2,0,2,48250,29,24,'{"best_streak": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fastest_time_ms": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fewest_moves": ["c4abe153-5ccb-4633-a6ca-bf8a2bfa9401", "2026-11-18T12:01:11.623456+00:00"], "most_cards_placed": ["c4abe153-5ccb-4633-a6ca-bf8a2bfa9401", "2026-11-18T12:01:11.623456+00:00"], "wins": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','2026-11',5,2,2,0,2,48250,29,24,'{"best_streak": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fastest_time_ms": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fewest_moves": ["c4abe153-5ccb-4633-a6ca-bf8a2bfa9401", "2026-11-18T12:01:11.623456+00:00"], "most_cards_placed": ["c4abe153-5ccb-4633-a6ca-bf8a2bfa9401", "2026-11-18T12:01:11.623456+00:00"], "wins": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',5,2,2,0,2,48250,29,24,'{"best_streak": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fastest_time_ms": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fewest_moves": ["c4abe153-5ccb-4633-a6ca-bf8a2bfa9401", "2026-11-18T12:01:11.623456+00:00"], "most_cards_placed": ["c4abe153-5ccb-4633-a6ca-bf8a2bfa9401", "2026-11-18T12:01:11.623456+00:00"], "wins": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','personal',5,2,2,1,1,48250,29,24,'{"best_streak": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fastest_time_ms": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "fewest_moves": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "most_cards_placed": ["e8f2431c-de7f-473c-a0df-012f8fe185a8", "2026-11-18T12:01:59.873456+00:00"], "wins": ["69be8748-55b2-4b88-9c5c-875261fa61ba", "2026-11-18T12:01:59.873456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('classic','personal',1,0,0,0,0,NULL,NULL,30,'{"most_cards_placed": ["e6a7ceda-0130-4fac-b6b7-9a07e619417b", "2026-11-18T12:01:59.873456+00:00"]}',1);
INSERT INTO "stats_figures" VALUES('mini','personal',1,1,0,1,1,60000,29,24,'{"best_streak": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fastest_time_ms": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fewest_moves": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "most_cards_placed": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "wins": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','all',1,1,0,1,1,60000,29,24,'{"best_streak": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fastest_time_ms": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fewest_moves": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "most_cards_placed": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "wins": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','2026-11',1,1,0,1,1,60000,29,24,'{"best_streak": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fastest_time_ms": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fewest_moves": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "most_cards_placed": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "wins": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',1,1,0,1,1,60000,29,24,'{"best_streak": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fastest_time_ms": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "fewest_moves": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "most_cards_placed": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"], "wins": ["0a5c68bb-75f3-4b93-bbd5-833cdbf4cb4a", "2026-11-18T12:06:25.873456+00:00"]}',3);
INSERT INTO "stats_figures" VALUES('mini','personal',4,4,0,4,4,1000,29,24,'{"best_streak": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"], "fastest_time_ms": ["d304f736-664a-4eac-b26a-cb737e87c35f", "2026-11-18T12:02:55.873456+00:00"], "fewest_moves": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "most_cards_placed": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "wins": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','all',3,1,0,0,1,55000,29,24,'{"best_streak": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "fastest_time_ms": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "fewest_moves": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "most_cards_placed": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "wins": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','2026-11',3,1,0,0,1,55000,29,24,'{"best_streak": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "fastest_time_ms": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "fewest_moves": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "most_cards_placed": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "wins": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','2026-W47',3,1,0,0,1,55000,29,24,'{"best_streak": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "fastest_time_ms": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "fewest_moves": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "most_cards_placed": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"], "wins": ["d466b9f7-4c65-492c-88dc-ac1b02aa15a6", "2026-11-18T12:02:54.873456+00:00"]}',2);
INSERT INTO "stats_figures" VALUES('mini','2026-11-18',1,1,0,1,1,90000,29,24,'{"best_streak": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"], "fastest_time_ms": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"], "fewest_moves": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"], "most_cards_placed": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"], "wins": ["7fe5a27a-8b10-41bf-b120-95ed6a38e40f", "2026-11-18T12:05:25.873456+00:00"]}',2);
CREATE TABLE "stats_reset" ("player_id" bigint NOT NULL PRIMARY KEY REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "after_result" bigint NOT NULL);
INSERT INTO "stats_reset" VALUES(1,2);
CREATE TABLE "stats_result" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" char(32) NOT NULL UNIQUE, "variant" varchar(20) NOT NULL, "ended_at" datetime NOT NULL, "won" bool NOT NULL, "abandoned" bool NOT NULL, "moves" integer NOT NULL, "peak" smallint NOT NULL, "play_ms" bigint NULL, "wall_ms" bigint NOT NULL, "competitive" bool NOT NULL, "daily_date" date NULL, "fair" bool NOT NULL, "voided_at" datetime NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "stats_result" VALUES(1,'7c603727900f47a0a89d30d817478d9e','montana','2026-11-17 12:00:00.123456',0,1,0,0,604800000,604800000,1,NULL,1,NULL,1);
INSERT INTO "stats_result" VALUES(2,'c4abe1535ccb4633a6cabf8a2bfa9401','mini','2026-11-18 12:01:11.623456',1,0,29,24,71500,71500,1,NULL,1,NULL,1);
INSERT INTO "stats_result" VALUES(3,'e8f2431cde7f473ca0df012f8fe185a8','mini','2026-11-18 12:01:59.873456',1,0,29,24,48250,48250,1,NULL,1,NULL,1);
INSERT INTO "stats_result" VALUES(4,'3c4c992f7aeb4a61a1ca644721f72fca','mini','2026-11-18 12:01:59.873456',0,0,6,7,NULL,0,1,NULL,1,NULL,1);
INSERT INTO "stats_result" VALUES(5,'3ea7ca49f71c4c179627e2bda74669b4','mini','2026-11-18 12:01:59.873456',0,1,0,4,NULL,0,1,NULL,1,NULL,1);
INSERT INTO "stats_result" VALUES(6,'2e15230a60554e34b3c28ffd944ddfd2','mini','2026-11-18 12:01:59.873456',0,1,0,4,NULL,0,1,NULL,1,NULL,1);
INSERT INTO "stats_result" VALUES(7,'e6a7ceda01304facb6b79a07e619417b','classic','2026-11-18 12:01:59.873456',0,0,124,30,NULL,0,0,NULL,0,NULL,1);
INSERT INTO "stats_result" VALUES(8,'69be874855b24b889c5c875261fa61ba','mini','2026-11-18 12:01:59.873456',1,0,29,24,NULL,0,0,NULL,0,NULL,1);
INSERT INTO "stats_result" VALUES(9,'d466b9f74c65492c88dcac1b02aa15a6','mini','2026-11-18 12:02:54.873456',1,0,29,24,55000,55000,1,NULL,1,NULL,2);
INSERT INTO "stats_result" VALUES(10,'d304f736664a4eacb26acb737e87c35f','mini','2026-11-18 12:02:55.873456',1,0,29,24,1000,1000,1,NULL,1,'2026-11-18 12:06:25.873456',2);
INSERT INTO "stats_result" VALUES(11,'1d396d2fad18479380ea7ac17414af60','mini','2026-11-18 12:02:55.873456',1,0,29,24,NULL,0,1,NULL,0,NULL,2);
INSERT INTO "stats_result" VALUES(13,'7fe5a27a8b1041bfb12095ed6a38e40f','mini','2026-11-18 12:05:25.873456',1,0,29,24,90000,90000,1,'2026-11-18',1,NULL,2);
INSERT INTO "stats_result" VALUES(14,'0a5c68bb75f34b93bbd5833cdbf4cb4a','mini','2026-11-18 12:06:25.873456',1,0,29,24,60000,60000,1,NULL,1,NULL,3);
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
CREATE INDEX "games_stockedseed_variant_abce1a9a" ON "games_stockedseed" ("variant");
CREATE INDEX "games_game_deal_id_86c145d5" ON "games_game" ("deal_id");
CREATE UNIQUE INDEX "one_daily_per_date" ON "games_deal" ("variant", "daily_date") WHERE "daily_date" IS NOT NULL;
CREATE INDEX "game_by_player" ON "games_game" ("player_id", "started_at", "id");
CREATE INDEX "game_to_check" ON "games_game" ("check_at") WHERE "status" = 'active';
CREATE UNIQUE INDEX "one_active_game_per_slot" ON "games_game" ("player_id", "variant", "mode") WHERE "status" = 'active';
CREATE UNIQUE INDEX "one_attempt_per_daily" ON "games_game" ("player_id", "variant", "daily_date") WHERE "daily_date" IS NOT NULL;
CREATE UNIQUE INDEX "idempotency_key_once" ON "games_game" ("player_id", "idempotency_key") WHERE "idempotency_key" IS NOT NULL;
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "delta_by_board" ON "stats_delta" ("board");
CREATE INDEX "stats_result_player_id_99c3bbcf" ON "stats_result" ("player_id");
CREATE INDEX "entry_by_rank" ON "stats_entry" ("board", "score", "achieved_at", "player_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',22);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',23);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',92);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_follow',1);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_player',5);
INSERT INTO "sqlite_sequence" VALUES('games_deal',22);
INSERT INTO "sqlite_sequence" VALUES('stats_result',14);
INSERT INTO "sqlite_sequence" VALUES('stats_delta',115);
INSERT INTO "sqlite_sequence" VALUES('games_stockedseed',3);
INSERT INTO "sqlite_sequence" VALUES('accounts_player_groups',1);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_player_user_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_resetrequest',1);
COMMIT;
