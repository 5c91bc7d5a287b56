import { type Game, type Seat, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { mySeats, offerToMe } from "../seats.ts";
import type { Action } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Question } from "../ui/question.tsx";
import { describeOffer, PASS } from "../words.ts";
import { type Send, sendOnce } from "./send.ts";

interface ControlsProps {
  readonly game: Game;
  readonly action: Action;
  readonly playable: readonly string[];
  readonly onMove: (move: string) => void;
  /** Without it there is no Hint button. */
  readonly onHint?: () => Promise<void>;
  readonly send?: Send;
}

/** What a player can do besides moving on the board. Each control has a place that no other ever takes. */
export function Controls(props: ControlsProps): VNode {
  const { game, action, playable, onMove, onHint, send = sendOnce } = props;
  const { id, version, offer } = game;
  const seats = mySeats(game);
  const isAgainstBot = game.players.some(({ control }) => control === "bot");
  const isUnaided = game.rated || game.tournament !== undefined;
  const asked = offerToMe(game);
  const sending = (what: string, request: () => Promise<Game>) => () =>
    action.run(() => send(request), what);
  // At one device the one who gives up need not be the one on turn.
  const resignation = (seat: Seat): string =>
    seats.length > 1 ? `${seatName(game, seat)} resigns` : "Yes, resign";

  return (
    <>
      {playable.includes(PASS) && (
        <Button look="primary lead" buttonRef={focus} onPress={() => onMove(PASS)}>
          Pass
        </Button>
      )}
      {asked && (
        <Question
          key={asked.version}
          yes={`Accept ${asked.type}`}
          onAnswer={(isAccepted) =>
            sending("Your answer", () =>
              client[asked.type](id, isAccepted ? "accept" : "decline", { version: asked.version }),
            )()
          }
        >
          {describeOffer(game, asked)}
        </Question>
      )}
      <div class="controls">
        <Button
          isOn={game.ply > 0 && !offer && !isUnaided}
          onPress={sending("Your takeback", () => client.takeback(id, "offer", { version }))}
        >
          Take back
        </Button>
        {isAgainstBot && onHint && (
          <Button
            isOn={playable.length > 0 && !isUnaided}
            onPress={() => action.run(onHint, "Your request for a hint")}
          >
            Hint
          </Button>
        )}
        {!isAgainstBot && (
          <Button
            isOn={!offer}
            onPress={sending("Your draw offer", () => client.draw(id, "offer", { version }))}
          >
            Offer draw
          </Button>
        )}
        <Confirm
          label="Resign"
          cancel="Play on"
          choices={seats.map((seat) => ({
            label: resignation(seat),
            act: sending("Your resignation", () => client.resign(id, seat)),
          }))}
        />
      </div>
    </>
  );
}

/** Passing is all that can be done, so Enter does it; then the focus goes back to the board. */
function focus(element: HTMLElement | null): () => void {
  const previous = document.activeElement as HTMLElement | null;
  // A frame must not take the keyboard from the page around it.
  const give = (target: HTMLElement | null): void => {
    if (window === parent || document.hasFocus()) target?.focus({ preventScroll: true });
  };
  give(element);
  return () => give(previous);
}
