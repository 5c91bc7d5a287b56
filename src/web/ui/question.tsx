import type { VNode } from "preact";
import { Button } from "./button.tsx";

const BOARD_TAB_STOP = ".board [tabindex='0']";

interface QuestionProps {
  readonly children: string;
  /** The label of the button that agrees. */
  readonly yes: string;
  readonly onAnswer: (isAccepted: boolean) => void;
}

/**
 * Something that another player asks. It lies beside the menu, or on a phone below the board,
 * so it is in sight and moves nothing. Give each question its own `key`.
 */
export function Question({ children, yes, onAnswer }: QuestionProps): VNode {
  // The question is about to go, and would take the focus with it.
  function answer(isAccepted: boolean): void {
    document.querySelector<HTMLElement>(BOARD_TAB_STOP)?.focus({ preventScroll: true });
    onAnswer(isAccepted);
  }

  return (
    <div class="question">
      <p dir="auto">{children}</p>
      <Button look="primary" isSudden onPress={() => answer(true)}>
        {yes}
      </Button>
      <Button isSudden onPress={() => answer(false)}>
        Decline
      </Button>
    </div>
  );
}
