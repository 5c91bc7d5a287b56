import type { Game, Kind, Query } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { linkTo, route, useTitle } from "../route.ts";
import { isAsked, isMe } from "../seats.ts";
import { RecentStudies } from "../study/recent/recent-studies.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Pager, Select } from "../ui/navigation.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { describePlayers } from "../words.ts";
import { GameList, useGameList } from "./game-list.tsx";
import { Imports } from "./imports.tsx";
import { SearchForm, searchIn } from "./search.tsx";

const PAGE_SIZE = 20;

/** By the value of `games` in the address. */
const FILTERS: Record<string, { readonly title: string; readonly query: Query<"listGames"> }> = {
  all: { title: "All", query: {} },
  due: { title: "Waiting for me", query: { turn: "mine" } },
  playing: { title: "In play", query: { status: "playing" } },
  waiting: { title: "Not begun", query: { status: "waiting" } },
  finished: { title: "Finished", query: { status: "finished" } },
  imported: { title: "Imported", query: { imported: true } },
  played: { title: "Played here", query: { imported: false } },
};

export const MY_GAMES_LINK = linkTo({ games: "all" });

/** All of this browser's games. The filters and the page are in the address, so Back returns to them. */
export function MyGames(): VNode {
  useTitle("My games");
  const games = route.value.get("games") ?? "all";
  const kind = (route.value.get("kind") || undefined) as Kind | undefined;
  const cursor = route.value.get("cursor") ?? undefined;
  const search = searchIn(route.value);
  const list = useGameList({
    scope: "mine",
    ...FILTERS[games]?.query,
    ...search,
    // The list shows local days, so those are the days that a search means.
    timeZone: (search.since ?? search.until) && Intl.DateTimeFormat().resolvedOptions().timeZone,
    kind,
    cursor,
    limit: PAGE_SIZE,
  });
  const action = useAction();
  const remove = (game: Game): void =>
    action.run(
      () => client.deleteGame(game.id).then(list.reload),
      `Deleting ${describePlayers(game)}`,
    );

  return (
    <main class="card stack narrow">
      <h1>My games</h1>
      <div class="row">
        <Select
          label="Show"
          value={games}
          options={Object.entries(FILTERS).map(([name, { title }]) => [name, title])}
          linkFor={(chosen) => linkTo({ games: chosen, kind, ...search })}
        />
        <Select
          label="Game"
          value={kind ?? ""}
          options={[
            ["", "All"],
            ...Object.entries(GAMES).map(([name, { title }]) => [name, title] as const),
          ]}
          linkFor={(chosen) => linkTo({ games, kind: chosen || undefined, ...search })}
        />
      </div>
      <SearchForm
        key={JSON.stringify(search)}
        search={search}
        linkFor={(asked) => linkTo({ games, kind, ...asked })}
      />
      <Failure action={action} />
      <GameList
        list={list}
        aside={(game) =>
          isMineAlone(game) && (
            <Confirm
              label="Delete"
              cancel="Keep"
              about={describePlayers(game)}
              choices={[{ label: "Delete it for good", act: () => remove(game) }]}
            />
          )
        }
      >
        No game of yours fits.
      </GameList>
      <Pager labels={["Newest", "Older"]} next={list.value?.next} />
      <RecentStudies />
      <Imports onUndo={list.reload} />
    </main>
  );
}

/** A game in which another player has sat is theirs too, and the server keeps it. */
function isMineAlone(game: Game): boolean {
  return (
    !isAsked(game) &&
    !game.rated &&
    !game.tournament &&
    game.players.every((player) => !player.joined || !player.player || isMe(player))
  );
}
