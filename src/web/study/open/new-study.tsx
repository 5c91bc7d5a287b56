import type { Kind } from "flipdrop/client";
import type { GameOptions } from "flipdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games.ts";
import { withFields } from "../../ui/forms/fields.tsx";
import { KindChoice, RulesField } from "../../ui/forms/game-fields.tsx";
import { Failure, useAction } from "../../ui/requests/action.tsx";
import { StudyNode, startAt } from "../tree.ts";

/** Begins again from the start of any game, under any rules. */
export function NewStudy({
  kind: current,
  onOpen,
}: {
  kind: Kind;
  onOpen: (root: StudyNode) => void;
}): VNode {
  const [kind, setKind] = useState(current);
  const action = useAction();
  const begin = async (form: FormData): Promise<void> =>
    onOpen(
      new StudyNode(startAt(kind, { rules: GAMES[kind].readRules(form) as GameOptions["rules"] })),
    );
  return (
    <form class={`stack ${kind}`} onSubmit={withFields((form) => action.run(() => begin(form)))}>
      <KindChoice kind={kind} onChoose={setKind} />
      <RulesField kind={kind} />
      <Failure action={action} />
      <button type="submit" class="button">
        New board
      </button>
    </form>
  );
}
