import { Refusal } from "../../../engine/refusal.ts";
import { ConcurrencyLimit } from "./concurrency-limit.ts";

const MAX_BYTES = 256 * 2 ** 20;

/**
 * A reply that is sent in parts keeps games in memory for as long as its reader takes.
 * @returns The limit on the bytes that all such replies keep.
 */
export function limitLongReplies(): ConcurrencyLimit {
  return new ConcurrencyLimit({
    perAddress: {
      most: MAX_BYTES / 2,
      refusal: new Refusal(
        "rate_limited",
        "Your address is reading too many histories and exports at once. Let some finish.",
      ),
    },
    total: {
      most: MAX_BYTES,
      refusal: new Refusal(
        "busy",
        "The server is sending all the histories and exports it can. Try again shortly.",
      ),
    },
  });
}
