import type { Game, Seat } from "flipdrop/client";
import { seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { noteVisit, useLeadToGame, useTournament } from "./use-tournament.ts";
import { describeProgress } from "./words.ts";

const RESULT_SHOWN_MS = 1200;

/** Beside a tournament's game: the way back, the way on to the next game, and the organiser's ruling. */
export function InTournament({
  game,
  id,
  round,
}: {
  game: Game;
  id: string;
  round: number;
}): VNode {
  const { value: tournament } = useTournament(id);
  const action = useAction();
  noteVisit(game.id);
  useLeadToGame(game.result ? tournament : undefined, RESULT_SHOWN_MS);
  const isWaiting = game.result && tournament?.status === "running" && tournament.you?.entrant;
  const ruling = (label: string, winner: Seat | null): { label: string; act: () => void } => ({
    label,
    act: () =>
      action.run(async () => {
        await client.tournaments.rule(id, game.id, winner);
        location.assign(client.tournaments.link(id));
      }),
  });
  return (
    <section class="card stack" aria-label="Tournament">
      <a class="link" href={client.tournaments.link(id)} dir="auto">
        {tournament?.name ?? "Tournament"}, round {round}
      </a>
      {tournament && (
        <p class="muted">
          {isWaiting
            ? "Stay here: any next game of yours opens by itself."
            : describeProgress(tournament)}
        </p>
      )}
      {tournament?.you?.organiser && tournament.status !== "cancelled" && (
        <Confirm
          label="Rule on this game"
          cancel="Let it be"
          choices={[
            ruling(`${seatName(game, 0)} wins`, 0),
            ruling("Draw", null),
            ruling(`${seatName(game, 1)} wins`, 1),
          ]}
        />
      )}
      <Failure action={action} />
    </section>
  );
}
