import {
  copyFileSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { beforeEach, describe, expect, it } from "vitest";
import { copyDatabase } from "../../../../src/server/platform/database/copy.ts";
import { openDatabase } from "../../../../src/server/platform/database/open-database.ts";
import { newSqlite } from "../../../support/databases.ts";

let folder: string;
beforeEach(() => {
  const { path, remove } = newSqlite();
  folder = realpathSync(dirname(path));
  return remove;
});
const at = (name) => join(folder, name);
const open = (name) => openDatabase(`file:${at(name)}`);

describe("a path through symbolic links to a file that does not exist yet", () => {
  it.each([
    ["a link", "link", { link: "data/inner/real.db" }],
    ["a chain", "one", { one: "two", two: "data/three", "data/three": "inner/real.db" }],
    ["a linked folder", "door/real.db", { door: "data/inner" }],
    [
      "a link out of a linked folder",
      "door/up",
      { door: "data/inner", "data/inner/up": "../inner/real.db" },
    ],
    [
      "a target that climbs out of a link",
      "link",
      { door: "data/inner", link: "door/../inner/real.db" },
    ],
  ])("is claimed under its real name: %s", async (_name, first, links) => {
    mkdirSync(at("data/inner"), { recursive: true });
    for (const [link, target] of Object.entries(links)) symlinkSync(target, at(link));
    const database = await open(first);
    for (const second of [first, "data/inner/real.db"]) {
      await expect(open(second)).rejects.toThrow(`server is using ${at("data/inner/real.db")}.`);
    }
    await database.close();
  });

  it("gets its missing folders", async () => {
    symlinkSync(at("not/yet"), at("door"));
    const database = await open("door/real.db");
    await expect(open("not/yet/real.db")).rejects.toThrow(/Another Flipdrop server/);
    await database.close();
  });

  it("is refused if the links make a circle", async () => {
    symlinkSync("one", at("two"));
    symlinkSync("two", at("one"));
    await expect(open("one")).rejects.toThrow(/symbolic links.*DATABASE_URL/);
  });
});

it("refuses a file that has a second name, under which another server could open it", async () => {
  const database = await open("real.db");
  linkSync(at("real.db"), at("other.db"));
  await expect(open("other.db")).rejects.toThrow(/other\.db has a second name \(a hard link\)/);
  await database.close();
});

describe("somebody else's file", () => {
  const NOTES = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('milk')";
  const create = (script) => new Sqlite(at("other.db")).exec(script).close();
  const snapshot = () =>
    readdirSync(folder)
      .filter((name) => !name.endsWith("-shm"))
      .map((name) => [name, readFileSync(at(name), "base64")]);
  // The source is refused before the target is looked for.
  const copy = () =>
    copyDatabase(`file:${at("other.db")}`, `postgresql:///none?host=${at("none")}`, () => {});

  it.each([
    ["with tables", () => create(NOTES)],
    ["in WAL mode", () => create(`PRAGMA journal_mode = WAL; ${NOTES}`)],
    [
      "with commits still in its write-ahead log",
      () => {
        const live = new Sqlite(at("live.db")).exec(`PRAGMA journal_mode = WAL; ${NOTES}`);
        for (const end of ["", "-wal"]) copyFileSync(at(`live.db${end}`), at(`other.db${end}`));
        live.close();
      },
    ],
    [
      "with Prisma migrations",
      () =>
        create(`CREATE TABLE _prisma_migrations (migration_name, finished_at);
          INSERT INTO _prisma_migrations VALUES ('0_init', 1)`),
    ],
  ])("%s is neither served nor copied, and stays as it was", async (_name, prepare) => {
    prepare();
    const before = snapshot();
    await expect(open("other.db")).rejects.toThrow(/another application's.*left untouched/);
    await expect(copy()).rejects.toThrow(/(not a Flipdrop|another application's).*left untouched/);
    expect(snapshot()).toEqual(before);
  });

  it.each([
    ["", /not a Flipdrop database/],
    ["Somebody's notes. ".repeat(20), /other\.db cannot be read \(file is not a database\)/],
  ])("that is empty or no database is not copied (%#)", async (text, message) => {
    writeFileSync(at("other.db"), text);
    const before = snapshot();
    await expect(copy()).rejects.toThrow(message);
    expect(snapshot()).toEqual(before);
  });

  it("opens if it was empty, and once it is Flipdrop's, whatever else it holds", async () => {
    writeFileSync(at("other.db"), "");
    await (await open("other.db")).close();
    create(NOTES);
    const database = await open("other.db");
    expect(await database.query((client) => client.game.count())).toBe(0);
    await database.close();
  });
});
