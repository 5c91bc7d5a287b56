// A block is a run of one audience's postings, in order. Each is three varints: its term and its stamp as
// differences from the posting before, and its continuation. Blocks are stored, so this may never change.

/** A game at one term. */
export interface Posting {
  readonly term: number;
  /** The time with which the game's id begins. */
  readonly stamp: number;
  /** At a position of a game that the explorer counts: its next move and its outcome. Otherwise 0. */
  readonly continuation: number;
  /** More than 1 only if two servers gave games the same stamp. In a change, below 0 takes games out. */
  readonly games: number;
}

/** A change rewrites its whole block, so blocks are small; but each is a row, which takes up to 150 bytes more. */
const MAX_BLOCK_BYTES = 600;
const MAX_POSTING_BYTES = 32;
/** Each byte of a varint holds a digit in this base, with this added if another follows. */
const BASE = 128;

/** Orders postings as blocks hold them. */
export function byPosting(a: Posting, b: Posting): number {
  return a.term - b.term || a.stamp - b.stamp || a.continuation - b.continuation;
}

/**
 * @param postings - In order, and so are `changes`.
 * @returns Their sums, in order, without those that come to nothing.
 */
export function merged(postings: readonly Posting[], changes: readonly Posting[]): Posting[] {
  const sums: Posting[] = [];
  let next = 0;
  for (const change of changes) {
    while (next < postings.length && byPosting(postings[next] as Posting, change) < 0)
      sums.push(postings[next++] as Posting);
    const same = postings[next];
    const games =
      change.games +
      (same && byPosting(same, change) === 0 ? (postings[next++] as Posting).games : 0);
    if (games > 0) sums.push(games === change.games ? change : { ...change, games });
  }
  return sums.concat(postings.slice(next));
}

/**
 * @param postings - In order.
 * @returns Them in blocks, halved until they fit, each with its last posting. A term's postings of one stamp stay together.
 */
export function toBlocks(
  postings: readonly Posting[],
): { body: Buffer; last: Posting | undefined }[] {
  const body = encode(postings);
  if (body.length <= MAX_BLOCK_BYTES) return [{ body, last: postings.at(-1) }];
  const { term, stamp } = postings[postings.length >> 1] as Posting;
  const middle = postings.findIndex((posting) => posting.term === term && posting.stamp === stamp);
  if (middle === 0) return [{ body, last: postings.at(-1) }];
  return [...toBlocks(postings.slice(0, middle)), ...toBlocks(postings.slice(middle))];
}

/** @param onlyTerm - Leaves out the postings of other terms. */
export function readBlock(body: Uint8Array, onlyTerm?: number): Posting[] {
  let at = 0;
  const read = (): number => {
    let value = 0;
    for (let unit = 1; at < body.length; unit *= BASE) {
      const byte = body[at++] as number;
      value += (byte % BASE) * unit;
      if (byte < BASE) break;
    }
    return value;
  };
  const postings: Posting[] = [];
  for (let term = 0, stamp = 0; at < body.length && term <= (onlyTerm ?? term); ) {
    term += read();
    // The first byte tells whether it is odd, and the remainder of a large number is slow to find.
    const goesBack = (body[at] as number) & 1;
    stamp += goesBack ? (1 - read()) / 2 : read() / 2;
    const marked = read();
    const games = marked & 1 ? read() : 1;
    if (term === (onlyTerm ?? term))
      postings.push({ term, stamp, continuation: marked >> 1, games });
  }
  return postings;
}

/** A stamp's difference is doubled, and odd if it goes back. A continuation is doubled, and odd if a number of games follows. */
function encode(postings: readonly Posting[]): Buffer {
  const body = Buffer.allocUnsafe(postings.length * MAX_POSTING_BYTES);
  let at = 0;
  const write = (value: number): void => {
    let rest = value;
    while (rest >= BASE) {
      const higher = Math.floor(rest / BASE);
      body[at++] = BASE + rest - higher * BASE;
      rest = higher;
    }
    body[at++] = rest;
  };
  let before = { term: 0, stamp: 0 };
  for (const posting of postings) {
    const step = posting.stamp - before.stamp;
    write(posting.term - before.term);
    write(step < 0 ? 1 - 2 * step : 2 * step);
    write(2 * posting.continuation + Number(posting.games !== 1));
    if (posting.games !== 1) write(posting.games);
    before = posting;
  }
  return body.subarray(0, at);
}
