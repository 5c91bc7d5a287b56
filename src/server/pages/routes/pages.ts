import { readFileSync } from "node:fs";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { packageFile } from "../../../package-files.ts";
import { pathOf, referenceTo, relativeRoot } from "../../platform/http/requests/proxy.ts";

const DOCS_PATH = "/docs";
/** @fastify/swagger-ui would write the document anew for each of these. JSON is YAML too. */
const DOCUMENT_TYPES: ReadonlyMap<string | undefined, string> = new Map([
  [`${DOCS_PATH}/json`, "application/json"],
  [`${DOCS_PATH}/yaml`, "application/x-yaml"],
]);

/** The OpenAPI document for each reference to the server's root, of which there are a few. */
const documents = new Map<string, Buffer>();

/**
 * Adds what browsers load, with the security headers that pages need.
 * @param app - A scope of its own, so that those headers cost the API nothing.
 */
export async function pageRoutes(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      // Upgrading requests would blank the pages on a plain-HTTP address in a local network.
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    // Under helmet's `no-referrer`, a browser may send our own page's writes with `Origin: null`.
    referrerPolicy: { policy: "same-origin" },
    // These mean something only over HTTPS, which is a proxy's business.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  // Swagger UI needs this plugin, but is given the committed document.
  await app.register(swagger);
  await app.register(swaggerUi, {
    routePrefix: DOCS_PATH,
    // Relative addresses let a proxy serve Flipdrop under any path.
    indexPrefix: ".",
    uiHooks: { onRequest: keepDocsRelative },
    theme: { title: "Flipdrop API" },
    uiConfig: { tryItOutEnabled: true, persistAuthorization: true, layout: "BaseLayout" },
  });
  app.get("/openapi.json", (request, reply) => sendDocument(reply, referenceTo(request, "/")));
  await app.register(staticFiles, {
    root: packageFile("dist/web/assets"),
    prefix: "/assets/",
    index: false,
    // Each file's name holds a hash of its content.
    immutable: true,
    maxAge: "1y",
    // In a sandboxed frame, the embedded board's own script counts as another origin's.
    setHeaders: (reply) => reply.header("access-control-allow-origin", "*"),
    // The API works without the page, so it need not have been built.
    suppressWarning: true,
  });
  app.get("/", (_request, reply) =>
    reply.sendFile("index.html", packageFile("dist/web"), { cacheControl: false }),
  );
}

/** Sends the committed document, since making it from the routes would hold up the event loop. */
function sendDocument(reply: FastifyReply, url: string, type = "application/json"): FastifyReply {
  if (!documents.has(url)) {
    const document = JSON.parse(readFileSync(packageFile("openapi/openapi.json"), "utf8"));
    documents.set(url, Buffer.from(JSON.stringify({ ...document, servers: [{ url }] })));
  }
  return reply.type(`${type}; charset=utf-8`).send(documents.get(url));
}

/** Mends the addresses that @fastify/swagger-ui builds from the request's own URL. */
function keepDocsRelative(request: FastifyRequest, reply: FastifyReply, done: () => void): void {
  // It looks for the trailing slash at the end of the query.
  request.raw.url = pathOf(request);
  const type = DOCUMENT_TYPES.get(request.routeOptions.url);
  if (type) sendDocument(reply, relativeRoot(request), type);
  // Its own redirect names the root.
  else if (request.url === `${DOCS_PATH}/static/index.html`) reply.redirect("../");
  else done();
}
