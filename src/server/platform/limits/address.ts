import proxyAddr from "@fastify/proxy-addr";
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import QuickLRU from "quick-lru";

const REMEMBERED_ADDRESSES = 5000;
const IPV6_NETWORK_GROUPS = 4;
/** Some proxies write `1.2.3.4:5678` or `[::1]:5678` in X-Forwarded-For. */
const ADDRESS_WITH_PORT = /^\[(.+)\](?::\d+)?$|^(.+\.\d+):\d+$/;

/** Parsing an IPv6 address costs more than the rest of a request's checks together. */
const normalized = new QuickLRU<string, string>({ maxSize: REMEMBERED_ADDRESSES });

/** @returns The address that limits count it under. One IPv6 network (/64) is one address, and so is one app's key. */
export function addressOf(request: FastifyRequest): string {
  if (request.caller?.hasKey) return `app ${request.caller.appId}`;
  const ip = withoutPort(request.ip ?? "");
  if (!ip.includes(":")) return ip;
  const network = normalized.get(ip) ?? networkOf(ip);
  normalized.set(ip, network);
  return network;
}

/**
 * @param ranges - The `TRUST_PROXY` setting.
 * @returns Fastify's test of whether a hop is a trusted proxy, which here may come with a port.
 */
export function proxyTrust(ranges: readonly string[]): (address: string, hop: number) => boolean {
  const isTrusted = proxyAddr.compile([...ranges]);
  // A connection that has closed has no address.
  return (address, hop) => isTrusted(withoutPort(address ?? ""), hop);
}

function withoutPort(address: string): string {
  const match = address.includes(":") ? ADDRESS_WITH_PORT.exec(address) : null;
  return match?.[1] ?? match?.[2] ?? address;
}

function networkOf(ip: string): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return "parts" in address
    ? address.parts.slice(0, IPV6_NETWORK_GROUPS).join(":")
    : address.toString();
}
