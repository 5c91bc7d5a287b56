import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { onTestFinished } from "vitest";

/** A webhook's receiver on loopback, for the current test. Set `answer` to change how it replies. */
export async function startReceiver(
  answer = (response: ServerResponse): unknown => response.end(),
) {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const post = { path: request.url, headers: request.headers, body, status: 0 };
    receiver.posts.push(post);
    receiver.answer(response);
    if (response.writableEnded) post.status = response.statusCode;
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook?key=in-the-url`,
    /** Each has the status that `answer` gave at once, or else 0. */
    posts: [],
    answer,
    /** Verifies every post, and gives the events. */
    events: (secret, posts = receiver.posts) =>
      posts.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
  };
  return receiver;
}

/** An answer with that status and no body. */
export const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end();
