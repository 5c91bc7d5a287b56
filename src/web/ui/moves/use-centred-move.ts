import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Keeps the current move in the middle of a list that scrolls.
 * @param current - The list scrolls again whenever this changes.
 * @param find - Gives that move's element. Without one, the list goes to its top.
 * @returns The ref to put on the list.
 */
export function useCentredMove<List extends HTMLElement>(
  current: unknown,
  find: (list: List) => HTMLElement | null | undefined,
): RefObject<List | null> {
  const ref = useRef<List>(null);
  // Only the list scrolls: `scrollIntoView` would drag a phone's page away from the board.
  useEffect(() => {
    const list = ref.current;
    list?.scrollTo({ top: (find(list)?.offsetTop ?? 0) - list.clientHeight / 2 });
  }, [current]);
  return ref;
}
