import type { Platform } from "../platform/platform.ts";
import { type AppOrigins, embedRoutes } from "./routes/embed.ts";
import { pageRoutes } from "./routes/pages.ts";

/** What browsers load: the web page, the embedded board, Swagger UI and the OpenAPI document. */
export function pagesFeature({ http }: Platform, apps: AppOrigins): void {
  http.addPlugin(pageRoutes);
  http.addPlugin(async (app) => embedRoutes(app, apps));
}
