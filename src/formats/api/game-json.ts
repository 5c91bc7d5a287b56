import { type Board, type BySeat, cellAt, rowsOf, type Seat } from "../../engine/board.ts";
import {
  expiryOf,
  type Game,
  isParticipant,
  seatsOf,
  statusOf,
  turnOf,
} from "../../engine/game/game.ts";
import { spellLegalMoves } from "../../engine/opening.ts";
import { nameOf } from "../../engine/players.ts";
import { drawAscii } from "../ascii.ts";
import { drawEmoji } from "../emoji.ts";
import { isoTime } from "../files/dates.ts";
import type { GameJson } from "./game-schema.ts";

/** What a game did to one side's rating. */
export interface RatingChange {
  /** Before the game. */
  readonly rating: number;
  readonly change: number;
}

/** What a reader can ask to have with a game. */
export const INCLUSIONS = ["moves", "ascii", "emoji"] as const;
export type Inclusion = (typeof INCLUSIONS)[number];

/** What a reply shows besides the game itself. */
interface Circumstances {
  /** When the mover's time runs out, in milliseconds since 1970. */
  readonly deadline: number | null;
  readonly ratingChanges: BySeat<RatingChange | undefined> | undefined;
  /** The player who asks, if any, to be told their seats. */
  readonly playerId: string | undefined;
  readonly include: Inclusion | undefined;
  /** For the key of the game's app: its own id for each player. */
  readonly users?: BySeat<string | undefined> | undefined;
}

/** @returns The game as the API shows it. It holds no secret. */
export function gameJson(
  game: Game,
  { deadline, ratingChanges, playerId, include, users }: Circumstances,
): GameJson {
  const { setup, rules, position } = game;
  const turn = turnOf(game);
  const due = deadline === null ? null : isoTime(deadline);
  const expiry = expiryOf(game);
  return {
    id: game.id,
    kind: setup.kind,
    rules: rules.settings,
    status: statusOf(game),
    version: game.version,
    ply: game.line.length,
    turn,
    players: [
      playerJson(game, 0, ratingChanges?.[0], users?.[0]),
      playerJson(game, 1, ratingChanges?.[1], users?.[1]),
    ],
    board: boardJson(position.board),
    legalMoves: turn === null ? [] : spellLegalMoves(rules, position),
    moves:
      include === "moves" ? game.line.map(({ move }) => rules.notation.spell(move)) : undefined,
    ascii: include === "ascii" ? drawAscii(game) : undefined,
    emoji: include === "emoji" ? drawEmoji(game) : undefined,
    score: rules.score?.(position),
    lastMove: lastMoveJson(game),
    clock: clockJson(game, due),
    rated: setup.rated === true,
    forfeitAt: setup.clock ? undefined : (due ?? undefined),
    expiresAt: expiry === null ? undefined : isoTime(expiry),
    offer: game.offer,
    result: game.result,
    ruling: game.ruling,
    abortedBy: game.abortedBy,
    visibility: setup.visibility,
    tag: setup.tag,
    // A pool's name is all that it takes to read its table.
    pool:
      setup.pool && (users || (playerId && isParticipant(game, playerId))) ? setup.pool : undefined,
    metadata: users && setup.metadata,
    createdAt: isoTime(game.createdAt),
    updatedAt: isoTime(game.updatedAt),
    finishedAt: game.finishedAt === null ? null : isoTime(game.finishedAt),
    tournament: setup.tournament && { id: setup.tournament.id, round: setup.tournament.round },
    sought: setup.sought,
    rematchId: game.rematchId ?? undefined,
    rematchOf: setup.rematchOf,
    imported: setup.imported,
    you: playerId === undefined ? undefined : { seats: seatsOf(game, playerId) },
  };
}

/** @returns The board as the API shows it. */
export function boardJson(board: Board): GameJson["board"] {
  return { width: board.width, height: board.height, cells: rowsOf(board) };
}

function playerJson(
  game: Game,
  seat: Seat,
  rated: RatingChange | undefined,
  user: string | undefined,
): GameJson["players"][Seat] {
  const player = game.players[seat];
  const { username, color, control, level, playerId, joined, isReserved } = player;
  const name = nameOf(player, seat);
  return {
    seat,
    name,
    username,
    color,
    control,
    level,
    player: playerId,
    user,
    joined,
    reserved: isReserved || (!joined && playerId !== undefined) || undefined,
    rating: rated?.rating,
    ratingChange: rated?.change,
  };
}

function lastMoveJson({ line, marks, rules, position }: Game): GameJson["lastMove"] {
  const last = line.at(-1);
  if (!last || !marks) return null;
  const { width } = position.board;
  return {
    seat: last.seat,
    move: rules.notation.spell(last.move),
    cell: marks.placed === null ? null : cellAt(marks.placed, width),
    flipped: marks.flipped?.map((index) => cellAt(index, width)),
    announcements: last.happenings?.map(({ announcement }) => announcement) ?? [],
  };
}

function clockJson(game: Game, deadline: string | null): GameJson["clock"] {
  if (!game.clock || !game.setup.clock) return null;
  const { settings, remainingMs, started } = game.clock;
  return "perMove" in settings
    ? { perMove: settings.perMove, remainingMs, started, deadline }
    : { initial: settings.initial, increment: settings.increment, remainingMs, started, deadline };
}
