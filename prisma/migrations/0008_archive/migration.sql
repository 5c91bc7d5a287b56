CREATE TABLE "Import" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "playerId" TEXT NOT NULL,
  "createdAt" REAL NOT NULL,
  "format" TEXT NOT NULL,
  "records" INTEGER NOT NULL,
  "tag" TEXT,
  "visibility" TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX "Import_playerId_createdAt_id_idx" ON "Import" ("playerId", "createdAt", "id");

CREATE TABLE "ImportHold" (
  "gameId" TEXT NOT NULL,
  "importId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  PRIMARY KEY ("gameId", "importId"),
  CONSTRAINT "ImportHold_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "ImportHold_importId_gameId_idx" ON "ImportHold" ("importId", "gameId");

CREATE TABLE "IndexedPlayer" (
  "playerId" TEXT NOT NULL PRIMARY KEY,
  "audience" INTEGER NOT NULL,
  "filledAt" REAL
) WITHOUT ROWID;
CREATE UNIQUE INDEX "IndexedPlayer_audience_key" ON "IndexedPlayer" ("audience");

CREATE TABLE "IndexedGame" (
  "gameId" TEXT NOT NULL PRIMARY KEY,
  "body" TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE "Posting" (
  "audience" INTEGER NOT NULL,
  "term" BIGINT NOT NULL,
  "stamp" BIGINT NOT NULL,
  "continuation" INTEGER NOT NULL,
  "games" INTEGER NOT NULL,
  PRIMARY KEY ("audience", "term", "stamp", "continuation")
) WITHOUT ROWID;

CREATE TABLE "PositionTally" (
  "audience" INTEGER NOT NULL,
  "term" BIGINT NOT NULL,
  "continuation" INTEGER NOT NULL,
  "games" INTEGER NOT NULL,
  PRIMARY KEY ("audience", "term", "continuation")
) WITHOUT ROWID;

CREATE TABLE "TermKey" (
  "audience" INTEGER NOT NULL,
  "key" TEXT NOT NULL,
  "term" BIGINT NOT NULL,
  PRIMARY KEY ("audience", "key", "term")
) WITHOUT ROWID;
