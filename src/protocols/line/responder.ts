import { z } from "zod";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import { createRules, GAME_KINDS } from "../../engine/games.ts";
import { assertAccepted, Refusal } from "../../engine/refusal.ts";
import { gameFromJson, shownGameSchema } from "../../formats/api/shown-game.ts";
import { parseRecord } from "../../formats/json/records.ts";
import { UserError } from "../../user-error.ts";
import type { Responder, ResponderOptions } from "../responder.ts";

const turnSchema = shownGameSchema.extend({
  timeMs: z.number().default(Infinity),
  clock: z.object({ initial: z.number().optional(), increment: z.number().default(0) }).nullish(),
});

/** Our engine's end of the `line` protocol. */
export class LineResponder implements Responder {
  readonly #options: ResponderOptions;

  constructor(options: ResponderOptions) {
    this.#options = options;
  }

  async prepare(): Promise<void> {
    for (const { kind } of GAME_KINDS)
      await this.#options.bot.warmUp(assertAccepted(createRules(kind)));
  }

  /** @throws UserError if the line is no unfinished game. The protocol has no other way to say so. */
  async handle(line: string): Promise<void> {
    if (line.trim() === "") return;
    const turn = orUserError(parseRecord(line, turnSchema));
    const game = orUserError(gameFromJson(turn));
    if (game.result) throw new UserError("The game is over, so there is no move to make.");
    const { initial, increment = 0 } = turn.clock ?? {};
    const incrementMs = initial === undefined ? null : increment * MS_PER_SECOND;
    this.#options.say(await this.#options.bot.move(game, { leftMs: turn.timeMs, incrementMs }));
  }
}

function orUserError<T>(answer: T | Refusal): T {
  if (answer instanceof Refusal) throw new UserError(answer.detail);
  return answer;
}
