// NBoard gives each side's time at the start of the game, and what each move took.
import type { Seat } from "../../engine/board.ts";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { OwnClock } from "../../search/thinking-time.ts";

const SECONDS_PER_MINUTE = 60;
/** `TI` is both sides' clock, and `TB` and `TW` one side's. Each is `TIME/INCREMENT/EXTENSION`. */
const CLOCK = /(?<=[;\]])\s*T([IBW])\[([^\]]*)\]/g;
const MOVE = /(?<=[;\]])\s*([BW])\[([^\]]*)\]/g;

interface SideClock {
  leftMs: number;
  readonly incrementMs: number;
  /** What we have thought about this side's next move, which is already taken off. */
  thoughtMs: number;
}

/** Both sides' clocks, as our engine keeps them between the window's commands. */
export class NBoardClocks {
  readonly #sides: readonly [SideClock, SideClock];

  /** @param record - The game of a `set game`. By default there is no clock. */
  constructor(record = "") {
    const given = new Map(Array.from(record.matchAll(CLOCK), ([, side, text]) => [side, text]));
    const clockOf = (side: string): SideClock => {
      const [time, increment] = (given.get(side) ?? given.get("I") ?? "").split("/");
      // NBoard writes a game without clocks as one of no time at all.
      const leftMs = msOf(time) || (given.has(side) ? 0 : Infinity);
      return { leftMs, incrementMs: msOf(increment), thoughtMs: 0 };
    };
    this.#sides = [clockOf("B"), clockOf("W")];
    for (const [, side, move = ""] of record.matchAll(MOVE)) {
      // A move without a time is from a referee whose clocks are those of the present.
      if (timeOf(move)) this.charge(side === "B" ? 0 : 1, move);
    }
  }

  /** @returns That side's clock, in the terms that a bot plans by. */
  clockOf(seat: Seat): OwnClock {
    return this.#sides[seat];
  }

  /** Takes off time that we have spent on a side's move. */
  think(seat: Seat, spentMs: number): void {
    this.#sides[seat].leftMs -= spentMs;
    this.#sides[seat].thoughtMs += spentMs;
  }

  /** @param move - As `SQUARE/SCORE/TIME`. Where it has no time, or less, our own measure stands. */
  charge(seat: Seat, move: string): void {
    const side = this.#sides[seat];
    side.leftMs += side.incrementMs - Math.max(0, msOf(timeOf(move)) - side.thoughtMs);
    side.thoughtMs = 0;
  }
}

/** @returns A time as GGF has it, in whole seconds. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / MS_PER_SECOND);
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, "0")}`;
}

function timeOf(move: string): string | undefined {
  return move.split("/")[2];
}

function msOf(time = ""): number {
  const seconds = time
    .split(":")
    .reduce((sum, part) => sum * SECONDS_PER_MINUTE + (Number.parseFloat(part) || 0), 0);
  return seconds * MS_PER_SECOND;
}
