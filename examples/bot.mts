// A starter bot for a Flipdrop tournament or ladder, for a project that has `flipdrop` installed.
//
//   npx tsx bot.mts 'LINK' 'YOUR NAME'
//
// Write chooseMove. With a tournament's link, the rest joins it, plays every game and stops at the end.
// With a pool's link, it seeks one game after another until you stop it.
// If the bot is stopped, run it again in the same folder: its token is kept in a file there.
// If you were given a token, put it in the environment variable TOKEN.
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import {
  Flipdrop,
  FlipdropError,
  type Game,
  type Invitation,
  type NewSeek,
  type PoolLink,
  readInvitation,
  readPoolLink,
} from "flipdrop/client";

/**
 * @param game - `board.cells[row][column]` is 0, 1 or null, and you are `turn`. `moves` has the moves so far.
 * @returns One of its `legalMoves`.
 */
async function chooseMove({ legalMoves }: Game): Promise<string | undefined> {
  return legalMoves[Math.floor(Math.random() * legalMoves.length)];
}

const [link = "", name = ""] = process.argv.slice(2);
const place = readPoolLink(link) ?? readInvitation(link);
if (!place?.server || !name) {
  console.error("Give the whole link of a tournament or a pool, and your name, each in quotes.");
  process.exit(1);
}

const tokenFile = `.flipdrop-token-${hash("sha256", `${place.server} ${name}`).slice(0, 12)}`;
const saved = existsSync(tokenFile) ? readFileSync(tokenFile, "utf8").trim() : undefined;
const client = new Flipdrop(place.server, {
  token: process.env.TOKEN ?? saved,
  retryForMs: Infinity,
});
if (!client.token) writeFileSync(tokenFile, await client.ensureToken(), { mode: 0o600 });

function unlessMovedOn(error: unknown): void {
  if (!(error instanceof FlipdropError && error.status === 409)) throw error;
}

async function play(game: Game): Promise<void> {
  const { id, version, legalMoves } = game;
  try {
    await client.move(id, { move: await chooseMove(game), version }).catch(unlessMovedOn);
  } catch (error) {
    // To do nothing would lose on time, so any legal move is better.
    console.error(`Game ${id}, move ${game.ply + 1}: ${error}`);
    await client.move(id, { move: legalMoves[0], version }).catch(unlessMovedOn);
  }
}

async function playTournament({ id, code }: Invitation): Promise<void> {
  const { name: title } = await client.tournaments.join(id, { code, name });
  console.log(`Joined ${title}.`);
  let tournament = await client.tournaments.get(id);
  while (!tournament.finishedAt) tournament = await client.tournaments.get(id, { wait: 30 });
  console.log(`${title} is ${tournament.status}.`);
  for (const row of tournament.standings) console.log([row.rank, row.name, row.points].join("\t"));
}

async function playLadder({ pool, kind, clock }: PoolLink): Promise<void> {
  // The table shows usernames, which have 2 to 20 letters, digits, _ or -.
  if (!(await client.me.get()).username)
    await client.me.setUsername(name.replace(/[^\w-]+/g, "-").slice(0, 20));
  const seek = { kind, clock, pool, rated: true, name } as NewSeek;
  console.log(`Seeking games in ${pool}.`);
  const { games } = await client.listGames({ scope: "mine", status: "playing" });
  const leftOver = games.filter(({ sought }) => sought);
  for (;;) {
    let game = leftOver.pop() ?? (await client.seeks.find(seek));
    while (!game.result) game = await client.getGame(game.id, { after: game.version, wait: 30 });
    const [seat, { winner }] = [game.you?.seats[0], game.result];
    const outcome = winner === null ? "No winner" : winner === seat ? "Won" : "Lost";
    console.log(`${outcome} against ${game.players[seat ? 0 : 1].name}.`);
  }
}

const over = new AbortController();
const playing = (async (): Promise<void> => {
  for await (const { type, game } of client.me.events({
    after: "now",
    include: "moves",
    signal: over.signal,
  }))
    if (type === "your-turn") play(game).catch(console.error);
})();

await ("pool" in place ? playLadder(place) : playTournament(place));
over.abort();
await playing.catch(() => {});
