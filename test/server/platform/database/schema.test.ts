// The migrations are written by hand, so this holds what they build to the Prisma models.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openDatabase } from "../../../../src/server/platform/database/open-database.ts";
import { newDatabase, onPostgresql } from "../../../support/databases.ts";

const TYPES = {
  String: "text",
  Bytes: onPostgresql ? "bytea" : "blob",
  Int: "integer",
  BigInt: "bigint",
  Float: onPostgresql ? "double precision" : "real",
};

const SQLITE_FACTS = `
  SELECT t.name || ' column ' || c.name || ' ' || lower(c.type) || iif(c."notnull", '', '?') AS fact
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
  UNION ALL SELECT t.name || iif(i."unique", ' unique ', ' index ')
      || (SELECT group_concat(name, ',' ORDER BY seqno) FROM pragma_index_info(i.name)) || iif(i.partial, ' partial', '')
    FROM sqlite_schema t, pragma_index_list(t.name) i WHERE t.type = 'table'
  UNION ALL SELECT name || ' unique id' FROM pragma_table_list WHERE name = 'Heartbeat' AND NOT wr
  UNION ALL SELECT t.name || ' cascades from ' || k."table"
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE k.on_delete = 'CASCADE'`;

const POSTGRESQL_FACTS = `
  SELECT table_name || ' column ' || column_name || ' ' || data_type || CASE is_nullable WHEN 'YES' THEN '?' ELSE '' END AS fact
    FROM information_schema.columns WHERE table_schema = 'public'
  UNION ALL SELECT tablename || CASE WHEN indexdef LIKE '%UNIQUE%' THEN ' unique ' ELSE ' index ' END
      || translate(substring(indexdef FROM 'btree \\(([^)]*)\\)'), '" ', '') || CASE WHEN indexdef LIKE '%WHERE%' THEN ' partial' ELSE '' END
    FROM pg_indexes WHERE schemaname = 'public'
  UNION ALL SELECT translate(conrelid::regclass || ' cascades from ' || confrelid::regclass, '"', '')
    FROM pg_constraint WHERE confdeltype = 'c'`;

function factsOfModels() {
  const facts = [];
  for (const [, model, body] of readFileSync("prisma/schema.prisma", "utf8").matchAll(
    /^model (\w+) \{(.*?)^\}/gms,
  )) {
    for (const line of body.split("\n").map((text) => text.trim())) {
      const [, field, type, optional] = /^(\w+) +(\w+)(\??)/.exec(line) ?? [];
      const [, attribute, columns = field] = /@(id|unique|index)(?:\(\[(.*?)\])?/.exec(line) ?? [];
      if (TYPES[type]) facts.push(`${model} column ${field} ${TYPES[type]}${optional}`);
      if (line.includes("onDelete: Cascade")) facts.push(`${model} cascades from ${type}`);
      if (!attribute) continue;
      const partial = line.includes("where:") ? " partial" : "";
      facts.push(
        `${model} ${attribute === "index" ? "index" : "unique"} ${columns.replaceAll(" ", "")}${partial}`,
      );
    }
  }
  return facts;
}

it("builds exactly the models' columns, keys and indexes, also when servers start together", async () => {
  const { url, remove } = await newDatabase();
  const databases = await Promise.all(
    Array.from({ length: onPostgresql ? 4 : 1 }, () => openDatabase(url)),
  );
  const query = (text) => databases[0].query((client) => client.$queryRawUnsafe(text));
  const facts = (await query(onPostgresql ? POSTGRESQL_FACTS : SQLITE_FACTS)).map(
    ({ fact }) => fact,
  );
  const applied = (await query("SELECT migration_name FROM _prisma_migrations")).map(
    (row) => row.migration_name,
  );
  await Promise.all(databases.map((database) => database.close())).then(remove);

  expect(facts.filter((fact) => !fact.startsWith("_prisma")).sort()).toEqual(
    factsOfModels().sort(),
  );
  expect(applied).toEqual([...new Set(applied)]);
});
