// Enforces each route's `callers`.
import type { FastifyInstance, FastifyRequest, preHandlerHookHandler } from "fastify";
import { ApiError } from "../../api-error.ts";
import type { Caller, Identities, Identity } from "../../caller.ts";
import type { Settings } from "../../settings.ts";
import { type Operation, readsToken } from "../operation.ts";
import { idempotencyKeyOf, tokenOf, userOf } from "./credentials.ts";
import { isWrite } from "./cross-site.ts";
import { isDirectLoopback } from "./proxy.ts";

const NOT_ISSUED = new ApiError(
  "token_invalid",
  "This server did not issue that token, or it has been revoked or has expired. Check it, or get one from POST /v1/tokens.",
);
const ONLY_A_SESSION = new ApiError(
  "forbidden",
  "A session token only reads, moves, offers and resigns, in the games that it was made for.",
);

/** What each sort of caller is told by a route for players. */
const NOT_A_PLAYER = {
  anonymous: tokenRequired("This needs the token that you got on creating or joining the game."),
  unknown: NOT_ISSUED,
  app: new ApiError("forbidden", "An app does this as one of its users. Add Flipdrop-User."),
  session: ONLY_A_SESSION,
  operator: new ApiError("forbidden", "ADMIN_TOKEN is no player. Use a player's token."),
};
/** What a route for apps alone, or for the operator alone, asks for. */
const SECRETS = { app: "an app's key", operator: "the server's ADMIN_TOKEN" };

const CLOSED = tokenRequired(
  "This server is for its members (SIGNUP=closed). Ask its operator for a token.",
);
const MALFORMED = tokenRequired("The Authorization header holds no token.");
const USER_WITHOUT_KEY = tokenRequired("Flipdrop-User needs an app's key.");

/**
 * Gives each route a hook, which sets `request.caller` before the handler runs.
 * @param app - The whole app, before any route is added.
 */
export function authenticate(
  app: FastifyInstance,
  settings: Settings,
  identities: Identities,
): void {
  const hookFor = (operation: Operation): preHandlerHookHandler => {
    const isClosed = operation.isForMembers === true && !settings.isSignupOpen;
    const isTokenRead = readsToken(operation);
    return (request, _reply, done) => {
      if (operation.callers.includes("loopback") && isDirectLoopback(request)) return done();
      const token = tokenOf(request);
      const user = userOf(request);
      const idempotencyKey = isTokenRead ? idempotencyKeyOf(request) : undefined;
      if (token === undefined) {
        if (user !== undefined) return done(USER_WITHOUT_KEY);
        // A token that is given in another way would be ignored in silence. Basic credentials are for a proxy.
        const isMalformed =
          isTokenRead && !/^(basic |$)/i.test(request.headers.authorization ?? "");
        return done(isMalformed ? MALFORMED : refusalOf(operation, "anonymous", isClosed));
      }
      const admit = (identity: Identity | ApiError): ApiError | undefined => {
        if (identity instanceof ApiError) return identity;
        const { role, playerId, appId, hasKey } = onRoute(identity, operation, request);
        request.caller = { role, playerId, appId, hasKey, token, idempotencyKey };
        if (role === "session" && (isClosed || isWrite(request.method))) return ONLY_A_SESSION;
        return refusalOf(operation, role, isClosed);
      };
      const identity = identities.identify(token, user);
      if (identity instanceof Promise) identity.then(admit).then(done, done);
      else done(admit(identity));
    };
  };
  app.decorateRequest("caller", null);
  app.decorate("identities", identities);
  app.addHook("onRoute", (route) => {
    const operation = route.schema?.operation;
    // The health check must answer while the database is away, whatever it is sent.
    if (operation && (route.url.startsWith("/v1") || readsToken(operation)))
      route.preHandler = hookFor(operation);
  });
}

/** A session token is its player only where it is admitted. A key is the app itself where no player is. */
function onRoute(identity: Identity, { callers }: Operation, { params }: FastifyRequest): Identity {
  const { role, playerId, appId, gameId } = identity;
  if (role === "session") {
    const isInScope = gameId === undefined || gameId === Object(params).id;
    return callers.includes("session") && isInScope
      ? { role: "player", playerId, appId }
      : { role, playerId: "" };
  }
  const isForApp = appId !== undefined && callers.includes("app") && !callers.includes("player");
  return isForApp ? { ...identity, role: "app", playerId: appId } : identity;
}

/** @param isClosed - Whether the route is for members only. */
function refusalOf(
  { callers }: Operation,
  role: Caller["role"] | "anonymous",
  isClosed: boolean,
): ApiError | undefined {
  if (isClosed && role === "anonymous") return CLOSED;
  if (isClosed && role === "unknown") return NOT_ISSUED;
  if (callers.includes("anybody")) return undefined;
  if (role !== "unknown" && role !== "session" && callers.includes(role)) return undefined;
  if (role !== "player" && callers.includes("player")) return NOT_A_PLAYER[role];
  return secretNeeded(SECRETS[callers.includes("app") ? "app" : "operator"], role);
}

function secretNeeded(secret: string, role: Caller["role"] | "anonymous"): ApiError {
  if (role === "anonymous") return tokenRequired(`This needs ${secret}.`);
  return role === "unknown"
    ? new ApiError("token_invalid", `That is not ${secret}. Check it.`)
    : new ApiError("forbidden", `Only ${secret} may do this.`);
}

/**
 * @returns The caller of a request that needs a player's token, on a route that others may call too.
 * @throws ApiError if it has none, or one of another sort.
 */
export function playerOf({ caller }: FastifyRequest): Caller {
  if (!caller) throw NOT_A_PLAYER.anonymous;
  if (caller.role !== "player") throw NOT_A_PLAYER[caller.role];
  return caller;
}

/**
 * @returns The id of the app whose key the request has, on a route that others may call too.
 * @throws ApiError if it has no token, or one of another sort.
 */
export function appOf({ caller }: FastifyRequest): string {
  if (caller?.hasKey && caller.appId) return caller.appId;
  if (!caller) throw tokenRequired(`This needs ${SECRETS.app}.`);
  throw caller.role === "unknown"
    ? NOT_ISSUED
    : new ApiError("forbidden", `Only ${SECRETS.app} may do this.`);
}

/**
 * With a key that no longer works, an app would take another pool of the same name for its own.
 * @throws ApiError if the request has a token that does not say whose pools it means.
 */
export function checkKnowsWhosePools({ caller }: FastifyRequest): void {
  if (caller?.role === "unknown" || caller?.role === "session") throw NOT_A_PLAYER[caller.role];
}

/** @throws ApiError unless the request has `ADMIN_TOKEN`. It is for a route that others may call too. */
export function checkOperator({ caller }: FastifyRequest): void {
  if (caller?.role !== "operator")
    throw secretNeeded(SECRETS.operator, caller?.role ?? "anonymous");
}

/** @returns Why the token of a request that was let in no longer works, or null if it still does. */
export async function recheckToken(
  request: FastifyRequest,
  token: string,
): Promise<ApiError | null> {
  const { server, caller } = request;
  const identity = await server.identities.identify(token, userOf(request), caller?.playerId);
  if (identity instanceof ApiError) return identity;
  return identity.role === "unknown" ? NOT_ISSUED : null;
}

function tokenRequired(cause: string): ApiError {
  return new ApiError("token_required", `${cause} Send it as "Authorization: Bearer TOKEN".`);
}

declare module "fastify" {
  interface FastifyInstance {
    identities: Identities;
  }
  interface FastifyRequest {
    /** Who sent the request; null without a token. */
    caller: Caller | null;
  }
}
