import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { Bots } from "./service.ts";

export type { Bots } from "./service.ts";

const SWEEP_PAUSE_MS = 500;

/** The server's own opponents. They have no routes: a game's seat names one. */
export function botsFeature(platform: Platform, games: Games): Bots {
  const bots = new Bots(platform, games);
  platform.jobs.start({
    pauseMs: SWEEP_PAUSE_MS,
    failureMessage: "Bots are waiting until the database can be used again",
    run: () => bots.sweep(),
  });
  platform.metrics.gauge(
    "flipdrop_bots_thinking",
    "Bots' turns that this server is working on.",
    () => bots.thinking,
  );
  platform.onClose(() => bots.close());
  return bots;
}
