import { setTimeout } from "node:timers/promises";
import { type Flipdrop, FlipdropError, type Game } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { printable } from "../output/output.ts";
import { Connection } from "../remote/connection.ts";
import type { TokenFile } from "../remote/tokens.ts";
import { GameLoop, type OpenGame } from "./game-loop.ts";
import { howToJoin, joinCommand } from "./invitation.ts";
import { type Input, type Output, QuitError, unlessInterrupted } from "./io.ts";
import { chooseKind, startGame } from "./new-game.ts";
import type { Plan } from "./plan.ts";
import { askForRematch, declineRematch } from "./rematch.ts";
import { Screen } from "./screen.ts";
import { enterGame, offerToResume } from "./seating.ts";
import { seekGame } from "./seeking.ts";
import { greeting } from "./wording.ts";

/** The longest that leaving waits for the server. */
const LEAVING_MS = 2000;

/** The server and the terminal that a session uses. */
export interface SessionContext {
  readonly url: string;
  readonly tokens: TokenFile;
  readonly input: Input;
  readonly output: Output;
}

/** One run of `flipdrop play`: a game is found or started, and played as often as is wanted. */
export class PlaySession {
  readonly #plan: Plan;
  readonly #screen: Screen;
  readonly #connection: Connection;
  readonly #input: Input;
  #loop: GameLoop | undefined;
  /** What the other player must be told if the session ends now. */
  #leave: (() => Promise<void>) | undefined;

  constructor(plan: Plan, { url, tokens, input, output }: SessionContext) {
    this.#plan = plan;
    this.#screen = new Screen(input, output);
    this.#connection = new Connection(url, tokens, (line) => this.#screen.say(line));
    this.#input = input;
  }

  /**
   * Plays until the player leaves, and then says how to come back to an unfinished game.
   * @throws UserError if the server refuses the plan, or stays out of reach.
   */
  async run(): Promise<void> {
    try {
      await unlessInterrupted(this.#input, () => this.#play());
    } catch (error) {
      if (!(error instanceof QuitError)) throw this.#explain(error);
    } finally {
      this.#loop?.close();
      this.#sayHowToResume();
      this.#screen.close();
      await Promise.race([
        this.#leave?.().catch(() => {}),
        setTimeout(LEAVING_MS, null, { ref: false }),
      ]);
    }
  }

  async #play(): Promise<void> {
    await this.#connection.open();
    let openGame = await this.#findGame();
    while (!this.#input.interrupted.aborted) {
      const loop = new GameLoop(openGame, this.#connection, this.#screen);
      this.#loop = loop;
      this.#screen.say(greeting(loop.view));
      await loop.play();
      const next = await this.#nextGame(openGame.client, loop);
      if (!next) return;
      loop.close();
      openGame = { ...openGame, game: next };
    }
  }

  async #nextGame(client: Flipdrop, loop: GameLoop): Promise<Game | null> {
    const { game, seats } = loop.view;
    if (seats.length === 0 || !game.players.every(({ joined }) => joined)) return null;
    // Leaving at the question says no, and the opponent must not be left waiting either way.
    this.#leave = () => declineRematch(client, game.id);
    if (!(await loop.askToPlayAgain())) return null;
    if (this.#plan.flags.seek) {
      await this.#leave();
      return this.#seek(client, game.kind);
    }
    const next = await askForRematch(client, game.id, this.#screen);
    this.#leave = undefined;
    return next;
  }

  async #findGame(): Promise<OpenGame> {
    const { server, invitation, flags } = this.#plan;
    const connection = this.#connection;
    const screen = this.#screen;
    if (invitation) {
      const guest = { code: invitation.code, name: flags.name, color: flags.color };
      return enterGame(connection, screen, invitation.id, guest);
    }
    const resumed = Object.keys(flags).length === 0 && (await offerToResume(connection, screen));
    if (resumed) return resumed;

    const client = await connection.defaultPlayer();
    if (flags.seek) return { client, game: await this.#seek(client, flags.game) };
    const { kinds } = connection;
    const game = await startGame(flags, { client, kinds, screen, canInvite: server !== undefined });
    for (const { code } of game.invites)
      screen.say(...howToJoin({ server: connection.url, id: game.id, code }));
    return { client, game };
  }

  async #seek(client: Flipdrop, game: string | undefined): Promise<Game> {
    const context = { client, kinds: this.#connection.kinds, screen: this.#screen };
    const kind = await chooseKind({ game }, context);
    return seekGame(kind, this.#plan.flags, context, this.#input.interrupted).catch((error) => {
      throw this.#input.interrupted.aborted ? new QuitError() : error;
    });
  }

  #sayHowToResume(): void {
    if (!this.#loop) return;
    const { game, seats } = this.#loop.view;
    if (game.result || seats.length === 0) return;
    const { server } = this.#plan;
    // A server of the user's own stops with this program, and its clocks with it.
    const warning = server !== undefined && game.clock?.deadline ? ", and its clock runs on" : "";
    const command = joinCommand({ server, id: game.id });
    this.#screen.say(`The game is saved${warning}. To resume it:`, `  ${command}`);
  }

  #explain(error: unknown): unknown {
    const { url, isOnline } = this.#connection;
    if (error instanceof FlipdropError || error instanceof UserError) {
      return new UserError(printable(error.message));
    }
    if (error instanceof SyntaxError) return new UserError(`${url} sent a reply that is not JSON.`);
    return isOnline ? error : new UserError(`${url} can no longer be reached.`);
  }
}
