// Posts one signed event. Node's own client follows no redirect, and costs far less than `fetch`.
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { Webhook as Signer } from "standardwebhooks";
import type { Webhook } from "../schemas.ts";

const REPLY_SECONDS = 10;
/** The connection is closed once a reply is longer than this, with its headers. */
const MAX_REPLY_BYTES = 64 * 1024;

/**
 * @param id - The same for every try of one event.
 * @param signal - Ends the try at once.
 * @returns Null if the receiver has accepted the event, and else why not. That never quotes the URL or the reply.
 */
export function post(
  { url, secret }: Webhook,
  id: string,
  body: string,
  signal: AbortSignal,
): Promise<string | null> {
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "user-agent": "Flipdrop",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Signer(secret).sign(id, now, body),
  };
  return new Promise<string | null>((resolve) => {
    const target = new URL(url);
    const send = target.protocol === "https:" ? httpsRequest : httpRequest;
    const request = send(target, { method: "POST", headers, signal });
    let status: number | undefined;
    let fault: string | undefined;
    const cut = (reason: string): void => {
      fault ??= reason;
      request.destroy();
    };
    const timer = setTimeout(
      cut,
      REPLY_SECONDS * 1000,
      `The receiver did not reply in ${REPLY_SECONDS} seconds.`,
    );
    // Bytes are counted on the socket, since a flood of 1xx replies has no body.
    request.on("socket", (socket) => {
      let bytes = 0;
      const count = (chunk: Buffer): void => {
        bytes += chunk.length;
        if (bytes > MAX_REPLY_BYTES) cut("The receiver's reply was too long.");
      };
      socket.on("data", count);
      request.on("close", () => socket.off("data", count));
    });
    request.on("response", (response) => {
      status = response.statusCode;
      response.resume();
    });
    request.on("error", (error) => {
      fault ??= faultOf(error);
    });
    request.on("close", () => {
      clearTimeout(timer);
      resolve(status ? refusalOf(status) : (fault ?? "The receiver gave no reply."));
    });
    request.end(body);
  }).catch(faultOf);
}

function refusalOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return `The receiver replied ${status}.${isRedirect ? " Redirects are not followed." : ""}`;
}

/** An error's message may name the host, so only its code is told. */
function faultOf({ code, name }: NodeJS.ErrnoException): string {
  return `The request failed: ${code ?? name}.`;
}
