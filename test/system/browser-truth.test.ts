// The page says what is so, and every failure is seen.
import { expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";

const api = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(api);

const alert = ({ page }, text) => page.getByRole("alert").filter({ hasText: text });
const shows = ({ page }, text) => page.getByText(text).first().waitFor();
const FAULT = { status: 500, json: { code: "internal", detail: "Its log has the details." } };

async function visitAs(player, hash = "", options = {}) {
  const visitor = await visit(options);
  await visitor.open(player);
  if (hash) await visitor.page.goto(`${visitor.origin}/${hash}`);
  return visitor;
}

it("Swap moves both names, and a colour that nobody picked gives way", async () => {
  const user = await visit();
  await user.start("Connect Four", "Same device", async (page) => {
    await page.getByLabel("Your name").fill("North");
    await page.getByLabel("Opponent’s name").fill("South");
    await user.press("Swap");
    await page.getByLabel("Your colour").fill("#ff0000");
  });
  expect((await api.read(user)).players).toMatchObject([
    { name: "South", color: "yellow" },
    { name: "North", color: "#ff0000" },
  ]);
  await user.page.goBack();
  await user.press("Swap");
  expect(await user.page.getByLabel("Your name").inputValue()).toBe("North");
  expect(await user.page.getByLabel("Opponent’s name").inputValue()).toBe("South");
  expect(await user.page.evaluate("localStorage['flipdrop.name']")).toBe("North");
});

it("a public invitation is not said to be listed, and the host's other device has its link", async () => {
  const first = await visit();
  await first.start("Othello", "Friend", (page) =>
    page.getByLabel("Public", { exact: true }).check(),
  );
  await shows(first, "Anybody can watch it");
  expect(await first.page.getByText("Open games").count()).toBe(0);

  const token = await first.page.evaluate("localStorage['flipdrop.token']");
  expect((await api.get("/v1/me/tokens", token)).body.tokens[0].label).toBe("Chrome on Linux");
  const second = await visitAs({ ...(await api.post("/v1/me/tokens", token)).body, id: first.id });
  await (await visit()).join(await second.inviteLink(), "Guest");
  await first.sees("Your move");
});

it("a challenge says who withdrew or declined it, and leads on", async () => {
  const [host, guest] = [await api.player("host"), await api.player("guest")];
  const players = [{}, { control: "open", player: "guest" }];
  const challenge = () =>
    api.create({ kind: "othello", players, visibility: "public" }, host.token);
  const { id } = await challenge();
  const [first, second] = [
    await visitAs({ ...host, id }),
    await visitAs({ ...guest, id }, "", PHONE),
  ];
  await first.press("Cancel game");
  await second.sees("@host withdrew the challenge");

  const next = { id: (await challenge()).id };
  for (const visitor of [first, second]) await visitor.open(next);
  await second.press("Decline");
  await second.sees("You declined the challenge");
  await second.expectAccessible();
  await first.sees("@guest declined the challenge");
  await first.page.getByRole("link", { name: "Challenge them" }).click();
  expect(await first.page.getByLabel("Their username").inputValue()).toBe("guest");
});

it("a rename reaches another device, and an open profile follows its games", async () => {
  const [player, rival] = [await api.player("before"), await api.player("rival")];
  const user = await visit();
  await user.page.clock.install();
  await user.open(player);
  await user.page.goto(`${user.origin}/#player=before`);
  await shows(user, "0 won, 0 drawn, 0 lost");
  await api.send("PATCH", "/v1/me", { ...player, body: { username: "after" } });
  const seats = await api.pair(player, rival, { rated: true, visibility: "public" });
  await api.act((await api.begin(seats))[1], "resign");
  await user.page.clock.fastForward(10_000);
  for (const text of ["1 won, 0 drawn, 0 lost", "1662"]) await shows(user, text);
  await user.page.getByRole("banner").getByRole("link", { name: "@after" }).click();
  await user.page.getByRole("link", { name: "Profile" }).click();
  await user.page.getByRole("heading", { name: "@after", exact: true }).waitFor();
});

it("a new visitor's refused username stays in its field, with the reason in plain words", async () => {
  await api.player("taken");
  const user = await visitAs({}, "#account=me", PHONE);
  for (const [name, reason] of [
    ["taken", "That username is taken. Pick another."],
    ["no spaces", "A username has 2 to 20 characters"],
  ]) {
    await user.page.getByLabel("Username").fill(name);
    await user.press("Take it");
    await alert(user, reason).waitFor();
    expect(await user.page.getByLabel("Username").inputValue()).toBe(name);
  }
  await user.page.getByLabel("Username").fill("free");
  await user.press("Take it");
  await user.press("Make a key");
  await user.page.getByLabel("Your key").waitFor();
  await user.expectAccessible();
  await user.press("Save it");
  await user.press("Sign out Chrome on Linux");
  await user.press("I have my key: sign out");
  await shows(user, "Take a username");
  const exchanged = user.page.waitForResponse("**/cookie/exchange");
  await user.page.reload();
  expect(await (await exchanged).json()).toEqual({ tokens: [] });
  user.forgive(FAILED_REQUEST);
});

it("a failure outlasts the next move, and one that comes after its screen is left is shown too", async () => {
  const { host, guest } = await api.createRemote();
  const user = await visitAs(host, "", PHONE);
  await user.page.route("**/draw", (route) => route.fulfill(FAULT));
  await user.press("Offer draw");
  const failure = alert(user, "Your draw offer did not go through. The server has a fault.");
  await failure.waitFor();
  await api.play(host, "4");
  await api.play(guest, "4");
  await user.sees("Yellow played column 4");
  await user.expectAccessible();
  await user.press("Dismiss");
  await failure.waitFor({ state: "detached" });

  const held = new Promise((resolve) => user.page.route("**/moves", resolve, { times: 1 }));
  await user.page.getByLabel("Column 1").click();
  await user.page.getByRole("link", { name: "Flipdrop" }).click();
  await user.button("Start game").waitFor();
  await api.act(guest, "resign");
  await (await held).continue();
  await alert(user, "Your move in another game did not go through. The game").waitFor();
  await user.expectAccessible();
  user.forgive(FAILED_REQUEST);
});

it.each([
  FAULT,
  { status: 404, body: "A proxy’s page" },
  { status: 403, json: { code: "forbidden", detail: "No." } },
])("a list is read again after a $status", async (reply) => {
  const user = await visit();
  await user.page.clock.install();
  await user.page.route("**/games?open=*", (route) => route.fulfill(reply));
  await user.page.goto(user.origin);
  const list = user.page.getByRole("region", { name: "Open games" });
  await list.getByText(/has a fault|No\./).waitFor();
  await user.page.unrouteAll();
  const players = [{ name: `Host ${reply.status}` }, { control: "open" }];
  await api.create({ kind: "othello", visibility: "public", players });
  await user.page.clock.fastForward(5000);
  await list.getByText(players[0].name).waitFor();
  user.forgive(FAILED_REQUEST);
});

it("Take back is off until the player has a move of their own, and an answer leaves the focus on the board", async () => {
  const { host, guest } = await api.createRemote({ opening: { plies: 4 } });
  const user = await visitAs(guest);
  await api.play(host, (await api.read(host)).legalMoves[0]);
  await user.sees("Your move");
  expect(await user.button("Take back").isDisabled()).toBe(true);

  await api.act(host, "draw", { action: "offer" });
  await user.page.locator(".question button:not(.primary)[aria-disabled=false]").press("Enter");
  await user.sees("You declined the draw");
  expect(await user.page.evaluate("document.activeElement.ariaLabel")).toBe("Column 4");
  await user.play((await api.read(host)).legalMoves[0]);
  expect(await user.button("Take back").isDisabled()).toBe(false);
});
