// The commands by which entrants come, go and sit out.
import { type Entrant, type EntrantChanges, readInvitation } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { describe, entrantNamed, type OrganiserFlags, withTournament } from "./session.ts";

/** @param link - With its code, if entry is by invitation. */
export function join(link: string, flags: ServerFlags & { name?: string }): Promise<void> {
  return withTournament(link, flags, async (tournaments, id) => {
    const { name, entrants, you } = await tournaments.join(id, {
      code: readInvitation(link)?.code,
      name: flags.name,
    });
    say(
      `You are in ${name}, as ${entrants.find(({ entrant }) => entrant === you?.entrant)?.name}.`,
    );
  });
}

/** @param words - People's names, and perhaps a tournament's id or link after them. */
export function add(words: string[], flags: OrganiserFlags & { half?: string }): Promise<void> {
  const which = words.length > 1 && readInvitation(words.at(-1) ?? "") ? words.at(-1) : undefined;
  const halfPoints = flags.half === undefined ? undefined : readRounds(flags.half);
  return withTournament(which, flags, async (tournaments, id) => {
    for (const name of which ? words.slice(0, -1) : words) {
      const { entrants } = await tournaments.addEntrant(id, { name, halfPoints });
      say(`${entrants.at(-1)?.name} is in.`);
    }
    say(...describe(await tournaments.get(id)));
  });
}

/** Enters one of the server's bots. */
export function addBot(
  level: number,
  which: string | undefined,
  flags: OrganiserFlags,
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) =>
    say(...describe(await tournaments.addBot(id, level))),
  );
}

/** @param list - Rounds to add to the entrant's absences, or `none` to clear those to come. */
export function absent(
  name: string,
  list: string,
  which: string | undefined,
  flags: OrganiserFlags & { half?: boolean },
): Promise<void> {
  const rounds = list.trim().toLowerCase() === "none" ? [] : readRounds(list);
  const changesFor = ({ absent, halfPoints }: Entrant): EntrantChanges => {
    if (rounds.length === 0) return { absent: [] };
    const others = halfPoints.filter((round) => !rounds.includes(round));
    return {
      absent: [...absent, ...rounds],
      halfPoints: flags.half ? [...others, ...rounds] : others,
    };
  };
  return change(name, which, flags, changesFor, ({ absent, halfPoints }) => {
    const each = absent.map(
      (round) => `${round}${halfPoints.includes(round) ? " (half a point)" : ""}`,
    );
    return each.length > 0 ? `sits out round ${each.join(", ")}` : "plays every round";
  });
}

/** Corrects the name of an entrant who has no token. */
export function rename(
  old: string,
  name: string,
  which: string | undefined,
  flags: OrganiserFlags,
): Promise<void> {
  return change(
    old,
    which,
    flags,
    () => ({ name }),
    () => "is the new name",
  );
}

/** Takes the user out of a tournament, or with `--entrant` somebody else. */
export function withdraw(
  which: string | undefined,
  flags: OrganiserFlags & { entrant?: string },
): Promise<void> {
  if (flags.entrant !== undefined)
    return change(
      flags.entrant,
      which,
      flags,
      () => ({ withdrawn: true }),
      () => "is withdrawn",
    );
  return withTournament(which, flags, async (tournaments, id) =>
    say(`You have left ${(await tournaments.withdraw(id)).name}.`),
  );
}

/** Brings back an entrant who was withdrawn or removed. */
export function bringBack(
  name: string,
  which: string | undefined,
  flags: OrganiserFlags,
): Promise<void> {
  return change(
    name,
    which,
    flags,
    () => ({ withdrawn: false }),
    ({ withdrawn }) => (withdrawn ? "may join again" : "is back"),
  );
}

/** Removes an entrant for good. */
export function remove(
  name: string,
  which: string | undefined,
  { disqualify, ...flags }: OrganiserFlags & { disqualify: boolean },
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const found = entrantNamed(await tournaments.get(id), name);
    const { status } = await tournaments.removeEntrant(id, found.entrant, { disqualify });
    say(`${found.name} is removed${disqualify && status !== "open" ? ", and ranks last" : ""}.`);
  });
}

/** @param outcomeOf - Gives the words that follow the entrant's name in the report. */
function change(
  name: string,
  which: string | undefined,
  flags: OrganiserFlags,
  changesFor: (entrant: Entrant) => EntrantChanges,
  outcomeOf: (entrant: Entrant) => string,
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const found = entrantNamed(await tournaments.get(id), name);
    const { entrants } = await tournaments.changeEntrant(id, found.entrant, changesFor(found));
    const now = entrants.find(({ entrant }) => entrant === found.entrant) ?? found;
    say(`${now.name} ${outcomeOf(now)}.`);
  });
}

function readRounds(list: string): number[] {
  if (!/^[\s,]*\d[\d\s,]*$/.test(list))
    throw new UserError("Give rounds by number, such as 3 or 3,4.");
  return list.match(/\d+/g)?.map(Number) ?? [];
}
