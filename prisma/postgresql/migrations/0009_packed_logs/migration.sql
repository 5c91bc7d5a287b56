CREATE TABLE "PackedLog" (
  "gameId" TEXT COLLATE "C" NOT NULL,
  "page" INTEGER NOT NULL,
  "version" INTEGER NOT NULL,
  "body" BYTEA NOT NULL,
  PRIMARY KEY ("gameId", "page"),
  CONSTRAINT "PackedLog_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

ALTER TABLE "Game" ADD COLUMN "unpackedSince" DOUBLE PRECISION;
-- A challenge that has been taken up is listed as finished, whatever its game is.
UPDATE "Game" SET "unpackedSince" = 0
  WHERE NOT EXISTS (SELECT 1 FROM "Listing" WHERE "gameId" = "Game"."id" AND "stage" <> 'finished');
CREATE INDEX "Game_unpackedSince_idx" ON "Game" ("unpackedSince") WHERE "unpackedSince" IS NOT NULL;

DROP TABLE "Posting";
-- The spare room lets a block be rewritten within its page, which leaves nothing for vacuum.
CREATE TABLE "PostingBlock" (
  "audience" INTEGER NOT NULL,
  "key" TEXT COLLATE "C" NOT NULL,
  "body" BYTEA NOT NULL,
  PRIMARY KEY ("audience", "key")
) WITH (fillfactor = 70);
-- Without its cursor, the index is built again from the games.
DELETE FROM "PositionTally";
DELETE FROM "TermKey";
DELETE FROM "IndexedGame";
DELETE FROM "FeedCursor" WHERE "consumer" = 'search-index';
