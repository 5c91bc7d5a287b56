import { type Game, type Offer, type Seat, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { mySeats, offerToMe } from "../seats.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Question } from "../ui/question.tsx";
import type { Action } from "../ui/requests/action.tsx";
import { describeOffer, PASS } from "../words.ts";
import { acceptedVersion, type Outcome, sentMove } from "./sending/outbox.ts";
import { type Send, sendOnce } from "./sending/send.ts";

const TAKEBACK = "Your takeback";

interface ControlsProps {
  readonly game: Game;
  readonly action: Action;
  readonly playable: readonly string[];
  /** Whether this browser has a move that could be taken back. */
  readonly hasMoved: boolean;
  readonly onMove: (move: string) => void;
  /** Without it there is no Hint button. */
  readonly onHint?: () => void;
  /** Gives the request that resigns. */
  readonly resigning?: (id: string, seat: Seat) => () => Promise<Game>;
  readonly send?: Send;
}

/** @returns Whether a takeback is on its way. It would undo any move that overtook it. */
export function isTakingBack({ pending }: Action): boolean {
  return pending.includes(TAKEBACK);
}

/** What a player can do besides moving on the board. Each control has a place that no other ever takes. */
export function Controls(props: ControlsProps): VNode {
  const { game, action, playable, hasMoved, onMove, onHint } = props;
  const { resigning = (id, seat) => () => client.resign(id, seat), send = sendOnce } = props;
  const { id, version, offer } = game;
  const seats = mySeats(game);
  const isAgainstBot = game.players.some(({ control }) => control === "bot");
  const isUnaided = game.rated || game.tournament !== undefined;
  const asked = offerToMe(game);

  function act(what: string, request: (move: Outcome) => Promise<Game>): void {
    const move = sentMove(id);
    action.run(() => move.then((outcome) => send(() => request(outcome))), what);
  }

  // It means the player's last move, whatever has followed that. So it names no version, unless that move was refused.
  const takeBack = (): void =>
    act(TAKEBACK, ({ refusal }) => client.takeback(id, "offer", { version: refusal && version }));
  const offerDraw = (): void =>
    act("Your draw offer", ({ acceptedAt = acceptedVersion(game) }) =>
      client.draw(id, "offer", { version: acceptedAt }),
    );
  const answer = ({ type, version }: Offer, isAccepted: boolean): void =>
    action.run(
      () => send(() => client[type](id, isAccepted ? "accept" : "decline", { version })),
      "Your answer",
    );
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
          onAnswer={(isAccepted) => answer(asked, isAccepted)}
        >
          {describeOffer(game, asked)}
        </Question>
      )}
      <div class="controls">
        <Button isOn={hasMoved && !offer && !isUnaided} onPress={takeBack}>
          Take back
        </Button>
        {isAgainstBot && onHint && (
          <Button isOn={playable.length > 0 && !isUnaided} onPress={onHint}>
            Hint
          </Button>
        )}
        {!isAgainstBot && (
          <Button isOn={!offer} onPress={offerDraw}>
            Offer draw
          </Button>
        )}
        <Confirm
          label="Resign"
          cancel="Play on"
          choices={seats.map((seat) => ({
            label: resignation(seat),
            act: () => act("Your resignation", resigning(id, seat)),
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
