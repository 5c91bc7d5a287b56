import { stampOf } from "../games/index.ts";
import { type GameTerm, type IndexedGame, termsOf } from "./indexed-game.ts";
import { byPosting, type Posting } from "./posting-block.ts";

/** The positions of one game in 36, picked by its id's last character, are looked at for a tally. */
const SAMPLED_ID_ENDING = "0";

/** One audience's postings of one term. */
export interface PostingList {
  readonly audience: number;
  readonly term: number;
}

/** Games to add to a list, or, if negative, to take from it. */
export type PostingChange = PostingList & Posting;

/** The list of a name, an event or a date. */
export type TextList = PostingList & NonNullable<GameTerm["text"]>;

/** Gathers what a batch of games changes in the index. A posting that a game keeps is left alone. */
export class IndexChanges {
  /** By `listKeyOf`: the texts that gain a game, and those that lose one. */
  readonly gaining = new Map<string, TextList>();
  readonly losing = new Map<string, TextList>();
  readonly #toTally = new Map<string, PostingList>();
  readonly #changes: PostingChange[] = [];

  /** Lists to give a tally if they have grown enough. */
  get toTally(): PostingList[] {
    return [...this.#toTally.values()];
  }

  /** @returns The changes in the order of the index, by posting and by the tally that each posting adds to. */
  sums(): { postings: PostingChange[]; tallies: PostingChange[] } {
    const postings = summed(this.#changes.sort(byPlace), byPlace);
    return { postings, tallies: summed(postings.toSorted(byTally), byTally) };
  }

  /** Notes that the index is to hold `after` of a game, in place of `before`. Null is nothing. */
  replace(id: string, before: IndexedGame | null, after: IndexedGame | null): void {
    if (before) this.#add(id, before, -1);
    if (after) this.#add(id, after, 1);
  }

  #add(id: string, game: IndexedGame, games: 1 | -1): void {
    const stamp = stampOf(id);
    const isSampled = games > 0 && id.endsWith(SAMPLED_ID_ENDING);
    for (const { term, continuation, text, isPosition } of termsOf(game)) {
      for (const audience of game.audiences) {
        this.#changes.push({ audience, term, stamp, continuation, games });
        if (text)
          (games > 0 ? this.gaining : this.losing).set(listKeyOf({ audience, term }), {
            audience,
            term,
            ...text,
          });
        if (isSampled && isPosition)
          this.#toTally.set(listKeyOf({ audience, term }), { audience, term });
      }
    }
  }
}

/** @returns What tells a list from every other, for a map. */
export function listKeyOf({ audience, term }: PostingList): string {
  return `${audience} ${term}`;
}

function byTally(a: PostingChange, b: PostingChange): number {
  return a.audience - b.audience || a.term - b.term || a.continuation - b.continuation;
}

function byPlace(a: PostingChange, b: PostingChange): number {
  return a.audience - b.audience || byPosting(a, b);
}

/** Adds up the neighbours that compare as equal, and leaves out those that cancel. */
function summed(sorted: readonly PostingChange[], compare: typeof byTally): PostingChange[] {
  const sums: PostingChange[] = [];
  for (const change of sorted) {
    const last = sums.at(-1);
    if (last && compare(last, change) === 0)
      sums[sums.length - 1] = { ...last, games: last.games + change.games };
    else sums.push(change);
  }
  return sums.filter(({ games }) => games !== 0);
}
