import { Command, Option } from "commander";
import type { ImportFormat } from "../../client/index.ts";
import { firstColumnOption } from "../options/first-column.ts";
import { withServer } from "../options/server-options.ts";

/** The flags of `flipdrop import`. */
export interface ImportFlags {
  readonly server: string;
  readonly token?: string;
  readonly format?: ImportFormat;
  readonly charset?: string;
  readonly firstColumn?: 0 | 1;
  readonly tag?: string;
  readonly public?: boolean;
  readonly list?: boolean;
  readonly undo?: string;
}

const FILE_FLAGS = ["tag", "public", "format", "charset", "firstColumn"];

/** `flipdrop import`. The code that imports is loaded only when it runs. */
export const importCommand = withServer(new Command("import"))
  .description("bring files of games to a server")
  .argument("[files...]", "transcripts, PGN, GGF, SGF, WTHOR, CSV, JSON and more")
  .option("--token <token>", "who will own the games; by default you, as in flipdrop play")
  .option("--tag <tag>", "a tag for the games")
  .option("--public", "show the games in the public list and the explorer")
  .addOption(new Option("--list", "list your imports instead").conflicts([...FILE_FLAGS, "undo"]))
  .addOption(
    new Option("--undo <importId>", "delete the games of an earlier import instead").conflicts(
      FILE_FLAGS,
    ),
  )
  .option("--format <format>", "the files' format, if it is not recognised")
  .option("--charset <charset>", "the files' charset, if it is not UTF-8")
  .addOption(firstColumnOption("the files"))
  .action(async (files: string[], flags: ImportFlags) =>
    (await import("./run.ts")).run(files, flags),
  );
