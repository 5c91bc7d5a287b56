import { createRequire } from "node:module";
import { resolve } from "node:path";
import { sideBySide } from "./http.ts";
import { type Actor, CONNECTIONS } from "./load.ts";
import { randomGame } from "./random-games.ts";
import { type Subject, startSubject } from "./subject.ts";

interface Socket {
  emit(event: string, ...args: unknown[]): void;
  once(event: string, listener: () => void): void;
}

/**
 * Starts the peer, with players that cost it as little as they can: one kept WebSocket plays both
 * seats, with no lobby and no credentials.
 * @param folder - Where `npm install boardgame.io` was run.
 * @returns The server, and one actor for each of `CONNECTIONS`.
 */
export async function startBoardgameIo(
  folder: string,
): Promise<{ subject: Subject; actors: Actor[] }> {
  const PEER = resolve(folder);
  const subject = await startSubject(["bench/support/boardgame-io-server.cjs"], {
    PEER,
    NODE_ENV: "production",
  });
  const { io } = createRequire(`${PEER}/`)("socket.io-client");
  let matches = 0;

  const actors = await sideBySide(CONNECTIONS, async (): Promise<Actor> => {
    const socket: Socket = io(`${subject.url}/four`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    const ask = (event: string, ...args: unknown[]): Promise<void> =>
      new Promise((answered) => {
        socket.once(event, answered);
        socket.emit(event, ...args);
      });
    let match = "";
    let script: string[] = [];
    let ply = 0;
    return async (): Promise<void> => {
      if (ply === script.length) {
        match = `match-${matches++}`;
        await ask("sync", match, "0", undefined, 2);
        script = randomGame("connect-four", {}, Math.random);
        ply = 0;
      }
      const playerID = String(ply % 2);
      const payload = { type: "drop", args: [Number(script[ply]) - 1], playerID };
      await ask("update", { type: "MAKE_MOVE", payload }, ply++, match, playerID);
    };
  });
  return { subject, actors };
}
