import type { Pairing } from "flipdrop/client";
import type { VNode } from "preact";
import { countTo } from "../../game-view.ts";
import { GAMES } from "../../games.ts";
import { Disc } from "../../ui/board/disc.tsx";
import { SIDES } from "../facts.ts";
import type { ViewProps } from "../use-tournament.ts";
import { namesIn, roundTitle } from "../words.ts";
import { Legend, Points, type ShowRound } from "./points.tsx";
import { ScrollingCard } from "./scrolling.tsx";

/** Beside the winner of a match that its points did not decide. */
const DECIDERS: Partial<Record<NonNullable<Pairing["decidedBy"]>, string>> = {
  withdrawal: "walkover",
  "tie-break": "tie-break",
  seed: "by seed",
};

interface BracketProps extends ViewProps {
  readonly firstRound?: number;
  readonly onShowRound?: ShowRound;
}

/** A knockout's bracket, with what its marks mean. */
export function BracketCard(props: BracketProps): VNode {
  const notes = (
    <p class="muted note">
      A level match gets two tie-break games, and then goes to the higher seed.{" "}
      <Legend pairings={props.results.crosstable} />
    </p>
  );
  return (
    <ScrollingCard title="Bracket" look="crosstable" notes={notes}>
      <Bracket {...props} />
    </ScrollingCard>
  );
}

/** Every match has its place by its board, so one whose entrants are not known leaves a gap. */
export function Bracket({ tournament, results, firstRound = 1, onShowRound }: BracketProps): VNode {
  const { rounds, kind } = tournament;
  const nameOf = namesIn(tournament);
  const matches = new Map(results.crosstable.map((each) => [`${each.round} ${each.board}`, each]));

  const match = (pairing: Pairing | undefined): VNode[] =>
    SIDES.map((side) => {
      const entrant = pairing?.entrants[side];
      if (!pairing || !entrant)
        return (
          <p key={side} class="contender">
            <small>{pairing ? "bye" : "…"}</small>
          </p>
        );
      const isWinner = entrant === pairing.winner;
      const isBye = pairing.entrants[1] === null;
      return (
        <p key={side} class="contender" data-winner={isWinner}>
          {!isBye && <Disc seat={side} color={GAMES[kind].colors[side]} />}
          <bdi>{nameOf(entrant)}</bdi>
          {isWinner && pairing.decidedBy && (
            <small class="decider">{DECIDERS[pairing.decidedBy]}</small>
          )}
          {!isBye && <Points {...{ pairing, side, onShowRound }} />}
        </p>
      );
    });

  return (
    <div class="bracket">
      {countTo(rounds)
        .slice(firstRound - 1)
        .map((round) => (
          <div key={round}>
            <h3>{roundTitle(tournament, round)}</h3>
            <ol aria-label={roundTitle(tournament, round)}>
              {countTo(2 ** (rounds - round)).map((board) => (
                <li key={board}>
                  <small class="board-number">
                    <span class="unseen">Board </span>
                    {board}
                  </small>
                  {match(matches.get(`${round} ${board}`))}
                </li>
              ))}
            </ol>
          </div>
        ))}
    </div>
  );
}
