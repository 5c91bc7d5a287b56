// What a player can type during a game. Whether it is allowed is for the server to say.
import type { Flipdrop, Game } from "../../client/index.ts";
import { yesOrNo } from "./questions.ts";
import { normalizeInput } from "./screen.ts";
import { isMyTurn, offerToMe, type View } from "./view.ts";

/** Something that a line asks for. */
export interface Command {
  /** Whether it can run in this state of the game. By default it always can. */
  isDue?(view: View): boolean;
  /** Gives the game as it leaves it, or else lines to show. */
  run(client: Flipdrop, view: View, signal: AbortSignal): Promise<Game | string[]>;
}

/** No move is spelled with letters alone but a column's one, and a pass. */
const WORD = /^(?=.*\p{L}{3})\D+$/u;

const MOVE_HELP = {
  square: ["  4 3, d3  play a square: X then Y, or its name", "  pass     when you have no move"],
  column: ["  4        play a column"],
} as const;

const COMMAND_HELP = [
  "  hint     suggest a move",
  "  undo     take your last move back, or ask to",
  "  draw     offer a draw",
  "  accept   agree to an offer; decline refuses it",
  "  resign   give the game up",
  "  abort    call off a game that has not begun",
  "  quit     leave, with the game saved",
];

const help: Command = { run: async (_client, { unit }) => [...MOVE_HELP[unit], ...COMMAND_HELP] };

const unknown: Command = {
  run: async () => ["There is no such command. Type help to see the commands."],
};

const hint: Command = {
  isDue: isMyTurn,
  async run(client: Flipdrop, { game, unit }: View, signal: AbortSignal): Promise<string[]> {
    const { best } = await client.analyseGame(game.id, { signal });
    return [`Hint: ${unit === "column" ? "column " : ""}${best}.`];
  },
};

const COMMANDS = new Map<string, Command>([
  ["help", help],
  ["?", help],
  ["hint", hint],
  [
    "undo",
    { run: (client, { game }) => client.takeback(game.id, "offer", { version: game.version }) },
  ],
  ["draw", { run: (client, { game }) => client.draw(game.id, "offer", { version: game.version }) }],
  ["resign", { run: (client, { game }) => client.resign(game.id) }],
  ["abort", { run: (client, { game }) => client.abort(game.id) }],
  ["accept", answer("accept")],
  ["decline", answer("decline")],
]);

/** Parses a typed line into a command. A line that names no command is taken as a move. */
export function commandFor(line: string, view: View): Command {
  const agrees = offerToMe(view) ? yesOrNo(line) : undefined;
  if (agrees !== undefined) return answer(agrees ? "accept" : "decline");
  const text = normalizeInput(line);
  // On turn, the server says how a move is spelled. Off turn, "not your turn" would mislead.
  const isMistyped = WORD.test(text) && text !== "pass" && !isMyTurn(view);
  return COMMANDS.get(text) ?? (isMistyped ? unknown : move(line));
}

function move(text: string): Command {
  return {
    isDue: isMyTurn,
    run: (client, { game }) => client.move(game.id, { move: text, version: game.version }),
  };
}

function answer(action: "accept" | "decline"): Command {
  return {
    isDue: (view) => offerToMe(view) !== null || isMyTurn(view),
    async run(client: Flipdrop, view: View): Promise<Game | string[]> {
      const offer = offerToMe(view);
      return offer
        ? client[offer.type](view.game.id, action, { version: offer.version })
        : [`There is no offer to ${action}.`];
    },
  };
}
