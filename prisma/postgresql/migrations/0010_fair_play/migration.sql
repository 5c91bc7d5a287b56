ALTER TABLE "Player" ADD COLUMN "closedAt" DOUBLE PRECISION;
ALTER TABLE "RecordKey" ADD COLUMN "version" INTEGER;
ALTER TABLE "Game" ADD COLUMN "expiresAt" DOUBLE PRECISION;
ALTER TABLE "Game" ADD COLUMN "contestedBoard" DOUBLE PRECISION;

-- A challenge or an open seat waits for 7 days.
UPDATE "Game" SET "expiresAt" = 604800000 + (
  SELECT CAST(CAST("body" AS json)->>'at' AS DOUBLE PRECISION) FROM "Event" WHERE "gameId" = "Game"."id" AND "version" = 1
) WHERE "id" IN (
  SELECT "gameId" FROM "Listing" WHERE "stage" = 'open' OR ("stage" = 'waiting' AND "audience" LIKE 'asked %')
);
CREATE INDEX "Game_expiresAt_idx" ON "Game" ("expiresAt") WHERE "expiresAt" IS NOT NULL;
CREATE INDEX "Game_contestedBoard_idx" ON "Game" ("contestedBoard") WHERE "contestedBoard" IS NOT NULL;

-- A bot has no deadline, and a rated turn is over within 7 days of its game's last event.
UPDATE "Game" SET "deadline" = NULL WHERE "botSince" IS NOT NULL;
UPDATE "Game" SET "deadline" = rated."latest" FROM (
  SELECT "id", 604800000 + (
    SELECT CAST(CAST("body" AS json)->>'at' AS DOUBLE PRECISION) FROM "Event" WHERE "gameId" = "id" ORDER BY "version" DESC LIMIT 1
  ) AS "latest" FROM "Game" WHERE "deadline" IS NOT NULL AND (
    SELECT CAST("body" AS json)->'setup'->>'rated' FROM "Event" WHERE "gameId" = "id" AND "version" = 1
  ) IS NOT NULL
) AS rated WHERE "Game"."id" = rated."id" AND "deadline" > rated."latest";

CREATE TABLE "Challenge" (
  "gameId" TEXT COLLATE "C" NOT NULL,
  "playerId" TEXT COLLATE "C" NOT NULL,
  "senderId" TEXT COLLATE "C" NOT NULL,
  "address" TEXT NOT NULL,
  PRIMARY KEY ("gameId", "playerId"),
  CONSTRAINT "Challenge_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Challenge_playerId_idx" ON "Challenge" ("playerId");
CREATE INDEX "Challenge_senderId_idx" ON "Challenge" ("senderId");
-- It takes the place of the lists whose audience was `asking` and the sender's id.
INSERT INTO "Challenge"
  SELECT asked."gameId", substr(asked."audience", 7), substr(asking."audience", 8), ''
  FROM "Listing" AS asking JOIN "Listing" AS asked ON asked."gameId" = asking."gameId"
  WHERE asking."audience" > 'asking ' AND asking."audience" < 'asking!' AND asking."stage" IN ('open', 'waiting')
    AND asked."audience" LIKE 'asked %' AND asked."stage" IN ('open', 'waiting')
    AND substr(asked."audience", 7) <> substr(asking."audience", 8);
DELETE FROM "Listing" WHERE "audience" > 'asking ' AND "audience" < 'asking!';

-- These counted games in which a side never moved. Without their cursor, they are built again from the games.
DELETE FROM "PublicRecord";
DELETE FROM "FeedCursor" WHERE "consumer" = 'public-records';
