import { FlipdropError } from "flipdrop/client";
import type { VNode } from "preact";
import { HOME_LINK, useTitle } from "../route.ts";

interface NotLoadedProps {
  /** Such as `game`. */
  readonly what: string;
  /** Without one it is still loading. */
  readonly error: Error | "missing" | undefined;
}

/** Stands in for a screen whose subject has not arrived. */
export function NotLoaded({ what, error }: NotLoadedProps): VNode {
  const isGone =
    error === "missing" || (error instanceof FlipdropError && error.code === "not_found");
  const title = isGone ? `No such ${what}` : error ? `The ${what} did not load` : "Loading";
  useTitle(title);
  if (!error) return <main aria-busy="true" />;
  return (
    <main class="card stack missing">
      <h1>{title}</h1>
      <p class="muted">
        {isGone ? "It may have been removed, or the link is incomplete." : error.message}
      </p>
      <a class="button primary" href={HOME_LINK}>
        Start a new game
      </a>
    </main>
  );
}
