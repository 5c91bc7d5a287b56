import { quote } from "../../engine/refusal.ts";
import { type Driver, EngineFault, type Turn } from "../driver.ts";
import type { EngineProcess } from "../engine-process.ts";

/** The `line` protocol: the game as JSON on one line, and the move on one line. */
export class LineDriver implements Driver {
  readonly playsManyGames = false;
  readonly #process: EngineProcess;

  constructor(process: EngineProcess) {
    this.#process = process;
  }

  /** Each turn's line has the whole game. */
  async newGame(): Promise<void> {}

  async move({ json, timeMs }: Turn): Promise<string> {
    const stray = this.#process.beginTurn().find((line) => line !== "");
    if (stray !== undefined)
      throw new EngineFault(
        "protocol",
        `wrote ${quote(stray)} out of turn. Only moves belong on its standard output`,
      );
    this.#process.send(JSON.stringify(Object.assign(json(), { timeMs: Math.floor(timeMs) })));
    let line = "";
    while (line === "") line = await this.#process.readLine();
    return line;
  }
}
