-- WITHOUT ROWID keeps each row in its primary key's tree, so a write touches one tree, not two.

CREATE TABLE "Player" (
  "id" TEXT NOT NULL PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE "Game" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "creationKey" TEXT,
  "awaitedA" TEXT,
  "awaitedB" TEXT,
  "deadline" REAL,
  "botSince" REAL
) WITHOUT ROWID;
CREATE UNIQUE INDEX "Game_creationKey_key" ON "Game" ("creationKey") WHERE "creationKey" IS NOT NULL;
CREATE INDEX "Game_deadline_idx" ON "Game" ("deadline") WHERE "deadline" IS NOT NULL;
CREATE INDEX "Game_botSince_idx" ON "Game" ("botSince") WHERE "botSince" IS NOT NULL;

CREATE TABLE "Event" (
  "gameId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "body" TEXT NOT NULL,
  PRIMARY KEY ("gameId", "version"),
  CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE "Listing" (
  "gameId" TEXT NOT NULL,
  "audience" TEXT NOT NULL,
  "stage" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "tag" TEXT,
  PRIMARY KEY ("gameId", "audience"),
  CONSTRAINT "Listing_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "Listing_audience_stage_kind_gameId_idx" ON "Listing" ("audience", "stage", "kind", "gameId");
CREATE INDEX "Listing_audience_tag_stage_kind_gameId_idx" ON "Listing" ("audience", "tag", "stage", "kind", "gameId") WHERE "tag" IS NOT NULL;

CREATE TABLE "Heartbeat" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "beatAt" REAL NOT NULL,
  "downtimeMs" REAL NOT NULL
);
INSERT INTO "Heartbeat" ("id", "beatAt", "downtimeMs") VALUES (1, 0, 0);
