import { pointsOf } from "../../competition/contest.ts";
import { estimateElo } from "../../competition/elo.ts";
import { standingsOf } from "../../competition/standings.ts";
import { SEATS } from "../../engine/board.ts";
import { nameOf } from "../../engine/players.ts";
import { writePoints } from "../../formats/files/scoresheet.ts";
import { faultLines } from "../engine-pools.ts";
import { printable, say } from "../output/output.ts";
import { ProgressBar } from "../output/progress-bar.ts";
import type { MatchPlan } from "./plan.ts";
import type { PlayedGame } from "./referee.ts";
import { scoreText } from "./report-text.ts";
import type { Scoreboard } from "./scoreboard.ts";

const REDRAW_MS = 200;

/** Shows a match as it goes: on a terminal as one line that changes, and elsewhere as a line for each game. */
export class MatchProgress {
  readonly #plan: MatchPlan;
  readonly #scoreboard: Scoreboard;
  readonly #bar = new ProgressBar(process.stdout);
  readonly #timer: ReturnType<typeof setInterval> | undefined;
  #drawnAt = -1;

  constructor(plan: MatchPlan, scoreboard: Scoreboard) {
    this.#plan = plan;
    this.#scoreboard = scoreboard;
    if (!process.stdout.isTTY) return;
    this.#draw();
    this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  /** Tells of a game that has ended. */
  add({ game, log, fault }: PlayedGame, number: number): void {
    if (!fault && this.#timer) return;
    const names = SEATS.map((seat) => nameOf(game.players[seat], seat));
    this.#bar.clear();
    say(`Game ${number}: ${names.join(" v ")}, ${writePoints(game, log)}`);
    if (fault)
      say(...faultLines(names[fault.seat] as string, fault.error).map((line) => `  ${line}`));
  }

  /** Leaves the terminal's line empty for the report. */
  close(): void {
    clearInterval(this.#timer);
    this.#bar.clear();
  }

  #draw(): void {
    const { games, pairings, sprt } = this.#scoreboard;
    if (games === this.#drawnAt) return;
    this.#drawnAt = games;
    const total = pairings.length * this.#plan.gamesPerPairing;
    if (sprt)
      this.#bar.show(
        Math.max(sprt.llr / sprt.upper, sprt.llr / sprt.lower),
        `${games}  LLR ${sprt.llr.toFixed(2)}  ${this.#standing()}`,
      );
    else this.#bar.show(games / total, `${games}/${total}  ${this.#standing()}`);
  }

  #standing(): string {
    const {
      contest,
      pairings: [duel, ...others],
    } = this.#scoreboard;
    if (duel && others.length === 0) {
      const elo = estimateElo(duel.pairs);
      const spread = elo ? (elo.high - elo.low) / 2 : Infinity;
      return (
        scoreText(pointsOf(duel)) +
        (elo && Number.isFinite(spread)
          ? `  Elo ${Math.round(elo.value)} ±${Math.round(spread)}`
          : "")
      );
    }
    return printable(
      standingsOf(contest)
        .map(({ entrant, points }) => `${this.#plan.engines[entrant]?.name} ${points}`)
        .join(", "),
    );
  }
}
