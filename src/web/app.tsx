import type { VNode } from "preact";
import { useOnline } from "./connection.ts";
import { Home } from "./home/home.tsx";
import logo from "./logo.svg";
import { GamePage } from "./play/game-page.tsx";
import { HOME_LINK, useRoute } from "./route.ts";

/** The frame around whichever page the address names. */
export function App(): VNode {
  const { id, code } = useRoute();
  const isOnline = useOnline();
  return (
    <>
      <header class="masthead">
        <a class="brand" href={HOME_LINK}>
          <img src={logo} alt="" width="28" height="28" />
          Flipdrop
        </a>
        <nav>
          {id && <a href={HOME_LINK}>New game</a>}
          <a href="docs">API</a>
        </nav>
        <div role="alert">{!isOnline && <p class="offline">Offline. Reconnecting…</p>}</div>
      </header>
      {id ? <GamePage key={id} id={id} code={code} /> : <Home />}
    </>
  );
}
