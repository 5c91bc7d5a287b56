import { readFile } from "node:fs/promises";
import type { FastifyInstance, FastifyReply } from "fastify";
import { packageFile } from "../../../package-files.ts";
import { relativeRoot } from "../../platform/http/requests/proxy.ts";

const PAGE_FILE = "dist/web/embed.html";
const BASE_TAG = '<base href="./">';
const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'self'; form-action 'none'";

/** Knows which sites may frame an app's board. */
export interface AppOrigins {
  /** Gives null if there is no such app. An origin is safe in a header and in HTML as it is. */
  originsOf(appId: string): Promise<readonly string[] | null>;
}

/**
 * Adds the board that any site may frame, which only watches, and each app's board, which plays.
 * @param app - A scope without the other pages' headers, which forbid framing.
 */
export function embedRoutes(app: FastifyInstance, apps: AppOrigins): void {
  app.get("/embed", (_request, reply) => sendBoard(reply, POLICY));
  app.get<{ Params: { appId: string } }>("/embed/:appId", async (request, reply) => {
    const origins = (await apps.originsOf(request.params.appId))?.join(" ");
    if (origins === undefined) return reply.callNotFound();
    const tag = `<meta name="app-origins" content="${origins}">`;
    return sendBoard(reply, `${POLICY}; frame-ancestors ${origins || "'none'"}`, tag);
  });
}

async function sendBoard(reply: FastifyReply, policy: string, tag = ""): Promise<FastifyReply> {
  // The API works without the page, so it need not have been built.
  const page = await readFile(packageFile(PAGE_FILE), "utf8").catch(() => undefined);
  if (page === undefined) {
    reply.callNotFound();
    return reply;
  }
  return reply
    .headers({ "content-security-policy": policy, "referrer-policy": "same-origin" })
    .type("text/html; charset=utf-8")
    .send(page.replace(BASE_TAG, () => `<base href="${relativeRoot(reply.request)}">${tag}`));
}
