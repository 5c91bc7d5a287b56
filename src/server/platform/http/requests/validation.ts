import type { FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { quote } from "../../../../engine/refusal.ts";
import { ApiError, type ErrorFacts } from "../../api-error.ts";
import { isForm } from "./bodies.ts";
import { coercionFor } from "./coercion.ts";

type Issue = z.core.$ZodIssue;
type FieldFault = NonNullable<ErrorFacts["errors"]>[number];

const MAX_ERRORS_SHOWN = 10;

/** Makes the function by which Fastify checks a part of a request against its zod schema. */
export const compileValidator: FastifySchemaCompiler<z.ZodType> = ({ schema, httpPart }) => {
  // Made on first use, since most routes never get a form, and it would slow the server's start.
  let coerce: ((input: unknown) => unknown) | undefined;
  return (data: unknown) => {
    let input: unknown = data ?? {};
    if (httpPart === "querystring" || isForm(input)) {
      coerce ??= coercionFor(schema);
      input = coerce(input);
    }
    const result = schema.safeParse(input);
    return result.error ? { error: errorFor(result.error.issues, input) } : { value: result.data };
  };
};

function errorFor(issues: readonly Issue[], input: unknown): ApiError {
  const errors = issues
    .slice(0, MAX_ERRORS_SHOWN)
    .flatMap((issue) => faultsOf(issue, input))
    .slice(0, MAX_ERRORS_SHOWN);
  const detail = errors
    .map(({ path, message }) => `${path ? `${path}: ` : ""}${message}.`)
    .join(" ");
  return new ApiError("invalid_request", detail, { errors });
}

function faultsOf(issue: Issue, input: unknown): FieldFault[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...issue.path, quote(key).slice(1, -1)].join("."),
      message: "There is no such field. Check its spelling at /docs, or leave it out",
    }));
  }
  const expected = valueAt(input, issue.path) === undefined ? expectedBy(issue) : null;
  const message =
    expected === null ? issue.message : `This field is required (expected ${expected})`;
  return [{ path: issue.path.join("."), message }];
}

function expectedBy(issue: Issue): string | null {
  if (issue.code === "invalid_type") return issue.expected;
  if (issue.code !== "invalid_value") return null;
  const values = issue.values.map((value) => JSON.stringify(value));
  return values.length > 1 ? `one of ${values.join("|")}` : String(values[0]);
}

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => Object(value)[key], input);
}
