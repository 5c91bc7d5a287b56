import { expect, it } from "vitest";
import { periodOf } from "../../../src/server/explorer/periods.ts";
import { idBoundAt } from "../../../src/server/games/ids.ts";
import { expectProblem, useServer } from "../../support/api.ts";

const DAY_MS = 86_400_000;
const api = useServer();

// At any hour, the date in one of the first two is not that of UTC.
it.each(["Pacific/Kiritimati", "Etc/GMT+12", "Asia/Kathmandu"])(
  "finds a game on its day in %s and on no other, and an imported one on its file's day",
  async (timeZone) => {
    const { id, token, createdAt } = await api.create({ kind: "othello" });
    const days = [-1, 0, 1].map((offset) =>
      new Date(Date.parse(createdAt) + offset * DAY_MS).toLocaleDateString("sv", { timeZone }),
    );
    const file = days.map((day) => `[Date "${day}"]\nf5 *\n`).join("\n");
    const imported = (await api.post("/v1/imports", token, file)).body.games;
    for (const [index, day] of days.entries()) {
      const query = new URLSearchParams({ since: day, until: day, timeZone });
      const { games } = (await api.get(`/v1/games?scope=mine&${query}`, token)).body;
      expect(games.map((game) => game.id)).toEqual([
        imported[index].id,
        ...(index === 1 ? [id] : []),
      ]);
    }
    for (const bound of ["since", "until"]) {
      const query = new URLSearchParams({ [bound]: days[1], timeZone });
      expect((await api.get(`/v1/games?scope=mine&${query}`, token)).body.total).toBe(3);
    }
  },
);

it.each([
  ["2024", "America/New_York", "2024-01-01T05:00Z", "2025-01-01T05:00Z"],
  ["2024-02", "Pacific/Kiritimati", "2024-01-31T10:00Z", "2024-02-29T10:00Z"],
  ["2024-03-10", "America/New_York", "2024-03-10T05:00Z", "2024-03-11T04:00Z"],
  // The clocks go forward at midnight, and back at midnight.
  ["2024-09-08", "America/Santiago", "2024-09-08T04:00Z", "2024-09-09T03:00Z"],
  ["2024-04-06", "America/Santiago", "2024-04-06T03:00Z", "2024-04-07T04:00Z"],
])("takes %s in %s to last from %s until %s", (period, timeZone, ...ends) => {
  const [from, before] = ends.map((time) => idBoundAt(Date.parse(time)));
  expect(periodOf(period, period, timeZone).exactly.ids).toEqual({ from, before });
});

it("refuses a zone that does not exist", async () => {
  const reply = await api.get("/v1/games?since=2024&timeZone=Mars");
  expectProblem(reply, 400, "invalid_request", /time zone such as/);
});
