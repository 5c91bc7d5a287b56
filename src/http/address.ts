import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";

const MAX_REMEMBERED_ADDRESSES = 10_000;
const IPV6_NETWORK_GROUPS = 4;

/** Parsing an IPv6 address costs more than the rest of a request's checks together. */
const normalized = new LRUCache<string, string>({
  max: MAX_REMEMBERED_ADDRESSES,
  memoMethod: networkOf,
});

/**
 * @param request - Any request.
 * @returns The address that limits count it under. One IPv6 network (/64) is one address.
 */
export function addressOf(request: FastifyRequest): string {
  const ip = request.ip ?? "";
  return ip.includes(":") ? normalized.memo(ip) : ip;
}

function networkOf(ip: string): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return "parts" in address
    ? address.parts.slice(0, IPV6_NETWORK_GROUPS).join(":")
    : address.toString();
}
