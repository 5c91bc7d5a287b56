import { z } from "zod";
import { label } from "../../engine/label.ts";
import { timeSchema } from "../../formats/api/time.ts";
import { isoTime } from "../../formats/files/dates.ts";
import { userFieldSchema } from "../platform/http/schemas.ts";

const MAX_ORIGINS = 50;
const MAX_URL_LENGTH = 2000;
const DEFAULT_SESSION_SECONDS = 3600;
const MAX_SESSION_SECONDS = 30 * 24 * 3600;

/** A host that is nothing but a name or an address, since it goes into a Content-Security-Policy. */
const ORIGIN = /^https?:\/\/([\p{L}\p{N}_.-]+|\[[\da-f:]+\])(:\d+)?\/?$/iu;
const ORIGIN_ADVICE = "Give an origin such as https://example.org, with no path and no wildcard";

const originSchema = z
  .string()
  .trim()
  .max(MAX_URL_LENGTH)
  .refine((text) => ORIGIN.test(text) && URL.canParse(text), { error: ORIGIN_ADVICE, abort: true })
  .overwrite((text) => new URL(text).origin);

const originsSchema = z
  .array(originSchema)
  .max(MAX_ORIGINS)
  .describe("Its pages, which may call the API and frame the playing board.");

const USUAL_TYPES = ["game-started", "game-finished", "tournament-finished"] as const;
const webhookTypeSchema = z.enum([...USUAL_TYPES, "your-turn"]);

const newWebhookSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: "Give a URL that begins with https:// or http://" })
    .max(MAX_URL_LENGTH)
    .describe("Each event is posted to it, signed as Standard Webhooks specifies."),
  types: z
    .array(webhookTypeSchema)
    .min(1)
    .max(webhookTypeSchema.options.length)
    .default([...USUAL_TYPES])
    .describe("The events to post. With `your-turn`, turns are stored as events too."),
});

const webhookSchema = z
  .object({
    url: z.string(),
    types: z.array(webhookTypeSchema).readonly(),
    pending: z.int().describe("How many events wait to be posted, counted up to 10,000."),
    lastError: z.string().nullable().describe("Why the last try failed; null if it succeeded."),
    missed: z.int().describe("How many events were given up after three days."),
  })
  .meta({ id: "Webhook" });

export const appParams = z.object({ id: z.string().describe("The app's id.") });

export const newAppBody = z
  .strictObject({
    name: label,
    origins: originsSchema.optional(),
    webhook: newWebhookSchema.nullable().optional(),
  })
  .meta({ id: "NewApp", examples: [{ name: "Chat bot", origins: ["https://example.org"] }] });

export const appChangesBody = z
  .strictObject({
    name: label.optional(),
    origins: originsSchema.optional(),
    webhook: newWebhookSchema.nullable().optional().describe("Null removes it."),
  })
  .meta({ id: "AppChanges", examples: [{ origins: ["https://example.org"] }] });

const appFields = {
  id: z.string(),
  name: z.string(),
  origins: z.array(z.string()).readonly(),
  webhook: webhookSchema.optional(),
  webhookSecret: z
    .string()
    .optional()
    .describe("Verifies a webhook's posts. It is shown only in the reply that makes it."),
  createdAt: timeSchema,
};

export const appSchema = z.object(appFields).meta({ id: "App" });

export const appWithKeySchema = z
  .object({ key: z.string().describe("A secret, shown only now."), ...appFields })
  .meta({ id: "AppWithKey" });

// zod drops `examples` from a schema that transforms its input, but leaves `example`.
export const newSessionBody = z
  .strictObject({
    user: userFieldSchema.describe("The app's own id for the user."),
    game: z.string().optional().describe("Limits the token to this game."),
    expiresIn: z
      .int()
      .min(1)
      .max(MAX_SESSION_SECONDS)
      .default(DEFAULT_SESSION_SECONDS)
      .describe("In seconds."),
  })
  .meta({ id: "NewSession", example: { user: "42" } });

export const sessionSchema = z
  .object({
    token: z.string().describe("A secret, for the user's browser."),
    expiresAt: timeSchema,
  })
  .meta({ id: "Session" });

export type NewApp = z.output<typeof newAppBody>;
export type AppChanges = z.output<typeof appChangesBody>;
export type NewSession = z.output<typeof newSessionBody>;

export type AppJson = z.output<typeof appSchema>;
export type WebhookJson = z.output<typeof webhookSchema>;

/** Where an app's events are posted. */
export type Webhook = Readonly<z.output<typeof newWebhookSchema> & { secret: string }>;

/** Another product that builds on the server. */
export interface App {
  /** That of its player too. */
  readonly id: string;
  readonly name: string;
  readonly origins: readonly string[];
  readonly webhook: Webhook | null;
  /** Signs its session tokens. It changes with the key. */
  readonly sessionSecret: string;
  readonly createdAt: number;
}

/** @returns The app as the API shows it, without any secret. */
export function appJson({ id, name, origins, createdAt }: App, webhook?: WebhookJson): AppJson {
  return { id, name, origins, webhook, createdAt: isoTime(createdAt) };
}
