CREATE TABLE "Seeker" (
  "playerId" TEXT NOT NULL PRIMARY KEY,
  "state" TEXT NOT NULL,
  "queue" TEXT NOT NULL,
  "terms" TEXT NOT NULL,
  "serverId" TEXT NOT NULL,
  "ticketId" TEXT NOT NULL,
  "receiptKey" TEXT,
  "name" TEXT,
  "rating" REAL,
  "since" REAL NOT NULL,
  "placeUntil" REAL NOT NULL,
  "offeredTo" TEXT,
  "gameId" TEXT,
  "lastOpponent" TEXT,
  "sideBalance" INTEGER NOT NULL
);
CREATE INDEX "Seeker_state_queue_placeUntil_idx" ON "Seeker" ("state", "queue", "placeUntil");
CREATE INDEX "Seeker_placeUntil_idx" ON "Seeker" ("placeUntil");

CREATE TABLE "SeekLease" (
  "serverId" TEXT NOT NULL PRIMARY KEY,
  "until" REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX "SeekLease_until_idx" ON "SeekLease" ("until");
