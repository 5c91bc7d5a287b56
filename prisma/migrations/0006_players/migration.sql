ALTER TABLE "Player" ADD COLUMN "username" TEXT;
ALTER TABLE "Player" ADD COLUMN "usernameKey" TEXT;
ALTER TABLE "Player" ADD COLUMN "bannedAt" REAL;
ALTER TABLE "Player" ADD COLUMN "revision" BIGINT;
CREATE UNIQUE INDEX "Player_usernameKey_key" ON "Player" ("usernameKey") WHERE "usernameKey" IS NOT NULL;
CREATE INDEX "Player_revision_idx" ON "Player" ("revision") WHERE "revision" IS NOT NULL;

CREATE TABLE "Token" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "playerId" TEXT NOT NULL,
  "label" TEXT,
  "createdAt" REAL,
  CONSTRAINT "Token_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
-- Until now a player was one token.
INSERT INTO "Token" ("id", "playerId") SELECT "id", "id" FROM "Player";
CREATE INDEX "Token_playerId_idx" ON "Token" ("playerId");

CREATE TABLE "SignInCode" (
  "tokenId" TEXT NOT NULL PRIMARY KEY,
  "hash" TEXT NOT NULL,
  "expiresAt" REAL NOT NULL,
  "usedBy" TEXT,
  CONSTRAINT "SignInCode_tokenId_fkey" FOREIGN KEY ("tokenId") REFERENCES "Token" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE UNIQUE INDEX "SignInCode_hash_key" ON "SignInCode" ("hash");

CREATE TABLE "Rating" (
  "playerId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "rating" REAL NOT NULL,
  "deviation" REAL NOT NULL,
  "volatility" REAL NOT NULL,
  "games" INTEGER NOT NULL,
  "opponents" TEXT NOT NULL,
  "playedAt" REAL NOT NULL,
  "rankedUntil" REAL,
  PRIMARY KEY ("playerId", "kind")
) WITHOUT ROWID;
CREATE INDEX "Rating_kind_rating_playerId_idx" ON "Rating" ("kind", "rating", "playerId") WHERE "rankedUntil" IS NOT NULL;
CREATE INDEX "Rating_rankedUntil_idx" ON "Rating" ("rankedUntil") WHERE "rankedUntil" IS NOT NULL;

CREATE TABLE "RatingStep" (
  "playerId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "gameId" TEXT NOT NULL,
  "at" REAL NOT NULL,
  "before" REAL NOT NULL,
  "after" REAL NOT NULL,
  PRIMARY KEY ("playerId", "kind", "number")
) WITHOUT ROWID;
CREATE INDEX "RatingStep_gameId_idx" ON "RatingStep" ("gameId");

CREATE TABLE "PublicRecord" (
  "playerId" TEXT NOT NULL PRIMARY KEY,
  "wins" INTEGER NOT NULL,
  "draws" INTEGER NOT NULL,
  "losses" INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE "PlayerEvent" (
  "playerId" TEXT NOT NULL,
  "position" BIGINT NOT NULL,
  "type" TEXT NOT NULL,
  "gameId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  PRIMARY KEY ("playerId", "position")
) WITHOUT ROWID;

-- Each public game joins the public lists of its players. Reading a list leaves out a creator who has no seat.
INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
SELECT own."gameId", 'public ' || own."audience", own."stage", own."kind", own."tag"
FROM "Listing" AS listed JOIN "Listing" AS own ON own."gameId" = listed."gameId"
WHERE listed."audience" = 'public' AND length(own."audience") = 22;
