-- A game is in a player's own list only once they have joined it. Until then it is a challenge.
DELETE FROM "Listing" WHERE ("gameId", "audience") IN (
  SELECT "gameId", substr("audience", 7) FROM "Listing" AS asked
  WHERE "audience" > 'asked ' AND "audience" < 'asked!' AND NOT EXISTS (
    SELECT 1 FROM "Event" WHERE "Event"."gameId" = asked."gameId"
      AND substr(asked."audience", 7) IN ("body" ->> '$.setup.creator', "body" ->> '$.playerId')
  )
);

-- Each open challenge counts toward its sender's limit.
INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
SELECT DISTINCT asked."gameId", 'asking ' || ("body" ->> '$.setup.creator'), "stage", "kind", "tag"
FROM "Listing" AS asked JOIN "Event" ON "Event"."gameId" = asked."gameId" AND "version" = 1
WHERE "audience" > 'asked ' AND "audience" < 'asked!' AND "stage" <> 'finished'
  AND "body" ->> '$.setup.rematchOf' IS NULL AND "body" ->> '$.setup.creator' <> substr("audience", 7);
