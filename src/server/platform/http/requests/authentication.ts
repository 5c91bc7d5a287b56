import type { FastifyInstance, FastifyRequest, preHandlerHookHandler } from "fastify";
import { ApiError, fieldError } from "../../api-error.ts";
import type { Caller } from "../../caller.ts";
import { isSameSecret } from "../../crypto.ts";
import type { Settings } from "../../settings.ts";
import type { Operation } from "../operation.ts";
import { readsToken } from "../operation.ts";
import { isDirectLoopback } from "./proxy.ts";

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

/** Longer than any token, and short enough that the rate limiter can keep many as keys. */
const BEARER = /^bearer +(\S{1,200})$/i;

const NOT_ISSUED = new ApiError(
  "token_invalid",
  "This server did not issue that token, or it has been revoked. Check it, or get one from POST /v1/tokens.",
);
const BANNED = new ApiError("banned", "This server's operator has banned that token's player.");

/** What each sort of caller is told by a route for players. */
const NOT_A_PLAYER = {
  anonymous: tokenRequired("This needs the token that you got on creating or joining the game."),
  unknown: NOT_ISSUED,
  operator: new ApiError("forbidden", "ADMIN_TOKEN is no player. Use a player's token."),
};
/** The same, by a route for the operator alone. */
const NOT_THE_OPERATOR = {
  anonymous: tokenRequired("This needs the server's ADMIN_TOKEN."),
  unknown: new ApiError("token_invalid", "That is not this server's ADMIN_TOKEN. Check it."),
  player: new ApiError("forbidden", "Only the server's ADMIN_TOKEN may do this."),
};
const CLOSED = tokenRequired(
  "This server is for its members (SIGNUP=closed). Ask its operator for a token.",
);
const MALFORMED = tokenRequired("The Authorization header holds no token.");

/** Whose a token is, or why it is refused everywhere. */
type Identity = Pick<Caller, "role" | "playerId"> | ApiError;

const OPERATOR: Identity = { role: "operator", playerId: "operator" };

/** The player whom a token stands for. */
interface TokenHolder {
  readonly id: string;
  readonly isBanned: boolean;
}

/** Knows the tokens that exist. */
export interface TokenDirectory {
  /** Answers from memory, if it can. */
  peekHolder(token: string): TokenHolder | undefined;
  /** Gives null for a token that was never issued, or has been revoked. */
  findHolder(token: string): Promise<TokenHolder | null>;
}

/**
 * Enforces each route's `callers` in a hook, which sets `request.caller` before the handler runs.
 * @param app - The whole app, before any route is added.
 */
export function authenticate(
  app: FastifyInstance,
  settings: Settings,
  tokens: TokenDirectory,
): void {
  const identify = (token: string): Identity | Promise<Identity> => {
    const known = tokens.peekHolder(token);
    if (known) return identityOf(known);
    if (settings.adminToken !== null && isSameSecret(token, settings.adminToken)) return OPERATOR;
    return tokens.findHolder(token).then(identityOf);
  };
  const hookFor = (operation: Operation): preHandlerHookHandler => {
    const isClosed = operation.isForMembers === true && !settings.isSignupOpen;
    const isTokenRead = readsToken(operation);
    return (request, _reply, done) => {
      if (operation.callers.includes("loopback") && isDirectLoopback(request)) return done();
      const token = tokenOf(request);
      const idempotencyKey = isTokenRead ? idempotencyKeyOf(request) : undefined;
      if (token === undefined) {
        // A token that is given in another way would be ignored in silence. Basic credentials are for a proxy.
        const isMalformed =
          isTokenRead && !/^(basic |$)/i.test(request.headers.authorization ?? "");
        return done(isMalformed ? MALFORMED : refusalOf(operation, "anonymous", isClosed));
      }
      const admit = (identity: Identity): ApiError | undefined => {
        if (identity instanceof ApiError) return identity;
        const { role, playerId } = identity;
        request.caller = { role, playerId, token, idempotencyKey };
        return refusalOf(operation, role, isClosed);
      };
      const identity = identify(token);
      if (identity instanceof Promise) identity.then(admit).then(done, done);
      else done(admit(identity));
    };
  };
  app.decorateRequest("caller", null);
  app.decorate("recheckToken", async (token: string) => {
    const identity = await identify(token);
    if (identity instanceof ApiError) return identity;
    return identity.role === "unknown" ? NOT_ISSUED : null;
  });
  app.addHook("onRoute", (route) => {
    const operation = route.schema?.operation;
    // The health check must answer while the database is away, whatever it is sent.
    if (operation && (route.url.startsWith("/v1") || readsToken(operation)))
      route.preHandler = hookFor(operation);
  });
}

function identityOf(holder: TokenHolder | null): Identity {
  if (holder?.isBanned) return BANNED;
  return holder ? { role: "player", playerId: holder.id } : { role: "unknown", playerId: "" };
}

/** @param isClosed - Whether the route is for members only. */
function refusalOf(
  { callers }: Operation,
  role: Caller["role"] | "anonymous",
  isClosed: boolean,
): ApiError | undefined {
  if (isClosed && role === "anonymous") return CLOSED;
  if (isClosed && role === "unknown") return NOT_ISSUED;
  if (callers.includes("anybody") || (role !== "unknown" && callers.includes(role)))
    return undefined;
  if (role === "player") return NOT_THE_OPERATOR.player;
  if (role === "operator") return NOT_A_PLAYER.operator;
  return (callers.includes("player") ? NOT_A_PLAYER : NOT_THE_OPERATOR)[role];
}

/** @returns The token in the request's Authorization header, if there is one. */
export function tokenOf(request: FastifyRequest): string | undefined {
  return BEARER.exec(request.headers.authorization ?? "")?.[1];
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

/** @throws ApiError if the request has a key that is empty or too long. */
export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers["idempotency-key"]?.toString();
  if (key !== undefined && (key === "" || key.length > MAX_IDEMPOTENCY_KEY_LENGTH)) {
    throw fieldError("Idempotency-Key", `Give 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters.`);
  }
  return key;
}

function tokenRequired(cause: string): ApiError {
  return new ApiError("token_required", `${cause} Send it as "Authorization: Bearer TOKEN".`);
}

declare module "fastify" {
  interface FastifyInstance {
    /** Gives the reason why a token no longer works, or null if it still does. */
    recheckToken(token: string): Promise<ApiError | null>;
  }
  interface FastifyRequest {
    /** Who sent the request; null without a token. */
    caller: Caller | null;
  }
}
