// How a feature declares a route. Validation, authentication and the OpenAPI document follow from that.
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { z } from "zod";
import type { Caller } from "../caller.ts";
import type { Admitted, Operation, Section } from "./operation.ts";
import { noQuery } from "./schemas.ts";

/** The reply of each status: a 204 or 304 is a bare schema, and any other has `content`. */
type Responses = Readonly<Record<number, unknown>>;

type JsonOf<Reply> = Reply extends { content: { "application/json": { schema: infer Schema } } }
  ? z.output<Schema>
  : undefined;

/** A handler gives the JSON of one of its replies, or the reply if it has sent that itself. */
type Answer<Of extends Responses> = JsonOf<Of[keyof Of]> | FastifyReply;

type RequestOf<Callers, Params, Query, Body> = FastifyRequest & {
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  readonly caller: Callers extends "player" | "app" | "session" | "operator"
    ? Caller
    : Caller | null;
};

interface Route<Callers extends Admitted, Params, Query, Body, Of extends Responses>
  extends Omit<Operation, "tags">,
    Pick<RouteOptions, "bodyLimit" | "exposeHeadRoute"> {
  readonly callers: readonly Callers[];
  readonly params?: z.ZodType<Params>;
  /** Without it, the route refuses any query. */
  readonly querystring?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  readonly consumes?: readonly string[];
  /** A reply has the lowest of these statuses, unless the handler sets another. */
  readonly response: Of;
  handler(
    request: NoInfer<RequestOf<Callers, Params, Query, Body>>,
    reply: FastifyReply,
  ): NoInfer<Promise<Answer<Of>> | (204 extends keyof Of ? Promise<void> : never)>;
}

type AddRoute = <Callers extends Admitted, Params, Query, Body, Of extends Responses>(
  url: string,
  route: Route<Callers, Params, Query, Body, Of>,
) => void;

/** Collects routes for one section of the documentation. */
export class Routes {
  readonly get = this.#adding("GET");
  readonly post = this.#adding("POST");
  readonly put = this.#adding("PUT");
  readonly patch = this.#adding("PATCH");
  readonly delete = this.#adding("DELETE");
  readonly declared: RouteOptions[] = [];

  constructor(
    private readonly section: Section,
    private readonly prefix: string,
  ) {}

  #adding(method: string): AddRoute {
    return (url, { handler, bodyLimit, exposeHeadRoute, ...declared }) => {
      const operation: Operation = { ...declared, tags: [this.section] };
      const status = Number(Object.keys(declared.response)[0]);
      this.declared.push({
        method,
        url: this.prefix + url,
        bodyLimit,
        exposeHeadRoute,
        schema: { querystring: noQuery, ...declared, operation },
        // Validation and authentication have made the request what the handler's type says.
        handler: (request, reply) => handler(request as never, reply.code(status)),
      });
    };
  }
}
