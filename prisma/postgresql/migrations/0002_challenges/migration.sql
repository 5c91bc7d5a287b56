-- A log with a gap, left by lost commits, is numbered again from 1 so that its game can go on.
-- The versions pass through negative numbers, since a key is checked row by row.
UPDATE "Event" SET "version" = -renumbered."place"
FROM (
  SELECT "gameId", "version", row_number() OVER (PARTITION BY "gameId" ORDER BY "version") AS "place"
  FROM "Event"
  WHERE "gameId" IN (SELECT "gameId" FROM "Event" GROUP BY "gameId" HAVING max("version") <> count(*))
) AS renumbered
WHERE "Event"."gameId" = renumbered."gameId" AND "Event"."version" = renumbered."version";
UPDATE "Event" SET "version" = -"version" WHERE "version" < 0;

-- A game is in a player's own list only once they have joined it. Until then it is a challenge.
DELETE FROM "Listing" WHERE ("gameId", "audience") IN (
  SELECT "gameId", substr("audience", 7) FROM "Listing" AS asked
  WHERE "audience" > 'asked ' AND "audience" < 'asked!' AND NOT EXISTS (
    SELECT 1 FROM "Event" WHERE "Event"."gameId" = asked."gameId"
      AND strpos("body", CASE "version" WHEN 1 THEN '"creator":"' ELSE '"playerId":"' END || substr(asked."audience", 7)) > 0
  )
);

-- Each open challenge counts toward its sender's limit.
INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
SELECT DISTINCT asked."gameId", 'asking ' || "creator", "stage", "kind", "tag"
FROM "Listing" AS asked JOIN "Event" ON "Event"."gameId" = asked."gameId" AND "version" = 1,
  substring("body" FROM '"creator":"([^"]+)"') AS "creator"
WHERE "audience" > 'asked ' AND "audience" < 'asked!' AND "stage" <> 'finished'
  AND strpos("body", '"rematchOf":"') = 0 AND "creator" <> substr("audience", 7);
