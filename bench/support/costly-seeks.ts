// The costliest requests for an opponent.
import type { Credentials } from "../../src/client/index.ts";
import { costlyRules } from "../../test/support/costly-games.ts";
import {
  type CostlySuite,
  type Fixtures,
  inTurn,
  longLabel,
  post,
  type Request,
  roundAbout,
} from "./costly-case.ts";
import { send } from "./http.ts";

/** As many replies as one address may hold open. */
const SEEKERS = 2000;

interface SeekFixtures extends Fixtures {
  readonly tokens: readonly string[];
}

function seek({ tokens }: SeekFixtures, index: number, terms: object, wait = 1): Request {
  const body = { kind: "connect-four", clock: { perMove: 60 }, name: longLabel(index), ...terms };
  return post(`/v1/seeks?wait=${wait}`, body, roundAbout(tokens, index));
}

const alone = (fixtures: SeekFixtures, index: number, wait: number): Request =>
  seek(fixtures, index, { rules: costlyRules(), clock: { perMove: 1 + index } }, wait);

/** The cases that need many players. */
export const SEEK_SUITE: CostlySuite<SeekFixtures> = {
  async createFixtures(url: string): Promise<SeekFixtures> {
    const issue = async (): Promise<string> =>
      (await send<Credentials>("POST", `${url}/v1/tokens`)).token;
    return { token: await issue(), tokens: await inTurn(SEEKERS, issue) };
  },
  cases: [
    {
      route: "seek",
      what: "200 at once, paired again and again",
      senders: 200,
      seconds: 5,
      request: (fixtures, index) => seek(fixtures, index, {}),
    },
    {
      route: "seek",
      what: "pairs with ever new costly rules",
      senders: 200,
      seconds: 5,
      request: (fixtures, index) => seek(fixtures, index, { rules: costlyRules(index >> 1) }),
    },
    {
      route: "seek",
      what: "1,500 who wait, each for another game",
      senders: 1500,
      seconds: 5,
      request: (fixtures, index) => alone(fixtures, index, 2),
    },
    {
      route: "seek",
      what: "200 who hang up at once",
      senders: 200,
      request: (fixtures, index) => ({ ...seek(fixtures, index, {}), manner: "hangs up" }),
    },
    {
      route: "listSeeks",
      what: "beside 1,500 different costly seeks",
      senders: 1508,
      seconds: 5,
      request: (fixtures, index) =>
        index > 0 && index <= 1500
          ? alone(fixtures, index, 50)
          : { method: "GET", path: "/v1/seeks" },
    },
  ],
};
