CREATE TABLE "RecordKey" (
  "key" TEXT NOT NULL PRIMARY KEY,
  "gameId" TEXT NOT NULL,
  "completeFor" TEXT,
  CONSTRAINT "RecordKey_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "RecordKey_gameId_idx" ON "RecordKey" ("gameId");
