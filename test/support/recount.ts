// The explorer's counts by brute force: whole boards as text, with no hash and no index.
import { expect } from "vitest";
import { Game } from "../../src/library/engine.ts";

export const DEPTHS = { othello: 20, "connect-four": 12 };

const mirror = (rows) => rows.map((row) => row.toReversed());
const turn = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]).reverse());

/** Every way to show the same grid. */
function imagesOf(kind, rows) {
  const turned =
    kind === "othello" ? [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))] : [rows];
  return turned.flatMap((image) => [image, mirror(image)]);
}

const gridOf = ({ width, height }, at) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => at(y * width + x)),
  );

/** A kind's notation, and for each image of its board the cell that each place shows. */
const GEOMETRY = Object.fromEntries(
  Object.keys(DEPTHS).map((kind) => {
    const { start, notation } = Game.create(kind).rules;
    const grid = gridOf(start.board, (cell) => cell);
    const images = imagesOf(kind, grid).map((image) => image.flat());
    const { cells } = start.board;
    const keepingStart = images.filter((image) =>
      image.every((from, to) => cells[from] === cells[to]),
    );
    return [kind, { notation, images, keepingStart }];
  }),
);

/** The same for a position and its images. With `next`, the cell that it fills is marked. */
export function keyOf({ kind, position }, next?) {
  const { cells } = position.board;
  const later = (next?.position ?? position).board.cells;
  const marks = cells.map((owner, cell) =>
    String(owner ?? (later[cell] === null ? "." : "*")).charCodeAt(0),
  );
  const texts = GEOMETRY[kind].images.map((image) =>
    String.fromCharCode(...image.map((cell) => marks[cell])),
  );
  return position.turn + texts.sort()[0];
}

/** The moves under each symmetry that leaves the start as it is. */
export function symmetricLines(kind, moves) {
  if (kind !== "othello") return [moves, moves.map((column) => String(8 - column))];
  const { notation, keepingStart } = GEOMETRY[kind];
  const cells = moves.map((move) => (move === "pass" ? null : notation.read(move)));
  return keepingStart.map((image) =>
    cells.map((cell) => (cell === null ? "pass" : notation.spell(image[cell]))),
  );
}

const noGames = () => ({ games: 0, wins: [0, 0], draws: 0 });

function add(counts, winner) {
  counts.games++;
  if (winner === null) counts.draws++;
  else counts.wins[winner]++;
}

export class Recount {
  readonly kind;
  readonly #positions = new Map();

  /** @param games - Each with its `id`, its `moves` and its `winner`. */
  constructor(kind, games) {
    this.kind = kind;
    for (const { id, moves, winner } of games) {
      let game = Game.create(kind);
      for (let ply = 0; ply <= Math.min(moves.length, DEPTHS[kind]); ply++) {
        const next = moves[ply] === undefined ? undefined : game.play(moves[ply]);
        const key = keyOf(game);
        if (!this.#positions.has(key))
          this.#positions.set(key, {
            total: noGames(),
            moves: new Map(),
            ids: [],
            lines: new Set(),
          });
        const here = this.#positions.get(key);
        add(here.total, winner);
        here.ids.push(id);
        here.lines.add(symmetricLines(kind, moves.slice(0, ply)).map(String).sort()[0]);
        if (!next) break;
        const step = keyOf(game, next);
        if (!here.moves.has(step)) here.moves.set(step, noGames());
        add(here.moves.get(step), winner);
        game = next;
      }
    }
  }

  /** Every order of moves to each position that games have reached by several. */
  get transposed() {
    return [...this.#positions.values()].flatMap(({ lines }) =>
      lines.size > 1 ? [...lines].map((line) => line.split(",")) : [],
    );
  }

  /** The games that reached the position, and the orders of moves by which they did. */
  at(moves) {
    const none = { total: noGames(), moves: new Map(), ids: [], lines: new Set() };
    return this.#positions.get(keyOf(Game.create(this.kind, { moves }))) ?? none;
  }

  /** Holds the explorer's reply for those moves to the recount. */
  check(moves, { moves: played, examples, ...total }) {
    const game = Game.create(this.kind, { moves });
    const expected = this.at(moves);
    expect(total, String(moves)).toEqual(expected.total);
    expect(played, String(moves)).toHaveLength(expected.moves.size);
    const steps = new Map(game.legalMoves.map((move) => [move, keyOf(game, game.play(move))]));
    for (const { move, equivalents, ...counts } of played) {
      const step = steps.get(move);
      expect(counts, `${moves} ${move}`).toEqual(expected.moves.get(step));
      expect([move, ...equivalents]).toEqual(
        game.legalMoves.filter((other) => steps.get(other) === step),
      );
    }
    expect(expected.ids).toEqual(expect.arrayContaining(examples.map(({ id }) => id)));
    expect(examples.length > 0).toBe(total.games > 0);
  }
}

/** A token's finished games with the usual rules and start. */
export async function countedGames(client, kind) {
  const games = [];
  const usual = JSON.stringify(Game.create(kind).rules.settings);
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await client.listGames({
      scope: "mine",
      kind,
      status: "finished",
      include: "moves",
      limit: 100,
      cursor,
    });
    const played = page.games.filter(
      ({ rules, result }) => result.reason !== "aborted" && JSON.stringify(rules) === usual,
    );
    const files = await Promise.all(played.map(({ id }) => client.exportGame(id)));
    for (const [index, { id, moves, result }] of played.entries())
      if (!JSON.parse(files[index]).position) games.push({ id, moves, winner: result.winner });
    cursor = page.next;
  }
  return games;
}

/** Seeded games that keep to a few moves at first, so that they meet and transpose. */
export function meetingGames(kind, count, random) {
  return Array.from({ length: count }, () => {
    let game = Game.create(kind);
    const breadth = random() < 0.7 ? 2 : 10;
    while (!game.result) {
      const choices =
        game.moves.length < DEPTHS[kind] ? game.legalMoves.slice(0, breadth) : game.legalMoves;
      game = game.play(choices[Math.floor(random() * choices.length)]);
    }
    const lines = symmetricLines(kind, game.moves);
    return { moves: lines[Math.floor(random() * lines.length)], winner: game.result.winner };
  });
}
