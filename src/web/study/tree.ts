// A study: a tree of variations, and its text in an address.
import type { Seat, Game as ShownGame } from "flipdrop/client";
import { Game, type GameOptions, type Kind, toApiGame } from "flipdrop/engine";
import { GAMES } from "../games.ts";
import { moveText, positionText, type StudyFields } from "../study-link.ts";
import { PASS } from "../words.ts";

/** Far more than a study by hand has, and its address is still one that browsers take. */
export const MAX_MOVES = 3000;
const WIDEST_IN_ONE_DIGIT = 9;
const TOKEN = /[()]|[^().\s]+/g;
/** Under this roll, only a random event that is certain takes place. */
const UNLUCKY = (): number => 1 - Number.EPSILON;

/** A position of a study. */
export class StudyNode {
  readonly game: Game;
  /** The same as the boards take it. */
  readonly shown: ShownGame;
  readonly parent: StudyNode | null;
  /** The first goes on with this line, and the others are variations. */
  readonly children: StudyNode[] = [];
  /** The child that was last visited, which a step forward returns to. */
  visited: StudyNode | undefined;

  constructor(game: Game, parent: StudyNode | null = null, lastMove?: ShownGame["lastMove"]) {
    const shown = toApiGame(game) as ShownGame;
    const { colors, playersPickColors } = GAMES[game.kind];
    if (playersPickColors) for (const player of shown.players) player.color = colors[player.seat];
    this.game = game;
    this.parent = parent;
    this.shown = {
      ...shown,
      ply: parent ? parent.shown.ply + 1 : 0,
      lastMove: lastMove ?? shown.lastMove,
    };
  }

  get move(): string {
    return this.shown.lastMove?.move ?? "";
  }

  /** The board and the side to move. */
  get position(): string {
    return positionText(this.shown.board, this.game.position.turn);
  }

  /** The nodes from the start to this one. */
  get path(): StudyNode[] {
    return [...(this.parent?.path ?? []), this];
  }

  /** The moves that lead here. Other programs expect no passes. Columns of two digits need a space between them. */
  get transcript(): string {
    const moves = this.path.slice(1).flatMap(({ move }) => (move === PASS ? [] : move));
    return moves.join(this.shown.board.width > WIDEST_IN_ONE_DIGIT ? " " : "");
  }

  get root(): StudyNode {
    return this.parent?.root ?? this;
  }

  get next(): StudyNode | undefined {
    return this.visited ?? this.children[0];
  }

  /** Where stepping forward ends. */
  get last(): StudyNode {
    return this.next?.last ?? this;
  }

  /** Where the main line from here ends. */
  get mainEnd(): StudyNode {
    return this.children[0]?.mainEnd ?? this;
  }

  /** How many moves follow it, in all variations. */
  get size(): number {
    return this.children.reduce((sum, child) => sum + 1 + child.size, 0);
  }

  /**
   * @returns The child that the move leads to, which is added if it is new. Only then are random events rolled.
   * @throws RulesError if the move is illegal.
   */
  play(move: string): StudyNode {
    return this.children.find((child) => child.move === move) ?? this.#add(this.#after(move));
  }

  /**
   * @param text - From `moveText`.
   * @throws RulesError if the move is illegal, or its cells are no position.
   */
  replay(text: string): StudyNode {
    const [move = "", cells] = text.split("_");
    const played = this.#after(move, UNLUCKY);
    if (cells === undefined) return this.#add(played);
    const { kind, rules, position } = played;
    const lastMove = toApiGame(played).lastMove as NonNullable<ShownGame["lastMove"]>;
    return this.#add(
      startAt(kind, { rules: rules.settings, position: { rows: cells, turn: position.turn } }),
      { ...lastMove, announcements: ["A random event followed."] },
    );
  }

  /**
   * @param text - From `moveText`.
   * @returns The child with that text, which is added if it is new.
   */
  follow(text: string): StudyNode {
    return this.children.find(({ shown }) => moveText(shown) === text) ?? this.replay(text);
  }

  /** Adds the moves that follow another node of the same position. */
  merge(other: StudyNode): void {
    for (const child of other.children) this.follow(moveText(child.shown)).merge(child);
  }

  /** Has each step forward from the start lead here. */
  visit(): void {
    if (this.parent) this.parent.visited = this;
    this.parent?.visit();
  }

  /** Makes the line through this node the main one. */
  promote(): void {
    const siblings = this.parent?.children ?? [];
    siblings.unshift(...siblings.splice(siblings.indexOf(this), 1));
    this.parent?.promote();
  }

  /** Takes this node and all after it out of the study. */
  remove(): void {
    if (!this.parent) return;
    this.parent.children.splice(this.parent.children.indexOf(this), 1);
    this.parent.visited = undefined;
  }

  /** Here a forced pass is a step of its own, even under rules that make it at once. */
  #after(move: string, random?: () => number): Game {
    const plies = this.game.moves.length + 1;
    const after = this.game.play(move, random);
    return after.moves.length > plies ? after.atPly(plies) : after;
  }

  #add(game: Game, lastMove?: ShownGame["lastMove"]): StudyNode {
    const child = new StudyNode(game, this, lastMove);
    this.children.push(child);
    return child;
  }
}

