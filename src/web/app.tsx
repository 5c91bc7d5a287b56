import type { VNode } from "preact";
import { isOnline } from "./connection.ts";
import { MY_GAMES_LINK, MyGames } from "./games-list/my-games.tsx";
import { Home } from "./home/home.tsx";
import logo from "./logo.svg";
import { GamePage } from "./play/game-page.tsx";
import { HOME_LINK, route, useScrollRestoration } from "./route.ts";

/** Each screen, by the field of the address that names it. It is given that field's value. */
const SCREENS: Record<string, (value: string) => VNode> = {
  game: (id) => <GamePage key={id} id={id} code={route.value.get("code")} />,
  games: () => <MyGames />,
};

/** The frame around whichever screen the address names. */
export function App(): VNode {
  useScrollRestoration();
  const [field = "", value = ""] =
    [...route.value].find(([name]) => Object.hasOwn(SCREENS, name)) ?? [];
  return (
    <>
      <header class="masthead">
        <a class="brand" href={HOME_LINK}>
          <img src={logo} alt="" width="28" height="28" />
          Flipdrop
        </a>
        <button type="button" class="button menu" popovertarget="menu">
          Menu
        </button>
        <nav id="menu" popover="auto" key={String(route.value)}>
          {field && <a href={HOME_LINK}>New game</a>}
          <a href={MY_GAMES_LINK}>My games</a>
          <a href="docs">API</a>
        </nav>
        <div role="alert">{!isOnline.value && <p class="offline">Offline. Reconnecting…</p>}</div>
      </header>
      {SCREENS[field]?.(value) ?? <Home />}
    </>
  );
}
