import type { ComponentChildren, Ref, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Longer than it takes to stop a finger that is on its way. */
const ARMING_MS = 500;

interface ButtonProps {
  readonly onPress: () => void;
  /** Further classes, such as `primary`. */
  readonly look?: string;
  readonly isOn?: boolean;
  /** It can appear under a finger that aims at something else, so it takes no press at first. */
  readonly isSudden?: boolean;
  readonly isBusy?: boolean;
  readonly label?: string;
  readonly buttonRef?: Ref<HTMLButtonElement>;
  readonly children: ComponentChildren;
}

/** A button that keeps its place and the focus while it is off. */
export function Button(props: ButtonProps): VNode {
  const {
    onPress,
    look = "",
    isOn = true,
    isSudden = false,
    isBusy,
    label,
    buttonRef,
    children,
  } = props;
  const [isArmed, setArmed] = useState(!isSudden);
  useEffect(() => {
    const timer = isSudden ? setTimeout(() => setArmed(true), ARMING_MS) : undefined;
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      type="button"
      ref={buttonRef}
      class={`button ${look}`}
      aria-label={label}
      aria-disabled={!isOn || !isArmed}
      aria-busy={isBusy}
      onClick={() => isOn && isArmed && onPress()}
    >
      {children}
    </button>
  );
}
