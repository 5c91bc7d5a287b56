import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

export const openapi = JSON.parse(readFileSync("openapi/openapi.json", "utf8"));

const ajv = new Ajv2020({ strict: false });
addFormats(ajv);
ajv.addSchema(openapi, "openapi");

const pointer = (...parts) =>
  `openapi#/${parts.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/")}`;

/** Throws unless the OpenAPI document allows this reply to this request. */
export function checkAgainstDocument(method, url, { status, type, body }) {
  const path = url.replace(/\?.*/s, "").replace(/^(\/v1\/games)\/[^/]+/, "$1/{id}");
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
