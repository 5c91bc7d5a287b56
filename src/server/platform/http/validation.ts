import type { FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { quote, Refusal } from "../../../engine/refusal.ts";
import { isForm } from "./bodies.ts";
import { Refused } from "./problems.ts";

type Issue = z.core.$ZodIssue;

const MAX_ERRORS_SHOWN = 10;
/** Each round of conversion opens one more level of lists, and no body nests deeper than this. */
const MAX_CONVERSION_ROUNDS = 4;
const NUMERAL = /^-?\d+(\.\d+)?$/;
const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ["true", true],
  ["false", false],
]);

/**
 * Checks a part of a request against its zod schema. In a form or a query, text is first made
 * into the numbers, booleans and lists that the schema asks for, so one schema serves JSON too.
 * @param route - The schema, and which part of the request it is for.
 * @returns Fastify's validation function.
 */
export const compileValidator: FastifySchemaCompiler<z.ZodType> = ({ schema, httpPart }) => {
  return (data: unknown) => {
    const input = data ?? {};
    let result = schema.safeParse(input);
    if (result.error && (httpPart === "querystring" || isForm(input))) {
      for (let round = 0; result.error && round < MAX_CONVERSION_ROUNDS; round++) {
        if (result.error.issues.filter((issue) => convert(input, issue)).length === 0) break;
        result = schema.safeParse(input);
      }
    }
    return result.error
      ? { error: new Refused(refusalFor(result.error.issues, input)) }
      : { value: result.data };
  };
};

/** Replaces the text that an issue is about with a value of the type wanted, if it spells one. */
function convert(input: unknown, { path, ...issue }: Issue): boolean {
  const parent = valueAt(input, path.slice(0, -1)) as Record<PropertyKey, unknown> | undefined;
  const key = path.at(-1);
  if (!parent || key === undefined) return false;
  const value = converted(parent[key], issue as Issue);
  if (value !== undefined) parent[key] = value;
  return value !== undefined;
}

function converted(value: unknown, issue: Issue): unknown {
  const wanted =
    (issue.code === "invalid_type" && issue.expected) ||
    (issue.code === "invalid_value" && typeof issue.values[0]);
  // A form cannot spell an empty object, as in `players[1][control]=bot` with no `players[0]`.
  if (wanted === "object" && value === undefined) return {};
  if (issue.code === "too_small" && Array.isArray(value)) return [...value, {}];
  if (typeof value !== "string") return undefined;
  const text = value.trim().toLowerCase();
  if (wanted === "number") return NUMERAL.test(text) ? Number(text) : undefined;
  if (wanted === "boolean") return BOOLEANS.get(text);
  if (wanted === "string") return text === value ? undefined : text;
  return wanted === "array" ? [value] : undefined;
}

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce(
    (value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key],
    input,
  );
}

function refusalFor(issues: readonly Issue[], input: unknown): Refusal {
  const errors = issues
    .flatMap((issue) => {
      const path = issue.path.join(".");
      if (issue.code === "unrecognized_keys") {
        return issue.keys.map((key) => ({
          path: [...issue.path, quote(key).slice(1, -1)].join("."),
          message: "There is no such field. Check its spelling at /docs, or leave it out",
        }));
      }
      const isMissing =
        ["invalid_type", "invalid_value"].includes(issue.code) &&
        valueAt(input, issue.path) === undefined;
      return [
        {
          path,
          message: isMissing
            ? `This field is required (${issue.message.replace(/^.*?: |, received.*/g, "")})`
            : issue.message,
        },
      ];
    })
    .slice(0, MAX_ERRORS_SHOWN);
  const detail = errors
    .map(({ path, message }) => `${path ? `${path}: ` : ""}${message}.`)
    .join(" ");
  return new Refusal("invalid_request", detail, { errors });
}
