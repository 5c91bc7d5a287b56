import type { Pairing } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { countTo } from "../game-view.ts";
import { currentRound } from "./facts.ts";
import { ResultButton, ResultForm } from "./organiser/result-form.tsx";
import { ChangeRound, PairRound } from "./organiser/round-controls.tsx";
import {
  boardsOf,
  GameResult,
  GamesOf,
  PairingsTable,
  summaryOf,
  Unpaired,
} from "./tables/pairings.tsx";
import type { ViewProps } from "./use-tournament.ts";
import { roundTitle } from "./words.ts";

export const ROUND_CARD_ID = "pairings";

interface RoundCardProps extends ViewProps {
  readonly round: number;
  /** Without a round, the card follows the current one. */
  readonly onChoose: (round?: number) => void;
}

/** One round's boards with their games. Here the organiser enters results, and pairs the next round. */
export function RoundCard({ round, onChoose, ...view }: RoundCardProps): VNode {
  const { tournament } = view;
  const { status, roundsPaired, gamesPerPairing, awaitsPairing, you } = tournament;
  const mayRule = you?.organiser && status !== "cancelled";
  const [editing, setEditing] = useState<string>();

  function result(pairing: Pairing): ComponentChildren {
    const place = placeOf(pairing);
    const [only, ...others] = pairing.results;
    if (mayRule)
      return (
        <ResultButton
          {...{ tournament, pairing }}
          isOpen={editing === place}
          onPress={() => setEditing(editing === place ? undefined : place)}
        />
      );
    return only && others.length === 0 ? <GameResult result={only} /> : summaryOf(pairing);
  }

  function details(pairing: Pairing): ComponentChildren {
    // The organiser's button takes the place of the link to a pairing's one game.
    const listsGames =
      pairing.results.length > 1 ||
      pairing.decidedBy === "withdrawal" ||
      (mayRule && pairing.games.length > 0);
    const isEditing = mayRule && editing === placeOf(pairing);
    if (!listsGames && !isEditing) return null;
    return (
      <>
        {listsGames && <GamesOf {...{ tournament, pairing }} />}
        {isEditing && (
          <ResultForm {...{ tournament, pairing }} onDone={() => setEditing(undefined)} />
        )}
      </>
    );
  }

  return (
    <section
      id={ROUND_CARD_ID}
      class="card stack round"
      aria-label="Pairings"
      aria-busy={view.results.version < tournament.version}
    >
      <div class="spread">
        <h2>{roundTitle(tournament, round)}</h2>
        {roundsPaired > 1 && (
          <select
            aria-label="Round"
            value={round}
            onChange={({ currentTarget }) => {
              const chosen = Number(currentTarget.value);
              onChoose(chosen === currentRound(tournament) ? undefined : chosen);
            }}
          >
            {countTo(roundsPaired).map((each) => (
              <option key={each} value={each}>
                {roundTitle(tournament, each)}
              </option>
            ))}
          </select>
        )}
      </div>
      <PairingsTable pairings={boardsOf(view, round)} {...{ tournament, result, details }} />
      <Unpaired {...view} round={round} />
      {gamesPerPairing > 1 && <p class="muted note">Sides change after each game.</p>}
      {mayRule && awaitsPairing && (
        <PairRound tournament={tournament} onPaired={() => onChoose()} />
      )}
      {mayRule && round === roundsPaired && <ChangeRound key={round} {...view} />}
    </section>
  );
}

/** A form that was opened for two entrants must not stay open for two others. */
function placeOf({ round, board, entrants }: Pairing): string {
  return `${round} ${board} ${entrants}`;
}
