// All that the rest of the page knows of tournaments. Their screens are loaded when one is first opened.
import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { linkTo } from "../route.ts";
import { NotLoaded } from "../ui/requests/not-loaded.tsx";
import { type Loaded, useLoaded } from "../ui/requests/use-loaded.ts";

export const TOURNAMENTS_LINK = linkTo({ tournaments: "all" });

/** One tournament, or without an id the list of them. */
export function LazyTournaments({ id }: { id?: string }): VNode {
  const { value: screens, error } = useScreens();
  if (!screens) return <NotLoaded what="tournament" error={error} />;
  return id === undefined ? <screens.Tournaments /> : <screens.TournamentPage key={id} id={id} />;
}

/** What stands beside a tournament's game. */
export function LazyInTournament(props: { game: Game; id: string; round: number }): VNode | null {
  const { value: screens } = useScreens();
  return screens ? <screens.InTournament {...props} /> : null;
}

function useScreens(): Loaded<typeof import("./screens.ts")> {
  return useLoaded("the tournament screens", () => import("./screens.ts"), { isCommon: true });
}
