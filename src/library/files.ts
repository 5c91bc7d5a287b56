import {
  LOCAL_ID,
  LocalGame,
  localMoment,
  orRulesError,
  RulesError,
} from "../engine/local-game.ts";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import type { FileEntry, VerifiedGame } from "../formats/files/format.ts";
import { type FileHints, openFile } from "../formats/files/open-file.ts";
import { TEXT_FORMATS, WRITTEN_FORMATS } from "../formats/files/registry.ts";
import { importSheet } from "../formats/files/scoresheet.ts";

/** The formats that games are written in. */
export type FileFormat = "json" | "pgn" | "ggf" | "sgf" | "transcript";

/** What a file held. */
export interface FileGames {
  /** As it was recognised. */
  readonly format: string;
  /** How many it has, with any that are past the limit. */
  readonly total: number;
  readonly games: LocalGame[];
  /** The games that could not be read: each one's place in the file from 0, and its line from 1. */
  readonly rejected: { index: number; line: number | undefined; error: RulesError }[];
  /** Reads what a PGN or SGF file has for one of `games` besides its main line. */
  annotationsOf(game: LocalGame): GameAnnotations;
}

/** What a file has for a game besides its main line. */
export interface GameAnnotations {
  /** Each as a whole game from the start, or why it cannot be played. They are read one by one, and once. */
  readonly variations: Iterable<LocalGame | RulesError>;
  /** Whether it has comments, or marks such as `?!`. Their text is not read. */
  readonly hasComments: boolean;
}

/**
 * Reads anything that a server imports.
 * @param file - As it was saved, or its text.
 * @param hints - Its format, charset and first column, if they are in doubt; and how many games to read at most.
 * @throws RulesError if the file as a whole cannot be read.
 */
export function readGames(
  file: Uint8Array | string,
  { limit, ...hints }: FileHints & { readonly limit?: number } = {},
): FileGames {
  const { format, entries } = orRulesError(
    typeof file === "string"
      ? openFile(new TextEncoder().encode(file), { ...hints, charset: "utf-8" })
      : openFile(file, hints),
  );
  const all = Array.from(entries, orRulesError);
  const context = { id: LOCAL_ID, owner: LOCAL_ID, now: localMoment() };
  const sources = new Map<LocalGame, FileEntry>();
  const rejected: FileGames["rejected"] = [];
  for (const [index, entry] of all.slice(0, limit).entries()) {
    const game = gameOrError(entry.read(context));
    if (game instanceof RulesError) rejected.push({ index, line: entry.line, error: game });
    else sources.set(game, entry);
  }
  function annotationsOf(game: LocalGame): GameAnnotations {
    const { rules, setup } = game.state;
    const { variations = [], hasComments = false } = sources.get(game)?.annotations?.(rules) ?? {};
    function* played(): Generator<LocalGame | RulesError> {
      for (const moves of variations) {
        const sheet = { format, rules, position: setup.position, moves };
        yield gameOrError(importSheet(sheet, { ...context, firstColumn: hints.firstColumn }));
      }
    }
    return { variations: played(), hasComments };
  }
  return { format, total: all.length, games: [...sources.keys()], rejected, annotationsOf };
}

function gameOrError(record: OrRefusal<VerifiedGame>): LocalGame | RulesError {
  return record instanceof Refusal
    ? new RulesError(record)
    : LocalGame.fromLog(record.log, record.game);
}

/**
 * @returns The text of one file with all the games.
 * @throws RulesError if the format cannot hold one of them, and RangeError if there is no such format.
 */
export function writeGames(games: readonly LocalGame[], format: FileFormat = "json"): string {
  const chosen = TEXT_FORMATS.find(({ name }) => name === format);
  if (!chosen)
    throw new RangeError(`There is no format ${format}. Choose ${WRITTEN_FORMATS.join(", ")}.`);
  const { opening = "", separator = "", closing = "" } = chosen.collection;
  const texts = games.map(({ state, log }) => orRulesError(chosen.write(state, log)));
  return opening + texts.join(separator) + closing;
}
