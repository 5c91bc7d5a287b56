// The terminal's interfaces, which tests implement with a script.
import { once } from "node:events";

/** Thrown when the player leaves by `quit`, Ctrl-C or the end of input. It is not a failure. */
export class QuitError extends Error {}

/** Where the player's lines come from. */
export interface Input {
  /** Whether a person types as the game goes on. If not, lines may be written ahead of their turn. */
  readonly isInteractive: boolean;
  /** Fires when play must stop at once, whatever it is waiting for. */
  readonly interrupted: AbortSignal;
  /**
   * @param prompt - Gives the text before the cursor. It may be asked again, to show a running clock.
   * @param signal - Gives up waiting. No line is lost by that.
   * @returns The next line, or null if the signal fired first.
   * @throws QuitError once there are no more lines.
   */
  read(prompt: () => string, signal?: AbortSignal): Promise<string | null>;
}

/**
 * Returns the result of `work`, or undefined as soon as the player interrupts.
 * @param work - Is not cancelled by an interruption.
 */
export async function unlessInterrupted<T>(
  { interrupted }: Input,
  work: () => Promise<T>,
): Promise<T | undefined> {
  if (interrupted.aborted) return undefined;
  return Promise.race([work(), once(interrupted, "abort").then(() => undefined)]);
}

/** Where boards and messages go. */
export interface Output {
  readonly hasColor: boolean;
  /** How many characters fit a line, if that is known. */
  readonly columns?: number | undefined;
  /** @param text - Whole lines, which go above any prompt. */
  write(text: string): void;
}
