import { createGame, type NewGame } from "../../src/engine/game/create.ts";
import { decide, timeoutEvent } from "../../src/engine/game/decide.ts";
import { evolve, replay } from "../../src/engine/game/evolve.ts";
import { spellLegalMoves } from "../../src/engine/opening.ts";
import { pick } from "../../src/engine/random.ts";
import { assertAccepted, Refusal } from "../../src/engine/refusal.ts";
import { openFile } from "../../src/formats/files/open-file.ts";
import { TEXT_FORMATS } from "../../src/formats/files/registry.ts";

const CONTEXT = {
  id: "id",
  owner: "importer",
  now: { at: 1_800_000_000_000, clockAt: 1_800_000_000_000 },
};
const DAY_MS = 86_400_000;

export const formatNamed = (wanted) => TEXT_FORMATS.find(({ name }) => name === wanted);

/** Reads a file as the import service does, without a server. `refusal` is of the whole file. */
export function readFile(content, hints = {}) {
  const outcome = { format: undefined, refusal: undefined, records: [], games: [], rejected: [] };
  const file = openFile(Buffer.from(content), hints);
  if (file instanceof Refusal) return { ...outcome, refusal: file };
  for (const [index, entry] of [...file.entries].entries()) {
    if (entry instanceof Refusal) return { ...outcome, refusal: entry };
    const read = entry.read(CONTEXT);
    if (read instanceof Refusal) {
      outcome.rejected.push({ index, line: entry.line, code: read.code, detail: read.detail });
    } else {
      outcome.records.push(read);
      outcome.games.push(read.game);
    }
  }
  return { ...outcome, format: file.format };
}

/** The only game of a file, which must have no fault. */
export function readGame(content, hints = {}) {
  const { games, rejected, refusal } = readFile(content, hints);
  const fault = refusal ?? rejected[0];
  if (fault || games.length !== 1) throw new Error(fault?.detail ?? `${games.length} games`);
  return games[0];
}

/** A game's moves, passes too, in one string. */
export const movesOf = ({ line, rules }) =>
  line.map(({ move }) => rules.notation.spell(move)).join("");

/** Plays at random: mostly moves, with offers, takebacks and early ends at the rate of `whims`. */
export function playAtRandom(request: NewGame, random, { steps = 200, whims = 0 } = {}) {
  let at = 1_700_000_000_000;
  const log = [...assertAccepted(createGame(request, "creator", { at, clockAt: at }))];
  let game = replay("id", log);
  for (let step = 0; step < steps && !game.result; step++) {
    const isWhim = random() < whims;
    at += isWhim && random() < 0.1 ? DAY_MS : Math.floor(random() * 900);
    const now = { at, clockAt: at };
    const flag = timeoutEvent(game, now);
    const command = isWhim
      ? whim(random)
      : {
          type: "move",
          move: pick(spellLegalMoves(game.rules, game.position), random),
          seats: [0, 1],
        };
    const events = flag ? [flag] : decide(game, command, now, random);
    if (events instanceof Refusal) continue;
    log.push(...events);
    game = events.reduce(evolve, game);
  }
  return { game, log };
}

function whim(random) {
  const seats = pick([[0], [1], [0, 1]], random);
  if (random() < 0.05) return { type: "resign", seats };
  const action = pick(["offer", "offer", "accept", "decline"], random);
  return { type: pick(["draw", "takeback"], random), action, seats };
}

function wthorHeader(fill) {
  const header = Buffer.from([20, 24, 1, 31, ...new Array(12).fill(0)]);
  fill(header);
  return header;
}

/** A .wtb file. Each game has `moves`, without passes, Black's `score`, and numbers for names. */
export function wthorGames(games, year = 2024) {
  const header = wthorHeader((bytes) => {
    bytes.writeUInt32LE(games.length, 4);
    bytes.writeUInt16LE(year, 10);
    bytes[12] = 8;
  });
  const records = games.map(({ moves, score, tournament = 0, black = 0, white = 0 }) => {
    const record = Buffer.alloc(68);
    for (const [field, number] of [tournament, black, white].entries())
      record.writeUInt16LE(number, 2 * field);
    record[6] = score;
    const squares = moves.match(/../g) ?? [];
    record.set(
      squares.map((square) => 10 * Number(square[1]) + square.charCodeAt(0) - 96),
      8,
    );
    return record;
  });
  return Buffer.concat([header, ...records]);
}

/** WTH.JOU, with a width of 20, or WTH.TRN, with 26. */
export function wthorNames(names, width) {
  const header = wthorHeader((bytes) => bytes.writeUInt16LE(names.length, 8));
  return Buffer.concat([
    header,
    Buffer.from(names.map((name) => name.padEnd(width, "\0")).join(""), "latin1"),
  ]);
}
