// The operator's totals and lists, as tables. Users' words stand last in a row, where their width moves nothing.
import {
  type Flipdrop,
  type Game,
  type Kind,
  type Stats,
  type Status,
  seatName,
  type TournamentSummary,
} from "../../client/index.ts";
import { tableLines } from "../../text-table.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { figure, megabytes, ratingRows } from "../output/wording.ts";
import { asOperator } from "./run.ts";

const BUSIEST_SHOWN = 10;

interface ListFlags extends ServerFlags {
  readonly limit?: number;
  readonly cursor?: string;
}

type Row = readonly (string | number)[];

/** Prints the totals, and the tournaments that keep the bots busy. */
export function showStats(flags: ServerFlags): Promise<void> {
  return asOperator(flags, async (client) => {
    const stats = await client.admin.getStats();
    const total = (name: string, all: number, parts: Record<string, number>): Row => [
      name,
      figure(all),
      Object.entries(parts)
        .map(([part, count]) => `${figure(count)} ${part}`)
        .join(", "),
    ];
    say(
      ...tableLines([
        total("Players", stats.players, {
          "with a username": stats.namedPlayers,
          "active in the last day": stats.activePlayers,
          banned: stats.bannedPlayers,
        }),
        total("Games", stats.games, { waiting: stats.waitingGames, "in play": stats.playingGames }),
        total("Tournaments", stats.tournaments, {
          open: stats.openTournaments,
          running: stats.runningTournaments,
        }),
        ["Database", megabytes(stats.databaseBytes)],
      ]),
    );
    if (stats.unerasedPlayers > 0)
      say(`Deleted players who are still being erased: ${figure(stats.unerasedPlayers)}`);
    await showBusiest(client, stats.busyTournaments.slice(0, BUSIEST_SHOWN));
  });
}

/** Prints one page of players. */
export function listPlayers(
  flags: ListFlags & { readonly name?: string; readonly banned?: boolean },
): Promise<void> {
  const { name, banned, limit, cursor } = flags;
  return asOperator(flags, async ({ admin }) => {
    const { players, next } = await admin.listPlayers({ name, banned, limit, cursor });
    const rows = players.map((player) => [
      player.playerId,
      player.username ?? "-",
      minuteOf(player.createdAt),
      minuteOf(player.lastActiveAt),
      [player.banned && "banned", player.app && `user of app ${player.app}`]
        .filter(Boolean)
        .join(", "),
    ]);
    showPage("players", ["Id", "Username", "Created (UTC)", "Last active", "Notes"], rows, next);
  });
}

/** @param name - A username or an id. */
export function showPlayer(name: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const player = await admin.getPlayer(name);
    say(
      ...tableLines([
        ["Id", player.playerId],
        ["Username", player.username ?? "-"],
        ...(player.app ? [["App", player.app]] : []),
        ["Banned", player.banned ? "yes" : "no"],
        ["Created (UTC)", minuteOf(player.createdAt)],
        ["Last active", minuteOf(player.lastActiveAt)],
        ["Tokens", player.tokens],
        ["Games", figure(player.games)],
        ...ratingRows(player.ratings),
      ]),
    );
  });
}

/** Prints one page of all games, unlisted ones included. */
export function listGames(
  flags: ListFlags & {
    readonly player?: string;
    readonly kind?: Kind;
    readonly status?: Status;
    readonly tag?: string;
  },
): Promise<void> {
  const { player, kind, status, tag, limit, cursor } = flags;
  return asOperator(flags, async (client) => {
    const { games, next } = await client.listGames({
      scope: "all",
      player,
      kind,
      status,
      tag,
      limit,
      cursor,
    });
    const rows = games.map((game) => [
      game.id,
      minuteOf(game.createdAt),
      game.kind,
      game.status,
      game.ply,
      game.visibility,
      `${seatOf(game, 0)} vs ${seatOf(game, 1)}`,
    ]);
    showPage(
      "games",
      ["Id", "Created (UTC)", "Game", "Status", "Moves", "Visibility", "Players"],
      rows,
      next,
    );
  });
}

/** Prints one page of all tournaments, unlisted ones included. */
export function listTournaments(
  flags: ListFlags & { readonly status?: TournamentSummary["status"] },
): Promise<void> {
  const { status, limit, cursor } = flags;
  return asOperator(flags, async (client) => {
    const { tournaments, next } = await client.tournaments.list({
      scope: "all",
      status,
      limit,
      cursor,
    });
    const rows = tournaments.map((each) => [
      each.id,
      minuteOf(each.createdAt),
      each.status,
      each.entrantCount,
      each.organiser,
      each.name,
    ]);
    showPage(
      "tournaments",
      ["Id", "Created (UTC)", "Status", "Entrants", "Organiser", "Name"],
      rows,
      next,
    );
  });
}

async function showBusiest(client: Flipdrop, busiest: Stats["busyTournaments"]): Promise<void> {
  if (busiest.length === 0) return;
  const ids = busiest.map(({ id }) => id);
  const { tournaments } = await client.tournaments.list({ scope: "all", ids });
  const rows = busiest.map(({ id, botsOnTurn }) => {
    const { organiser = "-", name = "-" } = tournaments.find((each) => each.id === id) ?? {};
    return [id, botsOnTurn, organiser, name];
  });
  say(
    "",
    "The server's bots are thinking in these tournaments:",
    ...tableLines([["Id", "Bots on turn", "Organiser", "Name"], ...rows]),
    "To stop one: flipdrop admin cancel-tournament ID",
  );
}

function showPage(what: string, heads: Row, rows: readonly Row[], next: string | null): void {
  say(...(rows.length === 0 ? [`No ${what} were found.`] : tableLines([heads, ...rows])));
  // A cursor may begin with a dash.
  if (next !== null) say(`There are more. Add --cursor=${next}`);
}

/** A player without a username goes by their id, which is what the other commands take. */
function seatOf(game: Game, seat: 0 | 1): string {
  const { player, username } = game.players[seat];
  const name = seatName(game, seat);
  return player && !username ? `${name} (${player})` : name;
}

function minuteOf(time: string | null): string {
  return time?.slice(0, "YYYY-MM-DD HH:MM".length).replace("T", " ") ?? "-";
}
