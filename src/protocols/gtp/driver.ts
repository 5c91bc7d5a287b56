import { opponentOf } from "../../engine/board.ts";
import { writeBoard } from "../../engine/board-text.ts";
import { type ClockSettings, MS_PER_SECOND } from "../../engine/clock.ts";
import type { Game } from "../../engine/game/game.ts";
import { findKind } from "../../engine/games.ts";
import { assertAccepted, quote } from "../../engine/refusal.ts";
import { mustPass, PASS, type Position, type Rules } from "../../engine/rules.ts";
import { kindNamed, variantOf } from "../../formats/files/dialects.ts";
import { type Driver, EngineFault, type Turn, UnplayableError } from "../driver.ts";
import type { EngineProcess } from "../engine-process.ts";
import { COLORS, SET_POSITION, SET_RULES } from "./vocabulary.ts";

/** GRhino's own extension takes the same arguments as ours. */
const POSITION_COMMANDS = [SET_POSITION, "grhino-setup_board"];
/** The settings that `boardsize` tells. */
const SIZE_SETTINGS = ["size", "width", "height"];
const REPLY_START = /^([=?])\d*(?:\s+|$)(.*)/;

interface Reply {
  readonly isSuccess: boolean;
  readonly text: string;
}

/** Asks a GTP engine for moves, and keeps its board equal to the game's. */
export class GtpDriver implements Driver {
  readonly playsManyGames = true;
  readonly quitCommand = "quit";
  untoldRules: string[] = [];
  ignoresClock = false;
  readonly #process: EngineProcess;
  #commands: Set<string> | undefined;
  /** The position that its board was last set to, and the moves that it has had since, as `play` takes them. */
  #origin = "";
  #played: string[] = [];

  constructor(process: EngineProcess) {
    this.#process = process;
  }

