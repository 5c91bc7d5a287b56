import { hasKeyOf, type KeyHolder } from "../../platform/caller.ts";
import type { Directory } from "./directory.ts";

/** Stands for a revision while an account is not in memory. */
const UNKNOWN_REVISION = -1;

/**
 * The one boundary that says what may be shown of a player: every reply, export, stream and index asks
 * it. It answers from memory, so `load` comes first. A player who has not been loaded is hidden.
 */
export class Redactor {
  constructor(private readonly directory: Directory) {}

  /** @returns Nothing if all those players are in memory and up to date, as they mostly are. */
  load(ids: readonly string[]): Promise<unknown> | undefined {
    const unknown = ids.filter((id) => !this.directory.peekFresh(id));
    if (unknown.length === 0) return undefined;
    return Promise.all([...new Set(unknown)].map((id) => this.directory.find(id)));
  }

  /** Like `load`, but it sees a ban that another server has only just acknowledged. Use it for what is stored. */
  async loadCurrent(ids: readonly string[]): Promise<void> {
    await Promise.all([...new Set(ids)].map((id) => this.directory.findCurrent(id)));
  }

  /** @returns Whether the player's words, profile and place in public lists are hidden. */
  hides(id: string): boolean {
    return this.unlists(id) || this.isDeleted(id);
  }

  /** @returns Whether the player's games are kept off the public lists. Those of a deleted player stay there, for their opponents. */
  unlists(id: string): boolean {
    return this.directory.peek(id)?.isBanned ?? true;
  }

  /** @returns Whether the player is known to have been deleted. */
  isDeleted(id: string): boolean {
    return this.directory.peek(id)?.isDeleted ?? false;
  }

  /** @returns The words, unless any of those who may have chosen them is hidden. */
  words<Words>(words: Words, authors: readonly string[]): Words | undefined {
    return authors.some((id) => this.hides(id)) ? undefined : words;
  }

  /** @returns The player's username, if they have one that may be shown. */
  usernameOf(id: string): string | undefined {
    return this.words(this.directory.peek(id)?.username, [id]) ?? undefined;
  }

  /**
   * @param reader - Who asks, if anybody.
   * @returns An app's own id for the player. Only that app's key is told it.
   */
  userOf(id: string | undefined, reader: KeyHolder | null): string | undefined {
    const account = id === undefined ? undefined : this.directory.peek(id);
    return hasKeyOf(reader, account?.appId) ? account?.user : undefined;
  }

  /** @returns A number that changes with what may be shown of those players; 0 while none has ever changed. */
  revisionOf(ids: readonly string[]): number {
    // Revisions rise over all players, so the greatest tells of a change to any.
    let greatest = 0;
    for (const id of ids) {
      const account = this.directory.peek(id);
      if (!account) return UNKNOWN_REVISION;
      greatest = Math.max(greatest, account.revision);
    }
    return greatest;
  }
}
