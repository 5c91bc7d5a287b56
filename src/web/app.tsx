import type { Kind } from "flipdrop/client";
import type { VNode } from "preact";
import { Standing } from "./account/standing.tsx";
import { isOnline } from "./connection.ts";
import { GAMES } from "./games.ts";
import { DueLink } from "./games-list/due.tsx";
import { MY_GAMES_LINK, MyGames } from "./games-list/my-games.tsx";
import { Home } from "./home/home.tsx";
import { me } from "./identity.ts";
import logo from "./logo.svg";
import { GamePage } from "./play/game-page.tsx";
import { ACCOUNT_LINK, HOME_LINK, linkTo, route, useScrollRestoration } from "./route.ts";
import { STUDY_LINK } from "./study-link.ts";
import { LazyTournaments, TOURNAMENTS_LINK } from "./tournaments/lazy.tsx";
import { lazyScreen } from "./ui/lazy-screen.tsx";
import { StrayFailures } from "./ui/requests/action.tsx";

const LEADERBOARD_LINK = linkTo({ leaderboard: Object.keys(GAMES)[0] });

const Study = lazyScreen(
  "analysis board",
  async () => (await import("./study/study-screen.tsx")).StudyScreen,
);
const Seek = lazyScreen("game", async () => (await import("./seeks/seek-screen.tsx")).SeekScreen);
const Account = lazyScreen("account", async () => (await import("./account/account.tsx")).Account);
const SignIn = lazyScreen("sign-in", async () => (await import("./account/sign-in.tsx")).SignIn);
const PlayerPage = lazyScreen(
  "profile",
  async () => (await import("./ratings/profile.tsx")).PlayerPage,
);
const Leaderboard = lazyScreen(
  "leaderboard",
  async () => (await import("./ratings/leaderboard.tsx")).Leaderboard,
);
const Leave = lazyScreen("page", async () => (await import("./account/leave.tsx")).Leave);
const Pool = lazyScreen("pool", async () => (await import("./seeks/pool-screen.tsx")).PoolScreen);

/** Each screen, by the field of the address that names it. It is given that field's value. */
const SCREENS: Record<string, (value: string) => VNode> = {
  game: (id) => <GamePage key={id} id={id} code={route.value.get("code")} />,
  games: () => <MyGames />,
  study: () => <Study />,
  seek: () => <Seek />,
  pool: () => <Pool />,
  challenge: (name) => <Home key={name} opponent={name} />,
  account: () => <Account />,
  leave: () => <Leave />,
  "sign-in": (code) => <SignIn code={code} />,
  player: (name) => <PlayerPage key={name} name={name} />,
  tournaments: () => <LazyTournaments />,
  tournament: (id) => <LazyTournaments id={id} />,
  leaderboard: (kind) => <Leaderboard kind={kind as Kind} />,
};

/** The frame around whichever screen the address names. */
export function App(): VNode {
  useScrollRestoration();
  const [field = "", value = ""] =
    [...route.value].find(([name]) => Object.hasOwn(SCREENS, name)) ?? [];
  return (
    <>
      <header>
        <div class="masthead">
          <a class="brand" href={HOME_LINK} aria-label="Flipdrop">
            <img src={logo} alt="" width="28" height="28" />
            <span>Flipdrop</span>
          </a>
          <DueLink />
          <button type="button" class="button menu" popovertarget="menu">
            Menu
          </button>
          <nav id="menu" popover="auto" key={String(route.value)}>
            {field && <a href={HOME_LINK}>New game</a>}
            <a href={MY_GAMES_LINK}>My games</a>
            <a href={STUDY_LINK}>Analysis</a>
            <a href={TOURNAMENTS_LINK}>Tournaments</a>
            <a href={LEADERBOARD_LINK}>Leaderboard</a>
            <a href={ACCOUNT_LINK}>{me.value?.username ? `@${me.value.username}` : "Account"}</a>
            <a href="docs">API</a>
          </nav>
        </div>
        <div role="alert">
          {!isOnline.value && <p class="offline">Offline. Reconnecting…</p>}
          <Standing />
        </div>
      </header>
      {SCREENS[field]?.(value) ?? <Home />}
      <StrayFailures />
    </>
  );
}
