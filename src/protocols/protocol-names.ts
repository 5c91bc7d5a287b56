/** The protocols that engines speak. This file is loaded for `--help`, so it imports nothing. */
export const PROTOCOL_NAMES = ["gtp", "nboard", "line"] as const;
export type ProtocolName = (typeof PROTOCOL_NAMES)[number];
