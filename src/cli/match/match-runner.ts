import { seatsOf } from "../../competition/contest.ts";
import type { BySeat } from "../../engine/board.ts";
import { createArranged } from "../../engine/game/arranged.ts";
import type { GameLog } from "../../engine/game/events.ts";
import { replay } from "../../engine/game/evolve.ts";
import { LOCAL_ID, localMoment } from "../../engine/local-game.ts";
import type { OpeningText } from "../../engine/opening.ts";
import { seedFor } from "../../engine/random.ts";
import { asStartFault, EngineFault } from "../../protocols/driver.ts";
import type { EnginePool } from "../../protocols/engine-pool.ts";
import type { RunningEngine } from "../../protocols/running-engine.ts";
import { UserError } from "../../user-error.ts";
import { clockWarning } from "../engine-pools.ts";
import type { MatchPlan } from "./plan.ts";
import { type PlayedGame, refereeGame } from "./referee.ts";
import { type Pairing, Scoreboard } from "./scoreboard.ts";

/** A game's place in the match. */
interface Slot {
  readonly pairing: Pairing;
  readonly leg: number;
  /** Counted from 1, over all pairings. */
  readonly number: number;
}

/** Plays a match's games side by side. */
export class MatchRunner {
  readonly scoreboard: Scoreboard;
  readonly #plan: MatchPlan;
  readonly #pools: readonly EnginePool[];
  readonly #stopping = new AbortController();
  /** The engines that are known not to start. */
  readonly #unable = new Set<number>();
  readonly #startedAt = Date.now();

  /** @param pools - One for each of the plan's engines. */
  constructor(plan: MatchPlan, pools: readonly EnginePool[]) {
    this.#plan = plan;
    this.#pools = pools;
    this.scoreboard = new Scoreboard(plan);
  }

  /**
   * Starts each engine, to see that it can take part.
   * @returns A warning for each thing that would spoil an engine's games.
   * @throws UserError if one of only two cannot start, unless it is being graded.
   */
  async checkEngines(): Promise<string[]> {
    const { clock, tellsClock, opponents } = this.#plan;
    const [pairing] = this.scoreboard.pairings as [Pairing];
    const game = replay(LOCAL_ID, this.#firstEvents({ pairing, leg: 0, number: 0 }, {}));
    const check = async (pool: EnginePool, entrant: number): Promise<string[]> => {
      const { name } = pool.spec;
      try {
        const engine = await pool.acquire(game, tellsClock ? clock : null);
        pool.release(engine);
        return warningsOf(name, engine);
      } catch (thrown) {
        if (this.#stopping.signal.aborted) return [];
        const error = asStartFault(thrown);
        if (!(error instanceof EngineFault)) throw error;
        // Any other fault will come again in its games, where the cause is reported.
        if (error.cause !== "start") return [];
        if (this.#pools.length === 2 && opponents === 0)
          throw new UserError(`${name} ${error.message}.`);
        this.#unable.add(entrant);
        return [`${name} ${error.message}. It loses its games.`];
      }
    };
    return (await Promise.all(this.#pools.map(check))).flat();
  }

  /**
   * Plays until all games are over, the test is over, or `stop` is called.
   * @param onGame - Is told of each game as it ends, once it is on the scoreboard.
   * @throws UserError if the machine cannot start any more processes.
   */
  async play(onGame: (played: PlayedGame, number: number) => void): Promise<void> {
    const slots = this.#slots();
    const { signal } = this.#stopping;
    const playInTurn = async (): Promise<void> => {
      for (let next = slots.next(); !next.done && !signal.aborted; next = slots.next()) {
        const { pairing, leg, number } = next.value;
        const played = await this.#playGame(next.value);
        if (signal.aborted) return;
        this.scoreboard.record(pairing, leg, number, played);
        onGame(played, number);
        if (this.scoreboard.isTestOver) void this.stop();
      }
    };
    await Promise.all(Array.from({ length: this.#plan.concurrency }, playInTurn));
  }

  /** Gives up the games in play, which count for nothing, and settles when every engine is gone. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#plan.openings.close(), ...this.#pools.map((pool) => pool.close())]);
  }

  /** Every pairing plays one opening before any plays the next, so the standings are fair at any time. */
  *#slots(): Generator<Slot> {
    const { gamesPerPairing } = this.#plan;
    for (let first = 0, number = 1; first < gamesPerPairing; first += 2) {
      for (const pairing of this.scoreboard.pairings) {
        if (pairing.entrants.every((entrant) => this.#unable.has(entrant))) continue;
        for (let leg = first; leg < Math.min(first + 2, gamesPerPairing); leg++) {
          pairing.legs.push({ gameId: null, outcome: null });
          yield { pairing, leg, number: number++ };
        }
      }
    }
  }

  async #playGame(slot: Slot): Promise<PlayedGame> {
    const { openings, tellsClock, seed } = this.#plan;
    const opening = await openings.at(Math.floor(slot.leg / 2));
    return refereeGame({
      id: String(slot.number),
      log: this.#firstEvents(slot, opening),
      pools: this.#poolsOf(slot),
      tellsClock,
      // It is the same in every pairing, so that no engine's games depend on who else takes part.
      seed: seed === undefined ? seed : seedFor(seed, slot.leg),
      signal: this.#stopping.signal,
    });
  }

  #poolsOf({ pairing, leg }: Slot): BySeat<EnginePool> {
    const [first, second] = seatsOf(pairing, leg);
    return [this.#pools[first] as EnginePool, this.#pools[second] as EnginePool];
  }

  #firstEvents(slot: Slot, opening: OpeningText): GameLog {
    const { rules, clock } = this.#plan;
    const { pairing, leg } = slot;
    const [first, second] = this.#poolsOf(slot).map(({ spec: { name } }) => name) as [
      string,
      string,
    ];
    return createArranged(
      {
        kind: rules.kind,
        rules: rules.settings,
        clock,
        creator: LOCAL_ID,
        players: [
          { name: first, playerId: first },
          { name: second, playerId: second },
        ],
        opening,
        tournament: {
          id: LOCAL_ID,
          round: pairing.round + 1,
          board: pairing.board,
          leg,
          startedAt: this.#startedAt,
        },
        forfeitedBy: null,
      },
      localMoment(),
    );
  }
}

function warningsOf(name: string, { untoldRules, ignoresClock }: RunningEngine): string[] {
  const untold = `${name} cannot be told of these rules, and must know them itself: ${untoldRules.join(", ")}.`;
  return [
    ...(untoldRules.length > 0 ? [untold] : []),
    ...(ignoresClock ? [clockWarning(name)] : []),
  ];
}
