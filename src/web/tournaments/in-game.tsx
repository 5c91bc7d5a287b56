import { type Game, type Seat, seatName, type Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { mySeats } from "../seats.ts";
import { Confirm } from "../ui/confirm.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { OwnGames, WayBack } from "./entrant/entry.tsx";
import { noteVisit, useLeadToGame } from "./entrant/use-lead-to-game.ts";
import { describeOwnState, isStillIn, ownRow } from "./entrant/words.ts";
import { show, useTournament } from "./use-tournament.ts";
import { describeProgress } from "./words.ts";

const RESULT_SHOWN_MS = 1200;

interface GameProps {
  readonly game: Game;
  readonly tournament: Tournament;
}

/** Beside a tournament's game: the way back, the way on to one's own next game, and the organiser's ruling. */
export function InTournament({
  game,
  id,
  round,
}: {
  game: Game;
  id: string;
  round: number;
}): VNode {
  const { tournament } = useTournament(id);
  const isPlayingHere = game.result === null && mySeats(game).length > 0;
  noteVisit(game.id);
  useLeadToGame(isPlayingHere ? undefined : tournament, game.result ? RESULT_SHOWN_MS : 0);
  return (
    <section class="card stack in-tournament" aria-label="Tournament">
      <a class="link" href={client.tournaments.link(id)} dir="auto">
        {tournament?.name ?? "Tournament"}, round {round}
      </a>
      {tournament && (
        <>
          <p class="muted">{describeProgress(tournament)}</p>
          {isCalledOff(game) && tournament.status !== "cancelled" && (
            <p class="muted">
              This game does not count: its pairing was changed, or a result was corrected.
            </p>
          )}
          <div class="stack" aria-live="polite">
            {!isPlayingHere && <OwnState tournament={tournament} />}
          </div>
          <OwnGames tournament={tournament} shown={game.id} />
          <Ruling {...{ game, tournament }} />
        </>
      )}
    </section>
  );
}

function OwnState({ tournament }: { tournament: Tournament }): VNode | null {
  const own = ownRow(tournament);
  if (!own) return null;
  const isIn = isStillIn(tournament, own);
  return (
    <>
      {" "}
      <p class={isIn ? "notice is-in" : "notice"}>
        {describeOwnState(tournament, own)}{" "}
        {isIn &&
          tournament.venue === "online" &&
          "Stay here: any next game of yours opens by itself."}
      </p>
      <WayBack {...{ tournament, own }} />
    </>
  );
}

function Ruling({ game, tournament: { id, status, you } }: GameProps): VNode | null {
  const action = useAction();
  if (!you?.organiser || status === "cancelled" || isCalledOff(game)) return null;
  const ruling = (label: string, winner: Seat | null): { label: string; act: () => void } => ({
    label,
    act: () =>
      action.run(async () => {
        show(await client.tournaments.rule(id, game.id, winner));
        location.assign(client.tournaments.link(id));
      }),
  });
  return (
    <>
      <Confirm
        label="Rule on this game"
        cancel="Let it be"
        choices={[
          ruling(`${seatName(game, 0)} wins`, 0),
          ruling("Draw", null),
          ruling(`${seatName(game, 1)} wins`, 1),
        ]}
      />
      <Failure action={action} />
    </>
  );
}

function isCalledOff({ result }: Game): boolean {
  return result?.reason === "aborted";
}
