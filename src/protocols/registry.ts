import type { Driver, DriverOptions } from "./driver.ts";
import type { EngineProcess } from "./engine-process.ts";
import type { ProtocolName } from "./protocol-names.ts";
import type { Responder, ResponderOptions } from "./responder.ts";

/** The two ends of a protocol. Each is loaded when it is first needed. */
interface Protocol {
  /** Whether a command can arrive that ends a search. */
  readonly canInterrupt: boolean;
  /** The end that asks another program for moves. */
  driver(): Promise<new (process: EngineProcess, options: DriverOptions) => Driver>;
  /** The end that answers, with our own search. */
  responder(): Promise<new (options: ResponderOptions) => Responder>;
}

/** The registry of protocols. */
export const PROTOCOLS: Readonly<Record<ProtocolName, Protocol>> = {
  gtp: {
    canInterrupt: false,
    driver: async () => (await import("./gtp/driver.ts")).GtpDriver,
    responder: async () => (await import("./gtp/responder.ts")).GtpResponder,
  },
  nboard: {
    canInterrupt: true,
    driver: async () => (await import("./othello/nboard-driver.ts")).NBoardDriver,
    responder: async () => (await import("./othello/nboard-responder.ts")).NBoardResponder,
  },
  line: {
    canInterrupt: false,
    driver: async () => (await import("./line/driver.ts")).LineDriver,
    responder: async () => (await import("./line/responder.ts")).LineResponder,
  },
};
