import "./home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dueGames } from "../games-list/due.tsx";
import { GameList, useGameList } from "../games-list/game-list.tsx";
import { MY_GAMES_LINK } from "../games-list/my-games.tsx";
import { useTitle } from "../route.ts";
import { describeStatus } from "../words.ts";
import { ImportGames } from "./import/import-games.tsx";
import { NewGameForm } from "./new-game-form.tsx";

const GAMES_SHOWN = 5;
const OPEN_GAMES_SHOWN = 10;

/** Where games are started and found again. `opponent` is a username to challenge. */
export function Home({ opponent }: { opponent?: string }): VNode {
  const [imports, setImports] = useState(0);
  const latest = useGameList({ scope: "mine", limit: GAMES_SHOWN }, imports);
  const due = dueGames.value;
  const open = useGameList({ open: true, limit: OPEN_GAMES_SHOWN });
  useTitle(due[0] ? describeStatus(due[0]) : "Othello and Connect Four");
  const others = latest.value?.games.filter(({ id }) => !due.some((game) => game.id === id));
  return (
    <main class="home">
      <NewGameForm opponent={opponent} />
      <div class="stack">
        <section class="card stack" aria-label="My games">
          <div class="spread">
            <h2>My games</h2>
            <a class="link" href={MY_GAMES_LINK}>
              See all
            </a>
          </div>
          <GameList list={{ ...latest, value: others && { games: [...due, ...others] } }}>
            Games that you start or join are kept here.
          </GameList>
        </section>
        <section class="card stack" aria-label="Open games">
          <h2>Open games</h2>
          <GameList list={open}>
            Nobody is waiting. Start a game against “Anyone” to be listed here.
          </GameList>
        </section>
        <ImportGames onImport={() => setImports((count) => count + 1)} />
      </div>
    </main>
  );
}
