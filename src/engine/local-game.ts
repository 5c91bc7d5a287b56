// A game with no server: what `flipdrop/engine` hands out, and what the engine protocols keep.
import type { Board, BySeat, Seat } from "./board.ts";
import { createGame } from "./game/create.ts";
import { decide } from "./game/decide.ts";
import type { GameLog, Moment } from "./game/events.ts";
import { evolve, replay } from "./game/evolve.ts";
import type { Game } from "./game/game.ts";
import type { KindName, RulesOptions } from "./games.ts";
import { label } from "./label.ts";
import { type OpeningText, spellLegalMoves } from "./opening.ts";
import { nameOf } from "./players.ts";
import type { Random } from "./random.ts";
import { invalidField, type OrRefusal, Refusal, type RefusalCode } from "./refusal.ts";
import type { Position, Result, Rules } from "./rules.ts";

/** The id of every such game, and of the player who holds both its seats. */
export const LOCAL_ID = "local";

/** The rules, or the reader or writer of a file, said no. The message names the cause. */
export class RulesError extends Error {
  override readonly name = "RulesError";
  /** As in the API's errors, such as `illegal_move`. */
  readonly code: RefusalCode;

  constructor({ code, detail }: Pick<Refusal, "code" | "detail">) {
    super(detail);
    this.code = code;
  }
}

/** @throws RulesError if the answer is a refusal. */
export function orRulesError<T>(answer: OrRefusal<T>): T {
  if (answer instanceof Refusal) throw new RulesError(answer);
  return answer;
}

/** @returns The present, for a game that knows no downtime. */
export function localMoment(): Moment {
  const at = Date.now();
  return { at, clockAt: at };
}

/** How a game is set up. Each field is as the API takes it. */
export interface GameOptions<Kind extends KindName = KindName> extends OpeningText {
  readonly rules?: RulesOptions<Kind> | undefined;
  readonly names?: BySeat<string> | undefined;
}

/** A game at one moment. It never changes: a move gives a new one, so any number can share a past. */
export class LocalGame {
  /** @internal */
  readonly state: Game;
  /** @internal */
  readonly log: GameLog;

  private constructor(state: Game, log: GameLog) {
    this.state = state;
    this.log = log;
  }

  /** @throws RulesError if the rules, the position, the moves or a name cannot be. */
  static create<Kind extends KindName>(
    kind: Kind,
    { rules, position, moves, names, ...others }: GameOptions<Kind> = {},
  ): LocalGame {
    for (const other of Object.keys(others))
      throw new RulesError(
        invalidField(other, "There is no such option. A game's own go in rules."),
      );
    const players =
      names && ([{ name: readName(names[0]) }, { name: readName(names[1]) }] as const);
    const request = { kind, rules, position, moves, players };
    return LocalGame.fromLog(orRulesError(createGame(request, LOCAL_ID, localMoment())));
  }

  /** @internal */
  static fromLog(log: GameLog, state: Game = replay(LOCAL_ID, log)): LocalGame {
    return new LocalGame(state, log);
  }

  get kind(): KindName {
    return this.state.rules.kind as KindName;
  }

  /** Its rules, which play numbered moves on bare positions, for a search of your own. */
  get rules(): Rules {
    return this.state.rules;
  }

  get position(): Position {
    return this.state.position;
  }

  /** A copy, since games share their boards. */
  get board(): Board {
    const { board } = this.state.position;
    return { ...board, cells: [...board.cells] };
  }

  /** The seat that must move; null once the game is over. */
  get turn(): Seat | null {
    return this.state.result ? null : this.state.position.turn;
  }

  get result(): Result | null {
    return this.state.result;
  }

  /** The pieces of each seat, in a game that counts them. */
  get score(): BySeat<number> | undefined {
    return this.rules.score?.(this.position);
  }

  get names(): BySeat<string> {
    const { players } = this.state;
    return [nameOf(players[0], 0), nameOf(players[1], 1)];
  }

  /** The moves and passes so far. */
  get moves(): string[] {
    return this.state.line.map(({ move }) => this.rules.notation.spell(move));
  }

  /** Only `pass` if the mover must pass, and none once the game is over. */
  get legalMoves(): string[] {
    return this.result ? [] : spellLegalMoves(this.rules, this.position);
  }

  /**
   * @param move - As a person might type it, such as `d3`, `4` or `pass`.
   * @param random - Rolls any random events.
   * @returns The game after it.
   * @throws RulesError if the move is illegal, or the game is over.
   */
  play(move: string | number, random: Random = Math.random): LocalGame {
    const command = { type: "move", move: String(move), seats: [this.position.turn] } as const;
    const events = orRulesError(decide(this.state, command, localMoment(), random));
    return new LocalGame(events.reduce(evolve, this.state), [...this.log, ...events]);
  }

  /**
   * @param ply - From 0 to the length of `moves`.
   * @returns The game as it was after that many moves and passes, ready to be played on.
   * @throws RangeError if there is no such ply.
   */
  atPly(ply: number): LocalGame {
    const { line } = this.state;
    if (!Number.isInteger(ply) || ply < 0 || ply > line.length)
      throw new RangeError(`There is no ply ${ply}. Give one from 0 to ${line.length}.`);
    return LocalGame.fromLog([this.log[0], ...line.slice(0, ply)]);
  }
}

function readName(name: string): string {
  const { data, error } = label.safeParse(name);
  return orRulesError(data ?? invalidField("names", `${error?.issues[0]?.message}.`));
}
