// Builds the OpenAPI document from the routes' own schemas.

import type { FastifyDynamicSwaggerOptions } from "@fastify/swagger";
import type { FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { packageVersion } from "../../../package-files.ts";
import { type ErrorCode, STATUS_OF } from "../api-error.ts";
import { MAX_IDEMPOTENCY_KEY_LENGTH } from "./authentication.ts";
import { isWrite } from "./cross-site.ts";
import type { Operation, Tag } from "./operation.ts";
import { PROBLEM_TYPE, problemSchema } from "./problems.ts";

type Transform = NonNullable<FastifyDynamicSwaggerOptions["transform"]>;
type TransformObject = NonNullable<FastifyDynamicSwaggerOptions["transformObject"]>;

interface JsonSchema {
  readonly $ref?: string;
  readonly required?: readonly string[];
  readonly properties?: object;
}

interface Document {
  readonly paths: Record<string, Record<string, { requestBody?: RequestBody }>>;
  readonly components: { readonly schemas: Record<string, JsonSchema> };
}

interface RequestBody {
  required: boolean;
  readonly content: Record<string, { readonly schema: JsonSchema }>;
}

const SCHEMA_REFERENCE = /#\/components\/schemas\/(\w+)/g;
const SECURITY = { required: [{ token: [] }], optional: [{ token: [] }, {}], none: [] };
const IDEMPOTENCY_HEADER = {
  type: "object",
  properties: {
    "Idempotency-Key": {
      type: "string",
      minLength: 1,
      maxLength: MAX_IDEMPOTENCY_KEY_LENGTH,
      description: "With a token, makes a retry safe: the action happens once.",
    },
  },
};

const DESCRIPTION = `Persistent games of Othello and Connect Four.

To play here: run **Create a game**, paste the reply's \`token\` into **Authorize**, then run **Make a move** with its \`id\`.

Request bodies are JSON or a form. Errors are \`${PROBLEM_TYPE}\`, with a stable \`code\`.`;

/** @returns The options with which @fastify/swagger writes the document. */
export function documentOptions(tags: readonly Tag[]): FastifyDynamicSwaggerOptions {
  const version = packageVersion();
  return {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "Flipdrop",
        version,
        description: DESCRIPTION,
        license: { name: "MIT", identifier: "MIT" },
      },
      servers: [{ url: "/" }],
      tags: [...tags],
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform: describeRoute,
    transformObject: finishDocument,
  };
}

const describeRoute: Transform = (input) => {
  const { operation, ...schema } = input.schema ?? {};
  if (!operation) return { url: input.url, schema: { hide: true } };
  const { token, problems: _, verifiesToken: __, ...words } = operation;
  const problems = problemReplies(operation, schema, String(input.route.method));
  const response = { ...(schema.response as object), ...problems };
  const described = jsonSchemaTransform({ ...input, schema: { ...schema, response } });
  const takesKey = isWrite(String(input.route.method)) && token !== "none";
  return {
    url: described.url,
    schema: {
      ...described.schema,
      ...words,
      ...(takesKey && { headers: IDEMPOTENCY_HEADER }),
      security: SECURITY[token],
    } as FastifySchema,
  };
};

function problemReplies(
  { token, problems = [] }: Operation,
  schema: FastifySchema,
  method: string,
): object {
  const codes = new Set<ErrorCode>([
    "invalid_request",
    "too_large",
    "rate_limited",
    "busy",
    ...problems,
  ]);
  if (schema.params) codes.add("not_found");
  if (schema.body) codes.add("unsupported_media_type");
  if (token !== "none") codes.add("token_required");
  if (token === "required") codes.add("token_invalid");
  if (isWrite(method)) codes.add("origin_not_allowed");
  if (token !== "none" && schema.body) codes.add("idempotency_mismatch");

  const statuses = new Set([...codes].map((code) => STATUS_OF[code]));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const names = [...codes]
        .filter((code) => STATUS_OF[code] === status)
        .map((code) => `\`${code}\``);
      return [
        status,
        { description: names.join(", "), content: { [PROBLEM_TYPE]: { schema: problemSchema } } },
      ];
    }),
  );
}

const finishDocument: TransformObject = (input) => {
  const document = jsonSchemaTransformObject(input) as Document;
  const { schemas } = document.components;
  for (const { requestBody } of Object.values(document.paths).flatMap(Object.values) as {
    requestBody?: RequestBody;
  }[]) {
    // @fastify/swagger calls every body required, even one whose fields are all optional.
    const body = requestBody?.content["application/json"]?.schema;
    const fields = schemas[body?.$ref?.split("/").at(-1) ?? ""] ?? body;
    if (requestBody && fields?.properties) requestBody.required = fields.required !== undefined;
  }

  // Each named schema comes with an `…Input` twin, and few are used both ways.
  const referencesIn = (part: unknown): string[] =>
    Array.from(JSON.stringify(part).matchAll(SCHEMA_REFERENCE), ([, name]) => name as string);
  const used = new Set(referencesIn(document.paths));
  for (const name of used) for (const inner of referencesIn(schemas[name])) used.add(inner);
  for (const name of Object.keys(schemas)) if (!used.has(name)) delete schemas[name];
  return JSON.parse(JSON.stringify(document), withoutChoiceOfOne);
};

/** A registry with one entry, such as the random events, makes a union with one member. */
function withoutChoiceOfOne(_key: string, value: { oneOf?: unknown[] } | null): unknown {
  return value?.oneOf?.length === 1 ? value.oneOf[0] : value;
}
