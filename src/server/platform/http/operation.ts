// The parts of a route's schema that exist for the OpenAPI document.
import type { z } from "zod";
import type { RefusalCode } from "../../../engine/refusal.ts";

/** What the document says of an operation, beyond its zod schemas. */
export interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description?: string;
  readonly tags: readonly [(typeof TAGS)[number]["name"]];
  /** Whether it takes a token. A POST that does also takes an `Idempotency-Key`. */
  readonly token: "required" | "optional" | "none";
  /** Its own refusals. Those that follow from its token, id, query and body are added. */
  readonly problems?: readonly RefusalCode[];
}

export const TAGS = [
  { name: "Games", description: "Create, find and look at games." },
  { name: "Play", description: "Act in a game, with its token." },
  { name: "History", description: "What has happened, and what happens next." },
  { name: "Analysis", description: "Find the best move, and where a game was lost." },
  { name: "Files", description: "Bring games in and take them out." },
  { name: "Server", description: "For operators." },
] as const;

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
