import { parseEnv } from "node:util";
import { expect, it } from "vitest";
import { ADMIN_TOKEN, expectProblem, ownServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { freePort } from "../support/ports.ts";

const [SITE, OTHER_SITE] = ["https://site.example", "https://other.example"];

async function operatorOfNewServer() {
  const server = await ownServer({ ADMIN_TOKEN });
  const run = newUser({ FLIPDROP: server.url, ADMIN_TOKEN });
  return { server, admin: (...args: string[]) => run(["admin", ...args]) };
}

/** The first row of a table, by its headings. */
function rowOf({ out }) {
  const [heads, cells] = out.split("\n").map((line) => line.split(/ {2,}/));
  return Object.fromEntries(heads.map((head, column) => [head, cells[column]]));
}

it("makes, lists, changes and removes an app, and replaces its key", async () => {
  const { server, admin } = await operatorOfNewServer();
  const made = await admin("add-app", "My site", "--origin", SITE, "--origin", OTHER_SITE);
  expect(made.out).toMatch(/^APP_ID=\w+\nAPP_KEY=\S+\n$/);
  const { APP_ID, APP_KEY } = parseEnv(made.out);
  const Origins = `${SITE} ${OTHER_SITE}`;
  expect(rowOf(await admin("apps"))).toMatchObject({ Id: APP_ID, Origins, Name: "My site" });

  const change = async (...flags) => rowOf(await admin("change-app", APP_ID, ...flags));
  expect(await change("--name", "Club")).toMatchObject({ Origins, Name: "Club" });
  expect(await change("--origin", SITE)).toMatchObject({ Origins: SITE, Name: "Club" });
  expect(await change("--no-origin")).toMatchObject({ Origins: "none" });

  const key = (await admin("new-app-key", APP_ID)).out.trim();
  expectProblem(await server.get("/v1/app", APP_KEY), 403, "token_invalid");
  expect((await server.get("/v1/app", key)).body.id).toBe(APP_ID);

  expect((await admin("remove-app", APP_ID)).out).toBe("The app is removed.\n");
  expect((await admin("remove-app", APP_ID)).error).toMatch(/^No app has that id/);
});

it("sets a webhook, changes one part of it at a time, shows its failure, and removes it", async () => {
  const { server, admin } = await operatorOfNewServer();
  const url = `http://127.0.0.1:${await freePort()}/hook`;
  const made = await admin("add-app", "Chat", "--webhook", url, "--webhook-types", "your-turn");
  const { APP_ID, APP_KEY, WEBHOOK_SECRET } = parseEnv(made.out);
  expect(WEBHOOK_SECRET).toMatch(/^whsec_/);
  const webhook = async () => (await server.get("/v1/app", APP_KEY)).body.webhook;
  const change = (...flags) => admin("change-app", APP_ID, ...flags);

  await change("--webhook", `${url}2`);
  expect(await webhook()).toMatchObject({ url: `${url}2`, types: ["your-turn"] });
  await change("--webhook-types", "game-started, game-finished");
  expect(await webhook()).toMatchObject({
    url: `${url}2`,
    types: ["game-started", "game-finished"],
  });

  await server.create({ kind: "othello", players: [{ user: "u1" }, { user: "u2" }] }, APP_KEY);
  await expect.poll(async () => (await webhook()).lastError).not.toBeNull();
  const listed = await admin("apps");
  expect(rowOf(listed)).toMatchObject({ Webhook: `${url}2`, Pending: "1" });
  expect(listed.out).toMatch(/The webhook of Chat is failing/);

  expect(rowOf(await change("--no-webhook"))).toMatchObject({ Webhook: "none" });
  expect((await change("--webhook-types", "your-turn")).error).toMatch(/Add --webhook URL/);
  expect((await change("--webhook", url)).out).toMatch(/^WEBHOOK_SECRET=whsec_/m);
});

it("makes no app from a wrong flag", async () => {
  const { admin } = await operatorOfNewServer();
  expect((await admin("add-app", "--orign=x")).error).toMatch(/unknown option/);
  expect((await admin("add-app", "Site", "--origin", "*")).error).toMatch(/Give an origin/);
  expect((await admin("apps")).out).toMatch(/^There are no apps/);
});
