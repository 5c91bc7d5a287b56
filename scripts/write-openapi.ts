// Writes the OpenAPI document from the routes, and the client's types from the document.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings } from "../src/server/platform/settings.ts";
import { startServer } from "../src/server/start.ts";
import { clientTypes } from "./client-types.ts";

const folder = mkdtempSync(join(tmpdir(), "flipdrop-"));
const server = await startServer(
  readSettings({ PORT: "0", LOG_LEVEL: "error", DATABASE_URL: `file:${join(folder, "empty.db")}` }),
);
const document = `${JSON.stringify(server.app.swagger(), null, 2)}\n`;
await server.close();
rmSync(folder, { recursive: true });

writeFileSync("openapi/openapi.json", document);
writeFileSync("src/client/schema.ts", await clientTypes(document));
