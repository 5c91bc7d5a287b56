import type { Bot } from "./bot.ts";

/** What one of our engines plays with. */
export interface ResponderOptions {
  readonly bot: Bot;
  /** Writes a line to the program that runs the engine. */
  say(line: string): void;
  /** Ends the engine. No later line is handled. */
  quit(): void;
}

/** Answers one protocol's commands. */
export interface Responder {
  /** Does its slow loading before any line is read, where the protocol has no greeting to do it in. */
  prepare?(): Promise<void>;
  /** Sees a line as it arrives, while earlier ones may still be under way. */
  preview?(line: string): void;
  /** Is given each line once those before it are done with. */
  handle(line: string): Promise<void>;
}
