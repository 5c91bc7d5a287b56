import {
  type ExportFormat,
  type Flipdrop,
  readInvitation,
  type Tournament,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { RULINGS } from "../options/rulings.ts";
import { type ServerFlags, serverOfLink } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { operatorToken, withRemote } from "../remote/remote.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

type Tournaments = Flipdrop["tournaments"];

/** Starts a tournament. */
export function start(which: string | undefined, flags: ServerFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    say(describe(await tournaments.start(id)), "To follow it: flipdrop tournament watch");
  });
}

/** Prints the standings. As text they have a heading; as CSV or JSON, nothing else. */
export function standings(
  which: string | undefined,
  flags: ServerFlags & { format: "text" | "csv" | "json" },
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    if (flags.format === "text") say(...(await tableOf(tournaments, await tournaments.get(id))));
    else if (flags.format === "json") console.log(JSON.stringify(await tournaments.standings(id)));
    // Reading the reply as text drops the mark by which spreadsheets know UTF-8.
    else process.stdout.write(`\ufeff${await tournaments.standingsAs(id, "csv")}`);
  });
}

/** Shows the standings until the end. Into a pipe it writes a line for each change, and the table once. */
export function watch(which: string | undefined, flags: ServerFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const { isTTY, rows } = process.stdout;
    let last = "";
    for await (const tournament of tournaments.events(id)) {
      const isOver = tournament.finishedAt !== null;
      const lines =
        isTTY || isOver ? await tableOf(tournaments, tournament) : [describe(tournament)];
      if (isTTY) process.stdout.write(CLEAR_SCREEN);
      if (isTTY || lines.join() !== last)
        say(...lines.slice(0, isTTY && !isOver && rows ? rows - 1 : undefined));
      last = lines.join();
      if (isOver) return;
    }
  });
}

/** Cancels a tournament. */
export function cancel(which: string | undefined, flags: ServerFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) =>
    say(describe(await tournaments.cancel(id))),
  );
}

/** Writes all of a tournament's games to standard output. */
export function exportGames(
  which: string | undefined,
  flags: ServerFlags & { format: ExportFormat },
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    process.stdout.write(await tournaments.export(id, { format: flags.format }));
  });
}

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

/** Takes the user out of a tournament. */
export function withdraw(which: string | undefined, flags: ServerFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) =>
    say(`You have left ${(await tournaments.withdraw(id)).name}.`),
  );
}

/** Enters one of the server's bots. */
export function addBot(
  level: number,
  which: string | undefined,
  flags: ServerFlags & { operator?: boolean },
): Promise<void> {
  const token = flags.operator ? operatorToken() : flags.token;
  return withTournament(which, { ...flags, token }, async (tournaments, id) =>
    say(describe(await tournaments.addBot(id, level))),
  );
}

/** @param name - An entrant's name or `@username`, in any case. */
export function remove(name: string, which: string | undefined, flags: ServerFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const { entrants } = await tournaments.get(id);
    const wanted = name.trim().toLowerCase();
    const found =
      entrants.find(({ username }) => `@${username?.toLowerCase()}` === wanted) ??
      entrants.find((each) => each.name.toLowerCase() === wanted);
    if (!found)
      throw new UserError("No entrant has that name. flipdrop tournament standings lists them.");
    await tournaments.removeEntrant(id, found.entrant);
    say(`${found.name} is removed.`);
  });
}

/** @param game - Its id or link. */
export function rule(
  game: string,
  winner: keyof typeof RULINGS,
  flags: ServerFlags,
): Promise<void> {
  const link = readInvitation(game);
  return withRemote({ ...flags, server: serverOfLink(link, flags) }, async ({ player }) => {
    const client = await player();
    const { id, tournament } = await client.getGame(link?.id ?? game);
    if (!tournament) throw new UserError("That game is in no tournament.");
    say(
      ...(await tableOf(
        client.tournaments,
        await client.tournaments.rule(tournament.id, id, RULINGS[winner]),
      )),
    );
  });
}

function withTournament(
  which: string | undefined,
  flags: ServerFlags,
  work: (tournaments: Tournaments, id: string) => Promise<void>,
): Promise<void> {
  const link = which === undefined ? undefined : readInvitation(which);
  if (which !== undefined && !link)
    throw new UserError("Give a tournament's id, or its link in quotes. Check that it is whole.");
  return withRemote({ ...flags, server: serverOfLink(link, flags) }, async ({ player }) => {
    const { tournaments } = await player();
    const id = link?.id ?? (await tournaments.list({ scope: "mine", limit: 1 })).tournaments[0]?.id;
    if (id === undefined)
      throw new UserError("You have no tournament on that server. Give one's link, or create one.");
    await work(tournaments, id);
  });
}

async function tableOf(tournaments: Tournaments, tournament: Tournament): Promise<string[]> {
  return [
    describe(tournament),
    ...(await tournaments.standingsAs(tournament.id, "text")).trimEnd().split("\n"),
  ];
}

function describe({
  name,
  status,
  entrantCount,
  round,
  rounds,
  gamesPlayed,
  playing,
}: Tournament): string {
  const progress = {
    open: "open",
    running: `round ${round} of ${rounds}, ${gamesPlayed} games played and ${playing.length} in play`,
    finished: `finished after ${gamesPlayed} games`,
    cancelled: `cancelled after ${gamesPlayed} games`,
  };
  return `${name}: ${entrantCount} ${entrantCount === 1 ? "entrant" : "entrants"}, ${progress[status]}`;
}
