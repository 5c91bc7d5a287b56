// The studies that this browser has had open. This file has no rules, so any screen can list them.
import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../storage.ts";
import { type StudyFields, studyLink } from "../../study-link.ts";

const MAX_STUDIES = 50;
/** A fifth of what browsers allow a site. The rest is left for its account and its moves. */
const MAX_CHARACTERS = 1_000_000;

/** A study as it was last seen. */
export interface RecentStudy {
  readonly fields: StudyFields;
  /** Its players, its opening or its first moves. */
  readonly title: string;
  /** Its game, its rules and its size. */
  readonly about: string;
  /** Whether the title is from its file, and so stays when its moves change. */
  readonly isNamed: boolean;
  readonly seenAt: string;
}

/** Newest first. */
export const recentStudies = signal(read());

addEventListener("storage", () => {
  recentStudies.value = read();
});

/**
 * A study is known by its moves, not by an id. So if two tabs change one study, both versions are kept.
 * @returns Whether the two differ at most in the move that is shown.
 */
export function isSameStudy(first: StudyFields, second: StudyFields): boolean {
  return studyLink({ ...first, at: 0 }) === studyLink({ ...second, at: 0 });
}

/**
 * Puts a study first in the list. The oldest make room for it.
 * @param before - Its last version, which it replaces.
 */
export function keepStudy(study: RecentStudy, before: StudyFields = study.fields): void {
  const isReplaced = ({ fields }: RecentStudy): boolean =>
    isSameStudy(fields, before) || isSameStudy(fields, study.fields);
  const stored = read();
  const named = study.isNamed ? study : stored.find((each) => each.isNamed && isReplaced(each));
  const latest = named ? { ...study, title: named.title, isNamed: true } : study;
  const studies = [latest, ...stored.filter((each) => !isReplaced(each))].slice(0, MAX_STUDIES);
  while (JSON.stringify(studies).length > MAX_CHARACTERS) studies.pop();
  write(studies);
}

/** Takes a study off the list. */
export function forgetStudy(fields: StudyFields): void {
  write(read().filter((each) => !isSameStudy(each.fields, fields)));
}

function read(): readonly RecentStudy[] {
  try {
    return JSON.parse(readStored("studies") ?? "[]");
  } catch {
    return [];
  }
}

function write(studies: readonly RecentStudy[]): void {
  writeStored("studies", JSON.stringify(studies));
  recentStudies.value = studies;
}
