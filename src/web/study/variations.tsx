import type { VNode } from "preact";
import { Disc } from "../ui/board/disc.tsx";
import { Button } from "../ui/button.tsx";
import { Steps, useKeys } from "../ui/moves/steps.tsx";
import { useCentredMove } from "../ui/moves/use-centred-move.ts";
import { plural } from "../words.ts";
import type { StudyNode } from "./tree.ts";
import { useDeletions } from "./use-deletions.ts";

interface VariationsProps {
  readonly current: StudyNode;
  /** Is also called with the same node, after the tree has changed. */
  readonly onShow: (node: StudyNode) => void;
}

/** The tree of moves, to walk by pointer or by key. */
export function Variations({ current, onShow }: VariationsProps): VNode {
  const list = useCentredMove<HTMLDivElement>(current, (tree) =>
    tree.querySelector<HTMLElement>("[aria-current=true]"),
  );
  const { root, parent, path } = current;
  const deletions = useDeletions(current, onShow);
  const isMainLine = path.every((node) => !node.parent || node.parent.children[0] === node);
  const siblings = parent?.children ?? [];
  const sibling = (offset: number) => (): void =>
    onShow(siblings.at((siblings.indexOf(current) + offset) % siblings.length) ?? current);
  // Where there is no choice, the two keys scroll the page as usual.
  useKeys(siblings.length > 1 ? { ArrowUp: sibling(-1), ArrowDown: sibling(1) } : {});

  function moveButton(node: StudyNode): VNode {
    const { ply, lastMove, players } = node.shown;
    const { color, name, seat } = players[lastMove?.seat ?? 0];
    const isTabStop = node === current || (!parent && node === root.children[0]);
    return (
      <button
        type="button"
        class="move-button tree-move"
        aria-current={node === current}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => onShow(node)}
      >
        <small>{ply}</small>
        <Disc seat={seat} color={color} />
        <span class="unseen">{name}</span>
        {node.move}
        {lastMove?.announcements.length ? (
          <span title={lastMove.announcements.join(" ")}>↻</span>
        ) : null}
      </button>
    );
  }

  function lineAfter(start: StudyNode): VNode[] {
    const parts: VNode[] = [];
    for (let [main, ...others] = start.children; main; [main, ...others] = main.children) {
      parts.push(
        moveButton(main),
        ...others.map((other) => (
          <div class="variation">
            {moveButton(other)}
            {lineAfter(other)}
          </div>
        )),
      );
    }
    return parts;
  }

  return (
    <section class="card stack" aria-label="Moves">
      <div class="spread">
        <h2>Moves</h2>
        <Steps
          current={current}
          targets={[root, parent ?? current, current.next ?? current, current.last]}
          onShow={onShow}
        />
      </div>
      {root.children.length === 0 ? (
        <p class="muted">
          Play a move on the board. Go back and play another, to begin a variation.
        </p>
      ) : (
        <div class="tree" ref={list} data-repeatable>
          {lineAfter(root)}
        </div>
      )}
      <div class="row">
        <Button
          look="grow"
          isOn={!isMainLine}
          onPress={() => {
            current.promote();
            onShow(current);
          }}
        >
          Make main line
        </Button>
        <Button look="grow" isOn={parent !== null} onPress={deletions.remove}>
          Delete from here
        </Button>
      </div>
      {deletions.last && (
        <div class="spread">
          <span class="muted" aria-live="polite">
            {plural(deletions.last.moves, "move")} deleted.
            {!deletions.canUndo && " The study is too full to undo that."}
          </span>
          <Button isOn={deletions.canUndo} onPress={deletions.undo}>
            Undo
          </Button>
        </div>
      )}
    </section>
  );
}
