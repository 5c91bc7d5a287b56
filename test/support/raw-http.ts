import { connect } from "node:net";
import { text } from "node:stream/consumers";

/** Sends just these headers, with none of a client library's own, and gives the reply as it came. */
export async function rawRequest(url, line, headers = {}, body = "") {
  const { host, hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  const fields = Object.entries({ host, connection: "close", ...headers })
    .concat(body ? [["content-length", String(Buffer.byteLength(body))]] : [])
    .map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(
    `${line}${/ HTTP\//.test(line) ? "" : " HTTP/1.1"}\r\n${fields.join("")}\r\n${body}`,
  );
  const [head, ...rest] = (await text(socket)).split("\r\n\r\n");
  const [statusLine, ...lines] = head.split("\r\n");
  return {
    status: Number(statusLine.split(" ")[1]),
    headers: Object.fromEntries(
      lines
        .map((field) => field.split(/: (.*)/))
        .map(([name, value]) => [name.toLowerCase(), value]),
    ),
    text: rest.join("\r\n\r\n"),
  };
}
