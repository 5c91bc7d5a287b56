// What the `Game` and `Listing` rows say about a game, derived from the game alone.

import { SEATS } from "../../engine/board.ts";
import { labelAuthorsOf, nameAuthorsOf } from "../../engine/game/authors.ts";
import { awaits, type Game, STATUSES, statusOf } from "../../engine/game/game.ts";
import { topicWithDetail } from "../platform/change-notifier.ts";
import type { GameChange } from "./game-change.ts";

/** The audience of the public list. No player id is this short. */
export const PUBLIC_AUDIENCE = "public";

/** The audience of the operator's list, which has every game. */
export const ALL_AUDIENCE = "all";

/** A status, with the waiting games that anybody may join set apart as `open`. */
export const STAGES = ["open", ...STATUSES] as const;
export type Stage = (typeof STAGES)[number];

/** The stages of a game that still has a free seat. */
export const WAITING_STAGES: readonly Stage[] = ["open", "waiting"];

/** @returns Its stage in the lists. */
export function stageOf(game: Game): Stage {
  const status = statusOf(game);
  const isOpen =
    status === "waiting" &&
    game.players.some(({ control, playerId }) => control === "open" && playerId === undefined);
  return isOpen ? "open" : status;
}

/** @returns The audience of the public games in which the player sits. */
export function publicAudienceOf(playerId: string): string {
  return `public ${playerId}`;
}

/** @returns The audience whose waiting games are those that the player is asked to join. */
export function askedAudience(playerId: string): string {
  return `asked ${playerId}`;
}

/** @returns The audience of the rematches and transcripts that have taken over words of the player's, but are not their games. */
export function quotedAudience(playerId: string): string {
  return `quoted ${playerId}`;
}

/** @returns The audience of the rated games that the player has asked the server's bots for. */
export function ratedBotsAudience(playerId: string): string {
  return `rated-bots ${playerId}`;
}

/** @returns The audiences that together have every game which names or quotes the player. */
export function namingAudiencesOf(playerId: string): string[] {
  return [playerId, askedAudience(playerId), quotedAudience(playerId)];
}

/** @returns Every audience that belongs to the player. */
export function audiencesOf(playerId: string): string[] {
  const others = [publicAudienceOf, askedAudience, quotedAudience, ratedBotsAudience];
  return [playerId, ...others.map((audienceOf) => audienceOf(playerId))];
}

/** @returns The player who has joined the game, if it is a single rated one against a bot. */
export function playerAgainstBot({ setup, players }: Game): string | undefined {
  if (!setup.rated || setup.tournament || !players.some(({ control }) => control === "bot"))
    return undefined;
  return players.find(({ control, joined }) => joined && control !== "bot")?.playerId;
}

/** @returns The players whom the game's creator has challenged, and who have not answered. */
export function challengedPlayers({ setup, players, result }: Game): string[] {
  if (result || setup.rematchOf !== undefined) return [];
  return players.flatMap(
    ({ playerId, joined }) => (!joined && playerId !== setup.creator && playerId) || [],
  );
}

/**
 * A reserved seat is only a challenge until its player joins: nobody can put a game in another's list.
 * @returns The lists that it is in, with its stage in each.
 */
export function listingsOf(game: Game): Map<string, Stage> {
  const { setup, players } = game;
  const stage = stageOf(game);
  const listings = new Map([[setup.creator, stage]]).set(ALL_AUDIENCE, stage);
  if (setup.visibility === "public") listings.set(PUBLIC_AUDIENCE, stage);
  if (setup.app) listings.set(setup.app, stage);
  const againstBot = playerAgainstBot(game);
  if (againstBot) listings.set(ratedBotsAudience(againstBot), stage);
  for (const seat of SEATS) {
    const { playerId, joined } = players[seat];
    if (playerId === undefined) continue;
    if (joined) listings.set(playerId, stage);
    if (joined && setup.visibility === "public" && !setup.imported)
      listings.set(publicAudienceOf(playerId), stage);
    const wasReserved = !setup.players[seat].joined && setup.players[seat].playerId === playerId;
    if (wasReserved) listings.set(askedAudience(playerId), joined ? "finished" : stage);
  }
  for (const author of quotedAuthorsOf(game))
    if (!listings.has(author)) listings.set(quotedAudience(author), stage);
  return listings;
}

function quotedAuthorsOf(game: Game): string[] {
  const { rematchOf, imported, tournament } = game.setup;
  if (rematchOf === undefined && !(imported && tournament)) return [];
  const named = SEATS.filter((seat) => game.players[seat].name !== undefined);
  // A name that a joiner has replaced is still in the log.
  const ofSetup = game.setup.players.flatMap(({ name, namedBy }) => (name && namedBy) || []);
  const ofNames = [...named.flatMap((seat) => nameAuthorsOf(game, seat)), ...ofSetup];
  return game.setup.tag === undefined ? ofNames : [...ofNames, ...labelAuthorsOf(game)];
}

/** @returns The players that it waits for: none, one or two. */
export function awaitedPlayers(game: Game): string[] {
  const awaited: string[] = [];
  for (const seat of SEATS) {
    const { playerId } = game.players[seat];
    if (playerId !== undefined && awaits(game, seat)) awaited.push(playerId);
  }
  return awaited;
}

/**
 * @returns What to notify once a change is stored: the game's id, and those of the players it now awaits.
 */
export function topicsOf({ id, after }: GameChange): string[] {
  return after
    ? [id, ...awaitedPlayers(after).map((playerId) => topicWithDetail(playerId, id))]
    : [id];
}
