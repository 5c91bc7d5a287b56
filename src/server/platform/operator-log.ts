import type { Logger } from "pino";

/**
 * Notes what the operator has done, at a level that most logs keep.
 * @param subject - The ids of what it was done to. No token or code may be among them.
 */
export function logOperatorAction(log: Logger, action: string, subject: object): void {
  log.warn({ action, ...subject }, "The operator has acted");
}
