import type { TournamentList } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { route, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { Thumbnail } from "../ui/board/thumbnail.tsx";
import { Pager } from "../ui/navigation.tsx";
import { explain } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { describeDate, plural } from "../words.ts";
import { NewTournamentForm } from "./new-tournament.tsx";
import { describePlan } from "./words.ts";

const PAGE_SIZE = 10;
const NONE: TournamentList = { tournaments: [], next: null };

/** Where tournaments are created and found again. */
export function Tournaments(): VNode {
  useTitle("Tournaments");
  return (
    <main class="home">
      <NewTournamentForm />
      <div class="stack">
        <List scope="mine" title="My tournaments" />
        <List scope="public" title="Public tournaments" />
      </div>
    </main>
  );
}

function List({ scope, title }: { scope: "mine" | "public"; title: string }): VNode {
  const cursor = route.value.get(scope) ?? undefined;
  const { value: page, error } = useLoaded(`tournaments ${scope} ${cursor}`, async (signal) =>
    scope === "mine" && !playerId.value
      ? NONE
      : client.tournaments.list({ scope, cursor, limit: PAGE_SIZE, signal }),
  );
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {!page?.tournaments.length && (
        <p class="muted">{page ? "None yet." : error ? explain(error) : "Loading…"}</p>
      )}
      <ul class="games">
        {page?.tournaments.map((tournament) => (
          <li key={tournament.id}>
            <a class={tournament.kind} href={client.tournaments.link(tournament.id)}>
              <Thumbnail
                rows={GAMES[tournament.kind].emblem}
                colors={GAMES[tournament.kind].colors}
              />
              <b>{tournament.name}</b>
              <small>{describePlan(tournament)}</small>
              <small>
                {describeDate(tournament.createdAt)} · {plural(tournament.entrantCount, "entrant")}{" "}
                · {tournament.status}
              </small>
            </a>
          </li>
        ))}
      </ul>
      <Pager labels={["Newest", "Older"]} field={scope} next={page?.next} />
    </section>
  );
}
