import { isIP } from "node:net";
import { z } from "zod";
import { UserError } from "../../user-error.ts";

const MAX_PORT = 65_535;
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

/** A thousand requests a second: more than one connection can send and have stored. */
const DEFAULT_RATE_LIMIT = 60_000;

const wholeNumber = (advice: string, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, advice).transform(Number).pipe(z.number().max(max, advice));

const itemsOf = (text: string): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [];

const listOf = (isItem: (item: string) => boolean, advice: string): z.ZodType<string[], string> =>
  z
    .string()
    .transform(itemsOf)
    .refine((items) => items.every(isItem), advice);

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  const advice = `must be one of ${words.join(", ")}`;
  return z.string().toLowerCase().pipe(z.enum(words, advice));
}

const environmentSchema = z.object({
  PORT: wholeNumber(`must be a number from 0 to ${MAX_PORT}`, MAX_PORT).default(3000),
  HOST: z
    .string()
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      "must be an address or a host name, with no port",
    )
    .default("127.0.0.1"),
  DATABASE_URL: z
    .string()
    .regex(
      /^(file:|postgres(ql)?:\/\/)./,
      "must be file:PATH or postgresql://USER:PASSWORD@HOST/DATABASE",
    )
    // Prisma's own tools read these options. Here they would name a file, or be ignored.
    .refine(
      (url) => !/^file:.*(\?|:memory:)/.test(url),
      "must name a file on disk, with no ?options",
    )
    .refine(
      (url) => !/[?&]schema=(?!public\b)/.test(url),
      "must not name a schema. Set the user's search_path instead",
    )
    .default("file:./flipdrop.db"),
  LOG_LEVEL: oneOf(LOG_LEVELS).default("info"),
  RATE_LIMIT: wholeNumber(
    "must be a number of requests a minute, or 0 for no limits",
    Number.MAX_SAFE_INTEGER,
  ).default(DEFAULT_RATE_LIMIT),
  ANALYSIS: oneOf(["on", "off"]).default("on"),
  ADMIN_TOKEN: z
    .string()
    .regex(
      /^[!-~]{16,200}$/,
      "must be 16 to 200 characters with no spaces, such as openssl rand -hex 24 gives",
    )
    .optional(),
  SIGNUP: oneOf(["open", "closed"]).default("open"),
  CORS_ORIGINS: listOf(
    isOrigin,
    "must be *, or origins such as https://example.org with commas between",
  ).optional(),
  TRUST_PROXY: listOf(
    isAddressRange,
    "must be addresses or ranges such as 10.0.0.0/8, with commas between",
  ).default([]),
});

const settingsSchema = environmentSchema.transform((given) => ({
  port: given.PORT,
  host: given.HOST,
  databaseUrl: given.DATABASE_URL,
  logLevel: given.LOG_LEVEL,
  rateLimit: given.RATE_LIMIT,
  analysis: given.ANALYSIS === "on",
  /** Null if the server has no operator. */
  adminToken: given.ADMIN_TOKEN ?? null,
  isSignupOpen: given.SIGNUP === "open",
  /** Null for the default: localhost on any port. */
  corsOrigins:
    given.CORS_ORIGINS?.map((text) => (text === "*" ? text : new URL(text).origin)) ?? null,
  trustProxy: given.TRUST_PROXY,
}));

/** How the operator has set the server up. `docs/operations.md` explains each. */
export type Settings = Readonly<z.output<typeof settingsSchema>>;

/**
 * @param environment - Such as `process.env`. A blank variable counts as not set.
 * @returns The settings, with defaults filled in.
 * @throws UserError that names the first variable with a wrong value.
 */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const { data, error } = settingsSchema.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, value?.trim()])),
  );
  if (error)
    throw new UserError(`${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);
  if (!data.isSignupOpen && data.adminToken === null)
    throw new UserError("SIGNUP=closed needs ADMIN_TOKEN, or nobody could ever get a token.");
  return data;
}

function isOrigin(text: string): boolean {
  return text === "*" || (/^https?:\/\/[^/*]+\/?$/.test(text) && URL.canParse(text));
}

function isAddressRange(text: string): boolean {
  const isRange = z.union([z.cidrv4(), z.cidrv6()]).safeParse(text).success && !text.endsWith("/0");
  return isRange || isIP(text) !== 0;
}
