ALTER TABLE "Player" ADD COLUMN "appId" TEXT;
ALTER TABLE "Player" ADD COLUMN "appUser" TEXT;
CREATE UNIQUE INDEX "Player_appId_appUser_key" ON "Player" ("appId", "appUser") WHERE "appId" IS NOT NULL;

CREATE TABLE "App" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "name" TEXT NOT NULL,
  "origins" TEXT NOT NULL,
  "webhook" TEXT,
  "webhookSecret" TEXT,
  "sessionSecret" TEXT NOT NULL,
  "createdAt" REAL NOT NULL,
  CONSTRAINT "App_id_fkey" FOREIGN KEY ("id") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

-- SQLite changes a primary key only by building the table again.
CREATE TABLE "new_Rating" (
  "playerId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "rating" REAL NOT NULL,
  "deviation" REAL NOT NULL,
  "volatility" REAL NOT NULL,
  "games" INTEGER NOT NULL,
  "opponents" TEXT NOT NULL,
  "playedAt" REAL NOT NULL,
  "rankedUntil" REAL,
  "pool" TEXT NOT NULL DEFAULT '',
  "wins" INTEGER NOT NULL DEFAULT 0,
  "draws" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT,
  PRIMARY KEY ("playerId", "pool", "kind")
) WITHOUT ROWID;
INSERT INTO "new_Rating" SELECT *, '', 0, 0, NULL FROM "Rating";
DROP TABLE "Rating";
ALTER TABLE "new_Rating" RENAME TO "Rating";
CREATE INDEX "Rating_kind_rating_playerId_idx" ON "Rating" ("kind", "rating", "playerId") WHERE "rankedUntil" IS NOT NULL;
CREATE INDEX "Rating_rankedUntil_idx" ON "Rating" ("rankedUntil") WHERE "rankedUntil" IS NOT NULL;
CREATE INDEX "Rating_pool_kind_rating_playerId_idx" ON "Rating" ("pool", "kind", "rating", "playerId") WHERE "pool" <> '';

CREATE TABLE "new_RatingStep" (
  "playerId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "gameId" TEXT NOT NULL,
  "at" REAL NOT NULL,
  "before" REAL NOT NULL,
  "after" REAL NOT NULL,
  "pool" TEXT NOT NULL DEFAULT '',
  PRIMARY KEY ("playerId", "pool", "kind", "number")
) WITHOUT ROWID;
INSERT INTO "new_RatingStep" SELECT *, '' FROM "RatingStep";
DROP TABLE "RatingStep";
ALTER TABLE "new_RatingStep" RENAME TO "RatingStep";
CREATE INDEX "RatingStep_gameId_idx" ON "RatingStep" ("gameId");

CREATE TABLE "Delivery" (
  "appId" TEXT NOT NULL PRIMARY KEY,
  "position" BIGINT NOT NULL,
  "dueAt" REAL NOT NULL,
  "lease" TEXT,
  "failures" INTEGER NOT NULL,
  "lastError" TEXT,
  "missed" INTEGER NOT NULL,
  CONSTRAINT "Delivery_appId_fkey" FOREIGN KEY ("appId") REFERENCES "App" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

ALTER TABLE "PlayerEvent" ADD COLUMN "result" TEXT;
