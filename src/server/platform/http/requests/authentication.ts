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

export const NOT_ISSUED = new ApiError(
  "token_invalid",
  "This server did not issue that token, or it has been revoked. Check it, or get one from POST /v1/tokens.",
);
const BANNED = new ApiError("banned", "This server's operator has banned that token's player.");
const NO_TOKEN = tokenRequired(
  "This needs the token that you got on creating or joining the game.",
);

/** What each sort of caller is told by a route for players. */
const NOT_A_PLAYER = {
  anonymous: NO_TOKEN,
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

/** The player whom a token stands for. */
export interface TokenHolder {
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

/** Enforces each route's `operation.callers` in a hook, which sets `request.caller` before the handler runs. */
export class Authentication {
  constructor(
    private readonly settings: Pick<Settings, "adminToken" | "isSignupOpen">,
    private readonly directory: TokenDirectory,
  ) {}

  /** @returns Why a player's token no longer works, or null if it still does. */
  async recheck({ token }: Caller): Promise<ApiError | null> {
    const holder = this.directory.peekHolder(token) ?? (await this.directory.findHolder(token));
    if (!holder) return NOT_ISSUED;
    return holder.isBanned ? BANNED : null;
  }

  /** @param app - The whole app, before any route is added. */
  install(app: FastifyInstance): void {
    app.decorate<Authentication>("authentication", this);
    app.decorateRequest("caller", null);
    app.addHook("onRoute", (route) => {
      const operation = route.schema?.operation;
      // The health check must answer while the database is away, whatever it is sent.
      if (!operation || (route.prefix === "" && !readsToken(operation))) return;
      route.preHandler = [this.#hookFor(operation), route.preHandler ?? []].flat();
    });
  }

  #hookFor(operation: Operation): preHandlerHookHandler {
    const admitsLoopback = operation.callers.includes("loopback");
    const isTokenRead = readsToken(operation);
    return (request, _reply, done) => {
      if (admitsLoopback && isDirectLoopback(request)) return done();
      const token = tokenOf(request);
      const idempotencyKey = isTokenRead ? idempotencyKeyOf(request) : undefined;
      const admit = (caller: Caller | null): void => {
        request.caller = caller;
        done(this.#refusalOf(operation, caller?.role ?? "anonymous"));
      };
      if (token === undefined) {
        // A token that is given in another way would be ignored in silence. Basic credentials are for a proxy.
        const { authorization } = request.headers;
        return isTokenRead && authorization && !/^basic /i.test(authorization)
          ? done(MALFORMED)
          : admit(null);
      }
      const admitHolder = (holder: TokenHolder | null): void => {
        if (holder?.isBanned) done(BANNED);
        else
          admit({
            role: holder ? "player" : "unknown",
            token,
            playerId: holder?.id ?? "",
            idempotencyKey,
          });
      };
      const known = this.directory.peekHolder(token);
      if (known) admitHolder(known);
      else if (this.#isAdminToken(token))
        admit({ role: "operator", token, playerId: "operator", idempotencyKey });
      else this.directory.findHolder(token).then(admitHolder, done);
    };
  }

  #isAdminToken(token: string): boolean {
    const { adminToken } = this.settings;
    return adminToken !== null && isSameSecret(token, adminToken);
  }

  #refusalOf(
    { callers, isForMembers }: Operation,
    role: Caller["role"] | "anonymous",
  ): ApiError | undefined {
    if (isForMembers && !this.settings.isSignupOpen) {
      if (role === "anonymous") return CLOSED;
      if (role === "unknown") return NOT_ISSUED;
    }
    if (callers.some((admitted) => admitted === role || admitted === "anybody")) return undefined;
    if (role === "player") return NOT_THE_OPERATOR.player;
    if (role === "operator") return NOT_A_PLAYER.operator;
    return (callers.includes("player") ? NOT_A_PLAYER : NOT_THE_OPERATOR)[role];
  }
}

/** @returns The token in the request's Authorization header, if there is one. */
export function tokenOf(request: FastifyRequest): string | undefined {
  return BEARER.exec(request.headers.authorization ?? "")?.[1];
}

/**
 * @returns The caller of a request that needs a token.
 * @throws ApiError if it has none.
 */
export function callerOf({ caller }: FastifyRequest): Caller {
  if (!caller) throw NO_TOKEN;
  return caller;
}

/**
 * @returns The caller of a request that needs a player's token.
 * @throws ApiError if it has none, or one of another sort.
 */
export function playerOf(request: FastifyRequest): Caller {
  const caller = callerOf(request);
  if (caller.role !== "player") throw NOT_A_PLAYER[caller.role];
  return caller;
}

/** @throws ApiError if the request has a key that is empty or too long. */
export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers["idempotency-key"] as string | undefined;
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
    authentication: Authentication;
  }
  interface FastifyRequest {
    /** Who sent the request; null without a token. */
    caller: Caller | null;
  }
}
