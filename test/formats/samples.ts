// Small files in the formats that are only read.

/** The board after f5, on one line. */
export const AFTER_F5 = `${"-".repeat(27)}OX------XXX${"-".repeat(26)}`;

/** An Othello Quest record. An entry with a colon is a status, and any other a move. */
export const questGame = (entries, position = {}) => ({
  gtype: "reversi",
  created: "2025-03-04T05:06:07.000Z",
  players: [{ name: "Ann" }, { id: "bo" }],
  position: {
    ...position,
    moves: entries.map((entry) => (entry.includes(":") ? { s: entry } : { m: entry })),
  },
});

/** A ConnectX episode, whose last step gives each agent a status and a reward. */
export function connectXEpisode(columns, statuses = ["DONE", "DONE"], rewards = [1, -1]) {
  const stepAfter = (plies) =>
    [0, 1].map((seat) => ({
      action: plies > 0 && (plies - 1) % 2 === seat ? columns[plies - 1] : 0,
      reward: plies === columns.length ? rewards[seat] : 0,
      status:
        plies === columns.length ? statuses[seat] : plies % 2 === seat ? "ACTIVE" : "INACTIVE",
    }));
  return {
    configuration: { columns: 7, rows: 6, inarow: 4 },
    info: { TeamNames: ["Ann", "Bo"] },
    steps: Array.from({ length: columns.length + 1 }, (_, plies) => stepAfter(plies)),
  };
}

export const READ_ONLY_SAMPLES = {
  csv: ['id,Black,result,moves\n1,"Lee, Ann",0-1,f5d6\n', "Cup\r\nmoves;winner\r\n445;red\r\n"],
  labelled: [
    "f5d6\nBlack: Ann\nBlack disks: 40\nWhite disks: 24\n",
    "Result: 0-1\nMoves: 44\n\nBlack: Bo\n1. f5\n",
  ],
  obf: [`${AFTER_F5} O; D6:+0; F6:-1;\n% next\n${AFTER_F5} O d6c3;\n`, "4 ---- -O*- -*O- ---- *\n"],
  "othello-quest": [
    JSON.stringify({ args: [questGame(["c3", "LOSE:RESIGN"], { startPos: "f5d6" })] }),
    JSON.stringify([questGame(["f5"]), questGame([])]),
  ],
  connectx: [
    JSON.stringify(connectXEpisode([0, 1, 0, 1, 0, 1, 0])),
    JSON.stringify(connectXEpisode([3, null], ["DONE", "TIMEOUT"], [0, null])),
  ],
};
