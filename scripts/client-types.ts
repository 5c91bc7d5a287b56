import openapiTypescript, { astToString } from "openapi-typescript";

/**
 * @param document - The OpenAPI document, as JSON.
 * @returns The source of `src/client/schema.ts`.
 */
export async function clientTypes(document: string): Promise<string> {
  const types = await openapiTypescript(JSON.parse(document));
  return `// Generated from openapi/openapi.json by \`npm run openapi\`.\n${astToString(types)}`;
}
