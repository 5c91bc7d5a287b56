import { MS_PER_SECOND } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";
import { MAX_LEVEL } from "../search/searcher.ts";
import { ownClock, type Reserve, shareOfClockMs } from "../search/thinking-time.ts";
import type { Bot } from "./bot.ts";
import type { Driver, Turn } from "./driver.ts";

const NO_RESERVE: Reserve = { onceMs: 0, perMoveMs: 0 };

/** Drives one of our own levels, which needs no process. */
export class LevelDriver implements Driver {
  readonly playsManyGames = true;
  readonly #bot: Bot;

  constructor(bot: Bot) {
    this.#bot = bot;
  }

  newGame({ rules }: Game): Promise<void> {
    return this.#bot.warmUp(rules);
  }

  move({ game, clock, timeMs, seed }: Turn): Promise<string> {
    if (!clock) return this.#bot.move(game, { leftMs: timeMs, incrementMs: null }, MAX_LEVEL, seed);
    const { settings } = clock;
    if (seed === undefined) return this.#bot.move(game, ownClock(settings, timeMs));
    // Clocks read differently from run to run, so every move gets the share that a first move would.
    const fullMs = ("perMove" in settings ? settings.perMove : settings.initial) * MS_PER_SECOND;
    const leftMs = shareOfClockMs(game.rules.start, ownClock(settings, fullMs), NO_RESERVE);
    return this.#bot.move(game, { leftMs, incrementMs: null }, MAX_LEVEL, seed);
  }
}
