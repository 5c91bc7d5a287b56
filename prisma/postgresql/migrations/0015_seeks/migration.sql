CREATE TABLE "Seeker" (
  "playerId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "state" TEXT COLLATE "C" NOT NULL,
  "queue" TEXT COLLATE "C" NOT NULL,
  "terms" TEXT NOT NULL,
  "serverId" TEXT COLLATE "C" NOT NULL,
  "ticketId" TEXT NOT NULL,
  "receiptKey" TEXT,
  "name" TEXT,
  "rating" DOUBLE PRECISION,
  "since" DOUBLE PRECISION NOT NULL,
  "placeUntil" DOUBLE PRECISION NOT NULL,
  "offeredTo" TEXT,
  "gameId" TEXT COLLATE "C",
  "lastOpponent" TEXT,
  "sideBalance" INTEGER NOT NULL
);
CREATE INDEX "Seeker_state_queue_placeUntil_idx" ON "Seeker" ("state", "queue", "placeUntil");
CREATE INDEX "Seeker_placeUntil_idx" ON "Seeker" ("placeUntil");

CREATE TABLE "SeekLease" (
  "serverId" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "until" DOUBLE PRECISION NOT NULL
);
CREATE INDEX "SeekLease_until_idx" ON "SeekLease" ("until");
