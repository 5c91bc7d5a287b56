import type { VNode } from "preact";
import { Button } from "./button.tsx";

interface QuestionProps {
  readonly children: string;
  /** The label of the button that agrees. */
  readonly yes: string;
  readonly onAnswer: (isAccepted: boolean) => void;
}

/**
 * Something that another player asks. It lies over the masthead, so it is always in sight, moves
 * nothing, and takes no control's place. Give each question its own `key`.
 */
export function Question({ children, yes, onAnswer }: QuestionProps): VNode {
  return (
    <div class="question">
      <p dir="auto">{children}</p>
      <Button look="primary" isSudden onPress={() => onAnswer(true)}>
        {yes}
      </Button>
      <Button isSudden onPress={() => onAnswer(false)}>
        Decline
      </Button>
    </div>
  );
}
