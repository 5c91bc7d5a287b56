CREATE TABLE "Tournament" (
  "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
  "version" INTEGER NOT NULL,
  "organiser" TEXT COLLATE "C" NOT NULL,
  "code" TEXT,
  "status" TEXT COLLATE "C" NOT NULL,
  "visibility" TEXT COLLATE "C" NOT NULL,
  "entrantCount" INTEGER NOT NULL,
  "settings" TEXT NOT NULL,
  "openings" TEXT NOT NULL,
  "start" TEXT,
  "createdAt" DOUBLE PRECISION NOT NULL,
  "finishedAt" DOUBLE PRECISION
);
CREATE INDEX "Tournament_organiser_id_idx" ON "Tournament" ("organiser", "id");
CREATE INDEX "Tournament_visibility_id_idx" ON "Tournament" ("visibility", "id");
CREATE INDEX "Tournament_visibility_status_id_idx" ON "Tournament" ("visibility", "status", "id");

CREATE TABLE "Entrant" (
  "tournamentId" TEXT COLLATE "C" NOT NULL,
  "number" INTEGER NOT NULL,
  "playerId" TEXT COLLATE "C",
  "level" INTEGER,
  "name" TEXT NOT NULL,
  "leftAt" DOUBLE PRECISION,
  "removedAt" DOUBLE PRECISION,
  PRIMARY KEY ("tournamentId", "number"),
  CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Entrant_playerId_tournamentId_idx" ON "Entrant" ("playerId", "tournamentId");

CREATE TABLE "TournamentRound" (
  "tournamentId" TEXT COLLATE "C" NOT NULL,
  "round" INTEGER NOT NULL,
  "version" INTEGER NOT NULL,
  "matches" TEXT NOT NULL,
  PRIMARY KEY ("tournamentId", "round"),
  CONSTRAINT "TournamentRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
