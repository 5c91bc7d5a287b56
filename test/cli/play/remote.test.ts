import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { askForRematch } from "../../../src/cli/play/rematch.ts";
import { Flipdrop } from "../../../src/client/index.ts";
import { useServer } from "../../support/api.ts";
import { freePort } from "../../support/process.ts";
import { newDataFolder, Player, script } from "./support.ts";

const server = useServer();

/** North invites South to Connect Four, and is about to make the first move. */
async function meet(flags = {}, { host = {}, guest = {} } = {}) {
  const invite = { game: "connect-four", invite: true, name: "North", ...flags };
  const ann = new Player(server.url, invite, host);
  await ann.sees("(waiting)");
  const [link] = /http\S+#\S+/.exec(ann.text);
  const bo = new Player(server.url, { join: link, name: "South" }, guest);
  await ann.sees("South has joined.");
  await bo.sees("North to move.");
  // Each fetches the board before it reads a line.
  await ann.sees("North to move.");
  return { ann, bo, link, id: /[0-9a-z]{32}/.exec(link)[0] };
}

/** A web server that answers every request as the test says. */
async function impostor(answer) {
  const http = createServer(answer).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => void http.close().closeAllConnections());
  return `http://127.0.0.1:${http.address().port}`;
}

/** Answers as the real server does, but for `edit`. */
async function relay(request, reply, edit = (text) => text) {
  const { method, headers } = request;
  const body = method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
  const real = await fetch(server.url + request.url, { method, headers, body });
  reply.writeHead(real.status);
  for await (const text of real.body.pipeThrough(new TextDecoderStream())) reply.write(edit(text));
  reply.end();
}

describe("two terminals", () => {
  test("they play a game to its end, and a rematch", async () => {
    const { ann, bo } = await meet();
    for (let round = 0; round < 3; round++) {
      ann.type("1");
      await bo.sees("North played column 1.");
      bo.type("2");
      await ann.sees("South played column 2.");
    }
    ann.type("1", "y");
    await bo.sees("North wins.");
    await bo.sees("Your opponent wants to play again.");
    bo.type("y", "7");
    await ann.sees("X: South");
    await ann.sees("South played column 7.");
  });

  test("a rematch is declined, or given up by whoever asked", async () => {
    for (const [asker, other, told] of [
      ["", "n", "South declines the rematch."],
      ["", "quit", "South declines the rematch."],
      ["abort", "", "the rematch is off."],
    ]) {
      const { ann, bo, id } = await meet();
      ann.type("resign", "y");
      await bo.sees("Your opponent wants to play again.");
      if (asker) ann.type(asker);
      else bo.type(other);
      await ann.sees(told);
      await ann.left;
      expect((await server.read({ id: (await server.read({ id })).rematchId })).result.reason).toBe(
        "aborted",
      );
    }
  });

  test("a rematch that nobody answers is called off", async () => {
    const { host } = await server.createRemote();
    await server.act(host, "resign");
    const said = [];
    const screen = { say: (line) => said.push(line) };
    expect(await askForRematch(new Flipdrop(server.url, host), host.id, screen, 0.2)).toBeNull();
    expect(said.at(-1)).toBe("Yellow has not answered, so the rematch is off.");
  });

  test("an invitation warns of its address, and can be called off", async () => {
    const text = await script(server.url, { game: "othello", invite: true }, ["abort"]);
    expect(text).toMatch(/works only on this computer.*Aborted before it began\.\n$/s);
  });

  test("a mistyped command points to help, on turn or not", async () => {
    const { ann, bo } = await meet();
    for (const player of [ann, bo]) {
      player.type("resing");
      await player.sees("Type help to see the commands.");
    }
  });

  test("a move typed out of turn is not played, and offers are answered", async () => {
    const { ann, bo, id } = await meet();
    bo.type("4");
    await bo.sees("It is not your turn.");
    ann.type("3", "undo");
    await bo.sees("North asks for a takeback.\nType accept or decline.");
    bo.type("accept");
    await ann.sees("North takes a move back.");
    bo.type("draw");
    await ann.sees("South asks for a draw.");
    ann.type("decline");
    await bo.sees("North declines the draw.");
    bo.type("resign");
    await ann.sees("North wins by resignation.");
    expect((await server.read({ id })).ply).toBe(0);
  });

  test("two pipes play a whole game", async () => {
    const piped = { isInteractive: false };
    const { ann, bo } = await meet({}, { host: piped, guest: piped });
    bo.type("2", "2", "2", "n");
    ann.type("1", "1", "1", "1", "n");
    await Promise.all([ann.left, bo.left]);
    for (const { text } of [ann, bo]) expect(text).toContain("North wins.");
  });

  test("a hint is refused, and the game goes on", async () => {
    const { ann, bo } = await meet();
    ann.type("hint", "4");
    await bo.sees("North played column 4.");
    expect(ann.text).not.toContain("Hint:");
  });

  test("a clock is shown, and a flag falls while both wait", async () => {
    const { ann, bo, id } = await meet({ perMove: 1 });
    expect(bo.text).toContain("Clock: North 0:01, South 0:01");
    ann.type("1");
    await bo.sees("North played");
    bo.type("2");
    await ann.sees("South wins on time.");
    expect((await server.read({ id })).result.reason).toBe("timeout");
  });

  test("whoever leaves is told that the clock runs on, and how to come back", async () => {
    const folder = newDataFolder();
    const { ann, bo } = await meet({ perMove: 3600 }, { guest: { folder } });
    expect(bo.text).toContain("Clock: North 1:00:00");
    await bo.endInput();
    expect(bo.text).toContain("its clock runs on");
    ann.type("4");
    await script(server.url, { join: bo.command }, ["5"], { folder });
    await ann.sees("South played column 5.");
  });

  test("a move typed while the server is down is played once it is back", async () => {
    const { ann, bo, id } = await meet();
    await server.restart(async () => {
      await bo.sees("The connection is lost.");
      await ann.sees("The connection is lost.");
      ann.type("4");
    });
    await bo.sees("Connected again.");
    await bo.sees("North played column 4.");
    expect((await server.read({ id })).ply).toBe(1);
  });

  test("Ctrl-C and the end of input leave while the server is down", async () => {
    const { ann, bo } = await meet();
    await server.restart(async () => {
      await ann.sees("The connection is lost.");
      ann.type("4");
      await ann.sees("4\n");
      await Promise.all([ann.pressCtrlC(), bo.endInput()]);
    });
    for (const { text } of [ann, bo]) expect(text).toContain("To resume it");
  });
});

