import type { GameKind } from "../game-kind.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import type { RandomEvent } from "./events/random-event.ts";
import { build } from "./options.ts";
import { ConnectFourRules } from "./rules.ts";
import {
  type ConnectFourSettings,
  connectFourSettings,
  RANDOM_EVENTS,
  WIN_CONDITIONS,
} from "./settings.ts";
import type { WinCondition } from "./win/win-condition.ts";

export const connectFour: GameKind<
  ConnectFourSettings,
  "connection" | "board-full",
  "connect-four"
> = {
  kind: "connect-four",
  title: "Connect Four",
  settings: connectFourSettings,
  endings: ["connection", "board-full"],
  colors: ["red", "yellow"],
  playersPickColors: true,
  explorerPlies: 12,

  createRules(settings: ConnectFourSettings): OrRefusal<ConnectFourRules> {
    const { width, height } = settings;
    const conditions = settings.win.map((win) => build<WinCondition>(WIN_CONDITIONS, win));
    const misfit = conditions.find(({ patterns }) =>
      patterns.every((pattern) => pattern.width > width || pattern.rows.length > height),
    );
    if (misfit) {
      return new Refusal(
        "invalid_rules",
        `Nobody could win with ${misfit.description}: it does not fit a ${width}×${height} board. Make it smaller or the board larger.`,
      );
    }
    const events = settings.events.map((options) => ({
      type: options.type,
      chance: options.chance,
      event: build<RandomEvent>(RANDOM_EVENTS, options),
    }));
    return new ConnectFourRules(settings, conditions, events);
  },
};
