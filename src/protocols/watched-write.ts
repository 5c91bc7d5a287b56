// Tells when a child begins to read its input. Linux holds only a few hundred writes for a child,
// however small they are. So a line that is written a byte at a time is held up until it reads.
import { spawn } from "node:child_process";
import type { Writable } from "node:stream";

/** More writes than Linux holds by default, and fewer bytes than any game's JSON has. */
const MOST_HELD_WRITES = 400;

let isHeldUp: boolean | undefined;

/**
 * @param text - Longer than `MOST_HELD_WRITES`.
 * @returns Settles once the child reads, or is gone. Null if this system cannot tell.
 */
export function writeWatched(input: Writable, text: string): Promise<void> | null {
  isHeldUp ??= process.platform === "linux" && holdsUpWrites();
  const rest = isHeldUp ? trickle(input, Buffer.from(text)) : text;
  const written = new Promise<void>((resolve) => input.write(rest, () => resolve()));
  return isHeldUp ? written : null;
}

/** A host can raise the limit, and a sandbox may count otherwise, so it is tried on a child that never reads. */
function holdsUpWrites(): boolean {
  const child = spawn("sleep", ["10"], { stdio: ["pipe", "ignore", "ignore"] });
  child.on("error", () => {});
  if (child.pid === undefined) return false;
  child.stdin.on("error", () => {});
  trickle(child.stdin, Buffer.alloc(MOST_HELD_WRITES));
  const isWaiting = child.stdin.writableLength > 0;
  child.kill();
  return isWaiting;
}

/** @returns What is left when a write has to wait. */
function trickle(input: Writable, bytes: Buffer): Buffer {
  let sent = 0;
  while (sent < MOST_HELD_WRITES && input.writableLength === 0)
    input.write(bytes.subarray(sent, ++sent));
  return bytes.subarray(sent);
}
