import accepts from "@fastify/accepts";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyBaseLogger, LogController } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { proxyTrust } from "../limits/address.ts";
import { limitLongReplies } from "../limits/long-replies.ts";
import type { Platform } from "../platform.ts";
import type { Api } from "./api.ts";
import { closeGracefully } from "./closing.ts";
import { documentOptions } from "./openapi.ts";
import type { Tag } from "./operation.ts";
import { handleClientError, handleError, handleNotFound } from "./replies/error-handlers.ts";
import { OpenReplies } from "./replies/open-replies.ts";
import { recordReplies } from "./replies/reply-log.ts";
import { Authentication, type TokenDirectory } from "./requests/authentication.ts";
import { acceptBodies, MAX_BODY_BYTES } from "./requests/bodies.ts";
import { refuseUncheckedConditions } from "./requests/conditional.ts";
import { protect } from "./requests/protection.ts";
import { compileValidator } from "./requests/validation.ts";

const TIMEOUTS = {
  /** For a whole request to arrive, and for its headers alone. Replies may take longer. */
  requestTimeout: 30_000,
  headersTimeout: 10_000,
  connectionsCheckingInterval: 2000,
};

const COMPILERS = {
  buildValidator: () => compileValidator,
  // Replies are typed by their schemas and tested against them, so they are not checked again.
  buildSerializer: () => () => JSON.stringify,
};

/** A feature's routes. Each group has a Fastify scope of its own. */
export interface RouteGroup {
  /** The sections of the documentation that it introduces. */
  readonly tags?: readonly Tag[];
  /** Puts the routes at the root, where they take no bodies, instead of under `/v1`. */
  readonly isAtRoot?: boolean;
  register(app: Api): void | Promise<void>;
}

type Dependencies = Pick<Platform, "settings" | "log" | "database" | "metrics" | "slicer">;

/** Collects the features' routes, and builds the Fastify app around them. */
export class HttpServer {
  readonly longReplies = limitLongReplies();
  readonly openReplies: OpenReplies;
  readonly #platform: Dependencies;
  readonly #groups: RouteGroup[] = [];

  constructor(platform: Dependencies) {
    this.#platform = platform;
    this.openReplies = new OpenReplies(platform.database.notifier, platform.settings.rateLimit);
    platform.metrics.gauge(
      "flipdrop_open_replies",
      "Streams and long polls that are open.",
      () => this.openReplies.count,
    );
  }

  /** Adds routes, before the app is built. */
  addRoutes(group: RouteGroup): void {
    this.#groups.push(group);
  }

  /** @returns The app. It does not listen yet, and closing it leaves the platform open. */
  async build(tokens: TokenDirectory): Promise<Api> {
    const { settings, metrics, slicer } = this.#platform;
    const app = this.#createApp();
    closeGracefully(app, this.openReplies);
    recordReplies(app, metrics);
    protect(app, settings);
    new Authentication(settings, tokens).install(app);
    refuseUncheckedConditions(app);
    await app.register(accepts);
    await app.register(swagger, documentOptions(this.#groups.flatMap(({ tags = [] }) => tags)));

    // Routes that join another feature's section of the documentation come after that feature's own.
    const groups = this.#groups.toSorted((a, b) => Number(!a.tags) - Number(!b.tags));
    for (const { isAtRoot, register } of groups) {
      const addGroup = async (scope: Api): Promise<void> => {
        if (!isAtRoot) acceptBodies(scope, slicer);
        await register(scope);
      };
      await app.register(addGroup, { prefix: isAtRoot ? "" : "/v1" });
    }
    return app;
  }

  #createApp(): Api {
    const { settings } = this.#platform;
    const log: FastifyBaseLogger = this.#platform.log;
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
    }).withTypeProvider<ZodTypeProvider>();
    app.setErrorHandler(handleError);
    app.setNotFoundHandler(handleNotFound);
    // Only /v1 reads bodies, so a request that no route takes gets 404 or 405 whatever it holds.
    app.removeAllContentTypeParsers();
    return app;
  }
}
