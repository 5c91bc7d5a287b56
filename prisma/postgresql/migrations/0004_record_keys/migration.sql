CREATE TABLE "RecordKey" (
  "key" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "gameId" TEXT COLLATE "C" NOT NULL,
  "completeFor" TEXT COLLATE "C",
  CONSTRAINT "RecordKey_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "RecordKey_gameId_idx" ON "RecordKey" ("gameId");
