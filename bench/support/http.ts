import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

export interface Call {
  readonly token?: string | undefined;
  readonly body?: object | undefined;
  readonly headers?: Record<string, string> | undefined;
}

/**
 * Sends a request on a kept connection, with far less work than `fetch`, so that the load takes
 * little of the machine from the server.
 * @param method - Such as `POST`.
 * @param url - In full.
 * @param call - A token, a JSON body and other headers.
 * @returns The reply's text.
 * @throws Error if the status is not a success.
 */
export function sendForText(
  method: string,
  url: string,
  { token, body, headers }: Call = {},
): Promise<string> {
  const allHeaders = {
    ...headers,
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { "content-type": "application/json" }),
  };
  return new Promise((resolve, reject) => {
    request(url, { method, agent, headers: allHeaders }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk: string) => {
        text += chunk;
      });
      response.on("end", () => {
        if ((response.statusCode ?? 500) < 300) resolve(text);
        else reject(new Error(`${method} ${url}: ${text}`));
      });
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

/**
 * @param method - Such as `POST`.
 * @param url - In full.
 * @param call - A token, a JSON body and other headers.
 * @returns The reply's JSON.
 */
export async function send<Reply>(method: string, url: string, call?: Call): Promise<Reply> {
  return JSON.parse(await sendForText(method, url, call));
}

/**
 * @param count - How many to run side by side.
 * @param work - Is given its number, from 0.
 * @returns What each gave.
 */
export function sideBySide<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}
