// The commands by which an organiser pairs rounds and enters results.
import { type BoardResult, readResult, type Tournament } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { RULINGS } from "../options/rulings.ts";
import { say } from "../output/output.ts";
import {
  describe,
  entrantNamed,
  type OrganiserFlags,
  pairingLines,
  standingsLines,
  type Tournaments,
  withClient,
  withTournament,
} from "./session.ts";

interface ResultFlags extends OrganiserFlags {
  readonly round?: number;
  readonly game?: number;
  readonly moves?: string;
  readonly forfeit?: boolean;
}

/** Starts a tournament. */
export function start(which: string | undefined, flags: OrganiserFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const tournament = await tournaments.start(id);
    if (tournament.pace === "manual") await showRound(tournaments, tournament);
    else say(...describe(tournament), "To follow it: flipdrop tournament watch");
  });
}

/** Pairs the next round. */
export function pair(
  which: string | undefined,
  { fix = [], bye, ...flags }: OrganiserFlags & { fix?: string[]; bye?: string },
): Promise<void> {
  if (fix.length % 2 === 1)
    throw new UserError("--fix takes names in twos. Put one with spaces in quotes.");
  return withTournament(which, flags, async (tournaments, id) => {
    const tournament = await tournaments.get(id);
    const numberOf = (name = ""): number => entrantNamed(tournament, name).entrant;
    const pairings = fix.flatMap((name, index): [number, number | null][] =>
      index % 2 === 0 ? [[numberOf(name), numberOf(fix[index + 1])]] : [],
    );
    if (bye !== undefined) pairings.push([numberOf(bye), null]);
    await showRound(tournaments, await tournaments.pair(id, { pairings }));
  });
}

/** Takes back the last round. */
export function unpair(which: string | undefined, flags: OrganiserFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) =>
    say(...describe(await tournaments.unpair(id, (await tournaments.get(id)).roundsPaired))),
  );
}

/** Has two entrants change places in the last round. */
export function swap(
  [one, other]: [string, string],
  which: string | undefined,
  flags: OrganiserFlags,
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const tournament = await tournaments.get(id);
    const numberOf = (name: string): number => entrantNamed(tournament, name).entrant;
    const swapped = await tournaments.swap(id, tournament.roundsPaired, [
      numberOf(one),
      numberOf(other),
    ]);
    await showRound(tournaments, swapped);
  });
}

/** @param text - A result as `readResult` takes it, or `none` to clear one. */
export function result(
  board: string,
  text: string,
  which: string | undefined,
  flags: ResultFlags,
): Promise<void> {
  if (!/^\d+$/.test(board))
    throw new UserError("Give the board's number. flipdrop tournament pairings lists them.");
  return withTournament(which, flags, async (tournaments, id) => {
    const { game, moves, forfeit, round = (await tournaments.get(id)).round } = flags;
    const body = (): BoardResult => ({ moves, forfeit, game, ...readResult(text) });
    const tournament = await (text.trim().toLowerCase() === "none"
      ? tournaments.clearResult(id, round, Number(board), game)
      : tournaments.enterResult(id, round, Number(board), body()));
    say(...(await pairingLines(tournaments, tournament, round)));
    if (tournament.finishedAt !== null) say("", ...(await standingsLines(tournaments, tournament)));
    else if (tournament.awaitsPairing)
      say("The round is over. For the next: flipdrop tournament pair");
  });
}

/** @param game - Its id or link. */
export function rule(
  game: string,
  winner: keyof typeof RULINGS,
  flags: OrganiserFlags,
): Promise<void> {
  return withClient(game, flags, async (client, id = game) => {
    const { tournament } = await client.getGame(id);
    if (!tournament) throw new UserError("That game is in no tournament.");
    const { tournaments } = client;
    say(
      ...(await standingsLines(
        tournaments,
        await tournaments.rule(tournament.id, id, RULINGS[winner]),
      )),
    );
  });
}

/** Shortens or lengthens a Swiss. */
export function setRounds(
  count: number,
  which: string | undefined,
  flags: OrganiserFlags,
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) =>
    say(...describe(await tournaments.setRounds(id, count))),
  );
}

async function showRound(tournaments: Tournaments, tournament: Tournament): Promise<void> {
  const { notice } = tournament;
  say(...(await pairingLines(tournaments, tournament)), ...(notice ? [notice] : []));
}
