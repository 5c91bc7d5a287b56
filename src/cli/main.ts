#!/usr/bin/env node
// Each command loads its own code when it runs, so that none pays for the others.
import { Command } from "commander";
import { packageVersion } from "../package-files.ts";
import { UserError } from "../user-error.ts";

const program = new Command("flipdrop")
  .description("Persistent games of Othello and Connect Four")
  .version(packageVersion());

program
  .command("serve")
  .description(
    "migrate the database and serve the API (set up by PORT, HOST, DATABASE_URL and more)",
  )
  .action(async () => (await import("./serve.ts")).serve());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(error.message);
}
