ALTER TABLE "Player" ADD COLUMN "username" TEXT;
ALTER TABLE "Player" ADD COLUMN "usernameKey" TEXT COLLATE "C";
ALTER TABLE "Player" ADD COLUMN "bannedAt" DOUBLE PRECISION;
ALTER TABLE "Player" ADD COLUMN "revision" BIGINT;
CREATE UNIQUE INDEX "Player_usernameKey_key" ON "Player" ("usernameKey") WHERE "usernameKey" IS NOT NULL;
CREATE INDEX "Player_revision_idx" ON "Player" ("revision") WHERE "revision" IS NOT NULL;

CREATE TABLE "Token" (
  "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "playerId" TEXT COLLATE "C" NOT NULL,
  "label" TEXT,
  "createdAt" DOUBLE PRECISION,
  CONSTRAINT "Token_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
-- Until now a player was one token.
INSERT INTO "Token" ("id", "playerId") SELECT "id", "id" FROM "Player";
CREATE INDEX "Token_playerId_idx" ON "Token" ("playerId");

CREATE TABLE "SignInCode" (
  "tokenId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "hash" TEXT COLLATE "C" NOT NULL,
  "expiresAt" DOUBLE PRECISION NOT NULL,
  "usedBy" TEXT COLLATE "C",
  CONSTRAINT "SignInCode_tokenId_fkey" FOREIGN KEY ("tokenId") REFERENCES "Token" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "SignInCode_hash_key" ON "SignInCode" ("hash");

CREATE TABLE "Rating" (
  "playerId" TEXT COLLATE "C" NOT NULL,
  "kind" TEXT COLLATE "C" NOT NULL,
  "rating" DOUBLE PRECISION NOT NULL,
  "deviation" DOUBLE PRECISION NOT NULL,
  "volatility" DOUBLE PRECISION NOT NULL,
  "games" INTEGER NOT NULL,
  "opponents" TEXT NOT NULL,
  "playedAt" DOUBLE PRECISION NOT NULL,
  "rankedUntil" DOUBLE PRECISION,
  PRIMARY KEY ("playerId", "kind")
);
CREATE INDEX "Rating_kind_rating_playerId_idx" ON "Rating" ("kind", "rating", "playerId") WHERE "rankedUntil" IS NOT NULL;
CREATE INDEX "Rating_rankedUntil_idx" ON "Rating" ("rankedUntil") WHERE "rankedUntil" IS NOT NULL;

CREATE TABLE "RatingStep" (
  "playerId" TEXT COLLATE "C" NOT NULL,
  "kind" TEXT COLLATE "C" NOT NULL,
  "number" INTEGER NOT NULL,
  "gameId" TEXT COLLATE "C" NOT NULL,
  "at" DOUBLE PRECISION NOT NULL,
  "before" DOUBLE PRECISION NOT NULL,
  "after" DOUBLE PRECISION NOT NULL,
  PRIMARY KEY ("playerId", "kind", "number")
);
CREATE INDEX "RatingStep_gameId_idx" ON "RatingStep" ("gameId");

CREATE TABLE "PublicRecord" (
  "playerId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "wins" INTEGER NOT NULL,
  "draws" INTEGER NOT NULL,
  "losses" INTEGER NOT NULL
);

CREATE TABLE "PlayerEvent" (
  "playerId" TEXT COLLATE "C" NOT NULL,
  "position" BIGINT NOT NULL,
  "type" TEXT NOT NULL,
  "gameId" TEXT COLLATE "C" NOT NULL,
  "version" INTEGER NOT NULL,
  PRIMARY KEY ("playerId", "position")
);

-- Each public game joins the public lists of its players. Reading a list leaves out a creator who has no seat.
INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
SELECT own."gameId", 'public ' || own."audience", own."stage", own."kind", own."tag"
FROM "Listing" AS listed JOIN "Listing" AS own ON own."gameId" = listed."gameId"
WHERE listed."audience" = 'public' AND length(own."audience") = 22;
