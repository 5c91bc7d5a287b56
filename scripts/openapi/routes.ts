// Describes the routes in OpenAPI, from their own schemas. `published.ts` rewrites the result as
// the published document.

import swagger, { type FastifyDynamicSwaggerOptions } from "@fastify/swagger";
import Fastify, { type FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { packageVersion } from "../../src/package-files.ts";
import { type ErrorCode, STATUS_OF } from "../../src/server/platform/api-error.ts";
import type { HttpServer } from "../../src/server/platform/http/http-server.ts";
import {
  needsToken,
  type Operation,
  readsToken,
  SECTIONS,
} from "../../src/server/platform/http/operation.ts";
import { PROBLEM_TYPE, problemSchema } from "../../src/server/platform/http/replies/problems.ts";
import { MAX_IDEMPOTENCY_KEY_LENGTH } from "../../src/server/platform/http/requests/credentials.ts";
import { isWrite } from "../../src/server/platform/http/requests/cross-site.ts";
import type { Routes } from "../../src/server/platform/http/routes.ts";

type Transform = NonNullable<FastifyDynamicSwaggerOptions["transform"]>;
type TransformObject = NonNullable<FastifyDynamicSwaggerOptions["transformObject"]>;

interface JsonSchema {
  readonly $ref?: string;
  readonly required?: readonly string[];
  readonly properties?: object;
}

interface Document {
  readonly paths: Record<string, Record<string, DescribedOperation>>;
  readonly components: { schemas: Record<string, JsonSchema> };
}

interface DescribedOperation {
  readonly requestBody?: RequestBody;
  [EXAMPLES]?: object;
}

interface RequestBody {
  required: boolean;
  readonly content: Record<string, { readonly schema: JsonSchema; examples?: object }>;
}

const SCHEMA_REFERENCE = /#\/components\/schemas\/(\w+)/g;
/** Carries an operation's examples past @fastify/swagger, which has no place for those of a named schema. */
const EXAMPLES = "x-examples";
const IDEMPOTENCY_HEADER = {
  "Idempotency-Key": {
    type: "string",
    minLength: 1,
    maxLength: MAX_IDEMPOTENCY_KEY_LENGTH,
    description: "With a token, makes a retry safe: the action happens once.",
  },
};
const USER_HEADER = {
  "Flipdrop-User": {
    type: "string",
    description: "With an app's key: acts as this user of the app. It is percent-encoded.",
  },
};

const DESCRIPTION = `Persistent games of Othello and Connect Four.

To play here: run **Create a game**, paste the reply's \`token\` into **Authorize**, then run **Make a move** with its \`id\`.

Request bodies are JSON or a form. Errors are \`${PROBLEM_TYPE}\`, with a stable \`code\`.`;

/** @returns The exact document for a server's routes, as JSON. */
export async function describeRoutes({ sections }: HttpServer): Promise<string> {
  const app = Fastify()
    .setValidatorCompiler(() => () => true)
    .setSerializerCompiler(() => JSON.stringify);
  await app.register(swagger, documentOptions());
  // Swagger UI shows a section's routes in this order, and a newcomer starts by creating a game.
  const isOfGames = ({ declared }: Routes): number =>
    Number(declared[0]?.url.startsWith("/v1/games"));
  for (const { declared } of sections.toSorted((a, b) => isOfGames(b) - isOfGames(a)))
    for (const route of declared) app.route(route);
  await app.ready();
  return JSON.stringify(app.swagger());
}

function documentOptions(): FastifyDynamicSwaggerOptions {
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
      tags: Object.entries(SECTIONS).map(([name, description]) => ({ name, description })),
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform: describeRoute,
    transformObject: finishDocument,
  };
}

