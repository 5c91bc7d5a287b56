import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";

const MAX_REMEMBERED_ADDRESSES = 10_000;

/** Parsing an IPv6 address costs more than the rest of a request's checks together. */
const normalized = new LRUCache<string, string>({
  max: MAX_REMEMBERED_ADDRESSES,
  memoMethod: (ip: string): string => normalizeIP(ip),
});

/**
 * @param request - Any request.
 * @returns The address that limits count it under. One IPv6 network (/64) is one address.
 */
export function addressOf(request: FastifyRequest): string {
  const ip = request.ip ?? "";
  return ip.includes(":") ? normalized.memo(ip) : ip;
}
