import { MS_PER_SECOND } from "../../engine/clock.ts";
import { LocalGame, RulesError } from "../../engine/local-game.ts";
import { othello } from "../../engine/othello/kind.ts";
import { mustPass, PASS } from "../../engine/rules.ts";
import { boundsOf } from "../../search/generic/scores.ts";
import { LEVELS } from "../../search/othello/levels.ts";
import { type Analysis, MAX_LEVEL, MIN_LEVEL } from "../../search/searcher.ts";
import type { Responder, ResponderOptions } from "../responder.ts";
import { NBoardClocks } from "./nboard-clocks.ts";
import { OWN_GREETING, readNBoardGame } from "./nboard-game.ts";

const COMMAND = /^\s*(set\s+\S+|\S+)\s*(.*)$/i;
/** The commands by which the window says that it has moved on. */
const INTERRUPTION = /^\s*(ping|quit)\b/i;
/** A search is not interrupted before this, so that commands which are piped in at once get real answers. */
const FIRST_LOOK_MS = 200;
/** Each round of hints has this many times the last one's time. */
const ROUND_GROWTH = 3;
/** How many moves' time a whole game's analysis may take. */
const GAME_ANALYSIS_MOVES = 10;
const PROVEN_DEPTH = "100%";

/** Our engine's end of the NBoard protocol, version 2. */
export class NBoardResponder implements Responder {
  readonly #options: ResponderOptions;
  /** Null after a game or a move that could not be read, so that no answer is about another position. */
  #game: LocalGame | null = LocalGame.create(othello.kind);
  #clocks = new NBoardClocks();
  #level = MAX_LEVEL;
  /** The interruptions that have arrived, and have not had their turn. */
  #interruptions = 0;
  #mayStop = false;

  constructor(options: ResponderOptions) {
    this.#options = options;
  }

  preview(line: string): void {
    if (!INTERRUPTION.test(line)) return;
    this.#interruptions++;
    if (this.#mayStop) this.#options.bot.search.stop();
  }

  async handle(line: string): Promise<void> {
    if (INTERRUPTION.test(line)) this.#interruptions--;
    const [, name = "", argument = ""] = COMMAND.exec(line.trim()) ?? [];
    try {
      await this.#run(name.toLowerCase().replace(/\s+/, " "), argument);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#game = null;
      this.#options.say(`status ${error.message}`);
    }
  }

  /** The protocol has an engine ignore what it does not know. */
  async #run(name: string, argument: string): Promise<void> {
    const { bot, say, quit } = this.#options;
    switch (name) {
      case "nboard":
        return say(OWN_GREETING);
      case "set depth":
        this.#level = levelForDepth(Number(argument));
        return;
      case "set game":
        this.#game = readNBoardGame(argument);
        this.#clocks = new NBoardClocks(argument);
        return bot.warmUp(this.#game.rules);
      case "move":
        return this.#move(argument);
      case "ping":
        return say(`pong ${argument}`.trim());
      case "go":
        return this.#think((game) => this.#go(game));
      case "hint":
        return this.#think((game) => this.#hint(game, Number(argument) || 1));
      case "analyze":
        return this.#think((game) => this.#analyse(game));
      case "learn":
        return say("learned");
      case "quit":
        return quit();
    }
  }

  /** A forced pass may be sent, or left out. */
  #move(text: string): void {
    if (!this.#game) return;
    const [move = ""] = text.split(/[\s/]/, 1);
    const isPassLeftOut = mustPass(this.#game) && this.#game.rules.notation.read(move) !== PASS;
    const before = isPassLeftOut ? this.#game.play("pass") : this.#game;
    this.#game = before.play(move);
    this.#clocks.charge(before.position.turn, text);
  }

  get #isInterrupted(): boolean {
    return this.#mayStop && this.#interruptions > 0;
  }

  async #think(work: (game: LocalGame) => Promise<void>): Promise<void> {
    const { bot, say } = this.#options;
    const game = this.#game;
    if (!game) return say("status There is no game, since the last could not be read.");
    await bot.warmUp(game.rules);
    const firstLook = setTimeout(() => {
      this.#mayStop = true;
      if (this.#isInterrupted) bot.search.stop();
    }, FIRST_LOOK_MS);
    say("status Thinking");
    await work(game);
    say("status");
    clearTimeout(firstLook);
    this.#mayStop = false;
  }

  async #go(game: LocalGame): Promise<void> {
    const { bot, say } = this.#options;
    if (game.turn === null) return say("=== PA");
    const startedAt = performance.now();
    const move = await bot.move(game, this.#clocks.clockOf(game.turn), this.#level);
    this.#clocks.think(game.turn, performance.now() - startedAt);
    say(`=== ${squareOf(move)}//${secondsSince(startedAt)}`);
  }

  async #hint(game: LocalGame, count: number): Promise<void> {
    const { bot, say } = this.#options;
    if (game.result) return;
    const startedAt = performance.now();
    let nodes = 0;
    for (let roundMs = FIRST_LOOK_MS, depth = 0; !this.#isInterrupted; roundMs *= ROUND_GROWTH) {
      const leftMs = startedAt + bot.maxTimeMs - performance.now();
      const found = await bot.search
        .setPosition(game)
        .go({ timeMs: Math.min(roundMs, leftMs), all: count > 1 });
      nodes += found.nodes;
      // A round that was cut short may know less than the one before.
      if (found.depth >= depth) for (const hint of hintsOf(found, count)) say(hint);
      depth = Math.max(depth, found.depth);
      say(`nodestats ${nodes} ${secondsSince(startedAt)}`);
      if (roundMs >= leftMs || (found.moves ?? [found]).every(({ exact }) => exact)) return;
    }
  }

  /** Works back from the end, so that each position's proof is in the table for the one before. */
  async #analyse(whole: LocalGame): Promise<void> {
    const { bot, say } = this.#options;
    const dueAt = performance.now() + GAME_ANALYSIS_MOVES * bot.maxTimeMs;
    for (let ply = whole.moves.length; ply >= 0 && !this.#isInterrupted; ply--) {
      const game = whole.atPly(ply);
      const timeMs = Math.min((dueAt - performance.now()) / (ply + 1), bot.maxTimeMs);
      const score = game.result
        ? boundsOf(game.rules, game.position).lower
        : (await bot.search.setPosition(game).go({ timeMs })).score;
      // The window's graph is from Black's side.
      say(`analysis ${ply} ${(game.position.turn === 0 ? score : 0 - score).toFixed(2)}`);
    }
  }
}

/** The strongest level that looks no further ahead, and beyond the last such the strongest of all. */
function levelForDepth(depth: number): number {
  const limited = LEVELS.slice(0, -1);
  if (!limited.some((level) => level.depth >= depth)) return MAX_LEVEL;
  return (
    MIN_LEVEL +
    Math.max(
      0,
      limited.findLastIndex((level) => level.depth <= depth),
    )
  );
}

function hintsOf(
  { best, score, exact, depth, line, moves }: Analysis<string>,
  count: number,
): string[] {
  return (moves ?? [{ move: best, score, exact }]).slice(0, count).map((scored) => {
    const variation = (scored.move === best ? line : [scored.move]).map(squareOf).join("");
    return `search ${variation} ${scored.score.toFixed(2)} 0 ${scored.exact ? PROVEN_DEPTH : depth}`;
  });
}

function squareOf(move: string): string {
  return move === "pass" ? "PA" : move.toUpperCase();
}

function secondsSince(startedAt: number): string {
  return ((performance.now() - startedAt) / MS_PER_SECOND).toFixed(2);
}
