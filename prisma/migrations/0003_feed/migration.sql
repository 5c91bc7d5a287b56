CREATE TABLE "FeedRow" (
  "position" BIGINT NOT NULL PRIMARY KEY,
  "type" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "body" TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE "FeedCursor" (
  "consumer" TEXT NOT NULL PRIMARY KEY,
  "position" BIGINT NOT NULL,
  "unreadAfter" TEXT,
  "unreadThrough" TEXT
) WITHOUT ROWID;

CREATE TABLE "Receipt" (
  "key" TEXT NOT NULL PRIMARY KEY,
  "request" TEXT NOT NULL,
  "outcome" TEXT NOT NULL,
  "storedAt" REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX "Receipt_storedAt_idx" ON "Receipt" ("storedAt");
