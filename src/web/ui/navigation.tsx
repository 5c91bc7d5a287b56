// Controls whose state is in the address.
import type { VNode } from "preact";
import { linkTo, route } from "../route.ts";
import { Button } from "./button.tsx";

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, title: string])[];
  readonly linkFor: (value: string) => string;
}

/** A filter. Choosing replaces the address, so Back leaves the screen. */
export function Select({ label, value, options, linkFor }: SelectProps): VNode {
  return (
    <label class="field grow">
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => location.replace(linkFor(currentTarget.value))}
      >
        {options.map(([each, title]) => (
          <option key={each} value={each}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PagerProps {
  /** Of the way to the first page, and to the next. */
  readonly labels: readonly [string, string];
  /** The field of the address that holds the cursor, on a screen with several lists. */
  readonly field?: string;
  readonly next: string | null | undefined;
}

/** Steps through a list by the `cursor` in the address. Back gives the page before. */
export function Pager({
  labels: [first, onward],
  field = "cursor",
  next,
}: PagerProps): VNode | null {
  const isFirst = !route.value.has(field);
  const go = (cursor?: string | null): void =>
    location.assign(linkTo({ ...Object.fromEntries(route.value), [field]: cursor ?? undefined }));
  if (isFirst && !next) return null;
  return (
    <div class="spread">
      <Button isOn={!isFirst} onPress={() => go()}>
        {first}
      </Button>
      <Button isOn={Boolean(next)} onPress={() => go(next)}>
        {onward}
      </Button>
    </div>
  );
}
