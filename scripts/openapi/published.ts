// Rewrites the routes' exact description as the document that is published, in forms that
// generators of clients understand.

import { type OpenApiDocument, operationsOf, type Schema } from "./document.ts";
import { declareReplyHeaders } from "./reply-headers.ts";

/** fastify-type-provider-zod ends the name of a request's schema with this. */
const REQUEST_SUFFIX = "Input";

/**
 * @param exact - From `describeRoutes`.
 * @returns The text of `openapi/openapi.json`.
 */
export function publishedDocument(exact: string): string {
  const parsed: OpenApiDocument = JSON.parse(exact);
  const document = rewritten(rewritten(parsed, withoutSafeBounds), asPlainArray);
  const { schemas } = document.components;
  for (const [name, schema] of Object.entries(schemas)) {
    if (!name.endsWith(REQUEST_SUFFIX)) schemas[name] = rewritten(schema, allowingNewFields);
  }
  for (const operation of operationsOf(document)) {
    operation.responses = rewritten(operation.responses, allowingNewFields);
    declareReplyHeaders(operation);
    // A page's `next` may be null, and a client leaves a null parameter out of the query.
    const cursor = operation.parameters?.find(({ name }) => name === "cursor");
    if (cursor) cursor.schema = { ...cursor.schema, type: ["string", "null"] };
  }
  return `${JSON.stringify(document, null, 2)}\n`;
}

/** @returns A copy in which every object has passed through `rewrite`, the innermost first. */
function rewritten<Part>(part: Part, rewrite: (schema: Schema) => Schema): Part {
  return JSON.parse(JSON.stringify(part), (_key, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value) ? rewrite(value) : value,
  );
}

/** zod gives every integer JavaScript's own limits, which say nothing about the API. */
function withoutSafeBounds(schema: Schema): Schema {
  return {
    ...schema,
    ...(schema.minimum === Number.MIN_SAFE_INTEGER && { minimum: undefined }),
    ...(schema.maximum === Number.MAX_SAFE_INTEGER && { maximum: undefined }),
  };
}

/**
 * Some generators stop at a tuple's `"items": false`, and openapi-fetch turns a tuple into an array.
 * zod's `readOnly` means that an array is frozen, whereas OpenAPI's means that no request has it.
 */
function asPlainArray(schema: Schema): Schema {
  if (schema.type !== "array") return schema;
  const { readOnly: _, prefixItems, ...array } = schema;
  if (!prefixItems) return array;
  const places = distinct(prefixItems);
  if (places.length === 1) return { ...array, items: places[0] };
  const anyOf = distinct(places.flatMap((place) => place.anyOf ?? place));
  return { ...array, items: { anyOf }, "x-prefixItems": prefixItems };
}

function distinct(schemas: readonly Schema[]): Schema[] {
  return [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
}

/** A client that was generated today must accept the replies of a later release. */
function allowingNewFields(schema: Schema): Schema {
  const { additionalProperties, ...open } = schema;
  return additionalProperties === false ? open : schema;
}