const describeRoute: Transform = (input) => {
  const { operation, ...schema } = input.schema ?? {};
  if (!operation) return { url: input.url, schema: { hide: true } };
  const { examples, operationId, summary, description, tags } = operation;
  const problems = problemReplies(operation, schema, {
    method: String(input.route.method),
    url: input.url,
  });
  const response = { ...(schema.response as object), ...problems };
  const described = jsonSchemaTransform({ ...input, schema: { ...schema, response } });
  const takesKey = isWrite(String(input.route.method)) && readsToken(operation);
  const headers = {
    ...(takesKey && IDEMPOTENCY_HEADER),
    ...(operation.callers.includes("player") && USER_HEADER),
  };
  return {
    url: described.url,
    schema: {
      ...described.schema,
      operationId,
      summary,
      description,
      tags,
      ...(Object.keys(headers).length > 0 && { headers: { type: "object", properties: headers } }),
      ...(examples && { [EXAMPLES]: exampleObjects(examples) }),
      "x-reply-headers": operation.replyHeaders,
      security: securityOf(operation),
    } as FastifySchema,
  };
};

function securityOf(operation: Operation): object[] {
  if (needsToken(operation)) return [{ token: [] }];
  return readsToken(operation) || operation.isForMembers ? [{ token: [] }, {}] : [];
}

function exampleObjects(examples: Readonly<Record<string, object>>): object {
  return Object.fromEntries(Object.entries(examples).map(([title, value]) => [title, { value }]));
}

function problemReplies(
  operation: Operation,
  schema: FastifySchema,
  { method, url }: { method: string; url: string },
): object {
  const { isForMembers, problems = [] } = operation;
  const codes = new Set<ErrorCode>([
    "invalid_request",
    "too_large",
    "rate_limited",
    "busy",
    ...problems,
  ]);
  if (schema.params) codes.add("not_found");
  if (schema.body) codes.add("unsupported_media_type");
  if (readsToken(operation) || url.startsWith("/v1")) codes.add("token_required");
  if (needsToken(operation) || isForMembers) codes.add("token_invalid");
  if (url.startsWith("/v1")) codes.add("banned");
  if (codes.has("token_invalid") || (isWrite(method) && url.startsWith("/v1")))
    codes.add("forbidden");
  if (isWrite(method)) codes.add("origin_not_allowed").add("precondition_failed");
  if (readsToken(operation) && schema.body) codes.add("idempotency_mismatch");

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
  for (const operation of Object.values(document.paths).flatMap((path) => Object.values(path))) {
    const { requestBody, [EXAMPLES]: examples } = operation;
    const content = requestBody?.content["application/json"];
    if (content && examples) content.examples = examples;
    delete operation[EXAMPLES];
    // @fastify/swagger calls every body required, even one whose fields are all optional.
    const body = content?.schema;
    const fields = schemas[body?.$ref?.split("/").at(-1) ?? ""] ?? body;
    if (requestBody && fields?.properties) requestBody.required = fields.required !== undefined;
  }

  // Each named schema comes with an `…Input` twin, and few are used both ways.
  const referencesIn = (part: unknown): string[] =>
    Array.from(JSON.stringify(part).matchAll(SCHEMA_REFERENCE), ([, name]) => name as string);
  const used = new Set(referencesIn(document.paths));
  for (const name of used) for (const inner of referencesIn(schemas[name])) used.add(inner);
  // zod lists schemas in the order in which their modules were loaded, which varies with the program.
  document.components.schemas = Object.fromEntries(
    [...used].sort().map((name) => {
      const text = JSON.stringify(schemas[name]);
      return [name, JSON.parse(text, name.endsWith("Input") ? withDefaultInWords : undefined)];
    }),
  );
  return JSON.parse(JSON.stringify(document), withoutChoiceOfOne);
};

/** Generators such as openapi-typescript make a field with a `default` required, even in a request. */
function withDefaultInWords(
  _key: string,
  value: { default?: unknown; description?: string } | null,
): unknown {
  if (value?.default === undefined) return value;
  const { default: usual, description = "", ...rest } = value;
  return { ...rest, description: `${description} By default \`${JSON.stringify(usual)}\`.`.trim() };
}

/** A registry with one entry, such as the random events, makes a union with one member. */
function withoutChoiceOfOne(_key: string, value: { oneOf?: unknown[] } | null): unknown {
  return value?.oneOf?.length === 1 ? value.oneOf[0] : value;
}
