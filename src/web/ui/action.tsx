import { FlipdropError } from "flipdrop/client";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

/** A request that the user sets off, and how it is going. */
export interface Action {
  readonly isBusy: boolean;
  /** Why the last one failed. */
  readonly error: string | undefined;
  /** Does nothing while another is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): void;
}

/**
 * @param version - Of what is acted on. When it changes, an earlier request no longer matters.
 * @returns A way to run requests one at a time.
 */
export function useAction(version = 0): Action {
  const [last, setLast] = useState<{ version: number; isBusy: boolean; error?: string }>();
  const { isBusy = false, error } = last?.version === version ? last : {};
  const current = useRef(version);
  current.current = version;
  return {
    isBusy,
    error,
    run(work: () => Promise<unknown>): void {
      if (isBusy) return;
      const started = { version, isBusy: true };
      const settle = (error?: string): void =>
        setLast((latest) =>
          latest === started ? { version: current.current, isBusy: false, error } : latest,
        );
      setLast(started);
      work().then(
        () => settle(),
        (failure: Error) => settle(explain(failure)),
      );
    },
  };
}

/** Shows why an action failed, in the server's words. */
export function Failure({ action }: { action: Action }): VNode | null {
  return action.error ? (
    <p class="failure" role="alert">
      {action.error}
    </p>
  ) : null;
}

/** @returns The error in words. The paths of fields mean nothing to somebody who filled in a form. */
export function explain(error: Error): string {
  if (error instanceof FlipdropError && error.code === "stale_version")
    return "The game had moved on, so nothing was done.";
  const fields = error instanceof FlipdropError ? error.problem.errors : undefined;
  return fields?.map(({ message }) => message).join(" ") || error.message;
}
