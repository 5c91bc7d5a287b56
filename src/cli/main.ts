#!/usr/bin/env node
// Each command loads its own code when it runs, so that none pays for the others.
import { Command } from "commander";
import { packageVersion } from "../package-files.ts";
import { UserError } from "../user-error.ts";

/** The commands that have folders, in the order of `--help`. */
const COMMANDS = new Map<string, () => Promise<readonly Command[]>>([
  ["import", async () => [(await import("./import/command.ts")).importCommand]],
  ["play", async () => [(await import("./play/command.ts")).playCommand]],
  ["me", async () => (await import("./account/command.ts")).accountCommands],
  ["tournament", async () => [(await import("./tournament/command.ts")).tournamentCommand]],
  ["match", async () => [(await import("./match/command.ts")).matchCommand]],
  ["connect", async () => [(await import("./connect/command.ts")).connectCommand]],
  ["engine", async () => [(await import("./engine/command.ts")).engineCommand]],
  ["solve", async () => [(await import("./solve/command.ts")).solveCommand]],
  ["sample", async () => [(await import("./sample/command.ts")).sampleCommand]],
  ["mcp", async () => [(await import("./mcp/command.ts")).mcpCommand]],
  ["admin", async () => [(await import("./admin/command.ts")).adminCommand]],
]);

const program = new Command("flipdrop")
  .description("Persistent games of Othello and Connect Four")
  .version(packageVersion())
  // Otherwise an id that begins with -V, anywhere on the line, would print the version.
  .enablePositionalOptions();

program
  .command("serve")
  .description(
    "migrate the database and serve the API (set up by PORT, HOST, DATABASE_URL and more)",
  )
  .action(async () => (await import("./serve.ts")).serve());

program
  .command("backup")
  .description("copy the SQLite database of DATABASE_URL, running or not, and check the copy")
  .argument("<file>", "the new file; none is ever overwritten")
  .action(async (file: string) => (await import("./backup.ts")).backup(file));

program
  .command("copy-database")
  .description("copy a SQLite database into an empty PostgreSQL one, and check the copy")
  .argument("<from>", "the SQLite file, as a path or file:PATH")
  .argument("<to>", "postgresql://USER:PASSWORD@HOST/DATABASE")
  .action(async (from: string, to: string) => (await import("./copy-database.ts")).copy(from, to));

const named = COMMANDS.get(process.argv[2] ?? "");
const loaded = await Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()));
for (const command of loaded.flat()) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(error.message);
}
