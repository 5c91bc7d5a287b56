import { studyLink } from "../study-link.ts";
import { useRemembered } from "../ui/use-remembered.ts";
import { MAX_MOVES, readStudy, type StudyNode, writeStudy } from "./tree.ts";

const MAX_UNDOS = 20;

interface Deletion {
  /** The study as it was, shown at the first move that was deleted. */
  readonly link: string;
  /** How many moves were deleted. */
  readonly moves: number;
}

/** "Delete from here", and its undo. */
export interface Deletions {
  /** The deletion that `undo` takes back, if there is one. */
  readonly last: Deletion | undefined;
  /** Whether the study has room for its moves. */
  readonly canUndo: boolean;
  /** Deletes the current move and all that follow it. */
  remove(): void;
  /** Moves that have been added since the deletion stay. */
  undo(): void;
}

/** @returns The study's deletions. They are kept in the history, so a reload or Back does not make them final. */
export function useDeletions(current: StudyNode, onShow: (node: StudyNode) => void): Deletions {
  const [deletions = [], setDeletions] = useRemembered<readonly Deletion[]>("deletions");
  const last = deletions.at(-1);
  return {
    last,
    canUndo: last !== undefined && current.root.size + last.moves <= MAX_MOVES,
    remove(): void {
      const deletion = { link: studyLink(writeStudy(current)), moves: 1 + current.size };
      setDeletions([...deletions, deletion].slice(-MAX_UNDOS));
      current.remove();
      onShow(current.parent ?? current);
    },
    undo(): void {
      if (!last) return;
      const restored = readStudy(new URLSearchParams(new URL(last.link).hash.slice(1)));
      restored.root.merge(current.root);
      setDeletions(deletions.slice(0, -1));
      onShow(restored);
    },
  };
}