describe("after an outage", () => {
  let outageMs = 0;
  const server = useServer({}, { now: () => Date.now() + outageMs });

  test("the clock in the prompt has the time that the server gave back", async () => {
    const player = new Player(server.url, { game: "othello", perMove: 1200 });
    await player.sees("Black [");
    await server.restart(async () => {
      await player.sees("The connection is lost.");
      outageMs = 7_200_000;
    });
    await expect.poll(() => player.prompt()).toMatch(/first move within 2:\d\d:/);
  });
});

describe("--join", () => {
  test("a user can take up their own invitation, and then picks a side", async () => {
    const user = { folder: newDataFolder() };
    const { id, link } = await meet({}, { host: user, guest: user });
    expect(await script(server.url, { join: link }, [], user)).toContain("You play yellow.");
    const text = await script(server.url, { join: id }, ["1"], user);
    expect(text).toMatch(/Which side.*North \(you\).*South \(you\).*You play red/s);
  });

  test("a used code is refused, and an id alone watches", async () => {
    const { ann, id, link } = await meet();
    await expect(script(server.url, { join: link }, [])).rejects.toThrow(/has been used/);
    const spectator = new Player(server.url, { join: id });
    await spectator.sees("You are watching.");
    ann.type("resign");
    await spectator.left;
    expect(spectator.text).toMatch(/South wins by resignation\.\n$/);
  });

  test("a link that has lost its code says so", async () => {
    const { id } = await server.create({ kind: "othello", players: [{}, { control: "invite" }] });
    const text = await script(server.url, { join: `${server.url}/#game=${id}` }, []);
    expect(text).toContain("give the whole invite link, in quotes");
  });

  test("an id takes an open seat", async () => {
    const game = await server.create({ kind: "othello", players: [{ control: "open" }, {}] });
    const text = await script(server.url, { join: game.id, name: "North" }, ["d3"]);
    expect(text).toContain("North played d3.");
  });

  test("a game that is deleted ends the watching", async () => {
    const { id, token } = await server.create({ kind: "othello" });
    const spectator = new Player(server.url, { join: id });
    await spectator.sees("(waiting for Black)");
    const failure = expect(spectator.left).rejects.toThrow(/no game/i);
    await server.send("DELETE", `/v1/games/${id}`, { token });
    await failure;
  });
});

describe("a server that is not what it should be", () => {
  test("one that is not there is named", async () => {
    const url = `http://127.0.0.1:${await freePort()}`;
    await expect(script(url, {}, [])).rejects.toThrow(/cannot be reached: .*ECONNREFUSED/);
  });

  test.each([
    [200, "<html>"],
    [200, "{}"],
    [200, ""],
    [404, "Not found"],
  ])("one that answers %i %j is no Flipdrop", async (status, body) => {
    const url = await impostor((_request, reply) => reply.writeHead(status).end(body));
    await expect(script(url, {}, [])).rejects.toThrow("is not a Flipdrop server");
  });

  test("Ctrl-C leaves while a hint never comes", async () => {
    let isAsked = false;
    const url = await impostor(async (request, reply) => {
      if (request.url.includes("/analysis")) isAsked = true;
      else await relay(request, reply);
    });
    const player = new Player(url, { game: "othello" });
    player.type("hint");
    await expect.poll(() => isAsked).toBe(true);
    await player.pressCtrlC();
    expect(player.text).toMatch(/: hint\nThe game is saved/);
  });

  test("a running clock is read by the server's time", async () => {
    const url = await impostor((request, reply) => {
      reply.setHeader("date", new Date(Date.now() + 1_800_000).toUTCString());
      return relay(request, reply);
    });
    expect(await script(url, { game: "othello", perMove: 3570 }, [])).toMatch(
      /Black \[59:30; first move within 2\d:/,
    );
  });

  test("its control characters are shown, and not obeyed", async () => {
    const trick = "\x1b]0;title\x07\x9b2J\r\u202e";
    const url = await impostor((request, reply) => {
      const spelled = request.url.includes("/board") ? trick : JSON.stringify(trick).slice(1, -1);
      return relay(request, reply, (text) => text.replace(/North|flips/g, spelled));
    });
    const text = await script(url, { game: "othello", name: "North" }, ["a1", "draw"]);
    for (const shown of ["B: ", "\n", "a1 "]) expect(text).toContain(`${shown}\ufffd]0;title`);
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});
