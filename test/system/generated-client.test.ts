import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { useServer } from "../support/api.ts";

const FOLDER = ".cache/generated-client";
const PROGRAM = `
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

const api = createClient<paths>({ baseUrl: process.argv[2] });
const { data: game } = await api.POST("/v1/games", { body: { kind: "othello", rules: { size: 6 } } });
const shuffled = await api.POST("/v1/games", {
  body: { kind: "connect-four", rules: { events: [{ type: "shuffle" }] } },
});
await api.POST("/v1/analysis", { body: { kind: "othello", timeMs: 1 } });
if (game?.kind === "othello" && shuffled.data?.kind === "connect-four") {
  console.log(game.rules.size.toFixed(), shuffled.data.rules.width.toFixed());
  // @ts-expect-error Othello has no width.
  game.rules.width;
}
`;

const api = useServer();
const npx = (...args) =>
  promisify(execFile)("npx", args).catch(({ stdout }) => Promise.reject(new Error(stdout)));

it("compiles and runs a program against the types of stock openapi-typescript", async () => {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/program.mts`, PROGRAM);
  await npx("openapi-typescript", "openapi/openapi.json", "-o", `${FOLDER}/api.ts`);
  await npx(
    ..."tsc --strict --noEmit --skipLibCheck --module nodenext --types node".split(" "),
    `${FOLDER}/program.mts`,
  );
  expect((await npx("tsx", `${FOLDER}/program.mts`, api.url)).stdout).toBe("6 7\n");
});
