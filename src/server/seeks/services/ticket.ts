import { nanoid } from "nanoid";
import type { Seek } from "../seeker.ts";

/** How a request ends: with a game, with none, or because its player now seeks something else. */
export type Outcome = { readonly gameId: string } | "unpaired" | "replaced";

/** One request's seek, in the memory of the server that holds the request. */
export class Ticket {
  readonly id = nanoid();
  /** Whether a round has stored it. */
  isStored = false;
  /** Whether its time is up, its token has stopped working or its server is stopping. */
  hasEnded = false;
  outcome: Outcome | undefined;

  /** @param closed - Is aborted when the client hangs up. */
  constructor(
    readonly seek: Seek,
    private readonly closed: AbortSignal,
  ) {}

  /** Whether somebody still waits for its reply. */
  get isWaiting(): boolean {
    return !this.hasEnded && !this.closed.aborted && this.outcome === undefined;
  }
}
