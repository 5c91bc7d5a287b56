import type { Tournament } from "flipdrop/client";
import { useEffect } from "preact/hooks";
import { client } from "../../connection.ts";

/** The games that have been on the screen. Nothing leads there again, so Back does not bounce. */
const visited = new Set<string>();

/** A game that is in sight in one window need not take over another, such as the projector's. */
const otherTabs = new BroadcastChannel("visited games");
otherTabs.onmessage = ({ data }: MessageEvent<string>): void => void visited.add(data);

/**
 * Goes to this browser's next game in a tournament as soon as it has begun, since its clock runs.
 * @param delayMs - Leaves time to see how the last one ended, or for another window to go first.
 */
export function useLeadToGame(tournament: Tournament | undefined, delayMs = 0): void {
  const next = tournament?.you?.playing.find((id) => !visited.has(id));
  useEffect(() => {
    if (next === undefined) return undefined;
    const timer = setTimeout(() => {
      if (visited.has(next)) return;
      noteVisit(next);
      location.assign(client.gameLink(next));
    }, delayMs);
    return () => clearTimeout(timer);
  }, [next]);
}

/** Notes that a game is on the screen. */
export function noteVisit(gameId: string): void {
  if (visited.has(gameId)) return;
  visited.add(gameId);
  if (!document.hidden) otherTabs.postMessage(gameId);
}
