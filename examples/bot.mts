// A starter bot for a Flipdrop tournament, for a project that has `flipdrop` installed.
//
//   npx tsx bot.mts 'TOURNAMENT LINK' 'YOUR NAME'
//
// Write chooseMove. The rest joins the tournament, plays every game and stops at the end.
// If the bot is stopped, run it again in the same folder: its token is kept in a file there.
// If you were given a token, put it in the environment variable TOKEN.
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Flipdrop, FlipdropError, type Game, readInvitation } from "flipdrop/client";

/**
 * @param game - `board.cells[row][column]` is 0, 1 or null, and you are `turn`. `moves` has the moves so far.
 * @returns One of its `legalMoves`.
 */
async function chooseMove({ legalMoves }: Game): Promise<string | undefined> {
  return legalMoves[Math.floor(Math.random() * legalMoves.length)];
}

const [link = "", name] = process.argv.slice(2);
const invitation = readInvitation(link);
if (!invitation?.server || !name) {
  console.error("Give the tournament's whole link and your name, each in quotes.");
  process.exit(1);
}

const tokenFile = `.flipdrop-token-${hash("sha256", `${invitation.server} ${name}`).slice(0, 12)}`;
const saved = existsSync(tokenFile) ? readFileSync(tokenFile, "utf8").trim() : undefined;
const client = new Flipdrop(invitation.server, {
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

const { id, name: title } = await client.tournaments.join(invitation.id, {
  code: invitation.code,
  name,
});
console.log(`Joined ${title}.`);

const over = new AbortController();
const playing = (async (): Promise<void> => {
  for await (const { type, game } of client.me.events({
    after: "now",
    include: "moves",
    signal: over.signal,
  }))
    if (type === "your-turn") play(game).catch(console.error);
})();

let tournament = await client.tournaments.get(id);
while (!tournament.finishedAt) tournament = await client.tournaments.get(id, { wait: 30 });
over.abort();
await playing.catch(() => {});
console.log(`${title} is ${tournament.status}.`);
for (const row of tournament.standings) console.log([row.rank, row.name, row.points].join("\t"));
