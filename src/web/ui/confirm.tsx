import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

interface ConfirmProps {
  readonly label: string;
  /** What the same button says while the question is open. */
  readonly cancel: string;
  /** What a screen reader says after the label, where a list has many such buttons. */
  readonly about?: string;
  /** The ways to go through with it, each with a label that says what will happen. */
  readonly choices: readonly { readonly label: string; readonly act: () => void }[];
}

/** A button for what cannot be undone. It only asks, and the answer is given elsewhere. */
export function Confirm({ label, cancel, about, choices }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const text = isAsking ? cancel : label;
  return (
    <>
      <Button look="asks" label={about && `${text} ${about}`} onPress={() => setAsking(!isAsking)}>
        {text}
      </Button>
      {isAsking && (
        <div class="confirmation">
          {choices.map(({ label: choice, act }, index) => (
            <Button key={index} look="danger" isSudden onPress={act}>
              <span>{choice}</span>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
