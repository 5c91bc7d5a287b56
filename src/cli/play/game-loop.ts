import { type Flipdrop, FlipdropError, type Game } from "../../client/index.ts";
import type { Connection } from "../remote/connection.ts";
import { type Command, commandFor } from "./commands.ts";
import { EventQueue } from "./event-queue.ts";
import { yesOrNo } from "./questions.ts";
import { normalizeInput, type Screen } from "./screen.ts";
import { isMyTurn, type View } from "./view.ts";
import { describeEvent, footnotes, promptFor } from "./wording.ts";

/** A game, with the client that holds the user's place in it. */
export interface OpenGame {
  readonly client: Flipdrop;
  /** As that client was given it, and so with `you`. */
  readonly game: Game;
}

/** The game loop: shows one game as it changes, and sends the server what the player types. */
export class GameLoop {
  readonly #client: Flipdrop;
  readonly #screen: Screen;
  readonly #closing = new AbortController();
  readonly #events: EventQueue;
  #view: View;
  #changedAt = Date.now();
  /** A line that was read before it could be run. No other is read until it has been. */
  #heldLine: string | null = null;
  /** The X of a square, while its Y is asked for. */
  #x: string | undefined;

  /** Follows the game from now until `close`. */
  constructor({ client, game }: OpenGame, connection: Connection, screen: Screen) {
    this.#client = client;
    this.#screen = screen;
    const { signal } = this.#closing;
    this.#events = new EventQueue(client, game, signal);
    connection.addEventListener("reconnect", () => this.#refreshDeadline(), { signal });
    const unit = connection.kinds.find(({ kind }) => kind === game.kind)?.unit ?? "square";
    this.#view = { game, seats: game.you?.seats ?? [], unit };
  }

  /** The game as it was last shown. */
  get view(): View {
    return this.#view;
  }

  /**
   * Plays until the game is over.
   * @throws QuitError if the player goes first.
   */
  async play(): Promise<void> {
    await this.#draw();
    while (!this.#view.game.result) {
      const line = await this.#read(() =>
        promptFor(this.#view, this.#client.clock, Date.now() - this.#changedAt, this.#x),
      );
      if (line === null) await this.#showNextEvent();
      else if (line !== "") await this.#handleLine(line);
    }
  }

  /** @returns Whether the player wants another game. The opponent may say so meanwhile. */
  async askToPlayAgain(): Promise<boolean> {
    for (;;) {
      const line = await this.#read(() => "Play again? (y/n) ");
      const answer = yesOrNo(line ?? "");
      if (answer !== undefined) return answer;
      if (line === null) await this.#showNextEvent();
      else this.#screen.say("The game is over. Type y or n.");
    }
  }

  /** Stops following the game, and any search for a hint. */
  close(): void {
    this.#closing.abort();
  }

  /** Gives the next line, or null if there is an event to show first. */
  async #read(prompt: () => string): Promise<string | null> {
    if (this.#events.arrived.aborted) return null;
    const held = this.#heldLine;
    this.#heldLine = null;
    return held ?? (await this.#screen.read(prompt, this.#events.arrived));
  }

  async #handleLine(typed: string): Promise<void> {
    const line = this.#x !== undefined && isNumber(typed) ? `${this.#x} ${typed}` : typed;
    this.#x = this.#isLoneX(line) ? line : undefined;
    if (this.#x !== undefined) return;

    const command = commandFor(line, this.#view);
    const isDone = (command.isDue?.(this.#view) ?? true) && (await this.#run(command));
    if (isDone) return;
    if (this.#screen.isInteractive) {
      this.#screen.say(isMyTurn(this.#view) ? "The game has moved on." : "It is not your turn.");
    } else {
      this.#heldLine = line;
      await this.#showNextEvent();
    }
  }

  /** Gives false if the game had moved on, so that the command was not for this position. */
  async #run(command: Command): Promise<boolean> {
    const outcome = await command
      .run(this.#client, this.#view, this.#closing.signal)
      .catch(explainRefusal);
    if (outcome === null) return false;
    if (Array.isArray(outcome)) this.#screen.say(...outcome);
    else while (this.#view.game.version < outcome.version) await this.#showNextEvent();
    return true;
  }

  #isLoneX(line: string): boolean {
    const { unit, game } = this.#view;
    const isSquareWanted = unit === "square" && isMyTurn(this.#view);
    return isSquareWanted && isNumber(line) && Number(normalizeInput(line)) <= game.board.width;
  }

  async #showNextEvent(): Promise<void> {
    const event = await this.#events.next();
    this.#view = { ...this.#view, game: event.game };
    this.#changedAt = Date.now();
    const { lines, redraw } = describeEvent(event, this.#view);
    this.#screen.say(...lines);
    if (redraw) await this.#draw();
  }

  /** A server extends deadlines by its downtime without sending an event, so refetch the game. */
  async #refreshDeadline(): Promise<void> {
    const { signal } = this.#closing;
    const game = await this.#client.getGame(this.#view.game.id, { signal }).catch(() => null);
    if (game?.version === this.#view.game.version) this.#view = { ...this.#view, game };
  }

  async #draw(): Promise<void> {
    const { game } = this.#view;
    this.#x = undefined;
    this.#screen.draw(await this.#client.getBoard(game.id, { version: game.version }), game);
    this.#screen.say(...footnotes(this.#view));
  }
}

function isNumber(line: string): boolean {
  return /^\d+$/.test(normalizeInput(line));
}

function explainRefusal(error: unknown): string[] | null {
  if (!(error instanceof FlipdropError)) throw error;
  if (error.code === "stale_version") return null;
  const { legalMoves, errors } = error.problem;
  const cause = errors?.[0]?.message ?? error.message;
  return legalMoves
    ? [cause, `You can play: ${legalMoves.join(" ")}`, "Type help to see the commands."]
    : [cause];
}
