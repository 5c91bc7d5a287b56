// For a longer look: WALK_SEEDS=1,2,3 WALK_STEPS=2000. A walk with its own length is hasty too.
import { expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";
import { OTHELLO } from "../support/engine.ts";
import { startFlakyLink } from "../support/faults/flaky-link.ts";
import { CONTEST } from "../support/tournaments.ts";
import { walk } from "../support/walk.ts";

const SEEDS = (process.env.WALK_SEEDS ?? "1").split(",").map(Number);
const STEPS = Number(process.env.WALK_STEPS ?? 120);

const api = useServer({ RATE_LIMIT: "0" });
const front = { url: "" };
const visit = useBrowser(front);

/** Every screen, each with something to do on it. */
async function screensOf(player, rival) {
  const game = async (more, { token } = player) =>
    `#game=${(await api.create({ kind: "othello", ...more }, token)).id}`;
  const tournament = async (more, { token }) =>
    `#tournament=${(await api.post("/v1/tournaments", token, { ...CONTEST, entry: "open", ...more })).body.id}`;
  await api.post("/v1/imports", player.token, "f5d6");
  const { code } = (await api.post("/v1/me/sign-in-codes", player.token)).body;
  return [
    "#",
    `#game=${(await api.pair(player, rival))[0].id}`,
    await game({ players: [{}, { control: "bot", level: 1 }] }),
    await game({ players: [{}, { control: "invite" }] }),
    await game({ players: [{}, { control: "open", player: player.playerId }] }, rival),
    await game({ moves: OTHELLO.shortest }),
    "#games=all",
    "#study",
    "#seek=othello",
    "#pool=Club",
    `#challenge=${rival.playerId}`,
    "#account=me",
    "#leave=me",
    `#sign-in=${code}`,
    `#player=${rival.playerId}`,
    "#leaderboard=othello",
    "#tournaments",
    await tournament({ format: "swiss", venue: "board" }, player),
    await tournament({}, rival),
  ];
}

it.each(SEEDS)(
  "a random walk with seed %i loses no account, and hides no failure",
  async (seed) => {
    const [player, rival] = [await api.player(`walker${seed}`), await api.player(`rival${seed}`)];
    const link = await startFlakyLink(api.url);
    front.url = link.url;
    const visitor = await visit(seed % 2 ? PHONE : {});
    await visitor.open(player);
    const screens = await screensOf(player, rival);
    const tabs = await walk({
      api,
      visitor,
      link,
      screens,
      rival,
      seed,
      steps: STEPS,
      isHasty: "WALK_STEPS" in process.env,
    });

    for (const tab of tabs) {
      const token = await tab.evaluate("localStorage['flipdrop.token']");
      expect((await api.get("/v1/me", token)).body.playerId).toBe(player.playerId);
    }
    for (const tab of tabs) await tab.close();
    visitor.forgive(FAILED_REQUEST);
  },
);
