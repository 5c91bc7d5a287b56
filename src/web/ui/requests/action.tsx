// The one place that shows how a user's request is going, and why it failed.
import "./action.css";
import { signal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isOnline, isServerBusy } from "../../connection.ts";
import { explain } from "./explain.ts";

export { explain };

/** Requests that the user sets off, and how they are going. */
export interface Action {
  readonly isBusy: boolean;
  /** The names of those that are under way or wait for their turn. */
  readonly pending: readonly string[];
  /** Why the last one failed, until the user tries again or dismisses it. */
  readonly error: string | undefined;
  /**
   * Requests take turns, in order. One that is under way is not made again, so a double click acts once.
   * @param what - Such as "Your resignation". It tells the requests of one action apart, and names them on the screen.
   */
  run(work: () => Promise<unknown>, what?: string): void;
  /** For `Failure`. */
  readonly queue: Queue;
}

/** The actions with a failure that nobody has dealt with. They outlast the components that ran them. */
const failed = signal<readonly Queue[]>([]);
/** The failures that the user has had before their eyes, since they have gone on to something else. */
const seen = new Set<Queue>();

for (const type of ["pointerdown", "keydown", "popstate"]) {
  const note = (): void => {
    for (const queue of failed.value) if (queue.places.value > 0) seen.add(queue);
  };
  addEventListener(type, note, { capture: true });
}

/** The state of one action. */
class Queue {
  readonly pending = signal<readonly string[]>([]);
  readonly error = signal<string | undefined>(undefined);
  /** How many `Failure`s on the screen show it. */
  readonly places = signal(0);
  #last: Promise<void> = Promise.resolve();

  readonly run = (work: () => Promise<unknown>, what = ""): void => {
    const before = this.pending.value;
    if (before.includes(what)) return;
    this.dismiss();
    this.pending.value = [...before, what];
    const attempt = async (): Promise<void> => {
      try {
        await work();
      } catch (error) {
        this.#fail(error as Error, what);
      }
      this.pending.value = this.pending.value.filter((each) => each !== what);
    };
    // The first starts within the click, which a browser demands of such things as a download.
    this.#last = before.length > 0 ? this.#last.then(attempt) : attempt();
  };

  readonly dismiss = (): void => {
    this.error.value = undefined;
    seen.delete(this);
    if (failed.value.includes(this)) failed.value = failed.value.filter((each) => each !== this);
  };

  #fail(error: Error, what: string): void {
    // The page itself gave it up, as when its screen was left.
    if (error.name === "AbortError") return;
    const sentences = [this.error.value, what && `${what} did not go through.`, explain(error)];
    this.dismiss();
    this.error.value = sentences.filter(Boolean).join(" ");
    failed.value = [...failed.value, this];
  }
}

/** @returns A way to run requests one at a time. */
export function useAction(): Action {
  const queue = useMemo(() => new Queue(), []);
  return {
    isBusy: queue.pending.value.length > 0,
    pending: queue.pending.value,
    error: queue.error.value,
    run: queue.run,
    queue,
  };
}

/** Runs a request that belongs to no screen. `StrayFailures` shows it if it fails. */
export function runAside(what: string, work: () => Promise<unknown>): void {
  new Queue().run(work, what);
}

/** Shows why an action waits, or why it failed. If this leaves the screen first, `StrayFailures` takes over. */
export function Failure({ action: { queue } }: { action: Action }): VNode {
  useLayoutEffect(() => {
    queue.places.value++;
    return () => {
      queue.places.value--;
      if (seen.has(queue)) queue.dismiss();
    };
  }, [queue]);
  const wait = useWait(queue.pending.value);
  const error = queue.error.value;
  return (
    <>
      {wait && <Wait>{wait}</Wait>}
      {error && <Alert onDismiss={queue.dismiss}>{error}</Alert>}
    </>
  );
}

/** Shows, over any screen, the failures that have lost their own place. */
export function StrayFailures(): VNode | null {
  const strays = failed.value.filter(({ places }) => places.value === 0);
  if (strays.length === 0) return null;
  return (
    <aside class="stray-failures" aria-label="What failed">
      {strays.map(({ error, dismiss }, index) => (
        <Alert key={index} onDismiss={dismiss}>
          {error.value ?? ""}
        </Alert>
      ))}
    </aside>
  );
}

/** A failure in words. It scrolls itself into sight. */
export function Alert(props: { children: string; onDismiss?: () => void }): VNode {
  const { children, onDismiss } = props;
  const element = useInSight(children);
  return (
    <p ref={element} class="failure alert" role="alert">
      <span>{children}</span>
      {onDismiss && <button type="button" aria-label="Dismiss" onClick={onDismiss} />}
    </p>
  );
}

function Wait({ children }: { children: string }): VNode {
  return (
    <p ref={useInSight(children)} class="notice action-wait" aria-live="polite">
      {children}
    </p>
  );
}

/** @returns A `ref` whose element is scrolled into sight whenever it has a new text. */
function useInSight(text: string): RefObject<HTMLParagraphElement | null> {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // A frame must not scroll the page around it.
    if (window === parent) element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return element;
}

/** @returns What the requests wait for. That stays until they are done, though others may get through meanwhile. */
function useWait(pending: readonly string[]): string | undefined {
  const cause = useRef<string | undefined>(undefined);
  if (pending.length === 0) cause.current = undefined;
  else if (!isOnline.value) cause.current = "the connection";
  else if (isServerBusy.value) cause.current = "the server, which is busy";
  return (
    cause.current &&
    pending.map((what) => `${what || "This"} waits for ${cause.current}.`).join(" ")
  );
}
