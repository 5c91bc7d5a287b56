// Parts of requests that any feature's routes may have.
import { z } from "zod";

/** Under the 60 s after which most proxies give up on a silent reply. */
const MAX_WAIT_SECONDS = 50;

export const waitSchema = z.number().min(0).max(MAX_WAIT_SECONDS).optional();

/** Well within the 60 s after which most proxies close a silent connection. */
const MAX_HEARTBEAT_SECONDS = 15;

export const heartbeatSchema = z
  .number()
  .min(1)
  .max(MAX_HEARTBEAT_SECONDS)
  .default(MAX_HEARTBEAT_SECONDS)
  .describe("For a stream: the seconds between the comments that show it to be alive.");

export const noQuery = z.strictObject({});

export const noBody = z.strictObject({}).meta({ examples: [{}] });
