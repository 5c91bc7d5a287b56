// What makes a record in a file the same as a stored game. Fingerprints are stored, so what goes
// into one may never change.
import { type Game, hasNames } from "../../engine/game/game.ts";
import { PASS } from "../../engine/rules.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import { headingOf } from "../../formats/files/scoresheet.ts";
import { archive } from "../../formats/json/archive.ts";
import { digest } from "../platform/crypto.ts";

/** 96 bits. */
const FINGERPRINT_LENGTH = 16;

/** @returns The fingerprints of all the records that the game can be exported as. */
export function fingerprintsOfStored(playerId: string, game: Game): string[] {
  return hasNames(game)
    ? [byNames(playerId, game)]
    : [byNames(playerId, game), byCreation(playerId, game)];
}

/** @returns The fingerprint of a record; null if only its place in its file can tell it from another. */
export function fingerprintOfRecord(playerId: string, game: Game): string | null {
  if (hasNames(game)) return byNames(playerId, game);
  return game.setup.imported?.format === archive.name ? byCreation(playerId, game) : null;
}

/**
 * @param contentHash - Of the part of the file that holds its games.
 * @returns The key that recognises a record by its place in its file.
 */
export function placeKey(playerId: string, contentHash: string, index: number): string {
  return recordKey(fingerprint(playerId, contentHash), index);
}

/** @param number - From 0: which record of a file, or which copy of a record that one file has several times. */
export function recordKey(fingerprint: string, number: number): string {
  return `${fingerprint}.${number}`;
}

/** @param copies - How many keys each fingerprint has so far. The new one is counted there. */
export function nextKey(copies: Map<string, number>, fingerprint: string): string {
  const copy = copies.get(fingerprint) ?? 0;
  copies.set(fingerprint, copy + 1);
  return recordKey(fingerprint, copy);
}

/** Not every format keeps the event, so that counts only where there is no date. */
function byNames(playerId: string, game: Game): string {
  const { names, date, event } = headingOf(game);
  return fingerprint(playerId, playOf(game), names, date ?? event);
}

/** A JSON export holds the millisecond at which its game was created, which is as good as names. */
function byCreation(playerId: string, game: Game): string {
  return fingerprint(playerId, playOf(game), game.createdAt);
}

/** Formats differ on whether they write passes, and on how they word an ending. */
function playOf({ rules, line, position, result }: Game): unknown[] {
  const moves = line.flatMap(({ move }) => (move === PASS ? [] : move));
  return [rules.kind, variantOf(rules), moves, position.board.cells, result && [result.winner]];
}

function fingerprint(...parts: unknown[]): string {
  return digest(JSON.stringify(parts)).slice(0, FINGERPRINT_LENGTH);
}
