import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../history-state.ts";

/**
 * State that belongs to this entry of the browser's history, so that Back and a reload find it again.
 * @returns The value, if one is kept, and a way to replace it. It must be plain data.
 */
export function useRemembered<Value>(
  key: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const [, setRevision] = useState(0);
  const redraw = (): void => setRevision((count) => count + 1);
  useLayoutEffect(() => {
    addEventListener("popstate", redraw);
    return () => removeEventListener("popstate", redraw);
  }, []);
  const replace = (value: Value | undefined): void => {
    remember(key, value);
    redraw();
  };
  return [recall<Value>(key), replace];
}
