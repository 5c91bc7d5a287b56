// A browser opens six HTTP/1.1 connections to a host, over all its tabs. So the tabs have no streams
// of their own: one hub follows all their games and tournaments, and tells each tab of those that it shows.
import {
  Flipdrop,
  FlipdropError,
  type Problem,
  QUICK_HEARTBEAT,
  type Tournament,
  type WatchedGame,
} from "flipdrop/client";

const GAMES_PER_STREAM = 100;
const RETRY_MS = 3000;
/** With the games' stream and the player's, this leaves two connections for requests. Further tournaments are polled. */
const MAX_TOURNAMENT_STREAMS = 2;
const POLL_MS = 2000;
const FORBIDDEN = 403;
/** The hub is not told of a tab that crashes, so each repeats its interest. A hidden tab's timers may run only once a minute. */
const LEASE_MS = 5 * 60_000;

/** All that one tab wants to hear of. It replaces what the tab asked for before. */
export interface Interest {
  readonly baseUrl: string;
  readonly games: readonly string[];
  readonly tournament?: string | undefined;
  /** Of the player whose stream it wants, and as whom it reads the tournament. */
  readonly token?: string | undefined;
}

/** A tournament as it now is, or null if there is none with that id. */
export interface TournamentNews {
  readonly id: string;
  readonly tournament: Tournament | null;
}

/** What the hub tells a tab. */
export type News =
  | { readonly game: WatchedGame }
  | TournamentNews
  | { readonly isOnline: boolean }
  | { readonly hasPlayerEvent: true }
  | { readonly token: string; readonly refusal: Problem["code"] };

/** Follows what any number of tabs show, on one connection for their player, one for each hundred games, and up to two for tournaments. */
export class Hub {
  readonly #tabs = new Map<MessagePort, Interest & { readonly heardAt: number }>();
  readonly #latest = new Map<string, WatchedGame>();
  /** By `viewOf`. */
  readonly #tournaments = new Map<string, TournamentNews>();
  /** The streams that are open, by what they ask for. */
  readonly #streams = new Map<string, AbortController>();
  readonly #broken = new Set<string>();

