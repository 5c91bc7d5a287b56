import "./home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useTitle } from "../route.ts";
import { GameList } from "./game-list.tsx";
import { ImportGames } from "./import/import-games.tsx";
import { NewGameForm } from "./new-game-form.tsx";

/** Where games are started and found again. */
export function Home(): VNode {
  useTitle("Othello and Connect Four");
  // A new key makes the list start again from its newest game.
  const [imports, setImports] = useState(0);
  return (
    <main class="home">
      <NewGameForm />
      <div class="stack">
        <GameList key={imports} title="My games" query={{ scope: "mine" }}>
          Games that you start or join are kept here.
        </GameList>
        <GameList title="Open games" query={{ open: true }}>
          Nobody is waiting. Start a game against “Anyone” to be listed here.
        </GameList>
        <ImportGames onImport={() => setImports(imports + 1)} />
      </div>
    </main>
  );
}
