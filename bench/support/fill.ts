// Fills a database with games of every kind, rule set and state, straight through the repositories.
import { randomUUID } from "node:crypto";
import { createGame, type NewGame } from "../../src/engine/game/create.ts";
import { type Action, decide } from "../../src/engine/game/decide.ts";
import { botLevelOnTurn, MAX_VERSION_FOR_OFFERS, statusOf } from "../../src/engine/game/game.ts";
import { spellLegalMoves } from "../../src/engine/opening.ts";
import { pick } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { extend, type GameRecord, recordOf } from "../../src/server/games/game-record.ts";
import { newGameId } from "../../src/server/games/ids.ts";
import { GameRepository } from "../../src/server/games/repository/game-repository.ts";
import { type Caller, callerWith } from "../../src/server/platform/caller.ts";
import { openDatabase } from "../../src/server/platform/database/open-database.ts";
import { FeedRepository } from "../../src/server/platform/feed/repository.ts";
import { PlayerRepository } from "../../src/server/players/repository/players.ts";

export const SAMPLE_COUNT = 1000;
const FILLER_PATTERNS = 5000;
const GAMES_PER_COMMIT = 500;
const EARLY_INDEX = 30;
/** One filler game in this many is the collector's: 10,000 of a million. */
const COLLECTOR_SHARE = 100;

const SHAPES = [
  ["XX", "XX", "XX"],
  ["X.X", ".X.", "X.X"],
  ["XXX", ".X.", ".X."],
];
const HUGE: NewGame = {
  kind: "connect-four",
  rules: {
    width: 12,
    height: 12,
    win: [{ type: "line", length: 7 }, ...SHAPES.map((rows) => ({ type: "shape", rows }))],
  },
};
const USUAL: readonly NewGame[] = [
  { kind: "othello" },
  { kind: "othello", rules: { size: 6, misere: true, autoPass: true } },
  { kind: "connect-four" },
  { kind: "connect-four", clock: { perMove: 30 * 86_400 } },
  { kind: "connect-four", players: [{}, { control: "bot", level: 1 }] },
  { kind: "connect-four", rules: { events: [{ type: "shuffle", chance: 0.1 }] } },
  { kind: "othello", players: [{}, { control: "open" }] },
];

/** A game that the benchmark knows its way around. Both databases hold the same sorts. */
export interface Sample {
  readonly id: string;
  readonly token: string;
  readonly sort: "usual" | "huge" | "long";
  /** A legal move, if the game is being played. */
  readonly move: string | undefined;
}

export interface Filled {
  readonly samples: readonly Sample[];
  /** The token that owns the most games. */
  readonly collector: string;
  /** About a page of public games is older than this. */
  readonly earlyId: string;
}

function playedGame(request: NewGame, owner: Caller, takesBack = false): GameRecord {
  const now = { at: Date.now(), clockAt: 0 };
  const listing = {
    visibility: pick(["public", "unlisted"] as const, Math.random),
    tag: pick([undefined, undefined, "league", "cup"], Math.random),
  };
  let record = recordOf(
    "",
    assertAccepted(createGame({ ...request, ...listing }, owner.playerId, now)),
  );
  const act = (action: Action): void => {
    record = extend(
      record,
      assertAccepted(decide(record.game, { ...action, seats: [0, 1] }, now, Math.random)),
    );
  };
  const lastPly =
    Math.random() < 0.5 ? Number.POSITIVE_INFINITY : takesBack ? 40 : Math.random() * 30;
  while (
    statusOf(record.game) === "playing" &&
    (record.game.line.length < lastPly || botLevelOnTurn(record.game))
  ) {
    act({
      type: "move",
      move: pick(spellLegalMoves(record.game.rules, record.game.position), Math.random),
    });
    const mayTakeBack =
      takesBack && !record.game.result && record.game.version < MAX_VERSION_FOR_OFFERS;
    if (mayTakeBack && Math.random() < 0.9) act({ type: "takeback", action: "offer" });
  }
  return record;
}

/**
 * @param url - A new database.
 * @param count - How many games: the samples, spread evenly among copies of other games.
 * @returns What the benchmark needs to know.
 */
export async function fill(url: string, count: number): Promise<Filled> {
  const database = await openDatabase(url);
  const repository = new GameRepository(database);
  const players: Caller[] = [];
  const newPlayer = (): Caller => players[players.push(callerWith(randomUUID())) - 1] as Caller;
  const collector = newPlayer();
  const patterns = Array.from(
    { length: Math.min(FILLER_PATTERNS, count - SAMPLE_COUNT) },
    (_, index) =>
      playedGame(pick(USUAL, Math.random), index % COLLECTOR_SHARE === 0 ? collector : newPlayer()),
  );

  let earlyId = "";
  const samples: Sample[] = [];
  const sample = (id: string): GameRecord => {
    const sort = (["huge", "long"] as const)[samples.length % 20] ?? "usual";
    const owner = samples.length % 10 === 9 ? collector : newPlayer();
    const request = { usual: pick(USUAL, Math.random), huge: HUGE, long: { kind: "othello" } }[
      sort
    ];
    const record = playedGame(request, owner, sort === "long");
    const { rules, position } = record.game;
    const move =
      statusOf(record.game) === "playing" ? spellLegalMoves(rules, position)[0] : undefined;
    samples.push({ id, token: owner.token, sort, move });
    return record;
  };

  for (let first = 0; first < count; first += GAMES_PER_COMMIT) {
    const games = Array.from({ length: GAMES_PER_COMMIT }, (_, offset) => {
      const index = first + offset;
      const id = newGameId();
      if (index === EARLY_INDEX) earlyId = id;
      const isSample = index % (count / SAMPLE_COUNT) === 0;
      const { game, log } = isSample ? sample(id) : pick(patterns, Math.random);
      return { id, before: null, after: { ...game, id }, events: log, log };
    });
    await repository.write({ changes: games });
  }
  const playerRepository = new PlayerRepository(database);
  await Promise.all(players.map(({ playerId }) => playerRepository.add(playerId, Date.now())));
  // A running server would have pruned the feed.
  const feed = new FeedRepository(database);
  while (await feed.prune(count));
  await database.close();
  return { samples, collector: collector.token, earlyId };
}
