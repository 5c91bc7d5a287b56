// A proxy may serve Flipdrop under a path prefix, and does not say which. Relative references
// resolve under any.
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";

const PROXY_HEADER = /^(x-forwarded-.*|x-real-ip|forwarded|via)$/;

/** @returns Whether the request shows signs of a proxy. HTTP/1.0 is the only one that a bare nginx leaves. */
export function isProxied({ raw, headers }: FastifyRequest): boolean {
  return raw.httpVersion === "1.0" || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

/** @returns Whether a program on this machine sent the request for itself, and not as a proxy. */
export function isDirectLoopback(request: FastifyRequest): boolean {
  const address = request.socket.remoteAddress;
  return (
    address !== undefined && ipaddr.process(address).range() === "loopback" && !isProxied(request)
  );
}

/** @returns The request's URL without its query. */
export function pathOf({ url }: FastifyRequest): string {
  return url.replace(/\?.*/s, "");
}

/**
 * @param request - One for a route with no wildcard.
 * @returns The server's root as a reference relative to the request's URL, such as `../`.
 */
export function relativeRoot(request: FastifyRequest): string {
  const segments = (request.routeOptions.url ?? "").split("/").filter(Boolean).length;
  return "../".repeat(pathOf(request).endsWith("/") ? segments : segments - 1) || "./";
}

/**
 * @param path - From the server's root, such as `/v1/games/ID`.
 * @returns The same path, or a relative reference to it if the request came through a proxy.
 */
export function referenceTo(request: FastifyRequest, path: string): string {
  return isProxied(request) ? relativeRoot(request) + path.slice(1) : path;
}
