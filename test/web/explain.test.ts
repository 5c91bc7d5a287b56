import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ERROR_CODES } from "../../src/server/platform/api-error.ts";
import { explain } from "../../src/web/ui/requests/explain.ts";
import { useServer } from "../support/api.ts";

const server = useServer();

/** Written apart from the page's own list, so that the two check each other. */
const FOR_PROGRAMMERS =
  /\/v1|\/docs|POST|GET |curl|Bearer|Authorization|Idempotency|charset|expected |playerId|_TOKEN|[A-Z]=|(Use|Send|Give|Make)[^.]*\btoken\b|That token|Add kind|"\w+":/;
/** A refusal in the source, whose words are given in place. */
const REFUSAL =
  /(?:new ApiError|new Refusal|(fieldError|invalidField))\(\s*["`]([^"`]+)["`],\s*(["'`])(.+?)\3/g;
/** The page calls no route of these. */
const NOT_FOR_THE_PAGE = /generated|^server\/(apps|admin|pruning)\//;

const worded = (problem) => explain(Object.assign(new Error(problem.detail), { problem }));

test.each(ERROR_CODES)("%s has words of its own, whatever the server says", (code) => {
  const words = worded({ code, detail: "Get one from POST /v1/tokens." });
  expect(words).toMatch(/^[A-Z].+\.$/);
  expect(words).not.toMatch(FOR_PROGRAMMERS);
});

test("no refusal in the server's source reaches the screen in the API's words", () => {
  const problems = readdirSync("src", { recursive: true })
    .filter((file) => /^(server|engine|formats)\/.+\.ts$/.test(file))
    .filter((file) => !NOT_FOR_THE_PAGE.test(file))
    .flatMap((file) => [...readFileSync(`src/${file}`, "utf8").matchAll(REFUSAL)])
    .map(([, isField, name, , text]) => {
      const detail = text.replace(/\$\{.*?\}/g, "7");
      return isField
        ? { code: "invalid_request", detail, errors: [{ path: name, message: detail }] }
        : { code: name, detail };
    })
    .filter(({ code }) => ERROR_CODES.includes(code));
  expect(problems.length).toBeGreaterThan(150);
  const sentences = problems.map(worded);
  expect(sentences.filter((each) => !each || FOR_PROGRAMMERS.test(each))).toEqual([]);
});

const game = (more) => ["POST", "/v1/games", { kind: "connect-four", ...more }];
const reserved = (player) => game({ players: [{}, { control: "open", player }] });

test.each([
  [
    game({ players: [{ name: "n".repeat(101) }, {}] }),
    "The name must have at most 100 characters.",
  ],
  [game({ rules: { width: 99 } }), /^The width must be at most \d+\.$/],
  [game({ kind: "chess" }), "One of the values is not valid."],
  [game({ rated: true, players: [{}, { control: "bot" }] }), /with usernames\. Take one first\.$/],
  [reserved("nobody"), "Nobody has that username. Ask them for it."],
  [reserved("no body"), "That is no username."],
  [["PATCH", "/v1/me", { username: "x" }], /^A username has 2 to 20 characters/],
  [["GET", "/v1/games?scope=mine&moves=zz"], "Those moves are legal in neither game."],
  [["GET", "/v1/games?since=2020-02-02&until=2020-01-01"], /^The last day is before the first/],
  [["GET", "/v1/games?cursor=!"], /Go to its first page\.$/],
])("%j is refused in plain words", async ([method, path, body], words) => {
  const { token } = await server.player();
  const said = worded((await server.send(method, path, { token, body })).body);
  if (typeof words === "string") expect(said).toBe(words);
  else expect(said).toMatch(words);
});

test("a browser's own words for a lost connection are replaced, and the page's are kept", () => {
  expect(explain(new TypeError("Failed to fetch"))).toMatch(/^The server cannot be reached/);
  expect(explain(new Error("That is no link."))).toBe("That is no link.");
});
