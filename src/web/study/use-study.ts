import { useEffect, useMemo, useState } from "preact/hooks";
import { route } from "../route.ts";
import { studyLink } from "../study-link.ts";
import { readStudy, type StudyNode, writeStudy } from "./tree.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MS = 200;

/** The study in the address, which follows every change, so that a reload or Back loses nothing. */
export interface Study {
  readonly current: StudyNode;
  readonly link: string;
  /** Why the address could not be read. The board is then empty. */
  readonly fault: string | undefined;
  /** Goes to a node of this study, or takes note that its tree has changed. */
  show(node: StudyNode): void;
  /** Goes to another study. Back returns to this one. */
  open(node: StudyNode): void;
}

/** @returns The study, which is read again whenever the user goes to another address. */
export function useStudy(): Study {
  const state = useMemo(() => read(route.value), [route.value]);
  const [revision, setRevision] = useState(0);
  const link = useMemo(() => studyLink(writeStudy(state.current)), [state, revision]);

  useEffect(() => {
    if (state.fault) return undefined;
    const address = location.href;
    const keep = (): void => {
      if (location.href === address) history.replaceState(history.state, "", link);
    };
    const timer = setTimeout(keep, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [link]);

  function show(node: StudyNode): void {
    node.visit();
    Object.assign(state, { current: node, fault: undefined });
    setRevision((count) => count + 1);
  }

  function open(node: StudyNode): void {
    history.replaceState(history.state, "", link);
    history.pushState(null, "", studyLink(writeStudy(node)));
    show(node);
    scrollTo(0, 0);
  }

  return { ...state, link, show, open };
}

function read(fields: URLSearchParams): { current: StudyNode; fault: string | undefined } {
  try {
    const current = readStudy(fields);
    current.visit();
    return { current, fault: undefined };
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? "Its rules are cut off." : (error as Error).message;
    return {
      current: readStudy(new URLSearchParams()),
      fault: `This link cannot be opened. ${cause}`,
    };
  }
}
