import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useTitle } from "../route.ts";
import { describePlan, describeProgress } from "./words.ts";

/** A tournament's name, how far it has come, what kind it is, and any warning about its length. */
export function Heading({ tournament }: { tournament: Tournament }): VNode {
  useTitle(tournament.name);
  return (
    <div class="heading">
      <h1 dir="auto">{tournament.name}</h1>
      <p role="status">
        <b>{describeProgress(tournament)}</b>
      </p>
      <p class="muted">{describePlan(tournament)}</p>
      {tournament.notice && <p class="notice">{tournament.notice}</p>}
    </div>
  );
}
