import { basename } from "node:path";
import {
  Flipdrop,
  FlipdropError,
  type Import,
  type ImportReport,
  type UndoneImport,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { USUAL_SERVER } from "../options/server-options.ts";
import { printable, say } from "../output/output.ts";
import { ProgressBar } from "../output/progress-bar.ts";
import { counted, figure } from "../output/wording.ts";
import { Connection } from "../remote/connection.ts";
import { DATA_FOLDER, TokenFile } from "../remote/tokens.ts";
import type { ImportFlags } from "./command.ts";
import { type Upload, uploadsFor } from "./uploads.ts";

/** The largest file takes a minute or so, and a server may be at work on several. */
const REPLY_TIMEOUT_MS = 600_000;
/** The refusals that concern one file, and leave the others worth trying. */
const FILE_FAULTS = ["unreadable_file", "too_large", "invalid_rules"];
/** What to type for each thing that the server may ask to be told of a file. */
const FLAG_ADVICE: Readonly<Record<string, string>> = {
  charset: "Add a flag such as --charset windows-1252 (or utf-16).",
  firstColumn: "Add --first-column 0, or 1.",
};

/**
 * Imports each file in turn, lists the imports, or undoes one. The process's exit code becomes 1 if any game or file is refused.
 * @throws UserError if a file cannot be read, or the server cannot be used.
 */
export async function run(paths: readonly string[], flags: ImportFlags): Promise<void> {
  if (paths.length > 0 === (flags.undo !== undefined || flags.list === true))
    throw new UserError("Give either the files to import, --list, or --undo and an import's id.");
  const uploads = uploadsFor(paths);
  try {
    const token = await tokenFor(flags);
    // It comes first, so that an import that is interrupted leaves no games without a known owner.
    if (!flags.token && uploads.length > 0) say(`The games belong to your token: ${token}`);
    const client = new Flipdrop(flags.server, { token, timeoutMs: REPLY_TIMEOUT_MS });
    for (const upload of uploads) await send(client, upload, flags);
    if (flags.list) await printImports(client);
    if (flags.undo !== undefined) printUndone(await client.undoImport(flags.undo));
  } catch (error) {
    throw explain(error as Error, flags.server);
  }
}

/** Without `--token` it is the one that `flipdrop play` keeps, so the games can be played on there. */
async function tokenFor({ server, token }: ImportFlags): Promise<string> {
  const connection = new Connection(server, new TokenFile(DATA_FOLDER, server), say);
  await connection.open();
  return token ?? (await connection.defaultPlayer()).ensureToken();
}

async function send(client: Flipdrop, upload: Upload, flags: ImportFlags): Promise<void> {
  const { format, charset, firstColumn, tag, public: isPublic } = flags;
  const bar = new ProgressBar(process.stderr);
  try {
    const report = await client
      .importFile(upload.read(), {
        fileName: basename(upload.path),
        format,
        charset,
        tag,
        visibility: isPublic ? "public" : undefined,
        firstColumn,
        onProgress: ({ done, total }) => bar.show(done / total, `${done} of ${total} games`),
      })
      .finally(() => bar.clear());
    printReport(upload.path, report, flags);
  } catch (error) {
    if (!(error instanceof FlipdropError && FILE_FAULTS.includes(error.code))) throw error;
    const fault = error.problem.errors?.[0];
    const advice = FLAG_ADVICE[fault?.path ?? ""];
    printError(`${upload.path}: ${advice ? `${fault?.message} ${advice}` : error.message}`);
  }
}

function printReport(
  path: string,
  { importId, format, games, rejected }: ImportReport,
  flags: ImportFlags,
): void {
  for (const { index, line, detail } of rejected) {
    printError(`${path}${line === undefined ? "" : `:${line}`}: game ${index + 1}: ${detail}`);
  }
  const added = games.filter(({ known }) => !known);
  const imported = added.length === 1 ? `1 game (${added[0]?.id})` : `${added.length} games`;
  const known = added.length < games.length ? `, ${games.length - added.length} already there` : "";
  const rest = rejected.length > 0 ? `, ${rejected.length} rejected` : "";
  say(`${path}: ${imported} imported from ${format}${known}${rest}.`);
  if (known && (flags.public || flags.tag !== undefined))
    say(
      "Those that were there keep their tag and visibility. To change them, undo their imports first.",
    );
  const where =
    flags.server === USUAL_SERVER && !process.env.FLIPDROP ? "" : ` --server ${flags.server}`;
  const who = flags.token === undefined ? "" : ", with the same --token";
  if (added.length > 0) say(`To undo that${who}: flipdrop import --undo ${importId}${where}`);
}

async function printImports(client: Flipdrop): Promise<void> {
  let cursor: string | undefined;
  do {
    const { imports, next } = await client.listImports({ cursor });
    if (imports.length === 0 && !cursor) say("You have no imports.");
    for (const each of imports) say(describeImport(each));
    cursor = next ?? undefined;
  } while (cursor);
}

function describeImport(listed: Import): string {
  const { importId, createdAt, fileName, format, games, records, finished } = listed;
  const held = `${games < records ? `${figure(games)} of ` : ""}${counted(records, "game")}`;
  const name = printable(fileName ?? `${format} file`);
  return `${importId}  ${createdAt}  ${name}: ${held}${finished ? "" : ", not finished"}`;
}

function printUndone({ deleted, kept }: UndoneImport): void {
  say(`The import is undone: ${counted(deleted, "game")} deleted.`);
  if (kept > 0)
    say(`${counted(kept, "game")} kept: another import holds each, or it has been played on.`);
}

function explain(error: Error, server: string): Error {
  if (error instanceof UserError) return error;
  if (error instanceof FlipdropError) return new UserError(printable(error.message));
  return new UserError(
    `The connection to ${server} is lost. Some games may have arrived: see flipdrop import --list.`,
  );
}

function printError(line: string): void {
  console.error(printable(line));
  process.exitCode = 1;
}
