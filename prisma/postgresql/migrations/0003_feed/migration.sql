CREATE TABLE "FeedRow" (
  "position" BIGINT NOT NULL PRIMARY KEY,
  "type" TEXT COLLATE "C" NOT NULL,
  "subject" TEXT COLLATE "C" NOT NULL,
  "body" TEXT NOT NULL
);

CREATE TABLE "FeedCursor" (
  "consumer" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "position" BIGINT NOT NULL,
  "unreadAfter" TEXT COLLATE "C",
  "unreadThrough" TEXT COLLATE "C"
);

CREATE TABLE "Receipt" (
  "key" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "request" TEXT NOT NULL,
  "outcome" TEXT NOT NULL,
  "storedAt" DOUBLE PRECISION NOT NULL
);
CREATE INDEX "Receipt_storedAt_idx" ON "Receipt" ("storedAt");
