import type { Platform } from "../platform/platform.ts";
import { pageRoutes } from "./routes.ts";

/** What browsers load: the web page, Swagger UI and the OpenAPI document. */
export function pagesFeature({ http }: Platform): void {
  http.addPlugin(pageRoutes);
}
