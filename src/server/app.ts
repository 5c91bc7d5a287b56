import accepts from "@fastify/accepts";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyBaseLogger, LogController } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { operatorRoutes } from "./admin/routes.ts";
import { analysisRoutes } from "./analysis/routes.ts";
import { exportRoutes } from "./archive/routes/exports.ts";
import { importRoutes } from "./archive/routes/imports.ts";
import { boardRoute } from "./games/routes/board.ts";
import { gameRoute } from "./games/routes/game.ts";
import { historyRoutes } from "./games/routes/history.ts";
import { kindsRoute } from "./games/routes/kinds.ts";
import { listRoute } from "./games/routes/list.ts";
import { lobbyRoutes } from "./games/routes/lobby.ts";
import { playRoutes } from "./games/routes/play.ts";
import { pageRoutes } from "./pages/routes.ts";
import type { Api, Context } from "./platform/http/api.ts";
import { acceptBodies, MAX_BODY_BYTES } from "./platform/http/bodies.ts";
import { closeGracefully } from "./platform/http/closing.ts";
import { handleClientError, handleError, handleNotFound } from "./platform/http/error-handlers.ts";
import { OpenReplies } from "./platform/http/open-replies.ts";
import { documentOptions } from "./platform/http/openapi.ts";
import { protect } from "./platform/http/protection.ts";
import { compileValidator } from "./platform/http/validation.ts";
import { proxyTrust } from "./platform/limits/address.ts";
import { limitLongReplies } from "./platform/limits/long-replies.ts";
import { observe } from "./platform/metrics.ts";
import type { Services } from "./platform/platform.ts";
import type { Settings } from "./platform/settings.ts";

/** Everything under `/v1`, in the order in which the documentation shows it. */
const API_ROUTES = [
  lobbyRoutes,
  listRoute,
  gameRoute,
  boardRoute,
  playRoutes,
  historyRoutes,
  analysisRoutes,
  kindsRoute,
  importRoutes,
  exportRoutes,
];

const TIMEOUTS = {
  /** For a whole request to arrive, and for its headers alone. Replies may take longer. */
  requestTimeout: 30_000,
  headersTimeout: 10_000,
  connectionsCheckingInterval: 2000,
};

/**
 * Builds the HTTP API over the services. It does not listen, and closing it leaves them open.
 * @param services - The use cases.
 * @param settings - The limits and origins.
 * @param log - Where the app logs.
 * @returns The app.
 */
export async function buildApp(
  services: Services,
  settings: Settings,
  log: FastifyBaseLogger,
): Promise<Api> {
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (parent: FastifyBaseLogger): FastifyBaseLogger => parent,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: TIMEOUTS.requestTimeout,
    http: TIMEOUTS,
    trustProxy: settings.trustProxy.length > 0 && proxyTrust(settings.trustProxy),
    routerOptions: { ignoreTrailingSlash: true },
    return503OnClosing: false,
    frameworkErrors: handleError,
    clientErrorHandler: handleClientError,
  }).withTypeProvider<ZodTypeProvider>();
  const context: Context = {
    ...services,
    settings,
    openReplies: new OpenReplies(services.announcer, settings.rateLimit),
    longReplies: limitLongReplies(),
  };

  app.setValidatorCompiler(compileValidator);
  // Replies are typed by their schemas and tested against them, so they are not checked again.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(handleError);
  app.setNotFoundHandler(handleNotFound);
  // Only /v1 reads bodies, so a request that no route takes gets 404 or 405 whatever it holds.
  app.removeAllContentTypeParsers();
  closeGracefully(app, context);

  const metrics = observe(app, context);
  await protect(app, settings);
  await app.register(accepts);
  await app.register(swagger, documentOptions());
  await app.register(
    async (api: Api) => {
      acceptBodies(api, services.slicer);
      for (const addRoutes of API_ROUTES) addRoutes(api, context);
    },
    { prefix: "/v1" },
  );
  operatorRoutes(app, context, metrics);
  await app.register(pageRoutes);
  return app;
}
