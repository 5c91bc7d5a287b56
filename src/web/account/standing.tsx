import type { VNode } from "preact";
import { earlierPlayers, refreshIdentity, token, tokenFault } from "../identity.ts";
import { route } from "../route.ts";
import { useLoaded } from "../ui/requests/use-loaded.ts";

const REFRESH_MS = 10_000;

/** Keeps this browser's player up to date on every screen, and says so if the server refuses them. */
export function Standing(): VNode | null {
  useLoaded("me", refreshIdentity, {
    refreshMs: REFRESH_MS,
    revisions: [token.value, tokenFault.value, route.value],
  });
  if (!tokenFault.value) return null;
  return <p class="failure banner">{describeFault()}</p>;
}

function describeFault(): string {
  if (tokenFault.value === "banned") return "The operator has banned this browser’s player.";
  const way = earlierPlayers.value.length > 0 ? "Sign in or switch back" : "Sign in again";
  return `This browser has been signed out, or the server has lost its player. ${way} under Account, or play on as a new player.`;
}
