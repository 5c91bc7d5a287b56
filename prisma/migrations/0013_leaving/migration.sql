ALTER TABLE "Player" ADD COLUMN "deletedAt" REAL;

CREATE TABLE "HeldUsername" (
  "hash" TEXT NOT NULL PRIMARY KEY,
  "playerId" TEXT NOT NULL,
  "until" REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX "HeldUsername_until_idx" ON "HeldUsername" ("until");

CREATE TABLE "Erasure" (
  "playerId" TEXT NOT NULL PRIMARY KEY,
  "dueAt" REAL NOT NULL,
  "pauseMs" INTEGER NOT NULL,
  "tournamentsAfter" TEXT
) WITHOUT ROWID;
CREATE INDEX "Erasure_dueAt_idx" ON "Erasure" ("dueAt");
