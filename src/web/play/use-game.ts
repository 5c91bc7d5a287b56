import type { Game, GameEvent } from "flipdrop/client";
import { useEffect, useState } from "preact/hooks";
import { client, msUntil, useOnline } from "../connection.ts";

/** How long a move stays in sight before the next is shown, however fast a bot replies. */
const MOVE_MS = 450;
const HAPPENING_MS = 1300;
/** Events older than this are a backlog, and are shown without a delay. */
const STALE_MS = 3000;

interface Followed {
  /** The game after each ply that stands, from the start. The last is the game as it is now. */
  readonly history: readonly Game[];
  /** The latest event, if it arrived while the page was open. */
  readonly news?: GameEvent;
  readonly error?: Error;
}

/**
 * Follows a game. Every event carries the game as it left it, so the page never applies a move.
 * @returns Its history, which is empty until it has loaded.
 */
export function useGame(id: string): Followed {
  const [state, setState] = useState<Followed>({ history: [] });
  const isOnline = useOnline();

  useEffect(() => {
    const leaving = new AbortController();
    follow(id, leaving.signal, setState).catch((error: Error) => {
      if (!leaving.signal.aborted) setState({ history: [], error });
    });
    return () => leaving.abort();
  }, [id]);

  // A server that was down gives the time back, which moves the deadline without any event.
  useEffect(() => {
    if (state.history.length === 0) return;
    const refresh = (game: Game): void =>
      setState((old) =>
        old.history.at(-1)?.version === game.version
          ? { ...old, history: extended(old.history, game) }
          : old,
      );
    client.getGame(id).then(refresh, (error: Error) => setState({ history: [], error }));
  }, [isOnline]);

  return state;
}

async function follow(
  id: string,
  signal: AbortSignal,
  show: (state: Followed) => void,
): Promise<void> {
  const past = await client.listEvents(id, { signal });
  let history = past.map(({ game }) => game).reduce(extended, []);
  show({ history });
  for await (const news of client.events(id, { after: past.at(-1)?.version, signal })) {
    history = extended(history, news.game);
    show({ history, news });
    if (news.move && msUntil(news.at) > -STALE_MS && !prefersReducedMotion()) {
      await new Promise((done) => setTimeout(done, news.happenings ? HAPPENING_MS : MOVE_MS));
    }
  }
}

/** A move adds a ply, a takeback drops some, and any other event replaces the last. */
function extended(history: readonly Game[], game: Game): Game[] {
  return [...history.slice(0, game.ply), game];
}

function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
