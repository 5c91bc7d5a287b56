// Who in one queue plays whom, and on which side.
import type { BySeat } from "../../engine/board.ts";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { Random } from "../../engine/random.ts";
import type { Seeker } from "./seeker.ts";

/** The difference in rating that a seeker accepts at once, and what each second of waiting adds to it. */
const RATING_GAP = { atOnce: 200, perSecond: 50 };

/** Two who have just played come back together. They wait this long for somebody else's game to end. */
const REPEAT_DELAY_MS = 10_000;

/** What pairing needs to know of a seeker. */
export type Candidate = Pick<
  Seeker,
  "playerId" | "ticketId" | "rating" | "since" | "offeredTo" | "lastOpponent" | "sideBalance"
>;

/**
 * Offers that stand come first. Then each seeker, from the one who has waited longest, takes the
 * nearest rating that they accept.
 * @param waiting - All who wait in one queue.
 * @param areOthersPlaying - Whether games of that queue are in play, whose players may soon come back.
 * @returns The pairs. Nobody is in two.
 */
export function pairsAmong<Each extends Candidate>(
  waiting: readonly Each[],
  now: number,
  areOthersPlaying: boolean,
): BySeat<Each>[] {
  const free = new Set(waiting.toSorted((a, b) => a.since - b.since));
  const pairs: BySeat<Each>[] = [];
  const pairEach = (choose: (seeker: Each, others: Each[]) => Each | undefined): void => {
    for (const seeker of free) {
      const others = [...free].filter((other) => other !== seeker);
      const chosen = choose(seeker, others);
      if (!chosen) continue;
      pairs.push([seeker, chosen]);
      free.delete(seeker);
      free.delete(chosen);
    }
  };
  pairEach(({ offeredTo }, others) => others.find(({ ticketId }) => ticketId === offeredTo));
  pairEach((seeker, others) => {
    const waitedMs = Math.max(0, now - seeker.since);
    const unmet = others.filter((other) => !haveJustMet(seeker, other));
    const isAlone = others.length === 1 && !areOthersPlaying;
    const mayRepeat = unmet.length === 0 && (isAlone || waitedMs >= REPEAT_DELAY_MS);
    const widestGap = RATING_GAP.atOnce + (RATING_GAP.perSecond * waitedMs) / MS_PER_SECOND;
    const gapTo = ({ rating }: Each): number => Math.abs((rating ?? 0) - (seeker.rating ?? 0));
    return (mayRepeat ? others : unmet)
      .filter((other) => gapTo(other) <= widestGap)
      .sort((a, b) => gapTo(a) - gapTo(b))[0];
  });
  return pairs;
}

/** @returns Whether either was the other's last opponent. */
export function haveJustMet(first: Candidate, second: Candidate): boolean {
  return first.lastOpponent === second.playerId || second.lastOpponent === first.playerId;
}

/** @returns The pair by seat. Whoever has moved first less often does so now, and chance settles a tie. */
export function bySeat<Each extends Candidate>([a, b]: BySeat<Each>, random: Random): BySeat<Each> {
  const lead = a.sideBalance - b.sideBalance || random() - 0.5;
  return lead < 0 ? [a, b] : [b, a];
}
