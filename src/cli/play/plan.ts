import { type Invitation, readInvitation } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { serverFromEnvironment } from "../options/server-options.ts";
import type { GameOptions, PlayOptions } from "./options.ts";

const FLAGS_FOR_GUESTS = ["name", "color"];

/** What the flags ask for, once they are known to go together. */
export interface Plan {
  /** Absent for a server of the user's own. */
  readonly server: string | undefined;
  readonly invitation: Invitation | undefined;
  readonly flags: GameOptions;
}

/**
 * Checks the flags against each other and turns them into a plan.
 * @throws UserError if they contradict each other.
 */
export function planFor({ server: given, join, ...flags }: PlayOptions): Plan {
  const server = given ?? serverFromEnvironment();
  if (flags.seek) {
    const shared = given ?? flags.pool?.server ?? server;
    if (shared === undefined)
      throw new UserError("--seek needs a server that others play on. Add --server URL.");
    const game = flags.game ?? flags.pool?.kind;
    return { server: shared, invitation: undefined, flags: { ...flags, game } };
  }
  if (join === undefined) {
    if ((flags.invite || flags.challenge) && server === undefined) {
      throw new UserError(
        `--${flags.invite ? "invite" : "challenge"} needs a server that your friend can reach. Start one with flipdrop serve, and add --server URL.`,
      );
    }
    return { server, invitation: undefined, flags };
  }
  if (Object.keys(flags).some((flag) => !FLAGS_FOR_GUESTS.includes(flag))) {
    throw new UserError(
      "--join enters a game that is set up already. Only --server, --name and --color go with it.",
    );
  }
  const invitation = readInvitation(join);
  if (!invitation) {
    throw new UserError("--join takes an invite link or a game's id. Check that it is whole.");
  }
  return { server: given ?? invitation.server ?? server, invitation, flags };
}
