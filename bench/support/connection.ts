import { once } from "node:events";
import { connect, type Socket } from "node:net";

const HEAD_END = "\r\n\r\n";
const LAST_CHUNK = `\r\n0${HEAD_END}`;

/**
 * One kept-alive HTTP connection that does as little as it can. On a small machine a full client
 * takes more CPU than the server under test, and so sets the pace itself.
 */
export class Connection {
  readonly #socket: Socket;
  #received = "";
  #pending: { resolve(body: string): void; reject(error: Error): void } | null = null;

  private constructor(socket: Socket) {
    this.#socket = socket;
    socket.setEncoding("latin1").on("data", (chunk: string) => this.#read(chunk));
    socket.on("close", () => this.#pending?.reject(new Error("The connection was closed.")));
  }

  /**
   * @param url - A server's address.
   * @returns A connection to it.
   */
  static async open(url: string): Promise<Connection> {
    const { hostname, port } = new URL(url);
    const socket = connect({ host: hostname, port: Number(port), noDelay: true });
    await once(socket, "connect");
    return new Connection(socket);
  }

  /**
   * @param path - With any query.
   * @param headers - Whole lines, each ending in CRLF.
   * @param json - The body of a POST, in ASCII; without it the request is a GET.
   * @returns The reply's body. That of a stream keeps the sizes of its chunks.
   * @throws Error if the status is not a success.
   */
  send(path: string, headers = "", json?: string): Promise<string> {
    if (this.#socket.destroyed) throw new Error("The connection was closed.");
    const head = `${path} HTTP/1.1\r\nhost: bench\r\n${headers}`;
    this.#socket.write(
      json === undefined
        ? `GET ${head}\r\n`
        : `POST ${head}content-type: application/json\r\ncontent-length: ${json.length}${HEAD_END}${json}`,
    );
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
    });
  }

  /** Closes the connection. */
  close(): void {
    this.#socket.destroy();
  }

  #read(chunk: string): void {
    const text = this.#received + chunk;
    const bodyStart = text.indexOf(HEAD_END) + HEAD_END.length;
    const length = /content-length: (\d+)/.exec(text)?.[1];
    const isWhole = length
      ? bodyStart >= HEAD_END.length && text.length >= bodyStart + Number(length)
      : text.endsWith(LAST_CHUNK);
    this.#received = isWhole ? "" : text;
    if (!isWhole) return;
    if (text.startsWith("HTTP/1.1 2")) this.#pending?.resolve(text.slice(bodyStart));
    else this.#pending?.reject(new Error(text));
  }
}
