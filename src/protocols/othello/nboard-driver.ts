import type { Game } from "../../engine/game/game.ts";
import { othello } from "../../engine/othello/kind.ts";
import { mustPass, PASS } from "../../engine/rules.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import { type Driver, type Turn, UnplayableError } from "../driver.ts";
import type { EngineProcess } from "../engine-process.ts";
import type { ProgramSpec } from "../engine-spec.ts";
import { OWN_GREETING, writeNBoardGame } from "./nboard-game.ts";

/** The protocol requires a depth. At this one, the usual engines are strong and still quick. */
const USUAL_DEPTH = 12;
/** The move's score and time follow after slashes or, from Edax, after spaces. */
const MOVE = /^===\s*([^\s/]*)/;

/** Asks an NBoard engine for moves. Each request has the whole game, so a takeback needs no care. */
export class NBoardDriver implements Driver {
  readonly playsManyGames = true;
  readonly quitCommand = "quit";
  untoldRules: string[] = [];
  readonly #process: EngineProcess;

  #pings = 0;
  #isOurs = false;

  constructor(process: EngineProcess, { depth = USUAL_DEPTH }: ProgramSpec) {
    this.#process = process;
    process.send("nboard 2");
    process.send(`set depth ${depth}`);
  }

  async newGame(game: Game): Promise<void> {
    if (game.rules.kind !== othello.kind)
      throw new UnplayableError(`speaks NBoard, which has no game but ${othello.title}`);
    if (this.#process.beginTurn().includes(OWN_GREETING)) this.#isOurs = true;
    this.#process.send(`set game ${writeNBoardGame(game, undefined)}`);
    await this.#synchronise();
    // The protocol has no way to refuse a game, and other engines play the usual one whatever they are sent.
    this.untoldRules = this.#isOurs ? [] : Object.keys(variantOf(game.rules) ?? {});
  }

  async move({ game, clock }: Turn): Promise<string> {
    if (mustPass(game)) return game.rules.notation.spell(PASS);
    this.#process.beginTurn();
    this.#process.send(`set game ${writeNBoardGame(game, clock?.remainingMs)}`);
    await this.#synchronise();
    this.#process.send("go");
    return this.#read(MOVE);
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
