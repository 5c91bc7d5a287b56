import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

export const openapi = JSON.parse(readFileSync("openapi/openapi.json", "utf8"));

// Most schemas check only a few replies, so it is their compiling that must be quick.
const ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } });
addFormats(ajv);
ajv.addSchema(openapi, "openapi");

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

/** Throws unless the OpenAPI document allows this reply to this request. */
export function checkAgainstDocument(method, url, { status, type, body }) {
  const path = PATHS.find(({ pattern }) => pattern.test(url))?.path;
  const operation = openapi.paths[path]?.[method.toLowerCase()];
  if (!operation) return;
  const fail = (fault) => {
    throw new Error(`${method} ${url} gave ${status} ${JSON.stringify(body)}: ${fault}`);
  };
  const documented = operation.responses[status];
  if (!documented) fail("that status is not documented");
  if (!documented.content) return;
  if (!documented.content[type]) fail(`${type} is not documented`);
  if (!type.endsWith("json")) return;
  const validate = ajv.getSchema(
    pointer(
      "paths",
      path,
      method.toLowerCase(),
      "responses",
      String(status),
      "content",
      type,
      "schema",
    ),
  );
  if (!validate(body)) fail(ajv.errorsText(validate.errors));
  if (status >= 400 && !documented.description.includes(body.code))
    fail("that code is not documented");
}
