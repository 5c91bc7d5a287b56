// The peer: a minimal Connect Four on boardgame.io, in memory, with its default settings.
const peer = require("node:module").createRequire(`${process.env.PEER}/`);
const { Server, Origins } = peer("boardgame.io/server");
const { INVALID_MOVE } = peer("boardgame.io/core");

const WIDTH = 7;
const HEIGHT = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function hasWon({ columns, last }) {
  const y = columns[last].length - 1;
  const run = (dx, dy) => {
    let length = 0;
    while (columns[last + (length + 1) * dx]?.[y + (length + 1) * dy] === columns[last][y])
      length++;
    return length;
  };
  return DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}

const game = {
  name: "four",
  setup: () => ({ columns: Array.from({ length: WIDTH }, () => []), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      if (!(G.columns[column]?.length < HEIGHT)) return INVALID_MOVE;
      G.columns[column].push(playerID);
      G.last = column;
    },
  },
  endIf({ G, ctx }) {
    if (G.last !== null && hasWon(G)) return { winner: ctx.currentPlayer };
    if (G.columns.every((column) => column.length === HEIGHT)) return { draw: true };
  },
};

// Its `run` listens on every interface, so the app that it has built is started here instead.
const listener = Server({ games: [game], origins: [Origins.LOCALHOST] }).app.server.listen(
  0,
  "127.0.0.1",
  () => console.log(`http://127.0.0.1:${listener.address().port}`),
);
