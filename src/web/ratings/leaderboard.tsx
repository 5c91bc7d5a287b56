import type { Kind } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { linkTo, route, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { MAX_NAME_LENGTH, withFields } from "../ui/forms/fields.tsx";
import { Pager, Select } from "../ui/navigation.tsx";
import { explain } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";

const PAGE_SIZE = 50;

/** The best players of one kind of game. */
export function Leaderboard({ kind }: { kind: Kind }): VNode {
  useTitle("Leaderboard");
  const cursor = route.value.get("cursor") ?? undefined;
  const { value: page, error } = useLoaded(`leaderboard ${kind} ${cursor}`, (signal) =>
    client.players.leaderboard({ kind, cursor, limit: PAGE_SIZE, signal }),
  );
  return (
    <main class="card stack narrow">
      <h1>Leaderboard</h1>
      <Select
        label="Game"
        value={kind}
        options={Object.entries(GAMES).map(([name, { title }]) => [name, title])}
        linkFor={(leaderboard) => linkTo({ leaderboard })}
      />
      {page?.players.length ? (
        <table class="ranking">
          <thead>
            <tr>
              <th>Rank</th>
              <th class="name">Player</th>
              <th>Rating</th>
              <th>Games</th>
            </tr>
          </thead>
          <tbody>
            {page.players.map(({ rank, playerId: id, username, rating, games }) => (
              <tr key={id} aria-current={id === playerId.value}>
                <td>{rank}</td>
                <td class="name">
                  <a class="link" href={linkTo({ player: username ?? id })}>
                    {username ? `@${username}` : "No username"}
                  </a>
                </td>
                <td>{rating}</td>
                <td>{games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="muted">{page ? "Nobody is ranked yet." : error ? explain(error) : "Loading…"}</p>
      )}
      <Pager labels={["Top", "Next"]} next={page?.next} />
      <small>
        A player is ranked once their rating has settled, and they have played three different
        people.
      </small>
      <form
        class="row"
        onSubmit={withFields((form) =>
          location.assign(linkTo({ pool: String(form.get("pool")).trim(), kind })),
        )}
      >
        <label class="field grow">
          A class’s or a club’s own pool
          <input name="pool" required maxLength={MAX_NAME_LENGTH} placeholder="Its name" />
        </label>
        <button type="submit" class="button">
          Open
        </button>
      </form>
    </main>
  );
}
