// Starts a new game, asking for what the flags leave open.
import {
  type CreatedGame,
  type Flipdrop,
  FlipdropError,
  type KindDescription,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { GameOptions } from "./options.ts";
import { ask, choose, findChoice } from "./questions.ts";
import { requestFor, seatsFor, toFlagError } from "./request.ts";
import { normalizeInput, type Screen } from "./screen.ts";

const USUAL_BOT_LEVEL = 5;

/** A question whose answer stands in for a flag. */
interface Question {
  readonly flag: "name" | "color" | "opponent" | "opponentColor" | "bot";
  /** The field of the request that it fills, as a refusal names it. */
  readonly path: string;
  readonly text: string;
  readonly usual: string;
  /** Why the last answer was refused. */
  readonly fault?: string;
}

/** What is needed to set a game up. */
export interface NewGameContext {
  readonly client: Flipdrop;
  readonly kinds: readonly KindDescription[];
  readonly screen: Screen;
  /** Whether others can reach the server. */
  readonly canInvite: boolean;
}

/**
 * Creates a game from the flags.
 * @param flags - If they name a game, it starts at once. If not, what they leave open is asked.
 * @throws UserError or FlipdropError if the flags make no game.
 */
export async function startGame(flags: GameOptions, context: NewGameContext): Promise<CreatedGame> {
  const kind = await chooseKind(flags, context);
  if (flags.game === undefined) return askAndStart(kind, flags, context);
  return context.client.createGame(requestFor(kind, flags)).catch((error: unknown) => {
    throw toFlagError(error, kind, flags);
  });
}

/**
 * @returns The kind of game that the flags name, or else that the user picks.
 * @throws UserError if the server has no game of that name.
 */
export async function chooseKind(
  { game }: GameOptions,
  { kinds, screen }: Pick<NewGameContext, "kinds" | "screen">,
): Promise<KindDescription> {
  const choices = kinds.map((kind) => ({ label: kind.title, value: kind }));
  if (game === undefined) return choose(screen, "Which game?", choices);
  const kind = findChoice(choices, game)?.value;
  if (kind) return kind;
  const names = kinds.map(({ kind }) => kind).join(" or ");
  throw new UserError(`There is no game called '${game}'. Choose ${names}.`);
}

async function askAndStart(
  kind: KindDescription,
  flags: GameOptions,
  context: NewGameContext,
): Promise<CreatedGame> {
  const { client, screen } = context;
  let options = { ...(await askForOpponent(flags, context)), ...flags };
  const questions = questionsFor(kind, options).filter(({ flag }) => flags[flag] === undefined);
  for (let open = questions; ; ) {
    for (const { flag, text, usual, fault } of open) {
      if (fault) screen.say(fault);
      const answer = await ask(screen, text, usual);
      const value = flag === "bot" ? Number(normalizeInput(answer || usual)) : answer || undefined;
      options = { ...options, [flag]: value };
    }
    try {
      return await client.createGame(requestFor(kind, options));
    } catch (error) {
      // The server judges the answers, and those that it refuses are asked for again.
      const faults = (error instanceof FlipdropError && error.problem.errors) || [];
      open = questions.flatMap((question) => {
        const fault = faults.find(({ path }) => path === question.path)?.message;
        return fault ? [{ ...question, fault }] : [];
      });
      if (open.length === 0) throw toFlagError(error, kind, flags);
    }
  }
}

async function askForOpponent(
  { bot, invite, challenge, opponent }: GameOptions,
  { screen, canInvite }: NewGameContext,
): Promise<GameOptions> {
  if ((bot ?? invite ?? challenge ?? opponent) !== undefined) return {};
  return choose<GameOptions>(screen, "Against whom?", [
    { label: "A person at this keyboard", value: {} },
    { label: "A bot", value: { bot: USUAL_BOT_LEVEL } },
    ...(canInvite ? [{ label: "A friend, by invitation", value: { invite: true } }] : []),
  ]);
}

function questionsFor(
  kind: KindDescription,
  { seat, bot, invite, challenge }: GameOptions,
): Question[] {
  const [own, other] = seatsFor(seat);
  const isShared = bot === undefined && !invite && challenge === undefined;
  const about = (index: 0 | 1, name: Question["flag"], color: Question["flag"]): Question[] => {
    const whose = isShared ? `Player ${index + 1}'s` : "Your";
    const usual = kind.colors[index];
    const path = `players.${index}`;
    const usualName = usual.charAt(0).toUpperCase() + usual.slice(1);
    return [
      { flag: name, path: `${path}.name`, text: `${whose} name`, usual: usualName },
      ...(kind.playersPickColors
        ? [{ flag: color, path: `${path}.color`, text: `${whose} colour`, usual }]
        : []),
    ];
  };
  const questions = about(own, "name", "color");
  if (isShared) questions.push(...about(other, "opponent", "opponentColor"));
  if (bot !== undefined) {
    const path = `players.${other}.level`;
    questions.push({ flag: "bot", path, text: "The bot's level, 1 to 10", usual: String(bot) });
  }
  return questions;
}
