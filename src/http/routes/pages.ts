import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import swaggerUi from "@fastify/swagger-ui";
import { packageFile } from "../../package-files.ts";
import type { Api } from "../api.ts";

/**
 * Adds what browsers load, with the security headers that pages need.
 * @param app - A scope of its own, so that those headers cost the API nothing.
 */
export async function pageRoutes(app: Api): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      // Upgrading requests would blank the pages on a plain-HTTP address in a local network.
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    // These mean something only over HTTPS, which is a proxy's business.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    theme: { title: "Flipdrop API" },
    uiConfig: { tryItOutEnabled: true, layout: "BaseLayout" },
  });
  app.get("/openapi.json", () => app.swagger());
  await app.register(staticFiles, {
    root: packageFile("dist/web/assets"),
    prefix: "/assets/",
    index: false,
    // Each file's name holds a hash of its content.
    immutable: true,
    maxAge: "1y",
    // The API works without the page, so it need not have been built.
    suppressWarning: true,
  });
  app.get("/", (_request, reply) =>
    reply.sendFile("index.html", packageFile("dist/web"), { cacheControl: false }),
  );
}
