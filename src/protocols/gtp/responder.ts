import type { Seat } from "../../engine/board.ts";
import { GAME_KINDS, type KindName } from "../../engine/games.ts";
import { type GameOptions, LocalGame, RulesError } from "../../engine/local-game.ts";
import { mustPass } from "../../engine/rules.ts";
import { drawAscii } from "../../formats/ascii.ts";
import { DIALECTS, kindNamed } from "../../formats/files/dialects.ts";
import { packageVersion } from "../../package-files.ts";
import type { Responder, ResponderOptions } from "../responder.ts";
import { TimeControl } from "./time-control.ts";
import { COLORS, SET_POSITION, SET_RULES } from "./vocabulary.ts";

const COMMAND = /^(?:(\d+)(?: |$))?(\S*) ?(.*)$/;
const PASS = "pass";

/** A command's answer after `?`. */
class Failure extends Error {}

type Handler = (...words: string[]) => string | undefined | Promise<string | undefined>;

/** Our engine's end of GTP. */
export class GtpResponder implements Responder {
  readonly #options: ResponderOptions;
  #game = LocalGame.create(GAME_KINDS[0]?.kind as KindName);
  /** The game before each `play` and `genmove` that stands. */
  #past: LocalGame[] = [];
  #time = new TimeControl();

  readonly #handlers: ReadonlyMap<string, Handler> = new Map(
    Object.entries<Handler>({
      protocol_version: () => "2",
      name: () => "Flipdrop",
      version: packageVersion,
      known_command: (name = "") => String(this.#handlers.has(name)),
      list_commands: () => [...this.#handlers.keys()].join("\n"),
      quit: () => void this.#options.quit(),
      list_games: () =>
        GAME_KINDS.flatMap(({ kind, title }) => [title, ...(DIALECTS[kind]?.gtpNames ?? [])]).join(
          "\n",
        ),
      set_game: (...name) => this.#restart(kindOf(name.join(" ")), {}),
      boardsize: (size) => this.#resize(numberOf(size)),
      clear_board: () => this.#restart(this.#game.kind, { rules: this.#game.rules.settings }),
      // The protocol lets no engine refuse it, and these games have none.
      komi: (points) => void numberOf(points?.replace(/^[+-]/, "")),
      play: (color, move) => this.#play(seatOf(color), move ?? fail("syntax error")),
      genmove: async (color) => this.#generate(seatOf(color), true),
      reg_genmove: async (color) => this.#generate(seatOf(color), false),
      undo: () => {
        this.#game = this.#past.pop() ?? fail("cannot undo");
        return undefined;
      },
      time_settings: (main, period, stones) => {
        this.#time = new TimeControl(numberOf(main), numberOf(period), numberOf(stones));
        return undefined;
      },
      time_left: (color, seconds, stones) =>
        void this.#time.set(seatOf(color), numberOf(seconds), numberOf(stones)),
      final_score: () => this.#finalScore(),
      showboard: () => `\n${drawAscii(this.#game.state).replace(/\n+/g, "\n").trimEnd()}`,
      [SET_RULES]: (kind = "", ...json) =>
        this.#restart(kindOf(kind), { rules: jsonOf(json.join(" ") || "{}") }),
      [SET_POSITION]: (rows = "", color) =>
        this.#restart(this.#game.kind, {
          rules: this.#game.rules.settings,
          position: { rows, turn: seatOf(color) },
        }),
    }),
  );

  constructor(options: ResponderOptions) {
    this.#options = options;
  }

  async handle(line: string): Promise<void> {
    const text = line
      .replace(/#.*/s, "")
      .replace(/(?!\t)\p{Cc}/gu, "")
      .replace(/\s+/g, " ")
      .trim();
    if (text === "") return;
    const [, id = "", name = "", rest = ""] = COMMAND.exec(text) ?? [];
    try {
      const handler = this.#handlers.get(name.toLowerCase()) ?? fail("unknown command");
      this.#options.say(
        `=${id} ${(await handler(...(rest === "" ? [] : rest.split(" ")))) ?? ""}\n`,
      );
    } catch (error) {
      if (!(error instanceof Failure || error instanceof RulesError)) throw error;
      this.#options.say(`?${id} ${error.message}\n`);
    }
  }

  async #restart(kind: KindName, options: GameOptions): Promise<undefined> {
    this.#game = LocalGame.create(kind, options);
    this.#past = [];
    this.#time.reset();
    await this.#options.bot.warmUp(this.#game.rules);
    return undefined;
  }

  async #resize(size: number): Promise<undefined> {
    const { kind, rules } = this.#game;
    const sides = "size" in rules.settings ? { size } : { width: size, height: size };
    return this.#restart(kind, {
      rules: { ...rules.settings, ...sides } as GameOptions["rules"],
    }).catch((error) => {
      throw error instanceof RulesError ? new Failure("unacceptable size") : error;
    });
  }

  /** @returns The game with that side on turn, after any forced pass of the other; else null. */
  #turnOf(seat: Seat): LocalGame | null {
    const game = this.#game;
    if (game.turn === seat) return game;
    return mustPass(game) ? game.play(PASS) : null;
  }

  #play(seat: Seat, move: string): undefined {
    // Some controllers go on passing until both sides have.
    const isIdlePass = move.toLowerCase() === PASS && this.#game.result !== null;
    try {
      this.#advance(
        isIdlePass ? this.#game : (this.#turnOf(seat) ?? fail("illegal move")).play(move),
      );
    } catch (error) {
      throw error instanceof RulesError ? new Failure("illegal move") : error;
    }
  }

  async #generate(seat: Seat, isPlayed: boolean): Promise<string> {
    if (this.#game.result) return PASS;
    const game = this.#turnOf(seat) ?? fail(`it is not ${COLORS[seat]}'s turn`);
    const startedAt = performance.now();
    const move = await this.#options.bot.move(game, this.#time.clockOf(seat));
    if (isPlayed) {
      this.#time.spend(seat, performance.now() - startedAt);
      this.#advance(game.play(move));
    }
    return move === PASS ? PASS : move.toUpperCase();
  }

  #advance(game: LocalGame): void {
    this.#past.push(this.#game);
    this.#game = game;
  }

  #finalScore(): string {
    const { winner, score } = this.#game.result ?? fail("cannot score");
    if (winner === null) return "0";
    return `${"BW"[winner]}+${score ? Math.abs(score[0] - score[1]) : 1}`;
  }
}

function fail(message: string): never {
  throw new Failure(message);
}

function kindOf(name: string): KindName {
  return (kindNamed(name)?.kind as KindName | undefined) ?? fail("unsupported game");
}

function seatOf(word = ""): Seat {
  const color = word.toLowerCase();
  const seat = COLORS.findIndex((each) => each === color || each[0] === color);
  return seat < 0 ? fail("syntax error") : (seat as Seat);
}

function numberOf(word = ""): number {
  return /^\d+(\.\d*)?$/.test(word) ? Number(word) : fail("syntax error");
}

function jsonOf(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    return fail("syntax error");
  }
}
