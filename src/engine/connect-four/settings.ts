import { z } from "zod";
import { Shuffle } from "./events/shuffle.ts";
import { schemasOf } from "./options.ts";
import { Line } from "./win/line.ts";
import { Shape } from "./win/shape.ts";
import { MAX_SIDE } from "./win/win-condition.ts";

/** The registry of ways to win. */
export const WIN_CONDITIONS = [Line, Shape] as const;

/** The registry of random events. */
export const RANDOM_EVENTS = [Shuffle] as const;

const MIN_SIDE = 4;
const MAX_WIN_CONDITIONS = 8;
const MAX_RANDOM_EVENTS = 4;

export const connectFourSettings = z
  .strictObject({
    width: z.int().min(MIN_SIDE).max(MAX_SIDE).default(7),
    height: z.int().min(MIN_SIDE).max(MAX_SIDE).default(6),
    win: z
      .array(z.discriminatedUnion("type", schemasOf(WIN_CONDITIONS)))
      .min(1)
      .max(MAX_WIN_CONDITIONS)
      .default([{ type: "line", length: 4 }])
      .describe("Any one of these wins."),
    events: z
      .array(z.discriminatedUnion("type", schemasOf(RANDOM_EVENTS)))
      .max(MAX_RANDOM_EVENTS)
      .default([])
      .describe("Each flips its coin after every move that does not end the game."),
  })
  .meta({ id: "ConnectFourRules" });

export type ConnectFourSettings = z.output<typeof connectFourSettings>;
