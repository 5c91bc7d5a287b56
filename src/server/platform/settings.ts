import { isIP } from "node:net";
import { z } from "zod";
import { UserError } from "../../user-error.ts";

const MAX_PORT = 65_535;
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

/** A thousand requests a second: more than one connection can send and have stored. */
const DEFAULT_RATE_LIMIT = 60_000;

const wholeNumber = (advice: string, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, advice).transform(Number).pipe(z.number().max(max, advice));

const listOf = (isItem: (item: string) => boolean, advice: string): z.ZodType<string[], string> =>
  z
    .string()
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .refine((items) => items.every(isItem), advice);

const oneOf = <const Words extends readonly string[]>(
  words: Words,
): z.ZodType<Words[number], string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be one of ${words.join(", ")}`));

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

/** How the operator has set the server up. `docs/operations.md` explains each. */
export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly rateLimit: number;
  readonly analysis: boolean;
  /** Null if the server has no operator. */
  readonly adminToken: string | null;
  readonly isSignupOpen: boolean;
  /** Null for the default: localhost on any port. */
  readonly corsOrigins: readonly string[] | null;
  readonly trustProxy: readonly string[];
}

/**
 * @param environment - Such as `process.env`. A blank variable counts as not set.
 * @returns The settings, with defaults filled in.
 * @throws UserError that names the first variable with a wrong value.
 */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error)
    throw new UserError(`${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);
  if (data.SIGNUP === "closed" && data.ADMIN_TOKEN === undefined)
    throw new UserError("SIGNUP=closed needs ADMIN_TOKEN, or nobody could ever get a token.");
  return {
    port: data.PORT,
    host: data.HOST,
    databaseUrl: data.DATABASE_URL,
    logLevel: data.LOG_LEVEL,
    rateLimit: data.RATE_LIMIT,
    analysis: data.ANALYSIS === "on",
    adminToken: data.ADMIN_TOKEN ?? null,
    isSignupOpen: data.SIGNUP === "open",
    corsOrigins:
      data.CORS_ORIGINS?.map((origin) => (origin === "*" ? origin : new URL(origin).origin)) ??
      null,
    trustProxy: data.TRUST_PROXY,
  };
}

function isOrigin(text: string): boolean {
  return text === "*" || (/^https?:\/\/[^/*]+\/?$/.test(text) && URL.canParse(text));
}

function isAddressRange(text: string): boolean {
  const isRange = z.union([z.cidrv4(), z.cidrv6()]).safeParse(text).success && !text.endsWith("/0");
  return isRange || isIP(text) !== 0;
}
