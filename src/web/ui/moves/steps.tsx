import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

const STEPS = [
  { label: "First move", icon: "M7 6v12M17 6l-6 6 6 6" },
  { label: "Previous move", icon: "M15 6l-6 6 6 6" },
  { label: "Next move", icon: "M9 6l6 6-6 6" },
  { label: "Latest move", icon: "M17 6v12M7 6l6 6-6 6" },
];

interface StepsProps<Place> {
  readonly current: Place;
  readonly targets: readonly [first: Place, previous: Place, next: Place, latest: Place];
  /** Draws attention to the way to the latest. */
  readonly isBehind?: boolean;
  readonly onShow: (place: Place) => void;
}

/** Steps through moves, by button or with the left and right arrow keys. */
export function Steps<Place>({ current, targets, isBehind, onShow }: StepsProps<Place>): VNode {
  useKeys({ ArrowLeft: () => onShow(targets[1]), ArrowRight: () => onShow(targets[2]) });
  return (
    <div class="steps" data-repeatable>
      {targets.map((to, index) => (
        <button
          key={index}
          type="button"
          class={isBehind && index === targets.length - 1 ? "button primary" : "button"}
          aria-label={STEPS[index]?.label}
          aria-disabled={to === current}
          onClick={() => onShow(to)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={STEPS[index]?.icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}

/** Acts on keys anywhere on the page, unless a field or the board takes them. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  // A plain effect runs only after the next paint, and a quick key would act on the old state.
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent): void => {
      const isTaken = event.defaultPrevented || event.altKey || event.metaKey;
      const action = actions[event.key];
      if (!action || isTaken || (event.target as Element).matches("input, select, textarea"))
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}
