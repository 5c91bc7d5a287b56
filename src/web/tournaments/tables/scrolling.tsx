import type { ComponentChildren, VNode } from "preact";

interface ScrollingProps {
  readonly title: string;
  /** A further class. */
  readonly look: string;
  readonly children: ComponentChildren;
  /** What explains the table. It stays in place below. */
  readonly notes?: ComponentChildren;
}

/** A card with a table that may be wider than the screen. */
export function ScrollingCard({ title, look, children, notes }: ScrollingProps): VNode {
  return (
    <div class={`card stack ${look}`}>
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="scrolling" aria-label={title} tabIndex={0}>
        {children}
      </section>
      {notes}
    </div>
  );
}
