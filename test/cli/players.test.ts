import { expect, it } from "vitest";
import { ADMIN_TOKEN, ownServer, useServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";

const api = useServer({ ADMIN_TOKEN });

it("takes a username, signs a second terminal in and out, and shows a rated game", async () => {
  const [laptop, desktop] = [newUser({ FLIPDROP: api.url }), newUser({})];
  expect((await laptop(["me", "username", "North"])).out).toBe("You are @North.\n");
  const [link] = /http\S+/.exec((await laptop(["me", "link"])).out);
  expect((await desktop(["me", "sign-in", link])).out).toBe(
    `You now play as @North on ${api.url}.\n`,
  );
  expect(await desktop(["me", "sign-in", link])).toMatchObject({
    status: 1,
    error: expect.stringMatching(/has been used/),
  });

  const played = await desktop(
    ["play", "connect-four", "--server", api.url, "--bot", "5", "--rated"],
    "4\n4\nresign\n",
  );
  expect(played.out).toMatch(/X: @North \(red\).*Ratings: @North 13\d\d \(-1\d\d\)/s);
  const unplayed = await desktop(
    ["play", "othello", "--server", api.url, "--bot", "5", "--rated"],
    "resign\n",
  );
  expect(unplayed.out).toContain("No rating changes");
  expect((await laptop(["profile", "north"])).out).toMatch(
    /^@North .*connect-four +13\d\d ± \d+, provisional, 1 rated/s,
  );
  expect((await laptop(["leaderboard", "othello"])).out).toMatch(/^Nobody is ranked yet/);

  const [, id] = /^(\S+) .*Terminal on/m.exec((await laptop(["me", "devices"])).out);
  expect((await laptop(["me", "revoke", id])).status).toBe(0);
  expect((await desktop(["me", "--server", api.url])).out).toMatch(/^No username/);
});

it("stops challenges, and takes them again", async () => {
  const [first, second] = [newUser({ FLIPDROP: api.url }), newUser({ FLIPDROP: api.url })];
  await second(["me", "username", "closed"]);
  expect((await second(["me", "challenges", "nobody"])).out).toBe("Nobody can challenge you.\n");
  expect((await first(["profile", "closed"])).out).toContain("Takes no challenges");
  expect(
    (await first(["play", "othello", "--server", api.url, "--challenge", "closed"])).error,
  ).toMatch(/takes no challenges/);
  await second(["me", "challenges", "anyone"]);
  expect((await first(["profile", "closed"])).out).not.toContain("challenges");
});

it("challenges a player by name, who finds it among their games", async () => {
  const [first, second] = [newUser({ FLIPDROP: api.url }), newUser({ FLIPDROP: api.url })];
  await second(["me", "username", "asked"]);
  const play = ["play", "--server", api.url];
  expect((await first([...play, "othello", "--challenge", "unknown"])).error).toMatch(
    /^--challenge: No player/,
  );
  await first([...play, "othello", "--challenge", "@Asked", "--seat", "second"]);
  expect((await second(play, "2\nd3\n")).out).toMatch(/a challenge to you.*asked played d3/s);
});

it("does the operator's work, and lets a member into a closed server", async () => {
  const server = await ownServer({ ADMIN_TOKEN, SIGNUP: "closed" });
  const [operator, member] = [
    newUser({ FLIPDROP: server.url, ADMIN_TOKEN }),
    newUser({ FLIPDROP: server.url }),
  ];
  expect((await member(["admin", "token"])).error).toMatch(/^Set ADMIN_TOKEN/);
  expect((await member(["me"])).error).toMatch(/Ask its operator for a token/);
  const token = (await operator(["admin", "token"])).out.trim();
  await member(["me", "sign-in", token]);
  await member(["me", "username", "member"]);

  const { id } = await server.create({ kind: "othello", players: [{}, { control: "bot" }] }, token);
  expect((await operator(["admin", "end-game", `${server.url}/#game=${id}`, "0"])).out).toBe(
    "@member wins.\n",
  );
  expect((await operator(["admin", "remove-game", id])).status).toBe(0);
  expect((await operator(["admin", "remove-game", id])).error).toMatch(/^No game/);
  expect((await operator(["admin", "ban", "member"])).out).toBe("@member is banned.\n");
  expect((await member(["me"])).error).toMatch(/banned/);
  await operator(["admin", "unban", "member"]);
  expect((await operator(["admin", "rebuild-index"])).out).toMatch(/being rebuilt/);
  const second = (await operator(["admin", "token", "member"])).out.trim();
  expect((await server.get("/v1/me", second)).body.username).toBe("member");
  const deletion = ["admin", "delete-player", "member"];
  expect((await operator(deletion)).out).toBe("The player is deleted.\n");
  expect((await server.get("/v1/me", second)).status).toBe(403);
  expect((await operator(deletion)).error).toMatch(/^No player/);
});
