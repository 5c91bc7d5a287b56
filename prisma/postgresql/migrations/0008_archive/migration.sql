CREATE TABLE "Import" (
  "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "playerId" TEXT COLLATE "C" NOT NULL,
  "createdAt" DOUBLE PRECISION NOT NULL,
  "format" TEXT NOT NULL,
  "records" INTEGER NOT NULL,
  "tag" TEXT,
  "visibility" TEXT NOT NULL
);
CREATE INDEX "Import_playerId_createdAt_id_idx" ON "Import" ("playerId", "createdAt", "id");

CREATE TABLE "ImportHold" (
  "gameId" TEXT COLLATE "C" NOT NULL,
  "importId" TEXT COLLATE "C" NOT NULL,
  "version" INTEGER NOT NULL,
  PRIMARY KEY ("gameId", "importId"),
  CONSTRAINT "ImportHold_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "ImportHold_importId_gameId_idx" ON "ImportHold" ("importId", "gameId");

CREATE TABLE "IndexedPlayer" (
  "playerId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "audience" INTEGER NOT NULL,
  "filledAt" DOUBLE PRECISION
);
CREATE UNIQUE INDEX "IndexedPlayer_audience_key" ON "IndexedPlayer" ("audience");

CREATE TABLE "IndexedGame" (
  "gameId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "body" TEXT NOT NULL
);

CREATE TABLE "Posting" (
  "audience" INTEGER NOT NULL,
  "term" BIGINT NOT NULL,
  "stamp" BIGINT NOT NULL,
  "continuation" INTEGER NOT NULL,
  "games" INTEGER NOT NULL,
  PRIMARY KEY ("audience", "term", "stamp", "continuation")
);

CREATE TABLE "PositionTally" (
  "audience" INTEGER NOT NULL,
  "term" BIGINT NOT NULL,
  "continuation" INTEGER NOT NULL,
  "games" INTEGER NOT NULL,
  PRIMARY KEY ("audience", "term", "continuation")
);

CREATE TABLE "TermKey" (
  "audience" INTEGER NOT NULL,
  "key" TEXT COLLATE "C" NOT NULL,
  "term" BIGINT NOT NULL,
  PRIMARY KEY ("audience", "key", "term")
);
