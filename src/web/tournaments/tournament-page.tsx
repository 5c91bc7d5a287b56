import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../history-state.ts";
import { linkTo, route } from "../route.ts";
import { NotLoaded } from "../ui/requests/not-loaded.tsx";
import { Entry } from "./entrant/entry.tsx";
import { useLeadToGame } from "./entrant/use-lead-to-game.ts";
import { currentRound } from "./facts.ts";
import { Files } from "./files.tsx";
import { Heading } from "./heading.tsx";
import { Organiser } from "./organiser/organiser.tsx";
import { Projector } from "./projector/projector.tsx";
import { ROUND_CARD_ID, RoundCard } from "./round-card.tsx";
import { Boards } from "./tables/boards.tsx";
import { BracketCard } from "./tables/bracket.tsx";
import { Crosstable } from "./tables/crosstable.tsx";
import { StandingsCard } from "./tables/standings.tsx";
import { useResults, useTournament } from "./use-tournament.ts";

/** The projector stays on the wall if another window of the browser opens the player's game in this time. */
const PROJECTOR_LEAD_MS = 1500;

/** One tournament: for its organiser, its entrants and spectators, or for a wall. */
export function TournamentPage({ id }: { id: string }): VNode {
  const { tournament, error } = useTournament(id);
  const isProjector = route.value.has("projector");
  useLeadToGame(tournament, isProjector ? PROJECTOR_LEAD_MS : 0);
  if (!tournament) return <NotLoaded what="tournament" error={error} />;
  const code = tournament.code ?? route.value.get("code") ?? undefined;
  return isProjector ? (
    <Projector {...{ tournament, code }} />
  ) : (
    <Overview {...{ tournament, code }} />
  );
}

function Overview({
  tournament,
  code,
}: {
  tournament: Tournament;
  code: string | undefined;
}): VNode {
  const { id, status, format, roundsPaired, you } = tournament;
  const view = { tournament, results: useResults(tournament) };
  const [round, chooseRound] = useShownRound(tournament);
  const Table = format === "knockout" ? BracketCard : Crosstable;
  const hasBegun = roundsPaired > 0;

  function showRound(chosen: number): void {
    chooseRound(chosen);
    document.getElementById(ROUND_CARD_ID)?.scrollIntoView();
  }

  return (
    <main class="tournament">
      <div class="stack">
        <section class="card stack about">
          <Heading tournament={tournament} />
          <Entry {...view} code={code} />
          <a
            class="link"
            href={linkTo({
              tournament: id,
              code: route.value.get("code") ?? undefined,
              projector: "on",
            })}
          >
            View for a projector
          </a>
        </section>
        {you?.organiser && status !== "cancelled" && <Organiser {...view} />}
        {hasBegun && <Files {...view} round={round} />}
      </div>
      <div class="stack">
        {hasBegun && <RoundCard {...view} round={round} onChoose={chooseRound} />}
        <StandingsCard tournament={tournament} />
        <Boards tournament={tournament} />
        {hasBegun && <Table {...view} onShowRound={showRound} />}
      </div>
    </main>
  );
}

/** @returns The round on the screen, and the way to choose another. Back from one of its games returns to it. */
function useShownRound(tournament: Tournament): [number, (round?: number) => void] {
  const [chosen, setChosen] = useState(recall<number>("round"));
  function choose(round?: number): void {
    remember("round", round);
    setChosen(round);
  }
  return [chosen && chosen <= tournament.roundsPaired ? chosen : currentRound(tournament), choose];
}
