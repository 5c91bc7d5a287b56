// Takes a file as a request's body, and bounds the memory that all such bodies hold together.
import { MIMEType } from "node:util";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../engine/refusal.ts";
import { addressOf } from "./address.ts";
import type { Api } from "./api.ts";
import { Refused } from "./problems.ts";

export const MAX_FILE_BYTES = 32 * 1024 * 1024;

/** What a small file counts as, since its games and their report take far more than its bytes. */
const LEAST_SHARE = MAX_FILE_BYTES / 8;
const ROOM = 4 * MAX_FILE_BYTES;
/** One address cannot take all the room, however slowly it sends. */
const ROOM_PER_ADDRESS = ROOM / 2;

const NO_ROOM = new Refusal("busy", "Too many files are being imported. Try again shortly.");
const FORM_UPLOAD = new Refusal(
  "unsupported_media_type",
  "Send the file itself as the body (curl --data-binary @FILE), not in a form.",
);

const charsets = new WeakMap<FastifyRequest, string | undefined>();

/**
 * Makes routes take any bytes, whatever their content type.
 * @param app - A scope that holds only such routes.
 */
export function acceptUploads(app: Api): void {
  const held = new Set<{ readonly address: string; readonly bytes: number }>();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    "*",
    { parseAs: "buffer" },
    async (_: FastifyRequest, bytes: Buffer) => bytes,
  );

  app.addHook("preParsing", async (request: FastifyRequest, reply: FastifyReply) => {
    const type = parseType(request.headers["content-type"]);
    if (type?.essence === "multipart/form-data") throw new Refused(FORM_UPLOAD);
    charsets.set(request, type?.params.get("charset") ?? undefined);
    // Fastify would refuse a malformed type, which says nothing about the file.
    request.headers["content-type"] = "application/octet-stream";

    const stated = Number(request.headers["content-length"] ?? MAX_FILE_BYTES);
    const share = {
      address: addressOf(request),
      bytes: Math.min(Math.max(stated, LEAST_SHARE), MAX_FILE_BYTES),
    };
    const all = [...held, share];
    const own = all.filter(({ address }) => address === share.address);
    if (total(all) > ROOM || total(own) > ROOM_PER_ADDRESS) throw new Refused(NO_ROOM);
    if (reply.raw.closed) return;
    held.add(share);
    reply.raw.once("close", () => held.delete(share));
  });
}

/**
 * @param request - A request to a route that takes uploads.
 * @returns The charset that its content type names, if any.
 */
export function charsetOf(request: FastifyRequest): string | undefined {
  return charsets.get(request);
}

function parseType(header = ""): MIMEType | undefined {
  try {
    return new MIMEType(header);
  } catch {
    return undefined;
  }
}

function total(shares: readonly { readonly bytes: number }[]): number {
  return shares.reduce((sum, { bytes }) => sum + bytes, 0);
}
