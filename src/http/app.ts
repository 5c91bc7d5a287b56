import accepts from "@fastify/accepts";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyBaseLogger, LogController } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Services } from "../service/services.ts";
import type { Settings } from "../settings.ts";
import { proxyTrust } from "./address.ts";
import type { Api, Context } from "./api.ts";
import { acceptBodies, MAX_BODY_BYTES } from "./bodies.ts";
import { handleClientError, handleError, handleNotFound } from "./errors.ts";
import { limitLongReplies } from "./long-replies.ts";
import { OpenReplies } from "./open-replies.ts";
import { documentOptions } from "./openapi.ts";
import { closeGracefully } from "./plugins/closing.ts";
import { observe } from "./plugins/metrics.ts";
import { protect } from "./plugins/protection.ts";
import { analysisRoutes } from "./routes/analysis.ts";
import { boardRoute } from "./routes/board.ts";
import { exportRoutes } from "./routes/exports.ts";
import { gameRoute } from "./routes/game.ts";
import { historyRoutes } from "./routes/history.ts";
import { importRoutes } from "./routes/imports.ts";
import { kindsRoute } from "./routes/kinds.ts";
import { listRoute } from "./routes/list.ts";
import { lobbyRoutes } from "./routes/lobby.ts";
import { operatorRoutes } from "./routes/operations.ts";
import { pageRoutes } from "./routes/pages.ts";
import { playRoutes } from "./routes/play.ts";
import { compileValidator } from "./validation.ts";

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
