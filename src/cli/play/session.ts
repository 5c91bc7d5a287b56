import { FlipdropError } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { Connection } from "./connection.ts";
import { GameLoop, type OpenGame } from "./game-loop.ts";
import { inviteLink, joinCommand } from "./invitation.ts";
import { type Input, type Output, QuitError, unlessInterrupted } from "./io.ts";
import { startGame } from "./new-game.ts";
import type { Plan } from "./plan.ts";
import { printable, Screen } from "./screen.ts";
import { enterGame, offerToResume } from "./seating.ts";
import type { TokenFile } from "./tokens.ts";
import { greeting } from "./wording.ts";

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

  constructor(plan: Plan, { url, tokens, input, output }: SessionContext) {
    this.#plan = plan;
    this.#screen = new Screen(input, output);
    this.#connection = new Connection(url, tokens, this.#screen);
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
      if (loop.view.seats.length === 0 || !(await loop.askToPlayAgain())) return;
      loop.close();
      openGame = { ...openGame, game: await openGame.client.rematch(openGame.game.id) };
    }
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
    const { kinds } = connection;
    const game = await startGame(flags, { client, kinds, screen, canInvite: server !== undefined });
    for (const { code } of game.invites) {
      const invite = { server, id: game.id, code };
      screen.say("Your friend can join by running", `  ${joinCommand(invite)}`);
      screen.say("or by opening", `  ${inviteLink(invite)}`, "");
    }
    return { client, game };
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
