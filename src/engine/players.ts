import type { BySeat, Seat } from "./board.ts";
import { opponentOf } from "./board.ts";
import { isColorName, lookAlike } from "./color.ts";
import type { GameKind } from "./game-kind.ts";
import { invalidField, type OrRefusal, Refusal } from "./refusal.ts";

export const CONTROLS = ["local", "invite", "open", "bot"] as const;
type Control = (typeof CONTROLS)[number];

export const DEFAULT_BOT_LEVEL = 5;

/** The person or bot that holds a seat, or will once it is joined. */
export interface SeatHolder {
  /** Absent until somebody chooses one; see `nameOf`. */
  readonly name?: string | undefined;
  /** Who chose the name, if it was given on joining or in an earlier game. See `authors.ts`. */
  readonly namedBy?: string | undefined;
  readonly color: string;
  readonly control: Control;
  readonly level?: number | undefined;
  /** Who holds the seat or, until it is joined, whom it is reserved for. */
  readonly playerId?: string | undefined;
  readonly joined: boolean;
  readonly inviteHash?: string | undefined;
  /** Never stored. The server adds the player's present one to a game that it is about to show. */
  readonly username?: string | undefined;
  /** Never stored. The server sets it where it withholds whom the seat is reserved for. */
  readonly isReserved?: boolean | undefined;
}

/** A seat as the game's creator asks for it. Names and colours have passed `label` and `color`. */
export interface SeatRequest {
  readonly name?: string | undefined;
  readonly color?: string | undefined;
  readonly control?: Control | undefined;
  readonly level?: number | undefined;
  /** Reserves an open seat. */
  readonly player?: string | undefined;
  /** Seats that player at once, as an app may do with its users. */
  readonly isSeated?: boolean | undefined;
  readonly inviteHash?: string | undefined;
}

/** Returns the name of a bot that has been given none. */
export function botName(level: number = DEFAULT_BOT_LEVEL): string {
  return `Bot level ${level}`;
}

/** Returns a seat holder's chosen name, or else one made from the bot's level or the colour. */
export function nameOf(player: SeatHolder, seat: Seat): string {
  if (player.name !== undefined) return player.name;
  if (player.control === "bot") return botName(player.level);
  if (!isColorName(player.color)) return `Player ${seat + 1}`;
  return capitalised(player.color);
}

/** Returns a word, such as a colour, as it begins a name or a heading. */
export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * Fills in the defaults of both seats and checks that they go together.
 * @param creator - The player who takes every `local` seat.
 * @param isRecord - The game has been played already, so its colours stand however alike they are.
 * @returns Both players, or an `invalid_field` refusal.
 */
export function seatPlayers(
  kind: GameKind,
  requests: BySeat<SeatRequest>,
  creator: string,
  isRecord: boolean,
): OrRefusal<BySeat<SeatHolder>> {
  const firstColor = requests[0].color ?? defaultColor(kind, 0, requests[1].color);
  const secondColor = requests[1].color ?? defaultColor(kind, 1, firstColor);
  // The usual pair is known to differ, and comparing colours would slow every creation.
  const isUsualPair = firstColor === kind.colors[0] && secondColor === kind.colors[1];
  const fault =
    checkColor(kind, 0, firstColor, null, "players.0.color") ??
    checkColor(
      kind,
      1,
      secondColor,
      isRecord || isUsualPair ? null : firstColor,
      "players.1.color",
    );
  if (fault) return fault;

  const first = seatPlayer(requests[0], 0, firstColor, creator);
  if (first instanceof Refusal) return first;
  const second = seatPlayer(requests[1], 1, secondColor, creator);
  if (second instanceof Refusal) return second;
  if (first.playerId && first.playerId === second.playerId && !(first.joined && second.joined)) {
    const path = `players.${first.joined ? 1 : 0}.player`;
    return invalidField(path, "That player has the other seat. To play both, make both local.");
  }
  return [first, second];
}

/**
 * Returns a refusal if the seat cannot have that colour, else null.
 * @param opponentColor - The other seat's colour, if it is settled.
 * @param path - The field to blame.
 */
export function checkColor(
  kind: GameKind,
  seat: Seat,
  wanted: string,
  opponentColor: string | null,
  path: string,
): Refusal | null {
  if (!kind.playersPickColors && wanted !== kind.colors[seat]) {
    return invalidField(path, `In ${kind.title}, seat ${seat} is always ${kind.colors[seat]}.`);
  }
  if (opponentColor !== null && lookAlike(wanted, opponentColor)) {
    return invalidField(
      path,
      `That is too like the other seat's colour, ${opponentColor}. Pick another colour.`,
    );
  }
  return null;
}

function defaultColor(kind: GameKind, seat: Seat, taken: string | undefined): string {
  const usual = kind.colors[seat];
  const isTaken = kind.playersPickColors && taken !== undefined && lookAlike(usual, taken);
  return isTaken ? kind.colors[opponentOf(seat)] : usual;
}

function seatPlayer(
  { name, control = "local", level, player, isSeated = false, inviteHash }: SeatRequest,
  seat: Seat,
  color: string,
  creator: string,
): OrRefusal<SeatHolder> {
  if (level !== undefined && control !== "bot") {
    return invalidField(`players.${seat}.level`, 'Only a bot has a level. Add "control": "bot".');
  }
  if (player !== undefined && control !== "open") {
    return invalidField(
      `players.${seat}.player`,
      'Only an open seat can be reserved. Add "control": "open".',
    );
  }
  switch (control) {
    case "local":
      return { name, color, control, playerId: creator, joined: true };
    case "bot":
      return { name, color, control, level: level ?? DEFAULT_BOT_LEVEL, joined: true };
    case "invite":
      return { name, color, control, inviteHash, joined: false };
    case "open":
      return { name, color, control, playerId: player, joined: isSeated };
  }
}
