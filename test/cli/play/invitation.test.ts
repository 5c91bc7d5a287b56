import { expect, test } from "vitest";
import { joinCommand } from "../../../src/cli/play/invitation.ts";
import { Flipdrop, isLoopback, readInvitation, readServerUrl } from "../../../src/client/index.ts";

const id = "0hpmvfh0kqwt7set756i772nbxp3ogq9";
const code = "0123456789abcdef01234567";

test.each([
  [{ server: "http://localhost:3000", id, code }],
  [{ server: "https://example.org/games", id, code }],
  [{ server: "http://[::1]:3000", id }],
])("a link and a command give back %j", (invitation) => {
  const link = new Flipdrop(invitation.server).gameLink(id, invitation.code);
  for (const text of [link, ` <${link}>\n`, `${link}.`, joinCommand(invitation)]) {
    expect(readInvitation(text)).toEqual(invitation);
  }
});

test("an id needs no link", () => {
  expect(readInvitation(joinCommand({ id }))).toEqual({ id });
  expect(readInvitation(`${id.toUpperCase()}:${code}`)).toEqual({ id, code });
});

test.each(["", "othello", id.slice(1), "http://localhost:3000/"])("%j names no game", (text) => {
  expect(readInvitation(text)).toBeUndefined();
});

test.each([
  ["localhost:3000", "http://localhost:3000"],
  [" HTTP://LocalHost:3000/ ", "http://localhost:3000"],
  ["https://example.org:443/games//#/", "https://example.org/games"],
  ["ftp://example.org", undefined],
  ["two words", undefined],
  ["", undefined],
])("the address %j is %j", (text, url) => {
  expect(readServerUrl(text)).toBe(url);
});

test.each([
  ["http://127.0.0.1:3000", true],
  ["http://LOCALHOST", true],
  ["http://[::1]:3000", true],
  ["http://192.168.1.20:3000", false],
  ["https://127.example.org", false],
])("that %s names only this machine is %s", (url, answer) => {
  expect(isLoopback(url)).toBe(answer);
});
