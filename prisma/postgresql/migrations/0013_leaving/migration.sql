ALTER TABLE "Player" ADD COLUMN "deletedAt" DOUBLE PRECISION;

CREATE TABLE "HeldUsername" (
  "hash" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "playerId" TEXT COLLATE "C" NOT NULL,
  "until" DOUBLE PRECISION NOT NULL
);
CREATE INDEX "HeldUsername_until_idx" ON "HeldUsername" ("until");

CREATE TABLE "Erasure" (
  "playerId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "dueAt" DOUBLE PRECISION NOT NULL,
  "pauseMs" INTEGER NOT NULL,
  "tournamentsAfter" TEXT COLLATE "C"
);
CREATE INDEX "Erasure_dueAt_idx" ON "Erasure" ("dueAt");
