import {
  invalidField,
  type OrRefusal,
  Refusal,
  type RefusalCode,
  type RefusalFacts,
} from "../../engine/refusal.ts";

/** Every code of an error reply, with its status. The codes are part of the public API. */
export const STATUS_OF = {
  invalid_request: 400,
  token_required: 401,
  token_invalid: 403,
  forbidden: 403,
  invite_invalid: 403,
  banned: 403,
  origin_not_allowed: 403,
  not_found: 404,
  method_not_allowed: 405,
  not_your_turn: 409,
  game_over: 409,
  game_not_started: 409,
  game_in_progress: 409,
  stale_version: 409,
  seat_taken: 409,
  name_taken: 409,
  no_offer: 409,
  not_allowed: 409,
  cursor_expired: 410,
  precondition_failed: 412,
  too_large: 413,
  unsupported_media_type: 415,
  range_not_satisfiable: 416,
  illegal_move: 422,
  invalid_rules: 422,
  invalid_position: 422,
  idempotency_mismatch: 422,
  unreadable_file: 422,
  unsupported_format: 422,
  result_mismatch: 422,
  rate_limited: 429,
  internal: 500,
  busy: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF;

export const ERROR_CODES = Object.keys(STATUS_OF) as ErrorCode[];

/** What a program can act on, besides the code. */
export interface ErrorFacts extends RefusalFacts {
  readonly retryAfterSeconds?: number;
}

/** Turns a request down. Services and hooks throw it, and it is sent as a problem reply. */
export class ApiError extends Error {
  /** @param detail - A sentence that names the cause and says what to do. */
  constructor(
    readonly code: ErrorCode,
    detail: string,
    readonly facts: ErrorFacts = {},
  ) {
    super(detail);
  }
}

/** @returns The API's code for one of the engine's. Most are the same. */
export function errorCodeOf(code: RefusalCode): ErrorCode {
  if (code === "invalid_field") return "invalid_request";
  return code === "not_your_seat" ? "forbidden" : code;
}

/**
 * The engine returns its refusals, and the server throws. This is the one step between them.
 * @throws ApiError if the answer is a refusal.
 */
export function orThrow<T>(answer: OrRefusal<T>): T {
  if (answer instanceof Refusal) throw errorOf(answer);
  return answer;
}

/**
 * @param path - The field at fault, such as `players.1.color`.
 * @param message - What is wrong with it, and what to send instead.
 */
export function fieldError(path: string, message: string): ApiError {
  return errorOf(invalidField(path, message));
}

function errorOf({ code, detail, facts }: Refusal): ApiError {
  return new ApiError(errorCodeOf(code), detail, facts);
}

/**
 * For background work, whose game may have changed or gone since it was found.
 * @throws The same error, unless it is an ApiError.
 */
export function ignoreApiError(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
