// Form fields. They keep their own values, and a form reads them all at once on submit.
import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { drafted } from "./draft.ts";

/** The longest name that the server takes. */
export const MAX_NAME_LENGTH = 100;

interface FieldProps {
  readonly label: string;
  readonly name: string;
}

interface SliderProps extends FieldProps {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly initial: number;
  readonly describe?: (value: number) => string;
}

/** A number in a range, with its value in words beside it. */
export function Slider({ label, initial, describe = String, ...input }: SliderProps): VNode {
  const [value, setValue] = useState(Number(drafted(input.name) ?? initial));
  return (
    <label class="field grow">
      <span class="spread">
        {label}
        <b aria-hidden="true">{describe(value)}</b>
      </span>
      <input
        type="range"
        {...input}
        value={value}
        aria-label={label}
        aria-valuetext={describe(value)}
        onInput={(event) => setValue(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface DropdownProps extends FieldProps {
  readonly initial: string;
  readonly options: readonly (readonly [value: string, title: string])[];
}

/** One of a list of values. */
export function Dropdown({ label, name, initial, options }: DropdownProps): VNode {
  const [value, setValue] = useState(drafted(name) ?? initial);
  return (
    <label class="field grow">
      {label}
      <select name={name} value={value} onChange={(event) => setValue(event.currentTarget.value)}>
        {options.map(([each, title]) => (
          <option key={each} value={each}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A box to tick, which is in the form's data only when it is. */
export function Checkbox({ label, name, isOn }: FieldProps & { isOn?: boolean }): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" name={name} defaultChecked={Boolean(drafted(name) ?? isOn)} />
      {label}
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
  readonly children: (value: Value) => ComponentChildren;
}

/** Radio buttons that look like cards. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { legend, values, chosen, onChoose, children } = props;
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices">
        {values.map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={legend}
              value={value}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            {children(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/**
 * @param handle - Is given the form's fields.
 * @returns A submit handler that stays on the page.
 */
export function withFields(
  handle: (form: FormData) => void,
): (event: TargetedSubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    handle(new FormData(event.currentTarget));
  };
}
