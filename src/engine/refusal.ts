/** Why the rules, or the reader or writer of a file, can say no. */
export type RefusalCode =
  | "invalid_field"
  | "invalid_rules"
  | "invalid_position"
  | "illegal_move"
  | "invite_invalid"
  | "seat_taken"
  | "not_your_seat"
  | "not_your_turn"
  | "game_not_started"
  | "game_in_progress"
  | "game_over"
  | "stale_version"
  | "no_offer"
  | "not_allowed"
  | "unreadable_file"
  | "unsupported_format"
  | "result_mismatch"
  | "too_large";

/** Facts that help a program act on a refusal. */
export interface RefusalFacts {
  readonly legalMoves?: readonly string[];
  readonly errors?: readonly { readonly path: string; readonly message: string }[];
  /** Why a whole file is unreadable, so that a caller can add advice of its own. */
  readonly fileFault?: "empty" | "undecodable" | "columns";
  /** With `columns`: the line that casts the doubt. */
  readonly line?: number | undefined;
}

/** A "no" with its cause. It is an ordinary value, which the engine returns and never throws. */
export class Refusal {
  readonly code: RefusalCode;
  readonly detail: string;
  readonly facts: RefusalFacts;

  /**
   * @param code - What programs branch on.
   * @param detail - A sentence that names the cause and says what to do.
   * @param facts - Anything more that a program can use.
   */
  constructor(code: RefusalCode, detail: string, facts: RefusalFacts = {}) {
    this.code = code;
    this.detail = detail;
    this.facts = facts;
  }
}

/** The answer to something that may be turned down. Tell them apart with `instanceof Refusal`. */
export type OrRefusal<T> = T | Refusal;

/**
 * @param path - The field at fault, such as `players.1.color`.
 * @param message - What is wrong with it, and what to send instead.
 * @returns An `invalid_field` refusal for that one field.
 */
export function invalidField(path: string, message: string): Refusal {
  return new Refusal("invalid_field", `${path}: ${message}`, { errors: [{ path, message }] });
}

const MAX_QUOTED_LENGTH = 40;

/**
 * Makes a user's text fit to repeat in a message.
 * @param text - Anything that was typed or uploaded.
 * @returns The text in quotes, cut short, with invisible characters spelled out.
 */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  const visible = short.replace(/\p{C}/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
  return `'${visible}'`;
}

/**
 * For answers that cannot be a refusal unless the program or its stored data is broken.
 * @param answer - Such as the rules of a game that was accepted earlier.
 * @returns The same answer.
 * @throws Error if it is a refusal after all.
 */
export function assertAccepted<T>(answer: OrRefusal<T>): T {
  if (answer instanceof Refusal) throw new Error(answer.detail);
  return answer;
}
