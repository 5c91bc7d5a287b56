import type { Game, GameEvent, Player, Seat, WatchedGame } from "flipdrop/client";
import { useEffect, useMemo, useState } from "preact/hooks";
import { client, isRefusal } from "../connection.ts";
import { watchGame } from "../live/live.ts";
import { isOnTheClock } from "../seats.ts";

/** How long a move stays in sight before the next is shown, however fast a bot replies. */
const MOVE_MS = 450;
const HAPPENING_MS = 1600;
/** Events older than this are a backlog, and are shown without a delay. */
const STALE_MS = 3000;
const RETRY_MS = 3000;

interface Log {
  readonly events: readonly GameEvent[];
  /** The latest event, if it arrived while the page was open. */
  readonly news?: GameEvent | undefined;
  /** The game has been deleted, or did not load. */
  readonly error?: Error | "missing";
}

/** A game as far as the page has followed it. */
export interface Followed extends Omit<Log, "events"> {
  /** The game after each ply that stands, from the start. The last is the game as it is now. */
  readonly history: readonly Game[];
  /** How many plies the game was created with, as a drawn opening is. They are nobody's moves. */
  readonly openingPlies: number;
}

/**
 * Follows a game. Every event carries the game as it left it, so the page never applies a move.
 * @param onEvent - Is given each event that comes after the game has loaded, once and in order.
 * @returns Its history, which is empty until it has loaded.
 */
export function useGame(id: string, onEvent?: (event: GameEvent) => void): Followed {
  const [{ events, news, error }, setLog] = useState<Log>({ events: [] });
  useEffect(() => {
    const leaving = new AbortController();
    follow(id, leaving.signal, setLog, onEvent);
    return () => leaving.abort();
  }, [id]);
  const history = useMemo(() => events.map(({ game }) => game).reduce(extended, []), [events]);
  const openingPlies = events.findLast(({ at, game }) => at === game.createdAt)?.game.ply ?? 0;
  return { history, openingPlies, news, error };
}

/** @returns Another game as it now is, such as a rematch; null once it is gone, and undefined until that is known. */
export function useLatest(id: string | undefined): Game | null | undefined {
  const [seen, setSeen] = useState<{ id: string; game: Game | null }>();
  useEffect(() => {
    if (id === undefined) return undefined;
    let showing = Promise.resolve();
    return watchGame(id, (latest) => {
      showing = showing.then(async () =>
        setSeen({ id, game: latest.type === "missing" ? null : (await asOwnEvent(latest)).game }),
      );
    });
  }, [id]);
  return seen?.id === id ? seen?.game : undefined;
}

function follow(
  id: string,
  signal: AbortSignal,
  show: (log: Log) => void,
  onEvent?: (event: GameEvent) => void,
): void {
  let log: Log = { events: [] };
  const update = (next: Log): void => {
    log = next;
    if (!signal.aborted) show(log);
  };

  async function catchUp(latest: WatchedGame): Promise<void> {
    if (latest.type === "missing") return update({ events: [], error: "missing" });
    const { events } = log;
    const index = latest.version - 1;
    // A server that was down gives the time back, which moves the deadline of an event that is known.
    if (events[index]?.at === latest.at)
      return update({ ...log, events: events.with(index, await asOwnEvent(latest)) });
    const fresh =
      index <= events.length
        ? [latest]
        : await client.listEvents(id, { after: events.length, signal });
    for (const event of fresh) {
      const news = await asOwnEvent(event);
      update({ events: [...log.events.slice(0, news.version - 1), news], news });
      if (!signal.aborted) onEvent?.(news);
      await new Promise((done) => setTimeout(done, holdMs(news)));
    }
  }

  /** Tries until it is done or refused. What is on the screen stays meanwhile. */
  async function persist(step: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      try {
        return await step();
      } catch (error) {
        update({ events: isRefusal(error) ? [] : log.events, error: error as Error });
        if (isRefusal(error)) return;
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  let showing = persist(async () => {
    const events = await client.listEvents(id, { signal });
    const last = await Promise.all(events.slice(-1).map(asOwnEvent));
    update({ events: [...events.slice(0, -1), ...last] });
    if (signal.aborted) return;
    const stop = watchGame(id, (latest) => {
      showing = showing.then(() => persist(() => catchUp(latest)));
    });
    signal.addEventListener("abort", stop);
  });
}

/** A public game's events do not say whom a seat is reserved for. Its own players can ask. */
async function asOwnEvent(event: GameEvent): Promise<GameEvent> {
  const { game } = event;
  if (!client.token || !game.players.some(({ reserved, player }) => reserved && !player))
    return event;
  const { players } = await client.getGame(game.id).catch(() => game);
  const seated = (seat: Seat): Player =>
    players[seat].reserved ? players[seat] : game.players[seat];
  return { ...event, game: { ...game, players: [seated(0), seated(1)] } };
}

/** A random event needs time to be read, with or without motion. Never at the cost of a player's clock. */
function holdMs({ move, happenings, at, game }: GameEvent): number {
  if (!move || isOnTheClock(game) || client.clock.msUntil(at) < -STALE_MS) return 0;
  if (happenings) return HAPPENING_MS;
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : MOVE_MS;
}

/** A move adds a ply, a takeback drops some, and any other event replaces the last. */
function extended(history: readonly Game[], game: Game): Game[] {
  return [...history.slice(0, game.ply), game];
}
