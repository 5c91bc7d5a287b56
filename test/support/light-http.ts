// For tests that send requests by the thousand, where Node's fetch costs more than the server.
import { request } from "node:http";

/** Sends one request on a kept-alive connection, and gives the whole reply. */
function exchange(url: string, options, body?) {
  return new Promise<{ status: number; headers; bytes: Buffer }>((resolve, reject) => {
    request(url, options, (reply) => {
      const { statusCode: status, headers } = reply;
      const chunks: Buffer[] = [];
      reply
        .on("data", (chunk) => chunks.push(chunk))
        .on("error", reject)
        .on("end", () => resolve({ status, headers, bytes: Buffer.concat(chunks) }));
    })
      .on("error", reject)
      .end(body);
  });
}

/** A client's `fetch`. It leaves streams of events to Node's own. */
export async function lightFetch(url: string, init: RequestInit): Promise<Response> {
  const { method, signal, body } = init;
  const headers = Object.fromEntries(new Headers(init.headers));
  if (headers.accept === "text/event-stream") return fetch(url, init);
  const { bytes, ...head } = await exchange(
    url,
    { method, headers, signal },
    body && Buffer.from(body as ArrayBuffer),
  );
  return new Response(bytes.length > 0 ? bytes : null, head);
}
