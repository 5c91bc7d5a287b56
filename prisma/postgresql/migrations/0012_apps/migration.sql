ALTER TABLE "Player" ADD COLUMN "appId" TEXT COLLATE "C";
ALTER TABLE "Player" ADD COLUMN "appUser" TEXT COLLATE "C";
CREATE UNIQUE INDEX "Player_appId_appUser_key" ON "Player" ("appId", "appUser") WHERE "appId" IS NOT NULL;

CREATE TABLE "App" (
  "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "name" TEXT NOT NULL,
  "origins" TEXT NOT NULL,
  "webhook" TEXT,
  "webhookSecret" TEXT,
  "sessionSecret" TEXT NOT NULL,
  "createdAt" DOUBLE PRECISION NOT NULL,
  CONSTRAINT "App_id_fkey" FOREIGN KEY ("id") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

ALTER TABLE "Rating"
  ADD COLUMN "pool" TEXT COLLATE "C" NOT NULL DEFAULT '',
  ADD COLUMN "wins" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "draws" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "name" TEXT,
  DROP CONSTRAINT "Rating_pkey",
  ADD PRIMARY KEY ("playerId", "pool", "kind");
CREATE INDEX "Rating_pool_kind_rating_playerId_idx" ON "Rating" ("pool", "kind", "rating", "playerId") WHERE "pool" <> '';

ALTER TABLE "RatingStep"
  ADD COLUMN "pool" TEXT COLLATE "C" NOT NULL DEFAULT '',
  DROP CONSTRAINT "RatingStep_pkey",
  ADD PRIMARY KEY ("playerId", "pool", "kind", "number");

CREATE TABLE "Delivery" (
  "appId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "position" BIGINT NOT NULL,
  "dueAt" DOUBLE PRECISION NOT NULL,
  "lease" TEXT,
  "failures" INTEGER NOT NULL,
  "lastError" TEXT,
  "missed" INTEGER NOT NULL,
  CONSTRAINT "Delivery_appId_fkey" FOREIGN KEY ("appId") REFERENCES "App" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

ALTER TABLE "PlayerEvent" ADD COLUMN "result" TEXT;
