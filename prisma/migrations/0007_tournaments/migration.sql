CREATE TABLE "Tournament" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "version" INTEGER NOT NULL,
  "organiser" TEXT NOT NULL,
  "code" TEXT,
  "status" TEXT NOT NULL,
  "visibility" TEXT NOT NULL,
  "entrantCount" INTEGER NOT NULL,
  "settings" TEXT NOT NULL,
  "openings" TEXT NOT NULL,
  "start" TEXT,
  "createdAt" REAL NOT NULL,
  "finishedAt" REAL
);
CREATE INDEX "Tournament_organiser_id_idx" ON "Tournament" ("organiser", "id");
CREATE INDEX "Tournament_visibility_id_idx" ON "Tournament" ("visibility", "id");
CREATE INDEX "Tournament_visibility_status_id_idx" ON "Tournament" ("visibility", "status", "id");

CREATE TABLE "Entrant" (
  "tournamentId" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "playerId" TEXT,
  "level" INTEGER,
  "name" TEXT NOT NULL,
  "leftAt" REAL,
  "removedAt" REAL,
  PRIMARY KEY ("tournamentId", "number"),
  CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "Entrant_playerId_tournamentId_idx" ON "Entrant" ("playerId", "tournamentId");

CREATE TABLE "TournamentRound" (
  "tournamentId" TEXT NOT NULL,
  "round" INTEGER NOT NULL,
  "version" INTEGER NOT NULL,
  "matches" TEXT NOT NULL,
  PRIMARY KEY ("tournamentId", "round"),
  CONSTRAINT "TournamentRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
