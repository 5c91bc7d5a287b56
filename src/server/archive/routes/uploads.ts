// Takes a file as a request's body, and bounds the memory that all such bodies hold together.

import type { Readable } from "node:stream";
import { MIMEType } from "node:util";
import { errorCodes, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { ApiError } from "../../platform/api-error.ts";
import { closedSignal, whenClosed } from "../../platform/http/replies/reply-closed.ts";
import { ConcurrencyLimit } from "../../platform/limits/concurrency-limit.ts";
import { MAX_FILE_BYTES } from "../limits.ts";

/** What a small file counts as, since its games and their report take far more than its bytes. */
const LEAST_SHARE = MAX_FILE_BYTES / 8;
const ROOM = 4 * MAX_FILE_BYTES;

const NO_ROOM = new ApiError("busy", "Too many files are being imported. Try again shortly.");
const CUT_SHORT = new ApiError("invalid_request", "The file did not arrive whole. Send it again.");
const FORM_UPLOAD = new ApiError(
  "unsupported_media_type",
  "Send the file itself as the body (curl --data-binary @FILE), not in a form.",
);

/** A file that has arrived. */
interface Upload {
  /** In memory that no other buffer shares. */
  readonly bytes: Buffer<ArrayBuffer>;
  /** The charset that its content type names, if any. */
  readonly charset: string | undefined;
  /** Says that its sender has left. */
  readonly signal: AbortSignal;
}

interface Arriving extends Omit<Upload, "bytes"> {
  work?: Promise<unknown>;
}

const arriving = new WeakMap<FastifyRequest, Arriving>();

/**
 * Makes routes take any bytes, whatever their content type.
 * @param app - A scope that holds only such routes.
 */
export function acceptUploads(app: FastifyInstance): void {
  const room = new ConcurrencyLimit({
    // One address cannot take all the room, however slowly it sends.
    perAddress: { most: ROOM / 2, error: NO_ROOM },
    total: { most: ROOM, error: NO_ROOM },
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", readBody);

  app.addHook("preParsing", async (request: FastifyRequest, reply: FastifyReply) => {
    const type = parseType(request.headers["content-type"]);
    if (type?.essence === "multipart/form-data") throw FORM_UPLOAD;
    // Fastify would refuse a malformed type, which says nothing about the file.
    request.headers["content-type"] = "application/octet-stream";

    const share = Math.min(Math.max(statedBytes(request), LEAST_SHARE), MAX_FILE_BYTES);
    const release = room.acquireUntilReleased(request, share);
    const upload: Arriving = {
      charset: type?.params.get("charset") ?? undefined,
      signal: closedSignal(reply),
    };
    arriving.set(request, upload);
    whenClosed(reply, () => {
      // The file is in memory until the work on it has stopped, whether or not its sender waits.
      Promise.resolve(upload.work).then(release, release);
    });
  });
}

/**
 * @param request - A request to a route that takes uploads.
 * @param work - Reads the file, which keeps its share of the room until this has ended.
 * @returns What the work gives.
 */
export function withUpload<T>(
  request: FastifyRequest,
  work: (upload: Upload) => Promise<T>,
): Promise<T> {
  const upload = arriving.get(request);
  if (!upload) throw new Error("The route does not accept uploads.");
  const bytes = request.body instanceof Buffer ? request.body : Buffer.allocUnsafeSlow(0);
  const done = work({ bytes, charset: upload.charset, signal: upload.signal });
  upload.work = done;
  return done;
}

function statedBytes({ headers }: FastifyRequest): number {
  return Number(headers["content-length"] ?? MAX_FILE_BYTES);
}

/** Fastify's own reader joins all the chunks at the end, which takes long and twice the memory. */
async function readBody(request: FastifyRequest, body: Readable): Promise<Buffer> {
  if (statedBytes(request) > MAX_FILE_BYTES) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
  const bytes = Buffer.allocUnsafeSlow(statedBytes(request));
  let length = 0;
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false })) {
      if (length + chunk.length > bytes.length) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
      length += chunk.copy(bytes, length);
    }
  } catch (error) {
    throw body.errored ? CUT_SHORT : error;
  }
  return bytes.subarray(0, length);
}

function parseType(header = ""): MIMEType | undefined {
  try {
    return new MIMEType(header);
  } catch {
    return undefined;
  }
}
