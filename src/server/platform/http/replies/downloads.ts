import type { FastifyReply } from "fastify";

/**
 * @param name - Without an extension. It must hold none of a user's text.
 * @returns The same reply, which a browser will save as a file.
 */
export function asFile(
  reply: FastifyReply,
  name: string,
  { mediaType, extension }: { readonly mediaType: string; readonly extension: string },
): FastifyReply {
  return reply
    .type(`${mediaType}; charset=utf-8`)
    .header("content-disposition", `attachment; filename="${name}.${extension}"`);
}
