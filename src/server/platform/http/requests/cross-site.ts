// Tells a write by another site's page (cross-site request forgery) from one by our own.

import type { IncomingHttpHeaders } from "node:http";
import type { FastifyRequest } from "fastify";
import { tokenOf } from "./credentials.ts";
import { isProxied } from "./proxy.ts";

const READING_METHODS: ReadonlySet<string> = new Set(["GET", "HEAD", "OPTIONS"]);

/** Not every type that a form lacks: browsers also post pings and reports without a preflight. */
const PREFLIGHTED_TYPE = /^application\/(json|octet-stream)\s*(;[^,]*)?$/i;

/** @returns Whether requests with this method may change something. */
export function isWrite(method: string): boolean {
  return !READING_METHODS.has(method);
}

/** @returns Whether a browser sent the request for a page of another origin. Programs such as curl never do. */
export function isFromOtherSite(request: FastifyRequest): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, browsers send Sec-Fetch-Site only to localhost.
  if (origin === undefined || namesOwnHost(origin, request.headers)) return false;
  // A proxy may have replaced the Host. Another site would not have got past the preflight.
  return !(isProxied(request) && needsPreflight(request));
}

/** X-Forwarded-Host needs no trusted proxy here: a page cannot set it without a preflight. */
function namesOwnHost(origin: string, headers: IncomingHttpHeaders): boolean {
  if (!URL.canParse(origin)) return false;
  const { protocol, host } = new URL(origin);
  const ownHosts = [headers.host ?? "", ...String(headers["x-forwarded-host"] ?? "").split(",")];
  return ownHosts
    .map((ownHost) => `${protocol}//${ownHost.trim()}`)
    .some((url) => host !== "" && URL.canParse(url) && new URL(url).host === host);
}

/** Basic credentials do not count, since a browser adds those to a form by itself. */
function needsPreflight(request: FastifyRequest): boolean {
  const { method, headers } = request;
  return (
    method !== "POST" ||
    tokenOf(request) !== undefined ||
    headers["idempotency-key"] !== undefined ||
    PREFLIGHTED_TYPE.test(headers["content-type"] ?? "")
  );
}
