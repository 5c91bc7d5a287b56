import "./home.css";
import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { dueGames } from "../games-list/due.tsx";
import { GameList, useGameList } from "../games-list/game-list.tsx";
import { MY_GAMES_LINK } from "../games-list/my-games.tsx";
import { useTitle } from "../route.ts";
import { PlaySomeone } from "../seeks/play-someone.tsx";
import { describeStatus } from "../words.ts";
import { ImportGames } from "./import/import-games.tsx";
import { NewGameForm } from "./new-game-form.tsx";

const GAMES_SHOWN = 5;
const DUE_SHOWN = 10;
const OPEN_GAMES = { read: 30, shown: 10 };
/** Whoever posts a game with a running clock means to play it now, and has gone after this long. */
const LONGEST_STAY_MS = 5 * 60_000;
/** With this much on the clock, a game can begin while its players are away. */
const CORRESPONDENCE_SECONDS = 24 * 60 * 60;

/** Where games are started and found again. `opponent` is a username to challenge. */
export function Home({ opponent }: { opponent?: string }): VNode {
  const [imports, setImports] = useState(0);
  const latest = useGameList({ scope: "mine", limit: GAMES_SHOWN }, imports);
  const due = dueGames.value.slice(0, DUE_SHOWN);
  const open = useGameList({ open: true, limit: OPEN_GAMES.read });
  const playable = open.value?.games.filter(isWorthJoining).slice(0, OPEN_GAMES.shown);
  const inPlay = useGameList({ status: "playing", limit: GAMES_SHOWN });
  useTitle(due[0] ? describeStatus(due[0]) : "Othello and Connect Four");
  const others = latest.value?.games.filter(({ id }) => !due.some((game) => game.id === id));
  return (
    <main class="home">
      {!opponent && <PlaySomeone />}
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
          <GameList list={{ ...open, value: playable && { games: playable } }}>
            A game against “Anyone” with no clock waits here until somebody joins.
          </GameList>
          {playable?.[0] && <small>Their players may be away, and move later.</small>}
        </section>
        <section class="card stack" aria-label="Games in play">
          <h2>Games in play</h2>
          <GameList list={inPlay}>No public game is being played just now.</GameList>
        </section>
        <ImportGames onImport={() => setImports((count) => count + 1)} />
      </div>
    </main>
  );
}

function isWorthJoining({ clock, createdAt }: Game): boolean {
  const seconds = clock?.initial ?? clock?.perMove ?? Infinity;
  return seconds >= CORRESPONDENCE_SECONDS || -client.clock.msUntil(createdAt) < LONGEST_STAY_MS;
}
