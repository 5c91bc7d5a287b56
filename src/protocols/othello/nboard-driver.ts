import type { BySeat } from "../../engine/board.ts";
import type { ClockSettings } from "../../engine/clock.ts";
import type { Game } from "../../engine/game/game.ts";
import { othello } from "../../engine/othello/kind.ts";
import { mustPass, PASS } from "../../engine/rules.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import { type Driver, type DriverOptions, type Turn, UnplayableError } from "../driver.ts";
import type { EngineProcess } from "../engine-process.ts";
import { OWN_GREETING, writeNBoardGame } from "./nboard-game.ts";

/** Without a clock an engine needs a depth. At this one, the usual engines are strong and still quick. */
const USUAL_DEPTH = 12;
/** The move's score and time follow after slashes or, from Edax, after spaces. */
const MOVE = /^===\s*([^\s/]*)/;

/** Asks an NBoard engine for moves. Each request has the whole game, so a takeback needs no care. */
export class NBoardDriver implements Driver {
  readonly playsManyGames = true;
  readonly quitCommand = "quit";
  untoldRules: string[] = [];
  readonly #process: EngineProcess;

  readonly #depth: number | undefined;
  #pings = 0;
  #isOurs = false;

  constructor(process: EngineProcess, { depth }: DriverOptions) {
    this.#process = process;
    this.#depth = depth;
    process.send("nboard 2");
  }

  async newGame(game: Game, clock: ClockSettings | null): Promise<void> {
    if (game.rules.kind !== othello.kind)
      throw new UnplayableError(`speaks NBoard, which has no game but ${othello.title}`);
    if (this.#process.beginTurn().includes(OWN_GREETING)) this.#isOurs = true;
    const depth = this.#depth ?? (clock ? undefined : USUAL_DEPTH);
    if (depth !== undefined && this.#pings === 0) this.#process.send(`set depth ${depth}`);
    this.#setGame(game, undefined);
    await this.#synchronise();
    // The protocol has no way to refuse a game, and other engines play the usual one whatever they are sent.
    this.untoldRules = this.#isOurs ? [] : Object.keys(variantOf(game.rules) ?? {});
  }

  async move({ game, clock }: Turn): Promise<string> {
    if (mustPass(game)) return game.rules.notation.spell(PASS);
    this.#process.beginTurn();
    this.#setGame(game, clock?.remainingMs);
    await this.#synchronise();
    this.#process.send("go");
    return this.#read(MOVE);
  }

  /** Edax skips the passes in a game, and so would miss a last one. */
  #setGame(game: Game, remainingMs: BySeat<number> | undefined): void {
    const endsInPass = game.line.at(-1)?.move === PASS;
    const line = endsInPass ? game.line.slice(0, -1) : game.line;
    this.#process.send(`set game ${writeNBoardGame({ ...game, line }, remainingMs)}`);
    if (endsInPass) this.#process.send("move PA");
  }

  /** All that the engine writes before its `pong` is about earlier positions. */
  async #synchronise(): Promise<void> {
    this.#process.send(`ping ${++this.#pings}`);
    while (Number(await this.#read(/^pong\s+(\d+)/)) !== this.#pings);
  }

  async #read(pattern: RegExp): Promise<string> {
    for (;;) {
      const line = await this.#process.readLine();
      this.#isOurs ||= line === OWN_GREETING;
      const found = pattern.exec(line)?.[1];
      if (found !== undefined) return found;
    }
  }
}
