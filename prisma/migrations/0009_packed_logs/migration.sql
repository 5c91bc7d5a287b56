-- These two tables have a rowid, because WITHOUT ROWID gives any row of over 1,000 bytes a page of its own.
CREATE TABLE "PackedLog" (
  "gameId" TEXT NOT NULL,
  "page" INTEGER NOT NULL,
  "version" INTEGER NOT NULL,
  "body" BLOB NOT NULL,
  PRIMARY KEY ("gameId", "page"),
  CONSTRAINT "PackedLog_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

ALTER TABLE "Game" ADD COLUMN "unpackedSince" REAL;
-- A challenge that has been taken up is listed as finished, whatever its game is.
UPDATE "Game" SET "unpackedSince" = 0
  WHERE NOT EXISTS (SELECT 1 FROM "Listing" WHERE "gameId" = "Game"."id" AND "stage" <> 'finished');
CREATE INDEX "Game_unpackedSince_idx" ON "Game" ("unpackedSince") WHERE "unpackedSince" IS NOT NULL;

DROP TABLE "Posting";
CREATE TABLE "PostingBlock" (
  "audience" INTEGER NOT NULL,
  "key" TEXT NOT NULL,
  "body" BLOB NOT NULL,
  PRIMARY KEY ("audience", "key")
);
-- Without its cursor, the index is built again from the games.
DELETE FROM "PositionTally";
DELETE FROM "TermKey";
DELETE FROM "IndexedGame";
DELETE FROM "FeedCursor" WHERE "consumer" = 'search-index';
