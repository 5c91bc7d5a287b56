import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { wthorGames, wthorNames } from "../formats/support.ts";
import { useServer } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";

const NINE_MOVE_WIN = "e6f4e3f6g5d6e7f5c5";

const server = useServer();
const visit = useBrowser(server);

async function upload({ page, origin }, content) {
  if (page.url() !== `${origin}/`) await page.goto(origin);
  await page
    .getByLabel("Choose files")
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

  it("are reported in sight, with every rejected game and a link to each that arrived", async () => {
    const visitor = await visit(PHONE);
    const { page } = visitor;
    await upload(visitor, `${"f5d6a1\n".repeat(25)}${`${NINE_MOVE_WIN}\n`.repeat(7)}`);
    const summary = page.getByText("Imported 7 of 32");
    await expect
      .poll(async () => (await summary.boundingBox()).y)
      .toBeLessThan(PHONE.viewport.height / 2);
    await visitor.press("Show more of the 25");
    await page.getByText(/Game 25, line 25: .*a1/).waitFor();
    await visitor.expectAccessible();
    await page.getByRole("link", { name: "Game 32: Black against White" }).click();
    await visitor.sees("Black wins 64–0");
    await page.goBack();
    await summary.waitFor();

    await upload(visitor, "");
    await page.getByText("The file is empty.", { exact: true }).waitFor();
    visitor.forgive(/status of 422/);
  });

  it("come several at once, with WTHOR's names, a charset where one is needed, and no game twice", async () => {
    const visitor = await visit(PHONE);
    const { page } = visitor;
    const files = Object.entries({
      "WTH.JOU": wthorNames(["Yan", "Xiu"], 20),
      "WTH_2024.wtb": wthorGames([{ moves: NINE_MOVE_WIN, score: 64, black: 1 }]),
      "old.pgn": Buffer.from('[Black "Zoë"]\n[White "René"]\nf5 *', "latin1"),
      "zero.txt": "3303\n3344\n",
    }).map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) }));
    const told = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
    await page.goto(visitor.origin);
    await page.getByLabel("Choose files").setInputFiles(files);
    await told("zero.txt: not imported");
    expect(await page.getByRole("region", { name: "Import" }).innerText()).not.toMatch(
      /Content-Type|\?firstColumn/,
    );
    await visitor.expectAccessible();
    await visitor.press("Import again");
    await told("old.pgn: Imported 1 of 1.");
    await visitor.press("Its columns count from 0");
    await told("zero.txt: Imported 2 of 2.");
    for (const name of ["Zoë vs René", "Xiu vs Yan"])
      await page.getByRole("link", { name }).waitFor();

    await page.getByLabel("Choose files").setInputFiles(files.slice(0, 2));
    await told("WTH_2024.wtb: Imported 0 of 1. You had 1 already.");
    visitor.forgive(/status of 422/);
  });

  it("can be dropped or pasted anywhere, except text into a field", async () => {
    const { page, origin } = await visit();
    const deliver = (target, type, text) =>
      target.evaluate(
        (element, [type, text]) => {
          const data = new DataTransfer();
          if (type === "drop") data.items.add(new File([text], "dropped.txt"));
          else data.setData("text/plain", text);
          const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
          return element.dispatchEvent(
            new (type === "drop" ? DragEvent : ClipboardEvent)(type, init),
          );
        },
        [type, text],
      );
    await page.goto(origin);
    const heading = page.getByRole("heading", { name: "My games" });
    await expect.poll(() => deliver(heading, "drop", "f5d6\nf5f6\n")).toBe(false);
    await page.getByRole("alert").filter({ hasText: "dropped.txt: Imported 2 of 2." }).waitFor();
    expect(await deliver(page.getByLabel("Your name"), "paste", "f5")).toBe(true);
    await deliver(heading, "paste", "4453");
    await page.getByRole("heading", { name: /Connect Four · imported/ }).waitFor();
  });

  it("tell why a file cannot be read", async () => {
    const visitor = await visit();
    await upload(visitor, [0xc3, 0x28, 0xff]);
    await visitor.page.getByRole("alert").filter({ hasText: "UTF-8" }).waitFor();
    visitor.forgive(/status of 422/);
  });
});
