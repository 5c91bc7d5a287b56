// What clients saw, and the judge of it. Nothing here looks inside a server or a database.

/** Microseconds on a clock that all processes of the machine share. */
export const tick = () => Number(process.hrtime.bigint() / 1000n);

export interface Seen {
  version: number;
  type: string;
  seat?: number;
  move?: string;
}

export interface GameHistory {
  /** The moves that the server acknowledged, in each seat's own order. */
  moves: { seat: number; move: string }[];
  /** The seats whose every move is in `moves`; a bot's are not. */
  seats: number[];
  /** Every sight of a version: when it was asked for (never, for an event) and when it came. */
  sightings: { version: number; askedAt: number | null; answeredAt: number }[];
  streams: Seen[][];
  /** Refusals that the client had done nothing to earn. */
  refusals: string[];
}

export const emptyHistory = (): GameHistory => ({
  moves: [],
  seats: [],
  sightings: [],
  streams: [],
  refusals: [],
});

export const seen = ({ version, type, seat, move }): Seen =>
  JSON.parse(JSON.stringify({ version, type, seat, move }));

/** Joins what several clients saw of one game. */
export function merge(...parts: GameHistory[]): GameHistory {
  const fields = Object.keys(emptyHistory()).map((field) => [
    field,
    parts.flatMap((part) => part[field]),
  ]);
  return Object.fromEntries(fields);
}

/** Gives the faults in one game, judged against the events that a client read at the very end. */
export function faultsIn(history: GameHistory, log: Seen[]): string[] {
  const faults = history.refusals.map((code) => `refused: ${code}`);

  for (const seat of history.seats) {
    const movesIn = (list) =>
      list.filter((entry) => entry.seat === seat && entry.move).map(({ move }) => move);
    const [acknowledged, stored] = [movesIn(history.moves), movesIn(log)];
    if (stored.length > acknowledged.length)
      faults.push(`doubled: seat ${seat} sent ${acknowledged} and has ${stored}`);
    else if (String(stored) !== String(acknowledged))
      faults.push(`lost: seat ${seat} sent ${acknowledged} and has ${stored}`);
  }

  const movers = log.filter(({ type }) => type === "moved").map(({ seat }) => seat);
  if (movers.some((seat, ply) => seat !== ply % 2))
    faults.push(`doubled: the seats moved in the order ${movers}`);
  if (log.filter(({ type }) => type === "timed-out").length > 1)
    faults.push("doubled: the flag fell twice");

  for (const stream of history.streams) {
    if (JSON.stringify(stream) !== JSON.stringify(log))
      faults.push(`skipped: a stream had ${stream.map(({ version }) => version)}`);
  }

  for (const later of history.sightings) {
    if (later.version > log.length) faults.push(`lost: version ${later.version} was seen`);
    const known = history.sightings.find(
      ({ version, answeredAt }) =>
        later.askedAt !== null && answeredAt < later.askedAt && version > later.version,
    );
    if (known) faults.push(`stale: version ${later.version} came after ${known.version} was known`);
  }
  return faults;
}
