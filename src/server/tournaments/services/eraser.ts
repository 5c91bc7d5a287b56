import { erasedPoolOf } from "../../games/index.ts";
import { withoutEntrant } from "../entrants.ts";
import type { TournamentRepository } from "../repository/tournaments.ts";
import { type Entrant, HIDDEN_NAME, hiddenNameOf, type Tournament } from "../tournament.ts";
import { changed, type TournamentStore } from "./tournament-store.ts";

const TOURNAMENTS_PER_STEP = 10;

/** Takes a deleted player and their words out of tournaments. */
export class TournamentEraser {
  constructor(
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly now: () => number,
  ) {}

  /**
   * Deals with the next few tournaments that the player organises or has entered.
   * @param after - What the call before gave, or "".
   * @returns The id of the last of them; null if there are no more.
   */
  async eraseSome(playerId: string, after: string): Promise<string | null> {
    const ids = await this.repository.idsOf(playerId, after, TOURNAMENTS_PER_STEP);
    for (const id of ids) {
      await this.store.update(id, undefined, (before) => {
        const tournament = withoutWords(withoutPlayer(before, playerId, this.now()), playerId);
        return tournament === before ? { tournament } : changed(tournament);
      });
    }
    return ids[TOURNAMENTS_PER_STEP - 1] ?? null;
  }
}

/** A tournament goes on without its organiser, unless it needs them to start a round. Then it is cancelled. */
function withoutPlayer(tournament: Tournament, playerId: string, at: number): Tournament {
  const { status, organiser, entrants, settings } = tournament;
  if (status !== "open" && status !== "running") return tournament;
  const own = entrants.find((each) => each.playerId === playerId && each.leftBy !== "self");
  const rest = own ? withoutEntrant(tournament, own, at, { leftBy: "self" }) : tournament;
  return organiser === playerId && (status === "open" || settings.pace === "manual")
    ? { ...rest, status: "cancelled", finishedAt: at }
    : rest;
}

function withoutWords(tournament: Tournament, playerId: string): Tournament {
  const { organiser, settings, entrants } = tournament;
  // An entrant names themselves, and the organiser names those without a token.
  const isNamed = (entrant: Entrant): boolean =>
    (entrant.playerId ?? organiser) === playerId && entrant.name !== hiddenNameOf(entrant);
  const pool = erasedPoolOf(settings);
  const hasLabels =
    organiser === playerId && (settings.name !== HIDDEN_NAME || settings.pool !== pool);
  if (!hasLabels && !entrants.some(isNamed)) return tournament;
  return {
    ...tournament,
    settings: hasLabels ? { ...settings, name: HIDDEN_NAME, pool } : settings,
    entrants: entrants.map((each) =>
      isNamed(each) ? { ...each, name: hiddenNameOf(each) } : each,
    ),
  };
}
