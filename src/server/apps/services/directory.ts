import type { TurnWishes } from "../../games/index.ts";
import { PLAYER_ID_PATTERN } from "../../platform/caller.ts";
import type { Account, Players } from "../../players/index.ts";
import type { AppRepository } from "../repository/apps.ts";
import type { App, Webhook } from "../schemas.ts";

/** Finds apps, mostly in memory. It sees another server's change within a second. */
export class AppDirectory {
  /** A change to an app gives its player a new account, so what is kept by account is never out of date. */
  readonly #byAccount = new WeakMap<Account, App>();

  constructor(
    private readonly repository: AppRepository,
    private readonly players: Players,
  ) {}

  /** @returns Null if there is no such app. */
  async find(id: string): Promise<App | null> {
    const account = PLAYER_ID_PATTERN.test(id) ? await this.players.directory.find(id) : null;
    if (account?.appId !== id) return null;
    const app = this.#byAccount.get(account) ?? (await this.repository.find(id));
    if (app) this.#byAccount.set(account, app);
    return app;
  }

  /** @returns Where an app's events are to be posted now; null if nowhere, or if it is banned. */
  async webhookOf(id: string): Promise<Webhook | null> {
    const app = await this.find(id);
    return app && !this.players.redactor.hides(id) ? app.webhook : null;
  }

  /** Every move in an app's game asks this, and it mostly answers from memory. */
  readonly wantsTurns: TurnWishes = (id) => {
    const account = this.players.directory.peekFresh(id);
    const known = account && this.#byAccount.get(account);
    return known ? asksForTurns(known) : this.find(id).then(asksForTurns);
  };
}

function asksForTurns(app: App | null): boolean {
  return app?.webhook?.types.includes("your-turn") ?? false;
}
