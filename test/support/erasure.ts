// Looks at what a database holds, behind the API.
import { execFileSync } from "node:child_process";
import Sqlite from "better-sqlite3";
import { expect, vi } from "vitest";
import { unpackEvents } from "../../src/server/games/repository/log-packing.ts";
import { Prisma } from "../../src/server/platform/database/generated/sqlite/client.ts";

/** Erasing waits for the packing job and for the feed's pruning, on a machine that may be busy. */
export const PATIENCE = { timeout: 60_000, interval: 100 };

/** Where the header of a page in SQLite says at which byte its rows begin. */
const FIRST_CELL_FIELD = 5;

/** Every row of every table as text, with its table's name first. Packed logs are unpacked. */
export async function everyRow({ server }): Promise<string[]> {
  const texts = [];
  const readable = (_, value) => (typeof value === "bigint" ? String(value) : value);
  for (const table of Object.values(Prisma.ModelName)) {
    const model = table[0].toLowerCase() + table.slice(1);
    for (const row of await server.platform.database.query((client) => client[model].findMany())) {
      if (table === "PackedLog") row.body = unpackEvents(row.body);
      texts.push(`${table} ${JSON.stringify(row, readable)}`);
    }
  }
  return texts;
}

/**
 * The bytes of a SQLite file after a checkpoint, free pages and deleted rows included. It leaves out the gap
 * in the middle of each page in use. SQLite may leave a copy there of a row that it moves, until a VACUUM.
 */
export async function fileText({ database: { path } }): Promise<string> {
  const file = new Sqlite(path);
  try {
    const pagesInUse = file.prepare<[], { pageno: number }>(
      "SELECT pageno FROM dbstat WHERE pagetype <> 'overflow' AND pageno > 1",
    );
    const read = () => {
      if (file.pragma("wal_checkpoint(TRUNCATE)")[0].busy) throw new Error("The file is busy.");
      // Closing a file drops all of this process's locks on it, so another process reads it.
      const bytes = execFileSync("cat", [path], { maxBuffer: Infinity });
      const pageSize = Number(file.pragma("page_size", { simple: true }));
      for (const { pageno } of pagesInUse.all()) {
        const start = (pageno - 1) * pageSize;
        bytes.fill(0, start, start + bytes.readUInt16BE(start + FIRST_CELL_FIELD));
      }
      return bytes.toString("latin1");
    };
    return await vi.waitFor(read, PATIENCE);
  } finally {
    file.close();
  }
}

/** Waits until the job has looked for what the player has left, and found nothing. */
export async function erased({ server }, { playerId }) {
  const find = () =>
    server.platform.database.query(({ erasure }) => erasure.findUnique({ where: { playerId } }));
  await expect.poll(async () => ((await find())?.pauseMs ?? Infinity) > 1000, PATIENCE).toBe(true);
}
