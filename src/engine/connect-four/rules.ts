import { type Board, cellAt, emptyBoard, opponentOf, type Seat, withPieces } from "../board.ts";
import type { Random } from "../random.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import type {
  Move,
  Position,
  RandomEventResult,
  RecordedRandomEvent,
  Result,
  Rules,
  Step,
} from "../rules.ts";
import { ColumnNotation } from "./column-notation.ts";
import type { RandomEvent } from "./events/random-event.ts";
import type { ConnectFourSettings } from "./settings.ts";
import { firstMatchedCell, type Pattern, winsWhenMirrored } from "./win/pattern.ts";
import type { WinCondition } from "./win/win-condition.ts";

/** A random event with its probability. */
interface PossibleEvent {
  readonly type: string;
  readonly chance: number;
  readonly event: RandomEvent;
}

const BOARD_FULL: Result = { winner: null, reason: "board-full" };

/** Connect Four on any board, with any ways to win and any random events. A move is a column. */
export class ConnectFourRules implements Rules<ConnectFourSettings> {
  readonly kind = "connect-four";
  readonly pieceLetters = "RY";
  readonly settings: ConnectFourSettings;
  readonly notation: ColumnNotation;
  readonly start: Position;
  readonly roll?: (position: Position, random: Random) => RandomEventResult[];
  readonly verifyRoll?: (
    position: Position,
    outcomes: readonly RecordedRandomEvent[],
  ) => RandomEventResult[] | null;
  /** A seat has won when its tokens cover any one of these. */
  readonly patterns: readonly Pattern[];
  readonly #conditions: readonly WinCondition[];

  /**
   * @param settings - Checked, with defaults filled in.
   * @param conditions - Any one of them wins.
   * @param events - Each is rolled, in this order, after a move.
   */
  constructor(
    settings: ConnectFourSettings,
    conditions: readonly WinCondition[],
    events: readonly PossibleEvent[],
  ) {
    this.settings = settings;
    this.notation = new ColumnNotation(settings.width);
    this.start = { board: emptyBoard(settings.width, settings.height), turn: 0, result: null };
    this.#conditions = conditions;
    this.patterns = conditions.flatMap(({ patterns }) => patterns);
    if (events.length > 0) {
      this.roll = (position, random) => this.#roll(events, position, random);
      this.verifyRoll = (position, outcomes) => this.#verifyRoll(events, position, outcomes);
    }
  }

  /** A shape that wins only one way round takes the symmetry away. */
  get symmetry(): "mirror" | undefined {
    return winsWhenMirrored(this.patterns) ? "mirror" : undefined;
  }

  setUp(board: Board, turn: Seat): OrRefusal<Position> {
    const floating = board.cells.findIndex(
      (piece, cell) => piece !== null && board.cells[cell + board.width] === null,
    );
    if (floating >= 0) {
      const { x, y } = cellAt(floating, board.width);
      return new Refusal(
        "invalid_position",
        `The token in column ${x}, row ${y} is floating: the cell below it is empty. Rows are given top first.`,
      );
    }
    const result = this.#judge(board);
    if (result?.reason === "connection" && result.winner === null && !this.roll) {
      return new Refusal("invalid_position", "Both players have won, which play cannot lead to.");
    }
    return { board, turn, result };
  }

  legalMoves({ board, result }: Position): Move[] {
    const moves: Move[] = [];
    if (result) return moves;
    for (let column = 0; column < board.width; column++) {
      if (board.cells[column] === null) moves.push(column);
    }
    return moves;
  }

  whyIllegal({ board }: Position, move: Move): string | null {
    return board.cells[move] === null ? null : `Column ${this.notation.spell(move)} is full.`;
  }

  play(before: Position, move: Move): Step {
    const step = this.replay(before, move);
    const { board, turn } = step.position;
    const winning = this.#winThrough(board, before.turn, step.placed);
    const result = winning ? connection(board, before.turn, winning) : drawIfFull(board);
    return result ? { position: { board, turn, result }, placed: step.placed } : step;
  }

  replay({ board: before, turn }: Position, move: Move): Step & { readonly placed: number } {
    let placed = before.cells.length - before.width + move;
    while (placed > move && before.cells[placed] !== null) placed -= before.width;
    const board = withPieces(before, [placed], turn);
    return { position: { board, turn: opponentOf(turn), result: null }, placed };
  }

  #roll(
    events: readonly PossibleEvent[],
    afterMove: Position,
    random: Random,
  ): RandomEventResult[] {
    const happenings: RandomEventResult[] = [];
    let position = afterMove;
    for (const { type, chance, event } of events) {
      if (position.result) break;
      if (random() >= chance) continue;
      const board = event.act(position.board, random);
      position = { board, turn: position.turn, result: this.#judge(board) };
      happenings.push({ type, announcement: event.announcement, position });
    }
    return happenings;
  }

  /** Two events may have one type, so each is tried both as having happened and as not. */
  #verifyRoll(
    [possible, ...later]: readonly PossibleEvent[],
    before: Position,
    outcomes: readonly RecordedRandomEvent[],
  ): RandomEventResult[] | null {
    if (!possible || before.result) return outcomes.length === 0 ? [] : null;
    const { type, chance, event } = possible;
    const board = outcomes[0]?.type === type && chance > 0 ? outcomes[0].board : null;
    if (board && event.canLead(before.board, board)) {
      const position = { board, turn: before.turn, result: this.#judge(board) };
      const rest = this.#verifyRoll(later, position, outcomes.slice(1));
      if (rest) return [{ type, announcement: event.announcement, position }, ...rest];
    }
    return chance < 1 ? this.#verifyRoll(later, before, outcomes) : null;
  }

  /** Judges a board on which either player, or both, may have won. */
  #judge(board: Board): Result | null {
    const first = this.#anyWin(board, 0);
    const second = this.#anyWin(board, 1);
    if (first && second) return connection(board, null, [...first, ...second]);
    if (first) return connection(board, 0, first);
    if (second) return connection(board, 1, second);
    return drawIfFull(board);
  }

  #anyWin(board: Board, seat: Seat): number[] | null {
    const cell = firstMatchedCell(this.patterns, board, seat);
    return cell === null ? null : this.#winThrough(board, seat, cell);
  }

  #winThrough(board: Board, seat: Seat, cell: number): number[] | null {
    for (const condition of this.#conditions) {
      const winning = condition.hasWon(board, seat, cell);
      if (winning) return winning;
    }
    return null;
  }
}

function connection(board: Board, winner: Seat | null, winning: readonly number[]): Result {
  const cells = [...new Set(winning)]
    .sort((a, b) => a - b)
    .map((cell) => cellAt(cell, board.width));
  return { winner, reason: "connection", cells };
}

function drawIfFull(board: Board): Result | null {
  return board.cells.includes(null) ? null : BOARD_FULL;
}
