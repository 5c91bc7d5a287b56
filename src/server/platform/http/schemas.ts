// Parts of requests and replies that any feature's routes may have.
import { z } from "zod";

/** Under the 60 s after which most proxies give up on a silent reply. */
const MAX_WAIT_SECONDS = 50;

export const waitSchema = z.number().min(0).max(MAX_WAIT_SECONDS).optional();

/** Well within the 60 s after which most proxies close a silent connection. */
const MAX_HEARTBEAT_SECONDS = 15;

export const heartbeatSchema = z
  .number()
  .min(1)
  .max(MAX_HEARTBEAT_SECONDS)
  .default(MAX_HEARTBEAT_SECONDS)
  .describe("For a stream: the seconds between the comments that show it to be alive.");

const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export const limitSchema = z.int().min(1).max(MAX_PAGE_SIZE);

export const pageSizeSchema = limitSchema.default(DEFAULT_PAGE_SIZE);

/** @returns The `cursor` of a list whose `next` has that form. */
export function pageCursorSchema(form: RegExp): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .regex(form, "Give the next of the page before")
    .optional()
    .describe("The `next` of the page before.");
}

export const nextPageSchema = z.string().nullable().describe("Null on the last page.");

/** @returns A schema of a parameter that may be repeated, or hold several values with commas between. */
export function severalSchema<List extends z.ZodType>(list: List): z.ZodPreprocess<List> {
  const valuesIn = (text: unknown): string[] =>
    String(text)
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  return z.preprocess((given) => [...new Set([given].flat().flatMap(valuesIn))], list);
}

/** @returns The `status` of a list: one of these, or several. It is read as a list. */
export function statusesSchema<const Status extends string>(
  statuses: readonly Status[],
): z.ZodOptional<z.ZodType<Status[]>> {
  const status = z.enum(statuses);
  const fault = `Give one or more of ${statuses.join(", ")}`;
  return severalSchema(z.union([status, z.array(status).min(1, fault)], fault))
    .transform((given) => (typeof given === "string" ? [given] : given))
    .optional()
    .describe("One, or several with commas between.");
}

export const noQuery = z.strictObject({});

export const noBody = z.strictObject({}).meta({ examples: [{}] });

export const MAX_USER_LENGTH = 200;
const USER = new RegExp(`^\\P{Cs}{1,${MAX_USER_LENGTH}}$`, "u");

/** An app's own id for one of its users. It is kept exactly as it is given. */
export const userSchema = z
  .string()
  .refine((user) => USER.test(user), `Give 1 to ${MAX_USER_LENGTH} characters`);

/** The same in a JSON body, where many apps have a number. */
export const userFieldSchema = z
  .union([userSchema, z.int()], `Give 1 to ${MAX_USER_LENGTH} characters, or a whole number`)
  .transform(String);
