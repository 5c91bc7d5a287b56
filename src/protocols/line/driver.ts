import type { Game } from "../../engine/game/game.ts";
import { readLegalMove } from "../../engine/opening.ts";
import { quote, Refusal } from "../../engine/refusal.ts";
import { type Driver, type DriverOptions, EngineFault, RESIGN, type Turn } from "../driver.ts";
import type { EngineProcess } from "../engine-process.ts";

/** Four letters in a row are in no move but `pass`. */
const WORD = /\p{L}{4}/u;
const ADVICE = "Only moves belong on its standard output";

/** The `line` protocol: the game as JSON on one line, and the move on one line. */
export class LineDriver implements Driver {
  readonly playsManyGames: boolean;
  firstRead: Promise<void> | null | undefined;
  readonly #process: EngineProcess;

  constructor(process: EngineProcess, { reuse }: DriverOptions) {
    this.#process = process;
    this.playsManyGames = reuse;
  }

  /** Each turn's line has the whole game. */
  async newGame(): Promise<void> {}

  async move({ game, json, timeMs }: Turn): Promise<string> {
    // A stray line may come just before the next request or just after. Its fault is the same either way.
    const stray = this.#process.beginTurn().find((line) => line !== "");
    if (stray !== undefined && isAnswer(game, stray))
      throw new EngineFault("protocol", `wrote ${quote(stray)} out of turn. ${ADVICE}`);
    const line = stray ?? (await this.#ask(Object.assign(json(), { timeMs: Math.floor(timeMs) })));
    const isText = WORD.test(line) && line.toLowerCase() !== "pass" && !isAnswer(game, line);
    if (isText) throw new EngineFault("protocol", `wrote ${quote(line)}. ${ADVICE}`);
    return line;
  }

  async #ask(game: object): Promise<string> {
    const request = JSON.stringify(game);
    if (this.firstRead === undefined) this.firstRead = this.#process.sendWatched(request);
    else this.#process.send(request);
    let line = "";
    while (line === "") line = await this.#process.readLine();
    return line;
  }
}

function isAnswer({ rules, position }: Game, line: string): boolean {
  return (
    line.toLowerCase() === RESIGN || !(readLegalMove(rules, position, line) instanceof Refusal)
  );
}
