// Addresses live in the fragment, which browsers never send: no server logs an invite code.
import { signal } from "@preact/signals";
import { pageLink } from "flipdrop/client";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { client } from "./connection.ts";
import { recall, remember } from "./history-state.ts";

export const HOME_LINK = "#";
export const ACCOUNT_LINK = "#account=me";

/** The fields of the address, such as `game` and `code`. */
export const route = signal(readRoute());

/** How many other games wait for this browser. The tab's title begins with it. */
export const titleCount = signal(0);

addEventListener("hashchange", () => {
  route.value = readRoute();
});

// Every way to another screen begins with a click, be it by mouse, finger or key.
addEventListener("click", () => remember("scrollY", scrollY), { capture: true });
history.scrollRestoration = "manual";

function readRoute(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** @returns The whole address of a screen, ready to be shared. */
export function linkTo(fields: Parameters<typeof pageLink>[1]): string {
  return pageLink(client.baseUrl, fields);
}

/** Scrolls a new screen to its top, and one that is returned to where it was. */
export function useScrollRestoration(): void {
  useLayoutEffect(() => scrollTo(0, recall<number>("scrollY") ?? 0), [route.value]);
}

/** @param title - What the browser's tab says before the product's name. */
export function useTitle(title: string): void {
  const count = titleCount.value;
  useEffect(() => {
    document.title = `${count > 0 ? `(${count}) ` : ""}${title} · Flipdrop`;
  }, [title, count]);
}
