// What a costly case is, and the helpers that all subjects write theirs with.

/** The `ADMIN_TOKEN` of every server that the cases run on. */
export const OPERATOR_TOKEN = "the-benchmark-operator";
/** The limit on a JSON body. */
export const MAX_BODY_BYTES = 64 * 1024;
const MAX_LABEL_LENGTH = 100;

/** What a suite has put in its database. */
export interface Fixtures {
  /** Sends every request that names no other. */
  readonly token: string;
}

/** One request. */
export interface Request {
  readonly method: string;
  readonly path: string;
  readonly body?: string | Buffer;
  readonly headers?: Record<string, string>;
  /** By default the fixtures' own. Null sends none. */
  readonly token?: string | null;
  /** The sender leaves once the body is sent, or never reads the reply. */
  readonly manner?: "hangs up" | "never reads";
}

/** A costly use of one route. */
export interface CostlyCase<Own extends Fixtures> {
  /** The route's `operationId`, or its path if it has none. */
  readonly route: string;
  readonly what: string;
  /** How many send it side by side, again and again. */
  readonly senders?: number;
  readonly seconds?: number;
  /** For work that goes on after the reply: how much longer the event loop is watched. */
  readonly aftermathMs?: number;
  /** Gives the request of that number, counted from 0. The first two are sent alone. */
  request(fixtures: Own, index: number): Request;
}

/** Cases that each begin with a copy of the same database. */
export interface CostlySuite<Own extends Fixtures> {
  readonly cases: readonly CostlyCase<Own>[];
  /** Fills an empty server through its API. */
  createFixtures(url: string): Promise<Own>;
}

/** @returns The item of that number, going round the list again and again. */
export function roundAbout<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

/** @returns What the work gave for each number from 0, done one after another so that the server sheds none. */
export async function inTurn<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

/** @returns A name of the greatest length, in characters of three bytes, that no other number has. */
export function longLabel(number: number): string {
  return String(number).padStart(MAX_LABEL_LENGTH, "€");
}

/** @returns A POST of that JSON. */
export function post(path: string, body: object = {}, token?: string | null): Request {
  return {
    method: "POST",
    path,
    body: JSON.stringify(body),
    headers: { "content-type": "application/json" },
    ...(token !== undefined && { token }),
  };
}

/** @returns The case of a GET that is always the same. */
export function page(route: string, path: string, what = "as it is"): CostlyCase<Fixtures> {
  return { route, what, request: () => ({ method: "GET", path }) };
}
