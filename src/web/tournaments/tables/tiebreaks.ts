import type { Standing, Tournament } from "flipdrop/client";

interface TiebreakView {
  readonly field: keyof Standing["tiebreaks"];
  readonly title: string;
  /** Its column's head, where the title is too long for one. */
  readonly head?: string;
  readonly meaning: string;
  readonly countsDiscs?: true;
}

export const TIEBREAKS: Record<Tournament["tiebreaks"][number], TiebreakView> = {
  buchholz: {
    field: "buchholz",
    title: "Buchholz",
    meaning:
      "The sum of the opponents’ points. In a Swiss, a round that was not played counts as one against somebody with the same points.",
  },
  "sonneborn-berger": {
    field: "sonnebornBerger",
    title: "Sonneborn-Berger",
    head: "S-B",
    meaning: "The sum of the opponents’ points, each times what was scored against them.",
  },
  brightwell: {
    field: "brightwell",
    title: "Brightwell",
    meaning:
      "Discs, plus 6 times the opponents’ points. A round with no opponent, or with one who has withdrawn, counts as half the discs and the player’s own points.",
    countsDiscs: true,
  },
  discs: {
    field: "discs",
    title: "Discs",
    meaning:
      "The discs of all games. A win with no count, as by resignation, on time or by forfeit, gives the winner all of them. A bye gives half.",
    countsDiscs: true,
  },
  wins: { field: "wins", title: "Wins", meaning: "The games won, with those of a bye." },
  direct: {
    field: "direct",
    title: "Direct encounter",
    head: "Direct",
    meaning: "How many of those level with them are behind, by the games among them.",
  },
};
