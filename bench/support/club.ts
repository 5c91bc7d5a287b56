// Fills a running server, through its API, with what a busy club would have.
import { Flipdrop } from "../../src/client/index.ts";
import { pick } from "../../src/engine/random.ts";
import { OPERATOR_TOKEN } from "./costly-case.ts";
import { send, sideBySide } from "./http.ts";
import { randomGame } from "./random-games.ts";

const KIND = "connect-four";
const MEMBERS = 64;
const GAMES_EACH = 20;
const ENTRANTS = 16;
const APP_GAMES = 20;

/** What can be read on the server. */
export interface Club {
  readonly members: readonly { username: string; token: string; playerId: string }[];
  /** Rated, public and finished. */
  readonly games: readonly { id: string; moves: readonly string[] }[];
  /** A round robin in its first round. */
  readonly tournamentId: string;
  readonly app: { readonly id: string; readonly key: string };
}

/** @param url - A server with `OPERATOR_TOKEN`, and with its rate limits raised. */
export async function foundClub(url: string): Promise<Club> {
  const post = <Reply>(path: string, token: string, body: object = {}): Promise<Reply> =>
    send("POST", `${url}/v1/${path}`, { token, body });
  const members = await sideBySide(MEMBERS, async (index) => {
    const member = new Flipdrop(url);
    await member.ensureToken();
    const { playerId } = await member.me.setUsername(`member${index}`);
    await member.importFile("f5d6c3d3c4");
    return { username: `member${index}`, token: member.token ?? "", playerId };
  });

  const games: Club["games"][number][] = [];
  const players = [{}, { control: "open" }];
  const newGame = { kind: KIND, rated: true, visibility: "public", players };
  const playAs = async (host: Club["members"][number]): Promise<void> => {
    const guest = pick(
      members.filter((other) => other !== host),
      Math.random,
    );
    const { id } = await post<{ id: string }>("games", host.token, newGame);
    const joined = await post<{ you: { seats: [number] } }>(`games/${id}/join`, guest.token);
    const moves = randomGame(KIND, {}, Math.random);
    for (const [ply, move] of moves.entries()) {
      const mover = ply % 2 === joined.you.seats[0] ? guest : host;
      await post(`games/${id}/moves`, mover.token, { move });
    }
    games.push({ id, moves });
  };
  for (let round = 0; round < GAMES_EACH; round++) await Promise.all(members.map(playAs));

  const organiser = members[0]?.token ?? "";
  const { id: tournamentId } = await post<{ id: string }>("tournaments", organiser, {
    name: "Cup",
    kind: KIND,
    format: "round-robin",
    entry: "open",
    visibility: "public",
    clock: { perMove: 86_400 },
  });
  for (const { token } of members.slice(0, ENTRANTS))
    await post(`tournaments/${tournamentId}/join`, token);
  await post(`tournaments/${tournamentId}/start`, organiser);

  const app = await post<Club["app"]>("admin/apps", OPERATOR_TOKEN, { name: "Chat" });
  await sideBySide(APP_GAMES, (index) =>
    post("games", app.key, { kind: KIND, players: [{ user: "host" }, { user: `guest${index}` }] }),
  );
  return { members, games, tournamentId, app };
}
