import type { Game } from "../engine/game/game.ts";
import { ownClock } from "../search/thinking-time.ts";
import type { Bot } from "./bot.ts";
import type { Driver, Turn } from "./driver.ts";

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

  move({ game, clock, timeMs }: Turn): Promise<string> {
    return this.#bot.move(
      game,
      clock ? ownClock(clock.settings, timeMs) : { leftMs: timeMs, incrementMs: null },
    );
  }
}
