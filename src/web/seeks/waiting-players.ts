import type { KindDescription, Seek } from "flipdrop/client";
import { client } from "../connection.ts";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { describeClock } from "../words.ts";
import type { Terms } from "./links.ts";

const REFRESH_MS = 3000;

/** A game that is sought now, and by how many. */
type Sought = Terms & Pick<Seek, "count">;

let kinds: KindDescription[] | undefined;

/** @returns What is sought now, kept fresh while the page is in sight. Usual rules are left out. */
export function useSeeks(pool?: string): readonly Sought[] {
  async function load(signal: AbortSignal): Promise<Sought[]> {
    const seeks = await client.seeks.list({ pool, signal });
    if (seeks.length > 0) kinds ??= await client.listKinds();
    const usual = kinds?.map(({ kind, rules }) => JSON.stringify([kind, rules]));
    return seeks.map((seek) =>
      usual?.includes(JSON.stringify([seek.kind, seek.rules]))
        ? { ...seek, rules: undefined }
        : seek,
    );
  }
  return useLoaded(`seeks ${JSON.stringify(pool)}`, load, { refreshMs: REFRESH_MS }).value ?? [];
}

/** @returns Whether the seek is for those terms, with the usual rules. */
export function isFor(seek: Terms, { kind, clock, rated }: Terms): boolean {
  const isSameClock = describeClock(seek.clock) === describeClock(clock);
  return seek.kind === kind && seek.rated === rated && isSameClock && !seek.rules;
}
