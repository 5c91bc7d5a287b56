import type { FastifyRequest, preHandlerHookHandler } from "fastify";
import { ApiError, fieldError } from "../api-error.ts";
import { type Caller, NOBODY, OPERATOR } from "../caller.ts";
import { isSameSecret } from "../crypto.ts";
import type { Settings } from "../settings.ts";
import type { Api } from "./api.ts";
import type { Operation } from "./operation.ts";
import { isDirectLoopback } from "./proxy.ts";

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

/** Longer than any token, and short enough that the rate limiter can keep many as keys. */
const BEARER = /^bearer +(\S{1,200})$/i;

export const NOT_ISSUED = new ApiError(
  "token_invalid",
  "This server did not issue that token, or it has been revoked. Check it, or get one from POST /v1/tokens.",
);
const BANNED = new ApiError("banned", "This server's operator has banned that token's player.");
const NOT_THE_OPERATOR = new ApiError("forbidden", "Only the server's ADMIN_TOKEN may do this.");
const WRONG_ADMIN_TOKEN = new ApiError(
  "token_invalid",
  "That is not this server's ADMIN_TOKEN. Check it.",
);
const NOT_A_PLAYER = new ApiError("forbidden", "ADMIN_TOKEN is no player. Use a player's token.");
const NO_TOKEN = tokenRequired(
  "This needs the token that you got on creating or joining the game.",
);
const NO_OPERATOR_TOKEN = tokenRequired("This needs the server's ADMIN_TOKEN.");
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

/** Enforces each route's `operation.token` in a hook, which sets `request.caller` before the handler runs. */
export class Authentication {
  readonly #settings: Pick<Settings, "adminToken" | "isSignupOpen">;
  readonly #directory: TokenDirectory;

  constructor(settings: Pick<Settings, "adminToken" | "isSignupOpen">, directory: TokenDirectory) {
    this.#settings = settings;
    this.#directory = directory;
  }

  /** @returns Why a player's token no longer works, or null if it still does. */
  async recheck({ token }: Caller): Promise<ApiError | null> {
    const holder = this.#directory.peekHolder(token) ?? (await this.#directory.findHolder(token));
    if (!holder) return NOT_ISSUED;
    return holder.isBanned ? BANNED : null;
  }

  /** @param app - The whole app, before any route is added. */
  install(app: Api): void {
    app.decorate<Authentication>("authentication", this);
    app.decorateRequest("caller", null);
    app.addHook("onRoute", (route) => {
      const operation = route.schema?.operation;
      // The health check must answer while the database is away, whatever it is sent.
      if (!operation || (route.prefix === "" && operation.token === "none")) return;
      route.preHandler = [this.#hookFor(operation), route.preHandler ?? []].flat();
    });
  }

  #hookFor(operation: Operation): preHandlerHookHandler {
    return (request, _reply, done) => {
      if (operation.admitsLoopback && isDirectLoopback(request)) return done();
      const token = tokenOf(request);
      const key = operation.token === "none" ? undefined : idempotencyKeyOf(request);
      const admit = (holder: TokenHolder | null): void => {
        if (holder?.isBanned) throw BANNED;
        request.caller =
          token === undefined
            ? null
            : { token, playerId: holder?.id ?? NOBODY, idempotencyKey: key };
        this.#check(operation, request);
      };
      const holder =
        token === undefined ? null : (this.#directory.peekHolder(token) ?? this.#asOperator(token));
      if (holder === undefined)
        this.#directory
          .findHolder(token as string)
          .then(admit)
          .then(() => done(), done);
      else {
        admit(holder);
        done();
      }
    };
  }

  #asOperator(token: string): TokenHolder | undefined {
    const { adminToken } = this.#settings;
    return adminToken !== null && isSameSecret(token, adminToken)
      ? { id: OPERATOR, isBanned: false }
      : undefined;
  }

  #check(operation: Operation, { caller, headers: { authorization } }: FastifyRequest): void {
    const {
      token: need,
      verifiesToken = need !== "none",
      admitsOperator = need === "none",
    } = operation;
    const isClosed = operation.isForMembers === true && !this.#settings.isSignupOpen;
    if (!caller) {
      // A token that is given in another way would be ignored in silence. Basic credentials are for a proxy.
      if (need !== "none" && authorization && !/^basic /i.test(authorization)) throw MALFORMED;
      if (need === "operator") throw NO_OPERATOR_TOKEN;
      if (need === "required") throw NO_TOKEN;
      if (isClosed) throw CLOSED;
    } else if (need === "operator") {
      if (caller.playerId === NOBODY) throw WRONG_ADMIN_TOKEN;
      if (caller.playerId !== OPERATOR) throw NOT_THE_OPERATOR;
    } else if ((verifiesToken || isClosed) && !(admitsOperator && caller.playerId === OPERATOR)) {
      requirePlayer(caller);
    }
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
  requirePlayer(caller);
  return caller;
}

/** @throws ApiError unless the caller's token is a player's. */
export function requirePlayer({ playerId }: Caller): void {
  if (playerId === NOBODY) throw NOT_ISSUED;
  if (playerId === OPERATOR) throw NOT_A_PLAYER;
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
