ALTER TABLE "Entrant" ADD COLUMN "leftBy" TEXT;
ALTER TABLE "Entrant" ADD COLUMN "disqualifiedAt" REAL;
ALTER TABLE "Entrant" ADD COLUMN "absent" TEXT NOT NULL DEFAULT '[]';
ALTER TABLE "Entrant" ADD COLUMN "halfPoints" TEXT NOT NULL DEFAULT '[]';
UPDATE "Entrant" SET "leftBy" = CASE WHEN "removedAt" IS NULL THEN 'self' ELSE 'organiser' END
  WHERE "leftAt" IS NOT NULL;

-- A Swiss that has started keeps the number of rounds that was usual then.
UPDATE "Tournament" SET "settings" = '{"rounds":' || min("entrantCount" - 1, CASE
    WHEN "entrantCount" <= 2 THEN 2 WHEN "entrantCount" <= 4 THEN 3 WHEN "entrantCount" <= 8 THEN 4 WHEN "entrantCount" <= 16 THEN 5
    WHEN "entrantCount" <= 32 THEN 6 WHEN "entrantCount" <= 64 THEN 7 WHEN "entrantCount" <= 128 THEN 8 WHEN "entrantCount" <= 256 THEN 9
    ELSE 10 END) || ',' || substr("settings", 2)
  WHERE "start" IS NOT NULL AND "settings" LIKE '%"format":"swiss"%' AND "settings" NOT LIKE '%"rounds":%';

UPDATE "Tournament" SET "settings" = '{"pace":"auto","venue":"online","tiebreaks":' || CASE
    WHEN "settings" LIKE '%"format":"swiss"%' THEN '["buchholz","sonneborn-berger"]'
    WHEN "settings" LIKE '%"format":"round-robin"%' THEN '["sonneborn-berger","wins"]'
    ELSE '[]' END || ',' || substr("settings", 2);
