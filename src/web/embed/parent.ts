// Messages to and from the page that frames the board.
import type { Game, GameEvent } from "flipdrop/client";

type Message =
  | { readonly type: GameEvent["type"] | "loaded"; readonly game: Game }
  | { readonly type: "token-expired" };

const originsTag = document.querySelector<HTMLMetaElement>("meta[name=app-origins]");
const appOrigins: readonly string[] = originsTag?.content.match(/\S+/g) ?? [];

/** Whether this is an app's board. The one that any site may frame only watches. */
export const canPlay = originsTag !== null;

/** Posts a message that the parent gets only if it has one of the app's origins. */
export function tellParent(message: Message): void {
  if (parent === window) return;
  // Not every browser names the parent. Each drops a message that is meant for another origin.
  const named = appOrigins.filter((origin) => origin === location.ancestorOrigins?.[0]);
  for (const origin of named.length > 0 ? named : appOrigins) parent.postMessage(message, origin);
}

/** @param listener - Is given each token that the app's page posts. */
export function onParentToken(listener: (token: string) => void): void {
  addEventListener("message", ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== parent || !appOrigins.includes(origin)) return;
    const { type, token }: { type?: unknown; token?: unknown } = Object(data);
    if (type === "token" && typeof token === "string") listener(token);
  });
}
