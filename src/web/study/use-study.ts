import { openingName } from "flipdrop/engine";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { route } from "../route.ts";
import { type StudyFields, studyLink } from "../study-link.ts";
import { describeSetup, plural } from "../words.ts";
import { forgetStudy, keepStudy, type RecentStudy } from "./recent/store.ts";
import { readStudy, type StudyNode, writeStudy } from "./tree.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MS = 200;
const MOVES_IN_TITLE = 6;

/** What a file adds to the study that it is opened as. */
export interface Origin {
  /** Such as its players' names. */
  readonly title?: string | undefined;
  /** Sentences on what the file had that the study lacks. */
  readonly omissions?: readonly string[];
}

/** The study in the address. The address and the list of recent studies follow every change. */
export interface Study {
  readonly current: StudyNode;
  readonly fields: StudyFields;
  readonly link: string;
  /** It has no move, and the usual start. */
  readonly isBlank: boolean;
  /** Why the address could not be read. The board is then empty. */
  readonly fault?: string | undefined;
  readonly origin?: Origin | undefined;
  /** Goes to a node of this study, or takes note that its tree has changed. */
  show(node: StudyNode): void;
  /** Goes to another study. Back returns to this one. */
  open(node: StudyNode, origin?: Origin): void;
  /** Like `open`, but in this entry of the history. */
  replace(node: StudyNode): void;
  /** Adds an entry to the history, with the same study. */
  pushEntry(): void;
}

interface State extends Pick<Study, "current" | "fault" | "origin"> {
  /** The version that was last put in the list of recent studies. */
  listed?: StudyFields | undefined;
}

/** @returns The study, which is read again whenever the user goes to another address. */
export function useStudy(): Study {
  const state = useMemo(() => read(route.value), [route.value]);
  const [revision, setRevision] = useState(0);
  const fields = useMemo(() => writeStudy(state.current), [state, revision]);
  const link = studyLink(fields);
  const isBlank = !fields.moves && !fields.position;

  useLayoutEffect(() => {
    if (!isBlank) keepStudy(summaryOf(state, fields), state.listed);
    else if (state.listed) forgetStudy(state.listed);
    state.listed = isBlank ? undefined : fields;
  }, [fields]);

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

  function pushEntry(): void {
    history.replaceState(history.state, "", link);
    history.pushState(null, "", link);
    scrollTo(0, 0);
  }

  function replace(node: StudyNode, origin?: Origin): void {
    history.replaceState(null, "", studyLink(writeStudy(node)));
    Object.assign(state, { origin, listed: undefined });
    show(node);
    scrollTo(0, 0);
  }

  function open(node: StudyNode, origin?: Origin): void {
    pushEntry();
    replace(node, origin);
  }

  return { ...state, fields, link, isBlank, show, open, replace, pushEntry };
}

function read(fields: URLSearchParams): State {
  try {
    const current = readStudy(fields);
    current.visit();
    return { current };
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? "Its rules are cut off." : (error as Error).message;
    return {
      current: readStudy(new URLSearchParams()),
      fault: `This link cannot be opened. ${cause}`,
    };
  }
}

function summaryOf({ current: { root }, origin }: State, fields: StudyFields): RecentStudy {
  const { game, path } = root.mainEnd;
  const moves = path.slice(1).map(({ move }) => move);
  const opening = moves.slice(0, MOVES_IN_TITLE).join(" ") + (moves[MOVES_IN_TITLE] ? " …" : "");
  const start = fields.position ? "A position" : openingName(game);
  return {
    fields,
    title: origin?.title ?? [start, opening].filter(Boolean).join(": "),
    about: `${describeSetup(root.shown)} · ${plural(root.size, "move")}`,
    isNamed: origin?.title !== undefined,
    seenAt: new Date().toISOString(),
  };
}