  async newGame({ rules, start }: Game, clock: ClockSettings | null): Promise<void> {
    this.#process.beginTurn();
    const commands = await this.#listCommands();
    if (commands.has(SET_RULES))
      await this.#require(`${SET_RULES} ${rules.kind} ${JSON.stringify(rules.settings)}`);
    else await this.#setStandardRules(rules, commands);
    if (rules.roll && !this.#positionCommand)
      throw new UnplayableError(`cannot be told of random events: it lacks ${SET_POSITION}`);
    await this.#setBoard(rules, start);
    this.ignoresClock = clock !== null && !(await this.#setClock(clock, commands));
  }

  async move({ game, clock }: Turn): Promise<string> {
    const { rules, position } = game;
    if (mustPass(game)) return rules.notation.spell(PASS);
    this.#process.beginTurn();
    const hasPassed = await this.#catchUp(game);
    const color = COLORS[position.turn];
    if (clock && this.#commands?.has("time_left")) {
      const seconds = Math.floor(clock.remainingMs[position.turn] / MS_PER_SECOND);
      await this.#ask(`time_left ${color} ${seconds} ${"perMove" in clock.settings ? 1 : 0}`);
    }
    const move = await this.#command(
      `genmove ${color}`,
      hasPassed ? COLORS[1 - position.turn] : undefined,
    );
    this.#played.push(`${color} ${move.toLowerCase()}`);
    return move;
  }

  get #positionCommand(): string | undefined {
    return POSITION_COMMANDS.find((command) => this.#commands?.has(command));
  }

  async #listCommands(): Promise<Set<string>> {
    if (this.#commands) return this.#commands;
    const { isSuccess, text } = await this.#ask("list_commands");
    this.#commands = new Set(isSuccess ? text.split(/\s+/) : []);
    return this.#commands;
  }

  async #setStandardRules(rules: Rules, commands: ReadonlySet<string>): Promise<void> {
    const { title } = assertAccepted(findKind(rules.kind));
    if (commands.has("list_games")) {
      const games = (await this.#command("list_games")).split("\n");
      const name = games.find((each) => kindNamed(each)?.kind === rules.kind);
      if (name === undefined) throw new UnplayableError(`does not play ${title}`);
      if (commands.has("set_game")) await this.#require(`set_game ${name}`);
    }
    const { width, height } = rules.start.board;
    const knowsSize = width === height && (await this.#setSize(rules));
    this.untoldRules = Object.keys(variantOf(rules) ?? {}).filter(
      (setting) => !knowsSize || !SIZE_SETTINGS.includes(setting),
    );
  }

  /**
   * Some engines say yes to any size and play their usual one, so an unusual size is tried with a move.
   * @returns False if that shows nothing, because the engine takes any move at all.
   */
  async #setSize(rules: Rules): Promise<boolean> {
    const command = `boardsize ${rules.start.board.width}`;
    await this.#require(command);
    if (!SIZE_SETTINGS.some((setting) => setting in (variantOf(rules) ?? {}))) return true;
    await this.#command("clear_board");
    const move = rules.notation.spell(Math.max(...rules.legalMoves(rules.start)));
    if (!(await this.#ask(`play ${COLORS[rules.start.turn]} ${move}`)).isSuccess)
      throw new UnplayableError(
        `says yes to ${quote(command)}, but refuses ${move}, which is a first move on that board`,
      );
    const { width } = rules.start.board;
    const outside = rules.notation.unit === "column" ? width + 1 : `a${width + 1}`;
    return !(await this.#ask(`play ${COLORS[opponentOf(rules.start.turn)]} ${outside}`)).isSuccess;
  }

  /** @returns Whether the engine takes either of the time commands. */
  async #setClock(clock: ClockSettings, commands: ReadonlySet<string>): Promise<boolean> {
    const takes = async (name: string, words: string): Promise<boolean> =>
      commands.has(name) && (await this.#ask(`${name} ${words}`)).isSuccess;
    const [seconds, stones] = "perMove" in clock ? [clock.perMove, 1] : [clock.initial, 0];
    // GTP has whole seconds and no increment, so `time_left` tells the rest before each move.
    const time = `${Math.max(1, Math.floor(seconds))}`;
    return (
      (await takes("time_settings", stones ? `0 ${time} 1` : `${time} 0 0`)) ||
      takes("time_left", `${COLORS[0]} ${time} ${stones}`)
    );
  }

  async #setBoard(rules: Rules, origin: Position): Promise<void> {
    const wanted = positionArguments(origin);
    await this.#command("clear_board");
    if (wanted !== positionArguments(rules.start)) {
      if (!this.#positionCommand)
        throw new UnplayableError(`cannot be given a start position: it lacks ${SET_POSITION}`);
      await this.#command(`${this.#positionCommand} ${wanted}`);
    }
    this.#origin = wanted;
    this.#played = [];
  }

  /** @returns Whether the last move was a pass, which the engine has not been told of. */
  async #catchUp({ rules, start, position, line: whole }: Game): Promise<boolean> {
    // After a random event, moves do not tell where the pieces lie.
    const [origin, line] = rules.roll ? [position, []] : [start, whole];
    const plays = line.flatMap(({ seat, move }, ply) =>
      move === PASS
        ? []
        : {
            text: `${COLORS[seat]} ${rules.notation.spell(move)}`,
            passer: line[ply - 1]?.move === PASS ? COLORS[1 - seat] : undefined,
          },
    );
    const isOnTrack = this.#played.every((text, index) => text === plays[index]?.text);
    if (!isOnTrack || this.#origin !== positionArguments(origin))
      await this.#setBoard(rules, origin);
    for (const { text, passer } of plays.slice(this.#played.length)) {
      await this.#command(`play ${text}`, passer);
      this.#played.push(text);
    }
    return line.at(-1)?.move === PASS;
  }

  /** @param passer - The colour that has just passed. GRhino refuses a pass, so one is sent only to an engine that misses it. */
  async #command(command: string, passer?: string): Promise<string> {
    const { isSuccess, text } = await this.#ask(command);
    if (isSuccess) return text;
    if (passer && (await this.#ask(`play ${passer} pass`)).isSuccess) return this.#command(command);
    throw new EngineFault("protocol", `refused ${quote(command)} with ${quote(text)}`);
  }

  async #require(command: string): Promise<void> {
    const { isSuccess, text } = await this.#ask(command);
    if (!isSuccess) throw new UnplayableError(`refused ${quote(command)} with ${quote(text)}`);
  }

  async #ask(command: string): Promise<Reply> {
    this.#process.send(command);
    let start: RegExpExecArray | null = null;
    // Engines greet and chatter between their replies.
    while (!start) start = REPLY_START.exec(await this.#process.readLine());
    const lines = [start[2]];
    for (
      let line = await this.#process.readLine();
      line !== "";
      line = await this.#process.readLine()
    )
      lines.push(line);
    return { isSuccess: start[1] === "=", text: lines.join("\n").trim() };
  }
}

function positionArguments({ board, turn }: Position): string {
  return `${writeBoard(board).join("")} ${COLORS[turn]}`;
}
