import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";

const api = useServer();

it.each([
  "2027-01-04T23:59:00Z",
  "2027-01-04 23:59",
  "2027-02-31",
  "2027-02-29",
  "2027-04-31",
  "2027-00",
  "2027-05-00",
  "2027-??-17",
])("refuses the period %s, which is no year, month or day", async (period) => {
  for (const filter of ["since", "until"])
    expectProblem(
      await api.get(`/v1/games?${filter}=${encodeURIComponent(period)}`),
      400,
      "invalid_request",
      /with no time/,
    );
});

it.each(["2024", "2024-2", "2024-02-29", "2024/5/7", "2024.05.17", " 2024-12-31 "])(
  "takes the period %s",
  async (period) => {
    expect((await api.get(`/v1/games?since=${encodeURIComponent(period)}`)).status).toBe(200);
  },
);
