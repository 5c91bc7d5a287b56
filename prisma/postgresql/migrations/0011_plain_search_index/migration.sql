DROP TABLE "IndexedPlayer";
DROP TABLE "IndexedGame";
DROP TABLE "PostingBlock";
DROP TABLE "PositionTally";
DROP TABLE "TermKey";

CREATE TABLE "IndexAudience" (
  "owner" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "number" INTEGER NOT NULL,
  "filledAt" DOUBLE PRECISION
);
CREATE UNIQUE INDEX "IndexAudience_number_key" ON "IndexAudience" ("number");
INSERT INTO "IndexAudience" VALUES ('public', 0, 1);

CREATE TABLE "IndexedGame" (
  "audience" INTEGER NOT NULL,
  "gameId" TEXT COLLATE "C" NOT NULL,
  "kind" TEXT COLLATE "C" NOT NULL,
  "imported" INTEGER NOT NULL,
  "year" INTEGER NOT NULL,
  "day" INTEGER,
  "firstName" BIGINT,
  "secondName" BIGINT,
  "event" BIGINT,
  "tag" BIGINT,
  "firstPlayer" BIGINT,
  "secondPlayer" BIGINT,
  "rated" INTEGER,
  "line" TEXT COLLATE "C",
  "outcome" INTEGER,
  PRIMARY KEY ("audience", "gameId")
);
CREATE INDEX "IndexedGame_audience_kind_imported_year_gameId_idx" ON "IndexedGame" ("audience", "kind", "imported", "year", "gameId");
CREATE INDEX "IndexedGame_audience_day_idx" ON "IndexedGame" ("audience", "day") WHERE "day" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_firstName_idx" ON "IndexedGame" ("audience", "firstName") WHERE "firstName" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_secondName_idx" ON "IndexedGame" ("audience", "secondName") WHERE "secondName" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_event_idx" ON "IndexedGame" ("audience", "event") WHERE "event" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_tag_idx" ON "IndexedGame" ("audience", "tag") WHERE "tag" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_firstPlayer_idx" ON "IndexedGame" ("audience", "firstPlayer") WHERE "firstPlayer" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_secondPlayer_idx" ON "IndexedGame" ("audience", "secondPlayer") WHERE "secondPlayer" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_rated_idx" ON "IndexedGame" ("audience", "rated") WHERE "rated" IS NOT NULL;
CREATE INDEX "IndexedGame_audience_kind_line_gameId_idx" ON "IndexedGame" ("audience", "kind", "line", "gameId") WHERE "line" IS NOT NULL;

CREATE TABLE "SearchText" (
  "field" TEXT COLLATE "C" NOT NULL,
  "hash" BIGINT NOT NULL,
  "text" TEXT COLLATE "C" NOT NULL,
  "games" INTEGER NOT NULL,
  PRIMARY KEY ("field", "hash")
);

CREATE TABLE "OpeningStep" (
  "position" BIGINT NOT NULL,
  "previous" BIGINT,
  "audience" INTEGER NOT NULL,
  "move" INTEGER NOT NULL,
  "previousMove" INTEGER,
  "games" INTEGER NOT NULL,
  "firstWins" INTEGER NOT NULL,
  "secondWins" INTEGER NOT NULL,
  "draws" INTEGER NOT NULL,
  "line" TEXT COLLATE "C" NOT NULL,
  PRIMARY KEY ("audience", "position", "line", "move")
);

-- If there are games, ask for a rebuild as `flipdrop admin rebuild-index` does, and start the indexer at that request.
DELETE FROM "FeedCursor" WHERE "consumer" = 'search-index';
INSERT INTO "FeedCursor" ("consumer", "position")
  SELECT 'search-index', (SELECT coalesce(max("position"), 0) FROM "FeedRow") WHERE EXISTS (SELECT 1 FROM "Game");
INSERT INTO "FeedRow" ("position", "type", "subject", "body")
  SELECT "position" + 1, 'index-rebuild', 'public', '{"type":"index-rebuild","subject":"public"}'
  FROM "FeedCursor" WHERE "consumer" = 'search-index';

-- A backfill now runs whole, as the server starts, so a cursor need not track it.
ALTER TABLE "FeedCursor" DROP COLUMN "unreadAfter";
ALTER TABLE "FeedCursor" DROP COLUMN "unreadThrough";
