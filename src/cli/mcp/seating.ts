import {
  type Flipdrop,
  FlipdropError,
  type Game,
  type Invitation,
  type Kind,
  type KindDescription,
  readInvitation,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { OpenGame } from "../play/game-loop.ts";
import { isSeated } from "../play/seating.ts";

/** Finds the model's games, and takes seats for it. */
export class Seating {
  /** The player as whom the model acts. */
  readonly player: Flipdrop;
  /** Whether the server is the command's own, which nobody else can reach. */
  readonly isLocal: boolean;
  readonly #kinds: readonly KindDescription[];

  /** @param kinds - The games that the server plays. */
  constructor(player: Flipdrop, kinds: readonly KindDescription[], isLocal: boolean) {
    this.player = player;
    this.#kinds = kinds;
    this.isLocal = isLocal;
  }

  /** @throws UserError if the server does not play that game. */
  describe(kind: Kind): KindDescription {
    const description = this.#kinds.find((known) => known.kind === kind);
    if (!description) throw new UserError(`This server does not play ${kind}.`);
    return description;
  }

  /**
   * @param text - A game's id or link. Only the configured server is asked, whichever a link names.
   * @throws UserError if there is no such game.
   */
  async find(text: string): Promise<OpenGame> {
    const { id, server } = invitationIn(text);
    try {
      return { client: this.player, game: await this.player.getGame(id) };
    } catch (error) {
      if (!(error instanceof FlipdropError && error.code === "not_found")) throw error;
      throw new UserError(
        server === undefined || server === this.player.baseUrl
          ? `There is no game ${id}. Call show_game without a game to list yours.`
          : `That game is on another server. The user must start flipdrop mcp with --server ${server}.`,
      );
    }
  }

  /**
   * Takes the seat that a link invites to, or else a free one. A seat that is held already is kept.
   * @throws UserError or FlipdropError if there is no seat to take.
   */
  async join(text: string, name: string | undefined): Promise<OpenGame> {
    const { code } = invitationIn(text);
    const open = await this.find(text);
    const { client, game } = open;
    if (!isSeated(open)) return { client, game: await client.join(game.id, { code, name }) };
    if (code !== undefined && game.status === "waiting")
      throw new UserError("That is your own invitation. Give the link to your opponent.");
    return open;
  }

  /** @returns Up to `limit` games: the unfinished ones first, and otherwise the newest. */
  async list(limit: number): Promise<Game[]> {
    const games = new Map<string, Game>();
    for (const status of ["playing", "waiting", "finished"] as const) {
      const page = await this.player.listGames({ scope: "mine", status, limit });
      for (const game of page.games) games.set(game.id, game);
    }
    const rank = ({ result }: Game): number => (result ? 1 : 0);
    return [...games.values()]
      .sort((a, b) => rank(a) - rank(b) || b.createdAt.localeCompare(a.createdAt))
      .slice(0, limit);
  }
}

function invitationIn(text: string): Invitation {
  const invitation = readInvitation(text);
  if (!invitation) throw new UserError("Give a game's whole id, of 32 characters, or its link.");
  return invitation;
}
