#!/usr/bin/env node
// Each command loads its own code when it runs, so that none pays for the others.
import { Command } from "commander";
import { packageVersion } from "../package-files.ts";
import { UserError } from "../user-error.ts";
import { accountCommands } from "./account/command.ts";
import { adminCommand } from "./admin/command.ts";
import { importCommand } from "./import/command.ts";
import { playCommand } from "./play/command.ts";
import { tournamentCommand } from "./tournament/command.ts";

const program = new Command("flipdrop")
  .description("Persistent games of Othello and Connect Four")
  .version(packageVersion());

program
  .command("serve")
  .description(
    "migrate the database and serve the API (set up by PORT, HOST, DATABASE_URL and more)",
  )
  .action(async () => (await import("./serve.ts")).serve());

program
  .command("copy-database")
  .description("copy a SQLite database into an empty PostgreSQL one, and check the copy")
  .argument("<from>", "the SQLite file, as a path or file:PATH")
  .argument("<to>", "postgresql://USER:PASSWORD@HOST/DATABASE")
  .action(async (from: string, to: string) => (await import("./copy-database.ts")).copy(from, to));

program.addCommand(importCommand);
program.addCommand(playCommand);
for (const command of accountCommands) program.addCommand(command);
program.addCommand(tournamentCommand);
program.addCommand(adminCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(error.message);
}
