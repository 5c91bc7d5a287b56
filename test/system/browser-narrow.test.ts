// No screen scrolls sideways on the narrowest phone, whatever its names and its size of text.
import { beforeAll, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, useBrowser } from "../support/browser.ts";
import { findSpills, setTextSize, setUpScreens, showScreen } from "../support/screens.ts";

const NARROW = { viewport: { width: 320, height: 640 } };
const TEXT_SIZES = [100, 200];

const server = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(server);
let setting: Awaited<ReturnType<typeof setUpScreens>>;
beforeAll(async () => {
  setting = await setUpScreens(server);
});

it("every screen fits 320 px, with long names and with text of twice the size", async () => {
  const user = await visit(NARROW);
  await user.open(setting.player);
  const spills = [];
  for (const [name, screen] of Object.entries(setting.screens)) {
    await showScreen(user, screen);
    for (const percent of TEXT_SIZES) {
      await setTextSize(user.page, percent);
      spills.push(...(await findSpills(user.page)).map((each) => `${name}, ${percent}%: ${each}`));
    }
  }
  expect(spills).toEqual([]);
  user.forgive(FAILED_REQUEST);
});

it("an offer is in sight on a phone, and leaves the masthead and the clocks free", async () => {
  const user = await visit(NARROW);
  const { page } = user;
  await user.open(setting.player);
  await showScreen(user, setting.screens.offer);
  const [offer, players] = await Promise.all(
    [".question", ".players"].map((part) => page.locator(part).boundingBox()),
  );
  expect(offer.y).toBeGreaterThan(players.y + players.height);
  expect(offer.y + offer.height).toBeLessThanOrEqual(NARROW.viewport.height);
  await user.press("Menu");
  await page.getByRole("link", { name: "My games" }).waitFor();
});
