// What the client's methods share.
import { FlipdropError } from "./error.ts";
import type { Query } from "./types.ts";

/** For calls that can be aborted. */
export interface Abortable {
  readonly signal?: AbortSignal | undefined;
}

/** For calls whose reply the server can hold back. */
export interface Waitable extends Abortable {
  /** Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
  readonly wait?: number | undefined;
  /** Adds a field of that name to the game in the reply: the moves that stand, or its board as text. */
  readonly include?: Query<"getGame">["include"];
}

/** @returns What openapi-fetch takes for a route with an `{id}`. All options but the signal are its query. */
export function withId<Options extends Abortable>(
  id: string,
  { signal, ...query }: Options,
): {
  params: { path: { id: string }; query: Omit<Options, "signal"> };
  signal: Abortable["signal"];
} {
  return { params: { path: { id }, query }, signal };
}

/**
 * @returns The reply's body.
 * @throws FlipdropError if it is a refusal.
 */
export async function unwrap<Data>(
  call: Promise<{ data?: unknown; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new FlipdropError(response, error);
  return data as Data;
}

/** Like `unwrap`, for a file that may be empty. openapi-fetch gives an empty body as none. */
export async function unwrapText(call: Parameters<typeof unwrap>[0]): Promise<string> {
  return (await unwrap<string | undefined>(call)) ?? "";
}

/** Who a request comes from. */
export interface Sender {
  readonly token?: string | undefined;
  /** With an app's key as the token: that app's own id for the user. */
  readonly user?: string | undefined;
}

/** @returns The headers that say who a request comes from. */
export function headersOf({ token, user }: Sender): Record<string, string> {
  return {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(user !== undefined && { "flipdrop-user": encodeURIComponent(user) }),
  };
}