/** @throws RulesError if there is no such game. */
export function startAt(kind: Kind, options: GameOptions = {}): Game {
  return Game.create(kind, options).atPly(0);
}

/** @returns The last node of a study whose only line is the game. */
export function studyOf(game: Game): StudyNode {
  return addLine(new StudyNode(game.atPly(0)), game);
}

/**
 * @param game - Begins where the study does.
 * @returns The node of its last move. The moves that the study lacks are added.
 */
export function addLine(root: StudyNode, game: Game): StudyNode {
  const textAt = (move: string, ply: number): string =>
    game.rules.roll ? moveText(toApiGame(game.atPly(ply + 1)) as ShownGame) : move;
  return game.moves.map(textAt).reduce((node, text) => node.follow(text), root);
}

/**
 * @returns The node that the address shows.
 * @throws Error that says what is wrong with the address.
 */
export function readStudy(fields: URLSearchParams): StudyNode {
  const kind = (fields.get("study") || Object.keys(GAMES)[0]) as Kind;
  const [rows, mover] = fields.get("position")?.split(" ") ?? [];
  const position = rows === undefined ? undefined : { rows, turn: (mover === "O" ? 1 : 0) as Seat };
  const nodes = [
    new StudyNode(startAt(kind, { rules: JSON.parse(fields.get("rules") ?? "{}"), position })),
  ];
  const resumptions: StudyNode[] = [];
  let [node] = nodes as [StudyNode];
  for (const token of fields.get("moves")?.match(TOKEN) ?? []) {
    if (token === "(") resumptions.push(node);
    const next =
      token === "(" ? node.parent : token === ")" ? resumptions.pop() : node.replay(token);
    if (!next) throw new Error("Its variations do not fit together.");
    if (next.parent === node && token !== ")" && nodes.push(next) - 1 > MAX_MOVES)
      throw new Error(`It has over ${MAX_MOVES} moves.`);
    node = next;
  }
  return nodes[Number(fields.get("at") ?? Number.NaN)] ?? node;
}

/** @returns The fields of the address that shows this node. What is usual is left out. */
export function writeStudy(current: StudyNode): StudyFields {
  const { root } = current;
  const { kind, rules } = root.game;
  const order = [root];
  const write = (node: StudyNode): string => {
    order.push(node);
    return moveText(node.shown);
  };
  const lineAfter = ({ children: [main, ...others] }: StudyNode, lead: string): string => {
    if (!main) return "";
    const first = lead + write(main);
    const variations = others.map((other) => `(${write(other)}${lineAfter(other, ".")})`).join("");
    return first + variations + lineAfter(main, variations ? "" : ".");
  };
  const moves = lineAfter(root, "");
  return {
    kind,
    rules:
      JSON.stringify(rules.settings) === JSON.stringify(Game.create(kind).rules.settings)
        ? undefined
        : rules.settings,
    position: hasUsualStart(root) ? undefined : root.position,
    moves,
    at: order.indexOf(current),
  };
}

/** @returns Whether the study begins where its rules do. */
export function hasUsualStart({ root }: StudyNode): boolean {
  const { kind, rules } = root.game;
  return root.position === new StudyNode(startAt(kind, { rules: rules.settings })).position;
}
