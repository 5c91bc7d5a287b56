/** A username is shorter than a player's id, so a text is never both. */
export const USERNAME_PATTERN = /^[\w-]{2,20}$/;

/** Who may challenge a player. */
export const CHALLENGERS = ["anyone", "nobody"] as const;

/** What a player can change about themselves. */
export interface Preferences {
  readonly username?: string | undefined;
  readonly challenges?: (typeof CHALLENGERS)[number] | undefined;
}

/** All that is known of a player, apart from their games. */
export interface Account {
  readonly id: string;
  readonly username: string | null;
  readonly challenges: (typeof CHALLENGERS)[number];
  readonly isBanned: boolean;
  readonly isDeleted: boolean;
  /** Rises with each change to it; 0 if there has been none. */
  readonly revision: number;
  readonly tokenIds: readonly string[];
  /** The app that they belong to. An app is a player too, which belongs to itself. */
  readonly appId?: string | undefined;
  /** That app's own id for them. */
  readonly user?: string | undefined;
}

/** One of a player's tokens. The token itself is never stored. */
export interface TokenRecord {
  readonly id: string;
  readonly playerId: string;
  readonly label: string | null;
  /** Null for a token from before this was kept. */
  readonly createdAt: number | null;
}

/** What a ban, and its lifting, add to the feed. The subject is the player's id. */
export interface PlayerEntry {
  readonly type: "player-banned" | "player-unbanned";
  readonly subject: string;
}
