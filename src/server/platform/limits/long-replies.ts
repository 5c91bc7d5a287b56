import { ApiError } from "../api-error.ts";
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
      error: new ApiError(
        "rate_limited",
        "Your address is reading too many histories and exports at once. Let some finish.",
      ),
    },
    total: {
      most: MAX_BYTES,
      error: new ApiError(
        "busy",
        "The server is sending all the histories and exports it can. Try again shortly.",
      ),
    },
  });
}
