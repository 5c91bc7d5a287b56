// Tie-breaks of small events, with the sums that the rules give.
import { describe, expect, it } from "vitest";
import { PRESENT } from "../../src/competition/contest.ts";
import { standingsOf } from "../../src/competition/standings.ts";

/** A round is its boards with commas between: `AB 40` is 40-24, `AB +` and `AB -` are forfeits, and `A` has the bye. */
function event(format, rounds, entrants = {}) {
  const seedOf = (letter) => (letter ? letter.charCodeAt(0) - "A".charCodeAt(0) : null);
  const outcomeOf = (result) => {
    if (result === "+" || result === "-")
      return { winner: Number(result === "-"), forfeit: "absence" };
    const discs = Number(result);
    return { winner: discs === 32 ? null : Number(discs < 32), score: [discs, 64 - discs] };
  };
  const matchOf = (board) => {
    const [[first, second], result] = board.trim().split(" ");
    const legs = result ? [{ gameId: null, outcome: outcomeOf(result) }] : [];
    return { entrants: [seedOf(first), seedOf(second)], legs };
  };
  const letters = [...new Set(rounds.join("").match(/[A-Z]/g))].sort();
  return {
    format,
    gamesPerPairing: 1,
    entrants: letters.map((letter) => ({ ...PRESENT, ...entrants[letter] })),
    rounds: rounds.map((round) => round.split(",").map(matchOf)),
  };
}

function tableOf(contest, tiebreaks) {
  const rows = standingsOf(contest, { tiebreaks, discs: 64 });
  return Object.fromEntries(
    rows.map((row) => ["ABCDEF"[row.entrant], { ...row, ...row.tiebreaks }]),
  );
}

describe("a Swiss with a bye, a half point, a forfeit and a withdrawal", () => {
  // A has 3 points, B 1, C 2 and D 1. E has none, and for their opponents a draw in each of rounds 2 and 3.
  const contest = event("swiss", ["AC 40, BE 50, D", "BA 20, CD +", "AD 33, CB 34"], {
    E: { leftAt: 1 },
  });
  const withHalf = event("swiss", ["AC 40, BE 50, D", "BA 20, CD +", "AB 33, C"], {
    D: { halfPoints: [3] },
    E: { leftAt: 1 },
  });
  const rows = tableOf(contest, ["brightwell", "discs", "wins"]);

  it("counts an entrant's own unplayed rounds as games against their own points", () => {
    expect(rows.D).toMatchObject({ points: 1, buchholz: 1 + 1 + 3, sonnebornBerger: 1, wins: 1 });
    expect(rows.C).toMatchObject({ points: 2, buchholz: 3 + 2 + 1, sonnebornBerger: 2 + 1 });
    expect(tableOf(withHalf, []).D).toMatchObject({
      points: 1.5,
      buchholz: 4.5,
      sonnebornBerger: 2.25,
    });
  });

  it("counts an opponent's rounds after their withdrawal as draws", () => {
    expect(rows.B).toMatchObject({ points: 1, buchholz: 1 + 3 + 2, sonnebornBerger: 1 });
  });

  it("gives Brightwell's quotient 32 discs and one's own points for a bye or a withdrawn opponent", () => {
    expect(rows.A).toMatchObject({ discs: 40 + 44 + 33, brightwell: 117 + 6 * (2 + 1 + 1) });
    expect(rows.B).toMatchObject({
      discs: 50 + 20 + 30,
      brightwell: 32 + 20 + 30 + 6 * (1 + 3 + 2),
    });
    expect(rows.D).toMatchObject({ discs: 32 + 0 + 31, brightwell: 63 + 6 * (1 + 2 + 3) });
    expect(Object.keys(rows)).toEqual(["A", "C", "B", "D", "E"]);
  });

  it("ranks one who is disqualified last, and leaves the others' points", () => {
    const entrants = contest.entrants.with(0, { ...PRESENT, leftAt: 1, isDisqualified: true });
    const after = tableOf({ ...contest, entrants }, ["brightwell"]);
    expect([after.A.rank, after.C.rank, after.C.points]).toEqual([5, 1, 2]);
  });
});

describe("the direct encounter", () => {
  const ranksOf = (contest) =>
    Object.entries(tableOf(contest, ["direct"]))
      .map(([letter, { rank }]) => letter + rank)
      .join(" ");

  it("goes by the games among those who are level", () => {
    const contest = event("round-robin", ["AB 20, CD 20", "AC 40, BD 40", "AD 40, BC 20"]);
    expect(ranksOf(contest)).toBe("B1 A2 D3 C4");
    expect(tableOf(contest, ["direct"])).toMatchObject({ B: { direct: 1 }, A: { direct: 0 } });
  });

  it("sets nobody apart in a circle", () => {
    expect(ranksOf(event("round-robin", ["AB 40", "BC 40", "CA 40"]))).toBe("A1 B1 C1");
  });

  it("in a Swiss sets apart only one whom the missing games could not catch", () => {
    const contest = event("swiss", [
      "AB 40, CD 40, EF 40",
      "AC 40, BD 40, EF 40",
      "AE 20, BF 40, CD 40",
    ]);
    expect(ranksOf(contest)).toBe("E1 A2 B3 C3 D5 F5");
  });
});
