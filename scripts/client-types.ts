import openapiTypescript, { astToString } from "openapi-typescript";

/**
 * The published document has no tuples, and the client's users rely on them, as in `players[0].name`.
 * @param exact - From `describeRoutes`.
 * @returns The source of `src/client/schema.ts`.
 */
export async function clientTypes(exact: string): Promise<string> {
  const types = await openapiTypescript(JSON.parse(exact));
  return `// Generated from the server's routes by \`npm run openapi\`.\n${astToString(types)}`;
}
