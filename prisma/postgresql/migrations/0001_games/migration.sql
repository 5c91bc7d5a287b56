-- COLLATE "C" compares bytes, as SQLite does: ids sort by age whatever the locale.

CREATE TABLE "Player" (
  "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY
);

CREATE TABLE "Game" (
  "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "creationKey" TEXT COLLATE "C",
  "awaitedA" TEXT COLLATE "C",
  "awaitedB" TEXT COLLATE "C",
  "deadline" DOUBLE PRECISION,
  "botSince" DOUBLE PRECISION
);
CREATE UNIQUE INDEX "Game_creationKey_key" ON "Game" ("creationKey") WHERE "creationKey" IS NOT NULL;
CREATE INDEX "Game_deadline_idx" ON "Game" ("deadline") WHERE "deadline" IS NOT NULL;
CREATE INDEX "Game_botSince_idx" ON "Game" ("botSince") WHERE "botSince" IS NOT NULL;

CREATE TABLE "Event" (
  "gameId" TEXT COLLATE "C" NOT NULL,
  "version" INTEGER NOT NULL,
  "body" TEXT NOT NULL,
  PRIMARY KEY ("gameId", "version"),
  CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Listing" (
  "gameId" TEXT COLLATE "C" NOT NULL,
  "audience" TEXT COLLATE "C" NOT NULL,
  "stage" TEXT COLLATE "C" NOT NULL,
  "kind" TEXT COLLATE "C" NOT NULL,
  "tag" TEXT COLLATE "C",
  PRIMARY KEY ("gameId", "audience"),
  CONSTRAINT "Listing_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Listing_audience_stage_kind_gameId_idx" ON "Listing" ("audience", "stage", "kind", "gameId");
CREATE INDEX "Listing_audience_tag_stage_kind_gameId_idx" ON "Listing" ("audience", "tag", "stage", "kind", "gameId") WHERE "tag" IS NOT NULL;

CREATE TABLE "Heartbeat" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "beatAt" DOUBLE PRECISION NOT NULL,
  "downtimeMs" DOUBLE PRECISION NOT NULL
);
INSERT INTO "Heartbeat" ("id", "beatAt", "downtimeMs") VALUES (1, 0, 0);
