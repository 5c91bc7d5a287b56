import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const text = readFileSync("openapi/openapi.json", "utf8");
export const openapi = JSON.parse(text);

/** A reply may have one of these only where the document declares it. */
const DECLARED_HEADERS = [
  "Allow",
  "Content-Disposition",
  "ETag",
  "Location",
  "Retry-After",
  "WWW-Authenticate",
];

/** The document leaves room for later releases and for generators. The server itself gets none. */
function tightened(_key, schema) {
  if (schema?.type === "integer")
    return { minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER, ...schema };
  if (schema?.["x-prefixItems"]) return { ...schema, prefixItems: schema["x-prefixItems"] };
  if (schema?.type !== "object" || !schema.properties) return schema;
  // Beside an object's own fields, a `oneOf` only narrows a few of them, such as `kind` and `rules`.
  for (const choice of schema.oneOf ?? []) delete choice.additionalProperties;
  return { additionalProperties: false, ...schema };
}

// Most schemas check only a few replies, so it is their compiling that must be quick.
const ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } });
addFormats(ajv);
ajv.addSchema(JSON.parse(text, tightened), "openapi");

const pointer = (...parts) =>
  `openapi#/${parts.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/")}`;

const PATHS = Object.keys(openapi.paths).map((path) => ({
  path,
  pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`),
}));

/** Every operation of the document. */
export const operations = Object.entries(openapi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    ...operation,
  })),
);

/** Throws unless the OpenAPI document describes this reply to this request, with all its fields. */
export function checkAgainstDocument(method, url, { status, type, headers, body }) {
  const path = PATHS.find(({ pattern }) => pattern.test(url))?.path;
  const operation = openapi.paths[path]?.[method.toLowerCase()];
  if (!operation) return;
  const fail = (fault) => {
    throw new Error(`${method} ${url} gave ${status} ${JSON.stringify(body)}: ${fault}`);
  };
  const documented = operation.responses[status];
  if (!documented) fail("that status is not documented");
  const reply = ["paths", path, method.toLowerCase(), "responses", String(status)];
  const check = (value, name, ...place) => {
    const validate = ajv.getSchema(pointer(...reply, ...place, "schema"));
    if (!validate(value)) fail(ajv.errorsText(validate.errors, { dataVar: name }));
  };

  for (const name of DECLARED_HEADERS) {
    if (name.toLowerCase() in headers && !documented.headers?.[name])
      fail(`${name} is not documented`);
  }
  for (const [name, { required, schema }] of Object.entries(documented.headers ?? {})) {
    const value = headers[name.toLowerCase()];
    if (value !== undefined)
      check(schema.type === "integer" ? Number(value) : value, name, "headers", name);
    else if (required) fail(`${name} is missing`);
  }

  if (!documented.content) return;
  if (!documented.content[type]) fail(`${type} is not documented`);
  if (!type.endsWith("json")) return;
  check(body, "body", "content", type);
  if (status >= 400 && !documented.description.includes(body.code))
    fail("that code is not documented");
}
