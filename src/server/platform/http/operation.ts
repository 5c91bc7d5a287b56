// What a route declares about itself, for the OpenAPI document and for authentication.

import type { FastifySchema } from "fastify";
import type { z } from "zod";
import type { ErrorCode } from "../api-error.ts";
import { noQuery } from "./schemas.ts";

/**
 * - `player`, `operator`: with such a token.
 * - `anonymous`: with no token.
 * - `anybody`: with any token, even an unknown one, or none.
 * - `loopback`: a program on the server's own machine, unless it is a proxy.
 */
type Admitted = "player" | "operator" | "anonymous" | "anybody" | "loopback";

/** An operation, beyond its zod schemas. */
export interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description?: string | undefined;
  readonly tags: readonly [name: string];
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

/** An operation, with the zod schemas of its request and its replies. */
interface Declaration
  extends Operation,
    Pick<FastifySchema, "params" | "querystring" | "body" | "response" | "consumes"> {}

/**
 * @param declared - Without `querystring`, the route refuses any query. A misspelt field is a type error.
 * @returns The route's options for Fastify, from which its handler is typed.
 */
export function route<const Declared extends Declaration>(
  declared: Declared & Record<Exclude<keyof Declared, keyof Declaration>, never>,
): { schema: Declared } {
  return { schema: { querystring: noQuery, ...declared, operation: declared } };
}

/** @returns Whether it matters to the operation whose token a request has. */
export function readsToken({ callers }: Operation): boolean {
  return callers.includes("player") || callers.includes("operator");
}

/** @returns Whether the operation refuses a request without a token, even with `SIGNUP=open`. */
export function needsToken({ callers }: Operation): boolean {
  return !callers.includes("anybody") && !callers.includes("anonymous");
}

/** How often a route sends each header. */
export type ReplyHeaders = Partial<
  Record<"Content-Disposition" | "ETag" | "Location", "always" | "sometimes">
>;

/** A section of the documentation. */
export interface Tag {
  readonly name: string;
  readonly description: string;
}

/** One documented reply. */
export interface Reply<Content> {
  readonly description: string;
  readonly content: Content;
}

/**
 * @param description - When this reply is sent.
 * @param schema - Its body.
 * @returns An entry for a route's `response`.
 */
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
