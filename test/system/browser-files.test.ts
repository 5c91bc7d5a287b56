import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";

const NINE_MOVE_WIN = "e6f4e3f6g5d6e7f5c5";

const server = useServer();
const visit = useBrowser(server);

async function upload({ page, origin }, content) {
  if (page.url() !== `${origin}/`) await page.goto(origin);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "games", mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function save(visitor, format) {
  await visitor.page.getByLabel("Export as").selectOption(format);
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("Save")]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

describe("files on the page", () => {
  it("carry a game to another browser, which plays on", async () => {
    const [first, second] = [await visit(), await visit()];
    await first.start("Othello", "Same device", (page) =>
      page.getByLabel("Your name").fill('Zoë "100%" #1'),
    );
    await first.play("f5", "d6", "c3");
    const { name, bytes } = await save(first, "pgn");
    expect(name).toBe(`othello-${first.id}.pgn`);

    await upload(second, bytes);
    await second.sees('Zoë "100%" #1 played c3');
    await second.page.getByRole("heading", { name: /Othello · imported/ }).waitFor();
    await second.play("d3");
    expect(String((await save(second, "transcript")).bytes)).toMatch(/^f5d6c3d3\s*$/i);
  });

  it("list the games that arrived, page by page, and tell why any did not", async () => {
    const visitor = await visit(PHONE);
    await upload(visitor, `f5d6a1\n${`${NINE_MOVE_WIN}\n`.repeat(7)}`);
    const report = visitor.page.getByRole("alert").filter({ hasText: "Imported 7 of 8" });
    expect(await report.innerText()).toMatch(/Game 1, line 1: .*a1/);
    const entries = visitor.page.getByRole("link", { name: "Black wins 64–0" });
    await expect.poll(() => entries.count()).toBe(5);
    await visitor.expectAccessible();
    await visitor.press("Older");
    await expect.poll(() => entries.count()).toBe(2);
  });

  it("tell why a file cannot be read, or a format cannot hold a game", async () => {
    const visitor = await visit();
    await upload(visitor, [0xc3, 0x28, 0xff]);
    await visitor.page.getByRole("alert").filter({ hasText: "UTF-8" }).waitFor();

    const rules = { events: [{ type: "shuffle", chance: 1 }] };
    const game = await server.create({ kind: "connect-four", rules });
    await server.play(game, "4", "4");
    await visitor.page.goto(`${visitor.origin}/#game=${game.id}`);
    await visitor.page.getByLabel("Export as").selectOption("transcript");
    await visitor.press("Save");
    await visitor.page.getByRole("alert").filter({ hasText: /json/i }).waitFor();
    visitor.forgive(/status of 422/);
  });
});
