import accepts from "@fastify/accepts";
import type { FastifyInstance } from "fastify";
import Fastify, { type FastifyBaseLogger, LogController } from "fastify";
import type { Identities } from "../caller.ts";
import { proxyTrust } from "../limits/address.ts";
import { limitLongReplies } from "../limits/long-replies.ts";
import type { Platform } from "../platform.ts";
import type { Section } from "./operation.ts";
import { handleClientError, handleError, handleNotFound } from "./replies/error-handlers.ts";
import { OpenReplies } from "./replies/open-replies.ts";
import { recordReplies } from "./replies/reply-log.ts";
import { authenticate } from "./requests/authentication.ts";
import { acceptBodies, MAX_BODY_BYTES } from "./requests/bodies.ts";
import { refuseUncheckedConditions } from "./requests/conditional.ts";
import { protect } from "./requests/protection.ts";
import { compileValidator } from "./requests/validation.ts";
import { Routes } from "./routes.ts";

const TIMEOUTS = {
  /** For a whole request to arrive, and for its headers alone. Replies may take longer. */
  requestTimeout: 30_000,
  headersTimeout: 10_000,
  connectionsCheckingInterval: 2000,
};

/** How long requests under way get to finish when the server stops. */
const CLOSING_GRACE_MS = 3000;
const IDLE_SWEEP_MS = 20;

const COMPILERS = {
  buildValidator: () => compileValidator,
  // Replies are typed by their schemas and tested against them, so they are not checked again.
  buildSerializer: () => () => JSON.stringify,
};

/** Prepares a Fastify scope. What it adds, such as a hook, holds for that scope alone. */
type Plugin = (scope: FastifyInstance) => void | Promise<void>;

/** Collects the features' routes, and builds the Fastify app around them. */
export class HttpServer {
  readonly longReplies = limitLongReplies();
  readonly openReplies: OpenReplies;
  readonly sections: Routes[] = [];
  readonly #plugins: Plugin[] = [];

  constructor(private readonly platform: Platform) {
    this.openReplies = new OpenReplies(platform.database.notifier, platform.settings.rateLimit);
    platform.metrics.gauge(
      "flipdrop_open_replies",
      "Streams and long polls that are open.",
      () => this.openReplies.count,
    );
  }

  /**
   * @param options - Another start of the paths than `/v1`, or other bodies than JSON and forms.
   * @returns Where to add routes to a section of the documentation, before the app is built.
   */
  section(name: Section, options: { prefix?: string; parseBodies?: Plugin } = {}): Routes {
    const { prefix = "/v1", parseBodies = (scope) => acceptBodies(scope, this.platform.slicer) } =
      options;
    const routes = new Routes(name, prefix);
    this.sections.push(routes);
    this.addPlugin(async (scope) => {
      await parseBodies(scope);
      for (const route of routes.declared) scope.route(route);
    });
    return routes;
  }

  /** Adds what is no part of the documented API, such as pages or a hook. */
  addPlugin(plugin: Plugin): void {
    this.#plugins.push(plugin);
  }

  /** @returns The app. It does not listen yet, and closing it leaves the platform open. */
  async build(identities: Identities): Promise<FastifyInstance> {
    const { settings, metrics } = this.platform;
    const app = this.#createApp();
    closeGracefully(app, this.openReplies);
    recordReplies(app, metrics);
    protect(app, settings);
    authenticate(app, settings, identities);
    refuseUncheckedConditions(app);
    await app.register(accepts);
    for (const plugin of this.#plugins) await app.register(async (scope) => plugin(scope));
    return app;
  }

  #createApp(): FastifyInstance {
    const { settings } = this.platform;
    const log: FastifyBaseLogger = this.platform.log;
    const app = Fastify({
      loggerInstance: log,
      logController: new LogController({ disableRequestLogging: true }),
      childLoggerFactory: (parent: FastifyBaseLogger): FastifyBaseLogger => parent,
      bodyLimit: MAX_BODY_BYTES,
      requestTimeout: TIMEOUTS.requestTimeout,
      http: TIMEOUTS,
      trustProxy: settings.trustProxy.length > 0 && proxyTrust(settings.trustProxy),
      routerOptions: { ignoreTrailingSlash: true },
      // Given here, they keep Fastify from loading Ajv, for which alone this option is typed.
      schemaController: { compilersFactory: COMPILERS as never },
      return503OnClosing: false,
      frameworkErrors: handleError,
      clientErrorHandler: handleClientError,
    });
    app.setErrorHandler(handleError);
    app.setNotFoundHandler(handleNotFound);
    // Only /v1 reads bodies, so a request that no route takes gets 404 or 405 whatever it holds.
    app.removeAllContentTypeParsers();
    return app;
  }
}

/** Makes closing the app end streams and long polls, and lets other requests finish. */
function closeGracefully(app: FastifyInstance, openReplies: OpenReplies): void {
  app.addHook("preClose", async () => {
    openReplies.closeAll();
    // A kept-alive connection would otherwise stay open after its last reply.
    const sweep = setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    const cutOff = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE_MS).unref();
    app.server.once("close", () => {
      clearInterval(sweep);
      clearTimeout(cutOff);
    });
  });
}
