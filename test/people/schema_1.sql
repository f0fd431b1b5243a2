-- A dump of a database that the first release wrote, with invented people in every table. Never edit it.
PRAGMA application_id = 1196450156;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE participants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT GENERATED ALWAYS AS (printf('P%03d', id)),
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    gender TEXT NOT NULL,
    profile TEXT NOT NULL,
    other_names TEXT NOT NULL,
    consent TEXT,
    consented TEXT
);
INSERT INTO "participants" VALUES(1,'Byn-L4odArKAhT1c','Maria da Conceição','female','Foi costureira.
Gosta d''"O Leão da Estrela".','São, Rita','Assinou o formulário.','2027-01-04 18:36:43');
INSERT INTO "participants" VALUES(2,'gCmNCBh7VwA39FmZ','Joaquim','male','','',NULL,'2027-01-04 18:36:43');
INSERT INTO "participants" VALUES(3,'SThix29SAnqmthFP','Sem Consentimento','','','',NULL,NULL);
CREATE TABLE ratings (
    rater TEXT NOT NULL,
    participant INTEGER REFERENCES participants ON DELETE CASCADE,
    task TEXT NOT NULL,
    item TEXT NOT NULL,
    system TEXT NOT NULL,
    models TEXT NOT NULL,
    input TEXT NOT NULL,
    output TEXT NOT NULL,
    rating TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT (datetime('now')),
    UNIQUE (rater, task, item)
);
INSERT INTO "ratings" VALUES('P001',1,'chat','c1','system1','default','','','8','2027-01-04 18:36:43');
INSERT INTO "ratings" VALUES('visitor',NULL,'reply','r1','system2','test','Olá','Olá!','matching','2027-01-04 18:36:43');
INSERT INTO "ratings" VALUES('visitor',NULL,'translation','x1','pairs','','Hello','Olá','10','2027-01-04 18:36:43');
CREATE TABLE talks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    source TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT (datetime('now'))
);
INSERT INTO "talks" VALUES(1,'73d59c69962a',1,'chat','2027-01-04 18:36:43');
INSERT INTO "talks" VALUES(2,'f3c93f12de64',2,'wizard','2027-01-04 18:36:43');
CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    talk INTEGER NOT NULL REFERENCES talks ON DELETE CASCADE,
    key TEXT NOT NULL,
    speaker TEXT NOT NULL CHECK (speaker IN ('person', 'robot')),
    by_operator INTEGER NOT NULL,
    original TEXT NOT NULL,
    corrected TEXT,
    text TEXT GENERATED ALWAYS AS (coalesce(corrected, original)),
    UNIQUE (talk, key, speaker)
);
INSERT INTO "turns" VALUES(1,1,'t1','person',0,'Nasci em Vizeu.','Nasci em Viseu.');
INSERT INTO "turns" VALUES(2,1,'t1','robot',0,'Que bela terra!',NULL);
INSERT INTO "turns" VALUES(3,1,'t2','person',0,'O Joaquim também.',NULL);
INSERT INTO "turns" VALUES(4,2,'t1','person',0,'Bom dia.',NULL);
INSERT INTO "turns" VALUES(5,2,'t1','robot',1,'Bom dia, dormiu bem?',NULL);
CREATE INDEX talks_by_participant ON talks (participant);
CREATE INDEX turns_by_talk ON turns (talk);
CREATE INDEX ratings_by_system ON ratings (task, system, models, rating);
CREATE INDEX ratings_by_participant ON ratings (participant);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('participants',4);
INSERT INTO "sqlite_sequence" VALUES('talks',2);
COMMIT;
