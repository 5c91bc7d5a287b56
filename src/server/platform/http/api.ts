import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { ConcurrencyLimit } from "../limits/concurrency-limit.ts";
import type { Services } from "../platform.ts";
import type { Settings } from "../settings.ts";
import type { OpenReplies } from "./open-replies.ts";

/** Fastify, with routes typed by their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes work with. */
export interface Context extends Services {
  readonly settings: Settings;
  readonly openReplies: OpenReplies;
  readonly longReplies: ConcurrencyLimit;
}
