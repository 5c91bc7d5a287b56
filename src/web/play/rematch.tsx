import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { isAsked, mySeats } from "../seats.ts";
import { Button } from "../ui/button.tsx";
import { Question } from "../ui/question.tsx";
import type { Action } from "../ui/requests/action.tsx";
import { describeStatus } from "../words.ts";

interface RematchProps {
  /** A finished game. */
  readonly game: Game;
  /** Its rematch as it now is, if it has one. */
  readonly rematch: Game | undefined;
  readonly action: Action;
}

/** Asks for another game, answers the opponent's wish for one, or leads to one that has begun. */
export function Rematch({ game, rematch, action }: RematchProps): VNode {
  const isPlayer = mySeats(game).length > 0 && game.players.every(({ joined }) => joined);
  const hasBegun = rematch && rematch.status !== "waiting" && rematch.result?.reason !== "aborted";
  const playAgain = (): void =>
    action.run(async () => location.assign(client.gameLink((await client.playAgain(game.id)).id)));

  // It answers the game that was offered, and asks for no new one if that has been withdrawn.
  const answer = ({ id }: Game, isAccepted: boolean): void =>
    action.run(async () => {
      await (isAccepted ? client.join(id) : client.abort(id));
      if (isAccepted) location.assign(client.gameLink(id));
    }, "Your answer");

  return (
    <>
      {isPlayer && (
        <Button look="primary lead" isSudden onPress={playAgain}>
          Play again
        </Button>
      )}
      {rematch && isAsked(rematch) && (
        <Question key={rematch.id} yes="Accept rematch" onAnswer={(yes) => answer(rematch, yes)}>
          {describeStatus(rematch)}
        </Question>
      )}
      {hasBegun && (
        <a class="button" href={client.gameLink(rematch.id)}>
          {rematch.result
            ? "See the rematch"
            : isPlayer
              ? "Go to the rematch"
              : "Watch the rematch"}
        </a>
      )}
    </>
  );
}
