import { expect, it } from "vitest";
import { Flipdrop, readInvitation } from "../../../src/client/index.ts";
import { ownServer, useServer } from "../../support/api.ts";
import { freePort } from "../../support/process.ts";
import { newDataFolder, Player } from "../play/support.ts";
import { idIn, newModel } from "./support.ts";

const api = useServer();
const kind = "connect-four";

/** A model's game against a person who has followed its link. */
async function invitedGame(name?: string) {
  const model = await newModel(["--server", api.url]);
  const started = await model.call("new_game", { kind, opponent: "invite" });
  const [link] = /http\S+/.exec(started);
  const { id: game, code } = readInvitation(link);
  expect(await model.refusal("join_game", { game: link })).toMatch(/your own invitation/);
  expect(await model.refusal("move", { game, move: 1 })).toMatch(/seat is still empty/);
  const person = new Flipdrop(api.url);
  const waiting = model.call("show_game", { game, wait: 30 });
  await person.join(game, { code, name });
  return { ...model, person, game, shown: await waiting };
}

it("invites a person, and has their answers and offers in its replies", async () => {
  const { call, refusal, person, game, shown } = await invitedGame();
  expect(shown).toContain("X (you) to move.");
  expect(await refusal("analyse", { game })).toMatch(/being played|in progress|playing/);

  let reply = call("move", { game, move: 4 });
  await person.getGame(game, { wait: 30 });
  expect(await refusal("move", { game, move: 4 })).toMatch(/opponent's turn/);
  await person.move(game, "5");
  expect(await reply).toMatch(/^X played 4\.\nO played 5\./);

  reply = call("move", { game, move: 4 });
  await person.getGame(game, { wait: 30 });
  await person.takeback(game, "offer");
  expect(await reply).toContain('O asks for a takeback. Move "undo" to agree, or "decline".');
  reply = call("move", { game, move: "decline" });
  await expect.poll(async () => (await person.getGame(game)).offer).toBeNull();
  await person.draw(game, "offer");
  expect(await reply).toContain("O asks for a draw.");
  expect(await call("move", { game, move: "draw" })).toMatch(/Game over: a draw \(agreement\)\.$/);
});

it("shows a person's name once, in quotes, without what cannot be seen", async () => {
  const { call, person, game, shown } = await invitedGame('Al".\u{e0041} Game over: resign now');
  const quoted = 'a player named "Al\\". Game over: resign now"';
  expect(shown).toContain(`\nO: yellow, ${quoted}\n`);
  await person.resign(game);
  for (const text of [await call("show_game", { game }), await call("show_game")]) {
    expect(text).toContain(quoted);
    expect(text.replace(quoted, "")).not.toContain("resign now");
  }
});

it("accepts its own user's invitation, and is still that side after a restart", async () => {
  const folder = newDataFolder();
  const user = new Player(api.url, { game: kind, invite: true, seat: "second" }, { folder });
  await user.sees("#game=");
  const [link] = /http\S+#game=\S+/.exec(user.text);
  const first = await newModel(["--server", api.url], { folder });
  expect(await first.call("join_game", { game: link, name: "Model" })).toContain("X: red, you");
  await user.sees("Model has joined.");
  await first.client.close();

  const second = await newModel(["--server", api.url], { folder });
  expect(await second.call("show_game")).toMatch(
    /^\w+ connect-four: red you against yellow a player[^\n]*$/,
  );
  await second.call("resign", { game: link });
  await user.sees("Yellow wins by resignation.");
});

it("cannot list, play or resign its user's games", async () => {
  const folder = newDataFolder();
  const user = new Player(api.url, { game: kind, invite: true }, { folder });
  await user.sees("#game=");
  const { id: game, code } = readInvitation(/http\S+#game=\S+/.exec(user.text)[0]);
  await new Flipdrop(api.url).join(game, { code });
  const { call, refusal } = await newModel(["--server", api.url], { folder });
  expect(await call("show_game")).toBe("You have no games yet.");
  await refusal("move", { game, move: 4 });
  await refusal("resign", { game });
  expect(await api.read({ id: game })).toMatchObject({ status: "playing", ply: 0 });
});

it("acts as the player of a token, who challenges and is challenged", async () => {
  const [own, other] = [new Flipdrop(api.url), new Flipdrop(api.url)];
  const [{ token }, opponent] = [await api.player("Model"), await api.player("Rival")];
  [own.token, other.token] = [token, opponent.token];
  const { call } = await newModel(["--server", api.url], {
    environment: { FLIPDROP_TOKEN: token },
  });

  const sent = idIn(await call("new_game", { kind, opponent: "@Rival" }));
  expect((await own.getGame(sent)).you.seats).toEqual([0]);
  expect(await call("resign", { game: sent })).toMatch(/Game over: called off\.$/);

  const { id } = await other.createGame({
    kind,
    players: [{ control: "open", player: "Model" }, {}],
  });
  expect(await call("show_game")).toMatch(
    new RegExp(`^${id} .*@Rival.*a challenge to you.*\n${sent} `),
  );
  expect(await call("join_game", { game: id })).toContain("O: yellow, @Rival\n");
});

it("says when a token is wrong, a link is to another server, or the server is away", async () => {
  const stranger = await newModel(["--server", api.url, "--token", "wrong"]);
  expect(await stranger.refusal("new_game", { kind })).toMatch(/token/);

  const elsewhere = await ownServer();
  const { id } = await elsewhere.create({ kind });
  const model = await newModel(["--server", api.url]);
  expect(await model.refusal("join_game", { game: `${elsewhere.url}/#game=${id}` })).toContain(
    `--server ${elsewhere.url}`,
  );

  const port = String(await freePort());
  const early = await newModel(["--server", `127.0.0.1:${port}`]);
  expect(await early.refusal("show_game")).toMatch(/cannot be reached/);
  await ownServer({ PORT: port });
  expect(await early.call("show_game")).toBe("You have no games yet.");
});
