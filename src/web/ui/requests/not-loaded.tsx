import type { VNode } from "preact";
import { HOME_LINK, useTitle } from "../../route.ts";
import { describeNotLoaded } from "../../words.ts";

interface NotLoadedProps {
  /** Such as `game`. */
  readonly what: string;
  /** Without one it is still loading. */
  readonly error: Error | "missing" | undefined;
}

/** Stands in for a screen whose subject has not arrived. */
export function NotLoaded({ what, error }: NotLoadedProps): VNode {
  const { title, detail } = describeNotLoaded(what, error);
  useTitle(title);
  if (!error) return <main aria-busy="true" />;
  return (
    <main class="card stack missing">
      <h1>{title}</h1>
      <p class="muted">{detail}</p>
      <a class="button primary" href={HOME_LINK}>
        Start a new game
      </a>
    </main>
  );
}
