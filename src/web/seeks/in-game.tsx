import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { poolLink, seekLink } from "./links.ts";

/** Leads a player on from a sought game that is over: to the next one, and to its pool's table. */
export function AfterSeek({ id }: Pick<Game, "id">): VNode | null {
  // The screen has the game from its events, which do not name its pool.
  const { value: game } = useLoaded(`terms of ${id}`, (signal) => client.getGame(id, { signal }));
  if (!game?.clock) return null;
  const { kind, rules, rated, pool } = game;
  const { initial, increment, perMove } = game.clock;
  const terms = { kind, rules, clock: { initial, increment, perMove }, rated, pool };
  return (
    <div class="row">
      <a class="button grow" href={seekLink(terms)}>
        New opponent
      </a>
      {pool && (
        <a class="button grow" href={poolLink(terms)}>
          The pool’s table
        </a>
      )}
    </div>
  );
}