  /** @param port - Leads to one tab, which posts its `Interest`. */
  connect(port: MessagePort): void {
    port.onmessage = ({ data: interest }: MessageEvent<Interest>): void => {
      const before = this.#tabs.get(port);
      this.#tabs.set(port, { ...interest, heardAt: Date.now() });
      this.#adjustStreams();
      port.postMessage({ isOnline: this.#broken.size === 0 });
      for (const id of interest.games) {
        const game = this.#latest.get(id);
        if (game && !before?.games.includes(id)) port.postMessage({ game });
      }
      const news = this.#tournaments.get(viewOf(interest));
      if (news && (!before || viewOf(before) !== viewOf(interest))) port.postMessage(news);
    };
  }

  #adjustStreams(): void {
    for (const [port, { heardAt }] of this.#tabs)
      if (Date.now() - heardAt > LEASE_MS) this.#tabs.delete(port);
    const tabs = [...this.#tabs.values()];
    const wanted = new Set([
      ...this.#openGames(tabs),
      ...this.#openPlayers(tabs),
      ...this.#openTournaments(tabs),
    ]);
    for (const [key, stream] of this.#streams) {
      if (wanted.has(key)) continue;
      stream.abort();
      this.#streams.delete(key);
      this.#setOnline(key, true);
    }
  }

  /** @returns The keys of the streams that the tabs need, as do the next two. */
  #openGames(tabs: readonly Interest[]): string[] {
    const ids = [...new Set(tabs.flatMap(({ games }) => games))].sort();
    for (const id of this.#latest.keys()) if (!ids.includes(id)) this.#latest.delete(id);
    const baseUrl = tabs.find(({ games }) => games.length > 0)?.baseUrl ?? "";
    const keys = [];
    for (let start = 0; start < ids.length; start += GAMES_PER_STREAM) {
      const games = ids.slice(start, start + GAMES_PER_STREAM);
      const heartbeat = games.some((id) => this.#hasRunningClock(id)) ? QUICK_HEARTBEAT : undefined;
      const key = `${games} ${heartbeat}`;
      keys.push(key);
      this.#open(key, baseUrl, async (client, signal) => {
        for await (const game of client.watch(games, { heartbeat, signal })) this.#tellOf(game);
      });
    }
    return keys;
  }

  #openPlayers(tabs: readonly Interest[]): string[] {
    return tabs.flatMap(({ token, baseUrl }) => {
      if (token === undefined) return [];
      this.#open(token, baseUrl, (client, signal) => this.#followPlayer(token, client, signal));
      return token;
    });
  }

  #openTournaments(tabs: readonly Interest[]): string[] {
    const views = new Map(tabs.filter((tab) => tab.tournament).map((tab) => [viewOf(tab), tab]));
    for (const view of this.#tournaments.keys())
      if (!views.has(view)) this.#tournaments.delete(view);
    return [...views].map(([view, { tournament: id = "", token, baseUrl }], index) => {
      const read = index < MAX_TOURNAMENT_STREAMS ? streamTournament : pollTournament;
      const key = `${view} ${read === streamTournament}`;
      this.#open(key, baseUrl, async (client, signal) => {
        client.token = token;
        try {
          for await (const tournament of read(client, id, signal))
            this.#tellOfTournament(view, { id, tournament });
        } catch (error) {
          if (!(error instanceof FlipdropError && error.code === "not_found")) throw error;
          this.#tellOfTournament(view, { id, tournament: null });
          this.#setOnline(key, true);
        }
      });
      return key;
    });
  }

  #open(
    key: string,
    baseUrl: string,
    follow: (client: Flipdrop, signal: AbortSignal) => Promise<void>,
  ): void {
    if (this.#streams.has(key)) return;
    const stream = new AbortController();
    const { signal } = stream;
    this.#streams.set(key, stream);
    const onConnection = (isOnline: boolean): void => {
      if (!signal.aborted) this.#setOnline(key, isOnline);
    };
    const client = new Flipdrop(baseUrl, { onConnection });
    // The client gives up if something else answers, such as a hotel's sign-in page. That passes too.
    const keepFollowing = (): void =>
      void follow(client, signal).catch(() => {
        onConnection(false);
        if (!signal.aborted) setTimeout(keepFollowing, RETRY_MS);
      });
    keepFollowing();
  }

  async #followPlayer(token: string, client: Flipdrop, signal: AbortSignal): Promise<void> {
    const tell = (news: News): void => {
      for (const [port, tab] of this.#tabs) if (tab.token === token) port.postMessage(news);
    };
    client.token = token;
    try {
      for await (const _ of client.me.events({ after: "now", signal }))
        tell({ hasPlayerEvent: true });
    } catch (error) {
      if (!(error instanceof FlipdropError && error.status === FORBIDDEN)) throw error;
      tell({ token, refusal: error.code });
      this.#setOnline(token, true);
    }
  }

  #tellOf(game: WatchedGame): void {
    const id = idOf(game);
    const wasRunning = this.#hasRunningClock(id);
    this.#latest.set(id, game);
    for (const [port, { games }] of this.#tabs) if (games.includes(id)) port.postMessage({ game });
    if (wasRunning !== this.#hasRunningClock(id)) this.#adjustStreams();
  }

  #tellOfTournament(view: string, news: TournamentNews): void {
    this.#tournaments.set(view, news);
    for (const [port, tab] of this.#tabs) if (viewOf(tab) === view) port.postMessage(news);
  }

  #hasRunningClock(id: string): boolean {
    const latest = this.#latest.get(id);
    return (
      latest !== undefined && "game" in latest && latest.game.clock !== null && !latest.game.result
    );
  }

  #setOnline(key: string, isOnline: boolean): void {
    if (isOnline) this.#broken.delete(key);
    else this.#broken.add(key);
    for (const port of this.#tabs.keys()) port.postMessage({ isOnline: this.#broken.size === 0 });
  }
}

/** @returns The id of the game that a message is about. */
export function idOf(message: WatchedGame): string {
  return message.type === "missing" ? message.id : message.game.id;
}

/** Each player reads a tournament differently. */
function viewOf({ tournament, token }: Interest): string {
  return `${tournament} ${token}`;
}

/** An entrant's clock can start at any moment, so a dead connection must be noticed soon. */
function streamTournament(
  client: Flipdrop,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<Tournament> {
  return client.tournaments.events(id, { heartbeat: QUICK_HEARTBEAT, signal });
}

async function* pollTournament(
  client: Flipdrop,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<Tournament> {
  while (!signal.aborted) {
    yield await client.tournaments.get(id, { signal });
    await new Promise((done) => setTimeout(done, POLL_MS));
  }
}
