// This tab's side of the hub.
import { signal } from "@preact/signals";
import type { Game, Problem, WatchedGame } from "flipdrop/client";
import { client, reportStream } from "../connection.ts";
import { type Interest, idOf, type News, type TournamentNews } from "./hub.ts";
import { HubLink } from "./hub-link.ts";

/** An action's event normally comes before its reply. One that is this much later is asked for. */
const EVENT_OVERDUE_MS = 1000;
/** Lists are read again at each revision, and a stream begins with an event for every game that is due. */
const REVISION_PAUSE_MS = 250;

type Listener = (latest: WatchedGame) => void;

/** The player whose own stream is followed. */
interface FollowedPlayer {
  readonly token: string;
  readonly onRefusal: (token: string, code: Problem["code"]) => void;
}

/** The one tournament that a tab shows. */
interface WatchedTournament {
  readonly id: string;
  readonly listener: (news: TournamentNews) => void;
}

/** Rises when something has happened in any of this browser's games. */
export const playerRevision = signal(0);

const listeners = new Map<Listener, string>();
const latest = new Map<string, WatchedGame>();
let isPausing = false;
let isRevisionOwed = false;
let player: FollowedPlayer | undefined;
let watched: WatchedTournament | undefined;
const hub = new HubLink(receive, postInterest);

addEventListener("pageshow", postInterest);
addEventListener("pagehide", () => post({ games: [] }));
document.addEventListener("visibilitychange", postInterest);

/**
 * @param listener - Is given the game's latest event, soon and after every change. It may miss some, or get one twice.
 * @returns The function that stops it.
 */
export function watchGame(id: string, listener: Listener): () => void {
  listeners.set(listener, id);
  postInterest();
  const known = latest.get(id);
  if (known) listener(known);
  return () => {
    listeners.delete(listener);
    if (![...listeners.values()].includes(id)) latest.delete(id);
    postInterest();
  };
}

/**
 * Follows one tournament in place of any other, while the tab is in sight.
 * @param listener - Is given the tournament, soon and after every change. It may get a version twice.
 * @returns The function that stops it.
 */
export function watchTournament(id: string, listener: WatchedTournament["listener"]): () => void {
  const own = { id, listener };
  watched = own;
  postInterest();
  return () => {
    if (watched === own) watched = undefined;
    postInterest();
  };
}

/** Follows one player's stream in place of any other, which raises `playerRevision`. */
export function followPlayer(next: FollowedPlayer | undefined): void {
  player = next;
  postInterest();
}

/** Makes sure that the outcome of an action is shown, even if the stream has died in silence. */
export function expectEvent({ id, version }: Game): void {
  setTimeout(async () => {
    const known = latest.get(id);
    if (!known || known.type === "missing" || known.version >= version) return;
    const event = (await client.listEvents(id, { after: version - 1 }).catch(() => [])).at(-1);
    if (event) receive({ game: event });
  }, EVENT_OVERDUE_MS);
}

function receive(news: News): void {
  if ("isOnline" in news) reportStream(news.isOnline);
  else if ("refusal" in news) player?.onRefusal(news.token, news.refusal);
  else if ("hasPlayerEvent" in news) raisePlayerRevision();
  else if ("game" in news) tellListeners(news);
  else if (news.id === watched?.id) watched.listener(news);
}

/** Raises it at once after a quiet spell, and otherwise once for all that has come in a pause. */
function raisePlayerRevision(): void {
  isRevisionOwed = isPausing;
  if (isPausing) return;
  playerRevision.value++;
  isPausing = true;
  setTimeout(() => {
    isPausing = false;
    if (isRevisionOwed) raisePlayerRevision();
  }, REVISION_PAUSE_MS);
}

function tellListeners(news: { game: WatchedGame }): void {
  for (const [listener, id] of listeners) {
    if (id !== idOf(news.game)) continue;
    latest.set(id, news.game);
    listener(news.game);
  }
}

/** Browsers without shared workers are those of phones, which show one tab at a time. The others let go. */
function postInterest(): void {
  const tournament = document.hidden ? undefined : watched?.id;
  const interest = { games: [...listeners.values()], tournament, token: player?.token };
  post(!hub.isShared && document.hidden ? { games: [] } : interest);
}

function post(interest: Omit<Interest, "baseUrl">): void {
  hub.post({ baseUrl: client.baseUrl, ...interest });
}
