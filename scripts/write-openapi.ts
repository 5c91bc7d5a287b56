// Writes the OpenAPI document and the client's types from the routes.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings } from "../src/server/platform/settings.ts";
import { startServer } from "../src/server/start.ts";
import { clientTypes } from "./client-types.ts";
import { publishedDocument } from "./openapi/published.ts";
import { describeRoutes } from "./openapi/routes.ts";

const folder = mkdtempSync(join(tmpdir(), "flipdrop-"));
const server = await startServer(
  readSettings({ PORT: "0", LOG_LEVEL: "error", DATABASE_URL: `file:${join(folder, "empty.db")}` }),
);
const exact = await describeRoutes(server.platform.http);
await server.close();
rmSync(folder, { recursive: true });

writeFileSync("openapi/openapi.json", publishedDocument(exact));
writeFileSync("src/client/schema.ts", await clientTypes(exact));
