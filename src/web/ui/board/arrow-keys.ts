import type { TargetedKeyboardEvent } from "preact";

/**
 * @param width - How many buttons a row has.
 * @returns A key handler for an element, which moves the focus among the buttons inside it.
 */
export function arrowKeys(width: number): (event: TargetedKeyboardEvent<HTMLElement>) => void {
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -width,
    ArrowDown: width,
  };
  return (event) => {
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons: HTMLElement[] = [...event.currentTarget.querySelectorAll("button")];
    buttons[buttons.indexOf(event.target as HTMLElement) + step]?.focus();
  };
}
