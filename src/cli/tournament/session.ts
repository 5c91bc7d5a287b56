// What the commands on one tournament have in common.
import {
  type Entrant,
  type Flipdrop,
  readInvitation,
  type Tournament,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { type ServerFlags, serverOfLink } from "../options/server-options.ts";
import { printable } from "../output/output.ts";
import { counted } from "../output/wording.ts";
import { operatorToken, withRemote } from "../remote/remote.ts";

export type Tournaments = Flipdrop["tournaments"];

/** The flags of a command that an organiser or the operator may give. */
export interface OrganiserFlags extends ServerFlags {
  readonly operator?: boolean;
}

/**
 * Runs a command as the user, or with `--operator` as the operator.
 * @param which - The id or link of a tournament or a game, which may name the server.
 */
export function withClient(
  which: string | undefined,
  flags: OrganiserFlags,
  work: (client: Flipdrop, id: string | undefined) => Promise<void>,
): Promise<void> {
  const link = which === undefined ? undefined : readInvitation(which);
  if (which !== undefined && !link)
    throw new UserError(
      `${printable(which)} is no id or link. Check that it is whole, and put a link or a name with spaces in quotes.`,
    );
  const own = { ...flags, token: flags.operator ? operatorToken() : flags.token };
  return withRemote({ ...own, server: serverOfLink(link, own) }, async ({ player }) =>
    work(await player(), link?.id),
  );
}

/** @param which - A tournament's id or link; by default the user's latest. */
export function withTournament(
  which: string | undefined,
  flags: OrganiserFlags,
  work: (tournaments: Tournaments, id: string) => Promise<void>,
): Promise<void> {
  if (flags.operator && which === undefined)
    throw new UserError("With --operator, give the tournament's id or link.");
  return withClient(which, flags, async ({ tournaments }, given) => {
    const id = given ?? (await tournaments.list({ scope: "mine", limit: 1 })).tournaments[0]?.id;
    if (id === undefined)
      throw new UserError("You have no tournament on that server. Give one's link, or create one.");
    await work(tournaments, id);
  });
}

/**
 * @param name - An entrant's name or `@username`, in any case; or words that only one entrant's name has.
 * @throws UserError unless it means one entrant.
 */
export function entrantNamed({ entrants }: Tournament, name: string): Entrant {
  const wanted = name.trim().toLowerCase();
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [""];
  const exact =
    entrants.find(({ username }) => username && `@${username.toLowerCase()}` === wanted) ??
    entrants.find((each) => each.name.toLowerCase() === wanted);
  const [found, other] = exact
    ? [exact]
    : entrants.filter((each) => wordsOf(wanted).every((word) => wordsOf(each.name).includes(word)));
  if (found && !other) return found;
  throw new UserError(
    printable(
      found && other
        ? `${name} may be ${found.name} or ${other.name}. Give the whole name.`
        : `No entrant has the name ${name}. flipdrop tournament standings lists them.`,
    ),
  );
}

/** @returns The lines that say how far a tournament has come. */
export function describe(tournament: Tournament): string[] {
  const { name, status, entrantCount, round, rounds, gamesPlayed, playing, notice } = tournament;
  const inPlay = tournament.venue === "online" ? ` and ${playing.length} in play` : "";
  const progress = {
    open: "open",
    running: tournament.awaitsPairing
      ? `round ${tournament.roundsPaired + 1} of ${rounds} is to be paired`
      : `round ${round} of ${rounds}, ${gamesPlayed} games played${inPlay}`,
    finished: `finished after ${gamesPlayed} games`,
    cancelled: `cancelled after ${gamesPlayed} games`,
  };
  return [
    `${name}: ${counted(entrantCount, "entrant")}, ${progress[status]}`,
    ...(notice ? [notice] : []),
  ];
}

/** @returns The standings under a heading. */
export async function standingsLines(
  tournaments: Tournaments,
  tournament: Tournament,
): Promise<string[]> {
  return [
    ...describe(tournament),
    ...linesOf(await tournaments.standingsAs(tournament.id, "text")),
  ];
}

/** @param round - By default the last that is paired. */
export async function pairingLines(
  tournaments: Tournaments,
  { id, roundsPaired }: Tournament,
  round = roundsPaired,
): Promise<string[]> {
  return linesOf(await tournaments.roundAs(id, round, "text"));
}

function linesOf(text: string): string[] {
  return text.trimEnd().split("\n");
}
