import type { FastifyRequest, preHandlerHookHandler } from "fastify";
import { ApiError, fieldError } from "../api-error.ts";
import { type Caller, callerWith } from "../caller.ts";
import type { Api } from "./api.ts";
import type { Operation } from "./operation.ts";

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

/** Longer than any token, and short enough that the rate limiter can keep many as keys. */
const BEARER = /^bearer +(\S{1,200})$/i;

const NOT_ISSUED = new ApiError(
  "token_invalid",
  "This server did not issue that token. Check it, or get one from POST /v1/tokens.",
);
const NO_TOKEN = tokenRequired(
  "This needs the token that you got on creating or joining the game.",
);
const MALFORMED = tokenRequired("The Authorization header holds no token.");

/** Enforces each route's `operation.token` in a hook, which sets `request.caller` before the handler runs. */
export class Authentication {
  #isIssued = async (_playerId: string): Promise<boolean> => false;

  /** @param isIssued - Knows the tokens that exist. Until it is given, none does. */
  recogniseTokensWith(isIssued: (playerId: string) => Promise<boolean>): void {
    this.#isIssued = isIssued;
  }

  /** @throws ApiError unless this server issued the caller's token. */
  async verify({ playerId }: Caller): Promise<void> {
    if (!(await this.#isIssued(playerId))) throw NOT_ISSUED;
  }

  /** @param app - The whole app, before any route is added. */
  install(app: Api): void {
    app.decorateRequest("caller", null);
    app.addHook("onRoute", (route) => {
      const operation = route.schema?.operation;
      if (!operation || operation.token === "none") return;
      route.preHandler = [this.#hookFor(operation), route.preHandler ?? []].flat();
    });
  }

  #hookFor({ token, verifiesToken = true }: Operation): preHandlerHookHandler {
    return (request, _reply, done) => {
      request.caller = readCaller(request);
      const caller = token === "required" ? callerOf(request) : request.caller;
      if (caller && verifiesToken) this.verify(caller).then(() => done(), done);
      else done();
    };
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

/** Refuses a token or a key that is given in a way that would be silently ignored. */
function readCaller(request: FastifyRequest): Caller | null {
  const token = tokenOf(request);
  const key = request.headers["idempotency-key"] as string | undefined;
  if (key !== undefined && (key === "" || key.length > MAX_IDEMPOTENCY_KEY_LENGTH)) {
    throw fieldError("Idempotency-Key", `Give 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters.`);
  }
  if (token !== undefined) return callerWith(token, key);
  // Basic credentials are meant for a proxy in front of the server.
  const header = request.headers.authorization;
  if (header && !/^basic /i.test(header)) throw MALFORMED;
  return null;
}

function tokenRequired(cause: string): ApiError {
  return new ApiError("token_required", `${cause} Send it as "Authorization: Bearer TOKEN".`);
}

declare module "fastify" {
  interface FastifyRequest {
    /** Who sent the request; null without a token, and on routes that take none. */
    caller: Caller | null;
  }
}
