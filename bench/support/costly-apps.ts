// The costliest requests of apps, and of the operator about them.
import {
  type CostlyCase,
  type CostlySuite,
  type Fixtures,
  inTurn,
  longLabel,
  OPERATOR_TOKEN,
  page,
  post,
  type Request,
  roundAbout,
} from "./costly-case.ts";
import { send, sideBySide } from "./http.ts";

const APPS = 100;
const MOST_ORIGINS = 50;
const GAMES = 500;
const METADATA = "x".repeat(1000);
const TABLE = "/v1/leaderboard?kind=connect-four&pool=room";

/** The token is the key of an app with a pool of 1,000 users. */
interface AppFixtures extends Fixtures {
  /** The ids of the other apps. */
  readonly apps: readonly string[];
}

const longUser = (number: number): string => longLabel(number).repeat(2);

function appOf(number: number): object {
  const origins = Array.from(
    { length: MOST_ORIGINS },
    (_, each) => `https://${each}.app${number}.example`,
  );
  return { name: longLabel(number), origins };
}

function gameOf(number: number): { players: { user: string; name: string }[] } {
  const players = [2 * number, 2 * number + 1].map((each) => ({
    user: longUser(each),
    name: longLabel(each),
  }));
  const settings = { kind: "connect-four", rated: true, pool: "room", metadata: METADATA };
  return { ...settings, players };
}

async function createFixtures(url: string): Promise<AppFixtures> {
  const [own, ...others] = await inTurn(APPS, (number) =>
    send<{ id: string; key: string }>("POST", `${url}/v1/admin/apps`, {
      token: OPERATOR_TOKEN,
      body: appOf(number),
    }),
  );
  const token = own?.key ?? "";
  await sideBySide(GAMES, async (number) => {
    const body = gameOf(number);
    const { id } = await send<{ id: string }>("POST", `${url}/v1/games`, { token, body });
    for (const [index, action] of ["moves", "moves", "resign"].entries()) {
      const headers = { "flipdrop-user": encodeURIComponent(roundAbout(body.players, index).user) };
      await send("POST", `${url}/v1/games/${id}/${action}`, {
        token,
        headers,
        body: action === "moves" ? { move: "4" } : {},
      });
    }
  });
  return { token, apps: others.map(({ id }) => id) };
}

const ofOperator =
  (method: string, end = "", body?: (index: number) => object) =>
  ({ apps }: AppFixtures, index: number): Request => {
    const path = `/v1/admin/apps/${roundAbout(apps, index)}${end}`;
    return { ...(body && post(path, body(index))), method, path, token: OPERATOR_TOKEN };
  };

const CASES: readonly CostlyCase<AppFixtures>[] = [
  {
    route: "createApp",
    what: "with 50 origins",
    request: (_, index) => post("/v1/admin/apps", appOf(index), OPERATOR_TOKEN),
  },
  {
    route: "listApps",
    what: "100 with 50 origins each",
    request: () => ({ method: "GET", path: "/v1/admin/apps", token: OPERATOR_TOKEN }),
  },
  { route: "getApp", what: "with 50 origins", request: ofOperator("GET") },
  { route: "updateApp", what: "ever new origins", request: ofOperator("PATCH", "", appOf) },
  {
    route: "replaceAppKey",
    what: "again and again",
    request: ofOperator("POST", "/key", () => ({})),
  },
  { route: "removeApp", what: "one after another", request: ofOperator("DELETE") },
  page("getOwnApp", "/v1/app"),
  page("listAppEvents", "/v1/app/events?include=emoji", "100, with long ids and metadata"),
  page("listGames", "/v1/games?scope=app&limit=100&include=emoji", "100 of an app's, drawn"),
  page("getLeaderboard", `${TABLE}&format=csv`, "a pool of 1,000 as CSV"),
  {
    route: "createSession",
    what: "for ever new users",
    request: (_, index) => post("/v1/app/sessions", { user: longUser(2 * GAMES + index) }),
  },
  {
    route: "createGame",
    what: "for ever new users",
    request: (_, index) => post("/v1/games", gameOf(GAMES + index)),
  },
];

/** The cases that need apps. */
export const APP_SUITE: CostlySuite<AppFixtures> = { createFixtures, cases: CASES };
