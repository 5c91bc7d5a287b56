// A form's values, kept with the browser's history so that Back returns to them.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { recall, remember } from "../../history-state.ts";

const KEY = "form";

/** In a draft: whether the form's `<details>` was open. */
export const UNFOLDED = "unfolded";

/** @returns A `ref` for the form. Its values are kept at each change, and at each click, which may lead away. */
export function useDraft(): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const leaving = new AbortController();
    const keep = (): void => {
      if (form.current) remember(KEY, valuesOf(form.current));
    };
    for (const type of ["change", "click"])
      addEventListener(type, keep, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return form;
}

/** An unticked box is kept as "", to tell it from one that was not in the form. */
function valuesOf(form: HTMLFormElement): Record<string, unknown> {
  const boxes = [...form.querySelectorAll<HTMLInputElement>("[type=checkbox]")];
  return {
    ...Object.fromEntries(boxes.map(({ name }) => [name, ""])),
    ...Object.fromEntries(new FormData(form)),
    [UNFOLDED]: form.querySelector("details[open]") ? "on" : "",
  };
}

/** @returns What the field of that name held when the screen was left. */
export function drafted(name: string): string | undefined {
  return recall<Record<string, string>>(KEY)?.[name];
}
