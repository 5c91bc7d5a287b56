import type { Game, Status } from "../engine/game/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { PUBLIC_AUDIENCE, STAGES, type Stage } from "../store/projection.ts";
import type { Store } from "../store/store.ts";
import type { Ledger } from "./ledger.ts";

/** A list, its filters and the page. */
export interface ListRequest {
  /** Whose games; null for the public ones. */
  readonly playerId: string | null;
  readonly kind?: string | undefined;
  readonly status?: Status | undefined;
  readonly tag?: string | undefined;
  /** Only games with, or only games without, a seat that anybody may join. */
  readonly open?: boolean | undefined;
  /** Only games that wait for the player to join, move or answer an offer. */
  readonly awaited?: boolean | undefined;
  /** The `next` of the page before. */
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Games, with the cursor for those that follow. */
export interface Page {
  readonly games: readonly Game[];
  readonly next: string | null;
}

/** Lists games, newest first. Rows pick the page, so only the games on it are ever read. */
export class Lists {
  readonly #store: Store;
  readonly #ledger: Ledger;

  /**
   * @param store - Holds the lists.
   * @param ledger - Holds the games.
   */
  constructor(store: Store, ledger: Ledger) {
    this.#store = store;
    this.#ledger = ledger;
  }

  /**
   * @param request - The list, its filters and the page.
   * @returns That page.
   */
  async page(request: ListRequest): Promise<Page> {
    const { playerId, kind, tag, awaited = false, cursor, limit } = request;
    const stages = STAGES.filter((stage) => isWanted(stage, request));
    if (stages.length === 0) return { games: [], next: null };
    const ids = await this.#store.list({
      audience: playerId ?? PUBLIC_AUDIENCE,
      stages,
      kind,
      tag,
      awaited,
      before: cursor,
      limit: limit + 1,
    });
    const records = await Promise.all(ids.slice(0, limit).map((id) => this.#ledger.read(id)));
    return {
      games: records.flatMap((record) => (record instanceof Refusal ? [] : [record.game])),
      next: ids.length > limit ? (ids[limit - 1] ?? null) : null,
    };
  }
}

function isWanted(stage: Stage, { status, open, awaited }: ListRequest): boolean {
  if (status !== undefined && status !== (stage === "open" ? "waiting" : stage)) return false;
  if (open !== undefined && open !== (stage === "open")) return false;
  return !(awaited && stage === "finished");
}
