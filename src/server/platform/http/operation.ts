// What a route declares about itself, for the OpenAPI document and for authentication.

import type { z } from "zod";
import type { ErrorCode } from "../api-error.ts";

/** The sections of the documentation, in order, each with its purpose. */
export const SECTIONS = {
  Games: "Create, find and look at games.",
  Play: "Act in a game, with its token.",
  History: "What has happened, and what happens next.",
  Analysis: "Find the best move, and where a game was lost.",
  Study: "What others have played.",
  Files: "Bring games in and take them out.",
  Players: "Usernames, devices, ratings, and one stream for all your games.",
  Tournaments: "Round robin, Swiss and knockout, for bots and people.",
  Apps: "For another product with users of its own, with its key as the token.",
  Operator: "With the server's `ADMIN_TOKEN` as the token.",
  Server: "For monitoring.",
};

export type Section = keyof typeof SECTIONS;

/**
 * - `player`: with a player's token, or with an app's key and `Flipdrop-User`.
 * - `app`: with an app's key alone.
 * - `session`: with a session token. If that is for one game, the path's `id` must be that game's.
 * - `operator`: with `ADMIN_TOKEN`.
 * - `anonymous`: with no token.
 * - `anybody`: with any token, even an unknown one, or none.
 * - `loopback`: a program on the server's own machine, unless it is a proxy.
 */
export type Admitted =
  "player" | "app" | "session" | "operator" | "anonymous" | "anybody" | "loopback";

/** An operation, beyond its zod schemas. */
export interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description?: string | undefined;
  readonly tags: readonly [Section];
  /** Request bodies for Swagger UI to choose from, by their titles. */
  readonly examples?: Readonly<Record<string, object>>;
  /** Who may call it. It also takes an `Idempotency-Key` if it is a write and reads their token. */
  readonly callers: readonly Admitted[];
  /** True if the handler checks `If-Match`. Any other write refuses that header. */
  readonly takesIfMatch?: boolean;
  /** With `SIGNUP=closed`, it needs a token. */
  readonly isForMembers?: boolean;
  /** Puts it under the tighter rate limit, for requests that make something lasting. */
  readonly creates?: boolean;
  /** Its own errors. Those that follow from its token, id, query and body are added. */
  readonly problems?: readonly ErrorCode[];
  /** The headers of its successful replies. An `ETag` follows from a 304. */
  readonly replyHeaders?: ReplyHeaders;
}

/** @returns Whether it matters to the operation whose token a request has. */
export function readsToken({ callers }: Operation): boolean {
  return callers.includes("player") || callers.includes("app") || callers.includes("operator");
}

/** @returns Whether the operation refuses a request without a token, even with `SIGNUP=open`. */
export function needsToken({ callers }: Operation): boolean {
  return !callers.includes("anybody") && !callers.includes("anonymous");
}

/** How often a route sends each header. */
export type ReplyHeaders = Partial<
  Record<"Content-Disposition" | "ETag" | "Location", "always" | "sometimes">
>;

/** One documented reply. */
export interface Reply<Content> {
  readonly description: string;
  readonly content: Content;
}

/** @returns An entry for a route's `response`. */
export function jsonReply<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): Reply<{ "application/json": { schema: Schema } }> {
  return { description, content: { "application/json": { schema } } };
}

declare module "fastify" {
  interface FastifySchema {
    /** Makes the route part of the OpenAPI document. */
    operation?: Operation;
  }
}
