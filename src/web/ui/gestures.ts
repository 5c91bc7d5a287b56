// One gesture is one action, on every screen: the rest of a double click, a double tap or a held key
// reaches nothing, whatever has come to lie under the pointer or the focus since.

/** The usual limit of a double click. */
const GESTURE_MS = 500;
const ACTIVATING_KEYS = ["Enter", " "];
const CONTROLS = "button, a";
/** Controls inside such an element are meant to be pressed again and again, as those that step through moves are. */
const REPEATABLE = "[data-repeatable]";

/** Applies that rule to the whole page. */
export function guardGestures(): void {
  guardPointer();
  guardKeys();
}

/** After a click, a small unseen shield lies at that spot until the gesture is over. */
function guardPointer(): void {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let endsAt = 0;
  const lowerAt = (time: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), time - performance.now());
  };
  // It stays under a press that has begun, but no press prolongs the gesture: else steady clicks would never land.
  shield.addEventListener("pointerdown", () => lowerAt(performance.now() + GESTURE_MS));
  // Its own listener also keeps a phone from giving the tap to the nearest button.
  shield.addEventListener("click", () => lowerAt(endsAt));
  // The focus stays where the first click put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  const raise = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    if (detail === 0 || !actsOnce(target)) return;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    document.body.append(shield);
    endsAt = performance.now() + GESTURE_MS;
    lowerAt(endsAt);
  };
  addEventListener("click", raise, { capture: true });
}

/** A key is an echo if it is held, or pressed again at once with no other key between. */
function guardKeys(): void {
  let pressedAt = Number.NEGATIVE_INFINITY;
  let actedAt = Number.NEGATIVE_INFINITY;
  let isEcho = false;
  const note = ({ key, repeat, target, timeStamp }: KeyboardEvent): void => {
    const isTyping = key === " " && (target as Element).matches("input, textarea");
    const activates = ACTIVATING_KEYS.includes(key) && !isTyping;
    // Space acts when it is let go, so its repeats belong to the first press.
    if (!(repeat && key === " "))
      isEcho = activates && (repeat || timeStamp - actedAt < GESTURE_MS);
    pressedAt = activates ? timeStamp : Number.NEGATIVE_INFINITY;
    if (!isEcho) actedAt = pressedAt;
  };
  const swallowEcho = (event: MouseEvent): void => {
    const isByKey = event.detail === 0 && event.timeStamp - pressedAt < GESTURE_MS;
    if (!isByKey || !isEcho || !actsOnce(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", note, { capture: true });
  addEventListener("click", swallowEcho, { capture: true });
}

function actsOnce(target: EventTarget | null): boolean {
  const control = (target as Element).closest?.(CONTROLS);
  return Boolean(
    control && control.getAttribute("aria-disabled") !== "true" && !control.closest(REPEATABLE),
  );
}
