import { type BySeat, opponentOf, SEATS, type Seat } from "../../engine/board.ts";
import type { ClockSettings } from "../../engine/clock.ts";
import { decide } from "../../engine/game/decide.ts";
import type { Change, GameEvent, GameLog } from "../../engine/game/events.ts";
import { evolve, replay } from "../../engine/game/evolve.ts";
import type { Game } from "../../engine/game/game.ts";
import { localMoment } from "../../engine/local-game.ts";
import { type Random, seededRandom, seedFor } from "../../engine/random.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import { gameJson } from "../../formats/api/game-json.ts";
import { asStartFault, EngineFault, RESIGN, type Turn } from "../../protocols/driver.ts";
import type { EnginePool } from "../../protocols/engine-pool.ts";
import type { Answer, RunningEngine } from "../../protocols/running-engine.ts";

/** A game that is to be played. */
export interface Fixture {
  readonly id: string;
  /** Its first events. It has a clock, which runs from the start. */
  readonly log: GameLog;
  readonly pools: BySeat<EnginePool>;
  readonly tellsClock: boolean;
  /** Decides the levels' moves and any random events. */
  readonly seed: number | undefined;
  /** Gives the game up unfinished. */
  readonly signal: AbortSignal;
}

/** A game that has ended. */
export interface PlayedGame {
  readonly game: Game;
  readonly log: readonly GameEvent[];
  /** Set if an engine lost by misbehaving. */
  readonly fault?: { readonly seat: Seat; readonly error: EngineFault } | undefined;
}

/**
 * Plays one game between two engines. Whichever misbehaves loses it.
 * @returns The game, which is unfinished only if it was given up.
 * @throws UserError if the machine cannot start any more processes.
 */
export async function refereeGame({
  id,
  log: first,
  pools,
  tellsClock,
  seed,
  signal,
}: Fixture): Promise<PlayedGame> {
  let game = replay(id, first);
  const log: GameEvent[] = [...first];
  const apply = (events: readonly Change[]): void => {
    log.push(...events);
    game = events.reduce(evolve, game);
  };
  const clock = tellsClock ? (game.setup.clock as ClockSettings) : null;
  const starts = await Promise.allSettled(pools.map((pool) => pool.acquire(game, clock)));
  const engines: RunningEngine[] = [];
  const random = seed === undefined ? Math.random : seededRandom(seed);
  let seat: Seat = 0;
  try {
    for (seat of SEATS)
      engines.push(settledValue(starts[seat] as PromiseSettledResult<RunningEngine>));
    while (!game.result && !signal.aborted) {
      seat = game.position.turn;
      const turn = turnOf(
        game,
        tellsClock,
        seed === undefined ? seed : seedFor(seed, game.line.length),
      );
      apply(eventsOf(game, await (engines[seat] as RunningEngine).move(turn), random));
    }
    return { game, log };
  } catch (thrown) {
    if (signal.aborted) return { game, log };
    const error = asStartFault(thrown);
    if (!(error instanceof EngineFault)) throw error;
    const { at } = localMoment();
    apply([
      error.cause === "timeout"
        ? { type: "timed-out", at, seat }
        : { type: "adjudicated", at, winner: opponentOf(seat) },
    ]);
    return { game, log, fault: { seat, error } };
  } finally {
    for (const each of SEATS) {
      const start = starts[each];
      if (start?.status === "fulfilled") pools[each].release(start.value);
    }
  }
}

function settledValue<T>(outcome: PromiseSettledResult<T>): T {
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}

function turnOf(game: Game, tellsClock: boolean, seed: number | undefined): Turn {
  const clock = game.clock as NonNullable<Game["clock"]>;
  const { turn } = game.position;
  const timeMs = clock.remainingMs[turn];
  const json = (): object =>
    gameJson(game, {
      deadline: Date.now() + timeMs,
      ratingChanges: undefined,
      playerId: game.players[turn].playerId,
      include: "moves",
    });
  return { game, timeMs, extraMs: 0, clock: tellsClock ? clock : null, seed, json };
}

function eventsOf(game: Game, { move, spentMs }: Answer, random: Random): Change[] {
  const seats = [game.position.turn];
  const command =
    move === RESIGN
      ? ({ type: "resign", seats } as const)
      : ({ type: "move", move, seats, spentMs: Math.round(spentMs) } as const);
  return assertAccepted(decide(game, command, localMoment(), random));
}
