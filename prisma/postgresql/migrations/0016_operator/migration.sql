ALTER TABLE "Player" ADD COLUMN "createdAt" DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE "Player" ADD COLUMN "activeAt" DOUBLE PRECISION NOT NULL DEFAULT 0;
-- Nothing says when a player was last here. All count as active now, so that none is pruned too soon.
UPDATE "Player" SET "activeAt" = floor(extract(epoch FROM now())) * 1000,
  "createdAt" = coalesce((SELECT "createdAt" FROM "Token" WHERE "Token"."id" = "Player"."id"), 0);
CREATE INDEX "Player_createdAt_id_idx" ON "Player" ("createdAt", "id") WHERE "deletedAt" IS NULL;
CREATE INDEX "Player_bannedAt_id_idx" ON "Player" ("bannedAt", "id") WHERE "bannedAt" IS NOT NULL;

CREATE INDEX "HeldUsername_playerId_idx" ON "HeldUsername" ("playerId");

ALTER TABLE "Tournament" ADD COLUMN "changedAt" DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE "Tournament" SET "changedAt" = floor(extract(epoch FROM now())) * 1000;
CREATE INDEX "Tournament_status_id_idx" ON "Tournament" ("status", "id");

-- All of a game's listings agree, but for the stage in a list of challenges.
INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
SELECT "gameId", 'all', min("stage"), min("kind"), min("tag") FROM "Listing"
WHERE "audience" NOT LIKE 'asked %' GROUP BY "gameId";
