import type { Kind, NewTournament } from "../../client/index.ts";
import type { RuleFlags } from "../games.ts";
import { type ClockFlags, clockFromFlags } from "../options/clock-options.ts";
import { readTournamentOpenings } from "../options/openings-flag.ts";
import { rulesFromFlags } from "../options/rule-flags.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { loopbackHint } from "../output/wording.ts";
import { withRemote } from "../remote/remote.ts";

const USUAL_CLOCK = { perMove: 10 };

/** The flags of `flipdrop tournament create`. */
interface CreateFlags extends ServerFlags, ClockFlags, RuleFlags {
  readonly name: string;
  readonly format: NewTournament["format"];
  readonly venue?: NewTournament["venue"];
  readonly pace?: NewTournament["pace"];
  readonly tiebreaks?: string;
  readonly games?: number;
  readonly rounds?: number;
  readonly openings?: string;
  readonly concurrency?: number;
  readonly bot?: readonly string[];
  readonly open?: boolean;
  readonly public?: boolean;
  readonly rated?: boolean;
  readonly pool?: string;
  readonly rules?: object;
}

/** Creates a tournament, and prints how to enter it. */
export async function create(kind: Kind, flags: CreateFlags): Promise<void> {
  const { name, format, venue, pace, games, rounds, concurrency, rated, pool, bot = [] } = flags;
  const request = {
    kind,
    name,
    format,
    rules: { ...rulesFromFlags(flags), ...flags.rules },
    venue,
    pace,
    tiebreaks: flags.tiebreaks?.split(","),
    clock: clockFromFlags(flags) ?? (venue === "board" ? undefined : USUAL_CLOCK),
    gamesPerPairing: games,
    rounds,
    openings:
      flags.openings === undefined
        ? undefined
        : await readTournamentOpenings(flags.openings, kind, flags),
    concurrency,
    entry: flags.open ? "open" : "invite",
    visibility: flags.public ? "public" : "unlisted",
    rated,
    pool,
  } as NewTournament;

  return withRemote(flags, async ({ player }) => {
    const { tournaments } = await player();
    const { id, code } = await tournaments.create(request);
    try {
      for (const level of bot.flatMap((levels) => levels.split(",")))
        await tournaments.addBot(id, Number(level));
    } catch (error) {
      // Half of what was asked for would be the user's latest tournament, and so the next to be started.
      await tournaments.cancel(id);
      throw error;
    }
    say(
      `${name} is open. Entrants join at`,
      `  ${tournaments.link(id, code)}`,
      `Id: ${id}`,
      ...(code ? [`Code: ${code}`] : []),
      ...loopbackHint(flags.server),
      ...(venue === "board" ? ["To enter people by name: flipdrop tournament add NAME…"] : []),
      "When all are in: flipdrop tournament start",
    );
  });
}
