// Parts of requests that any feature's routes may have.
import { z } from "zod";

/** Under the 60 s after which most proxies give up on a silent reply. */
const MAX_WAIT_SECONDS = 50;

export const waitSchema = z.number().min(0).max(MAX_WAIT_SECONDS).optional();

export const noQuery = z.strictObject({});

export const noBody = z.strictObject({}).meta({ examples: [{}] });
