// What the tools that play do. Whether something is allowed is for the server to say.
import { type Flipdrop, FlipdropError, type Game } from "../../client/index.ts";
import { DEFAULT_BOT_LEVEL } from "../../engine/players.ts";
import { UserError } from "../../user-error.ts";
import { parseFischerClock } from "../options/clock-options.ts";
import { loopbackHint } from "../output/wording.ts";
import type { OpenGame } from "../play/game-loop.ts";
import { joinCommand } from "../play/invitation.ts";
import type { GameOptions } from "../play/options.ts";
import { requestFor } from "../play/request.ts";
import { isSeated } from "../play/seating.ts";
import { fullText, OFFER_WORDS, offerToAnswer, summaryLine, updateText } from "./game-text.ts";
import type { JoinGameInput, MoveInput, NewGameInput, ShowGameInput } from "./inputs.ts";
import type { Seating } from "./seating.ts";

/** The tag of the games that a model starts. */
const MODEL_TAG = "mcp";
/** How long a reply waits for the opponent's answer. A bot needs up to 2 s. */
const ANSWER_WAIT_SECONDS = 10;
const MAX_GAMES_LISTED = 15;
const TURN_ADVICE: Partial<Record<FlipdropError["code"], string>> = {
  not_your_turn: "It is your opponent's turn. Call show_game with wait.",
  game_not_started: "A seat is still empty. Call show_game with wait.",
  game_over: "The game is over. Call show_game to see how it ended.",
};

/** Starts a game, and waits for a bot's first move. */
export async function newGame(
  seating: Seating,
  input: NewGameInput,
  signal: AbortSignal,
): Promise<string> {
  const { kind, opponent: _opponent, level: _level, clock, ...given } = input;
  const options = {
    ...given,
    ...opponentOptions(input, seating),
    clock: clock === undefined ? undefined : parseFischerClock(clock, "minutes"),
  };
  const client = seating.player;
  const request = { ...requestFor(seating.describe(kind), options), tag: MODEL_TAG };
  const created = await client.createGame(request, { signal });
  const text = await show(seating, await withAnswer({ client, game: created }, signal));
  return [
    text,
    ...created.invites.flatMap(({ code }) => inviteLines(client, created.id, code)),
  ].join("\n");
}

/** Takes a seat in another player's game. */
export async function joinGame(
  seating: Seating,
  { game, name }: JoinGameInput,
  signal: AbortSignal,
): Promise<string> {
  return show(seating, await withAnswer(await seating.join(game, name), signal));
}

/** Makes a move, or makes or answers an offer, and waits a little for the opponent. */
export async function move(
  seating: Seating,
  input: MoveInput,
  signal: AbortSignal,
): Promise<string> {
  const before = await seating.find(input.game);
  const word = String(input.move).trim().toLowerCase();
  const game = await act(before, word).catch(explainTurn);
  const after = await withAnswer({ ...before, game }, signal);
  const text = await updateText(after, Math.min(before.game.ply, game.ply));
  return [...offerOutcome(word, before.game, after.game), text].join("\n");
}

/** Shows one game, after any wait for the model's turn, or else lists the games. */
export async function showGame(
  seating: Seating,
  { game: text, wait }: ShowGameInput,
  signal: AbortSignal,
): Promise<string> {
  if (text === undefined) {
    const games = await seating.list(MAX_GAMES_LISTED);
    return games.map(summaryLine).join("\n") || "You have no games yet.";
  }
  const open = await seating.find(text);
  const { client, game } = open;
  if (!wait || game.result) return show(seating, open);
  // A spectator's turn never comes, so they wait for any change.
  const after = isSeated(open) ? undefined : game.version;
  return show(seating, { client, game: await client.getGame(game.id, { wait, after, signal }) });
}

/** Resigns a game, or calls it off if it has not begun. */
export async function resign(seating: Seating, input: { game: string }): Promise<string> {
  const { client, game } = await seating.find(input.game);
  const ending = game.status === "waiting" ? client.abort(game.id) : client.resign(game.id);
  const ended = await ending.catch(explainTurn);
  return updateText({ client, game: ended }, ended.ply);
}

function show(seating: Seating, open: OpenGame): Promise<string> {
  return fullText(open, seating.describe(open.game.kind));
}

function opponentOptions({ opponent = "bot", level }: NewGameInput, seating: Seating): GameOptions {
  if (opponent === "bot") return { bot: level ?? DEFAULT_BOT_LEVEL };
  if (level !== undefined) throw new UserError("Only a bot has a level.");
  if (opponent === "self") return {};
  if (opponent !== "invite" && !opponent.startsWith("@"))
    throw new UserError("The opponent must be bot, self, invite or @username.");
  if (seating.isLocal)
    throw new UserError(
      "Nobody else can reach this server. The user must run flipdrop serve, and start flipdrop mcp with --server URL. Or choose the opponent self, and make the user's moves for them.",
    );
  return opponent === "invite" ? { invite: true } : { challenge: opponent };
}

function inviteLines(client: Flipdrop, id: string, code: string): string[] {
  return [
    `Give your opponent this link: ${client.gameLink(id, code)}`,
    `or this command: ${joinCommand({ server: client.baseUrl, id, code })}`,
    ...loopbackHint(client.baseUrl),
  ];
}

async function act({ client, game }: OpenGame, word: string): Promise<Game> {
  const { id, version } = game;
  const offer = offerToAnswer(game);
  if (word === "decline") {
    if (!offer) throw new UserError("There is no offer to decline.");
    return client[offer.type](id, "decline", { version });
  }
  for (const type of ["draw", "takeback"] as const) {
    if (word === OFFER_WORDS[type])
      return client[type](id, offer?.type === type ? "accept" : "offer", { version });
  }
  return client.move(id, { move: word, version });
}

/** A board alone does not show how an offer was answered. */
function offerOutcome(word: string, before: Game, after: Game): string[] {
  if (after.ply < before.ply) return [`Taken back to ply ${after.ply}.`];
  const isOffer = word === OFFER_WORDS.draw || word === OFFER_WORDS.takeback;
  return isOffer && !after.offer && !after.result ? ["The offer was not accepted."] : [];
}

/** The server's advice for these names routes, which are not among the tools. */
function explainTurn(error: unknown): never {
  const advice = error instanceof FlipdropError ? TURN_ADVICE[error.code] : undefined;
  throw advice ? new UserError(advice) : error;
}

/** What was done stands even if the wait fails, and an error would have the model do it again. */
async function withAnswer(open: OpenGame, signal: AbortSignal): Promise<OpenGame> {
  const { client, game } = open;
  if (game.turn === null || game.you?.seats.includes(game.turn)) return open;
  const answered = client.getGame(game.id, { wait: ANSWER_WAIT_SECONDS, signal });
  return { client, game: await answered.catch(() => game) };
}
