import { randomUUID } from "node:crypto";
import type { Games } from "../../games/index.ts";
import { APP_ENTRY_TYPES, type Inbox, type InboxEvent, storedAt } from "../../inbox/index.ts";
import { feedTopicOf } from "../../platform/feed/repository.ts";
import type { Platform } from "../../platform/platform.ts";
import {
  DELIVERIES_TOPIC,
  type Delivery,
  type DeliveryRepository,
} from "../repository/deliveries.ts";
import { type App, type AppJson, appJson, type Webhook } from "../schemas.ts";
import type { AppDirectory } from "./directory.ts";
import { post } from "./post.ts";

const POLL_PAUSE_MS = 1000;
/** If a server is killed while it sends, another goes on after this long. */
const LEASE_MS = 4000;
/** A server that sends stores its place and renews its lease this often. */
const RENEWAL_MS = 1000;
const EVENTS_PER_READ = 20;
/** Events that were read longer ago are read again, so that none shows words that have since been hidden. */
const READ_KEPT_MS = 1000;
/** A timer may end a little before the clock says so. */
const TIMER_SLACK_MS = 2;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3600 * 1000;
const GIVE_UP_AFTER_MS = 3 * 24 * 3600 * 1000;

/** One server's spell of sending for one app. */
interface Spell {
  delivery: Delivery;
  readonly stopping: AbortController;
}

/**
 * Posts each app's events to its webhook, one at a time. An event is posted only once all before it
 * have been accepted or given up, so order does not depend on the lease. The lease only avoids repeats.
 */
export class Webhooks {
  /** By app. Nothing waits for a spell, so a slow receiver holds up only its own app. */
  readonly #spells = new Map<string, Spell & { ended: Promise<void> }>();
  /** The apps whose webhooks were not failing at the last look. */
  #working = new Set<string>();
  #isClosed = false;

  constructor(
    private readonly platform: Platform,
    private readonly repository: DeliveryRepository,
    private readonly features: { directory: AppDirectory; games: Games; inbox: Inbox },
  ) {
    platform.jobs.start({
      pauseMs: POLL_PAUSE_MS,
      wakeOn: [DELIVERIES_TOPIC, ...APP_ENTRY_TYPES.map(feedTopicOf)],
      failureMessage: "Webhooks cannot be read",
      run: () => this.#beginSpells(),
    });
    // The feed would wake the job for every game's start and end, though most have no webhook.
    features.games.onChange(({ before, after }) => {
      if (!after?.setup.app || !this.#working.has(after.setup.app)) return;
      if (before?.result !== after.result || before.players !== after.players) this.#wake();
    });
    platform.onClose(() => {
      this.#isClosed = true;
      for (const { stopping } of this.#spells.values()) stopping.abort();
      return Promise.all([...this.#spells.values()].map(({ ended }) => ended));
    });
  }

  /** @returns The app as the API shows it, with how its webhook stands. */
  async appJson(app: App): Promise<AppJson> {
    if (!app.webhook) return appJson(app);
    await this.#catchUp();
    return appJson(app, await this.repository.json(app.id, app.webhook));
  }

  /** The feed reports a consumer that is stuck. What it has stored can still be posted and counted. */
  #catchUp(): Promise<void> {
    return this.features.inbox.catchUp().catch(() => {});
  }

  #wake(): void {
    this.platform.database.notifier.notify([DELIVERIES_TOPIC]);
  }

  async #beginSpells(): Promise<void> {
    if (this.#working.size > 0) await this.#catchUp();
    const all = await this.repository.all();
    this.#working = new Set(all.flatMap(({ appId, failures }) => (failures > 0 ? [] : appId)));
    for (const { head, ...delivery } of all) {
      const { appId, position, dueAt } = delivery;
      const isDue = (head ?? 0) > position && dueAt <= this.platform.now();
      if (!isDue || this.#spells.has(appId) || this.#isClosed) continue;
      const spell = { delivery, stopping: new AbortController() };
      const ended = this.#hold(spell)
        .catch((err) => this.platform.log.error({ err, appId }, "An app's events cannot be sent"))
        .finally(() => this.#spells.delete(appId));
      this.#spells.set(appId, Object.assign(spell, { ended }));
    }
  }

  /** Takes the lease, keeps it while there is something to send, and gives it back. */
  async #hold(spell: Spell): Promise<void> {
    const { database, now } = this.platform;
    const lease = randomUUID();
    const leaseEnd = (): number => now() + database.otherServers.allowFor(LEASE_MS);
    if (!(await this.repository.claim(spell.delivery, lease, leaseEnd()))) return;
    const renewal = setInterval(async () => {
      const renewed = { ...spell.delivery, lease, dueAt: leaseEnd() };
      if (!(await this.repository.save(renewed, lease).catch(() => false))) spell.stopping.abort();
    }, RENEWAL_MS);
    const pauseMs = await this.#sendAll(spell).finally(() => clearInterval(renewal));
    await this.repository.save(
      { ...spell.delivery, lease: null, dueAt: pauseMs && now() + pauseMs },
      lease,
    );
    // An event may have been stored since the last read, and its wake-up have found the lease taken.
    if (pauseMs < POLL_PAUSE_MS) setTimeout(() => this.#wake(), pauseMs + TIMER_SLACK_MS).unref();
  }

  /** @returns How long to pause before the next spell; 0 unless an event has failed. */
  async #sendAll(spell: Spell): Promise<number> {
    const { directory, inbox } = this.features;
    const { appId } = spell.delivery;
    const { signal } = spell.stopping;
    const reader = { playerId: appId, appId, hasKey: true };
    reading: while (true) {
      const { position, failures } = spell.delivery;
      const page = await inbox.page(reader, position, failures > 0 ? 1 : EVENTS_PER_READ);
      const readAt = performance.now();
      for (const event of page.events) {
        // The operator may have changed the webhook, or removed it, since the last event.
        const webhook = await directory.webhookOf(appId);
        if (!webhook || signal.aborted) return 0;
        if (isWanted(event, webhook)) {
          const error = await post(webhook, `${appId}_${event.id}`, event.json, signal);
          if (error && signal.aborted) return 0;
          if (!this.#record(spell, event, error)) return pauseAfter(spell.delivery.failures);
        }
        spell.delivery = { ...spell.delivery, position: Number(event.id) };
        if (performance.now() - readAt > READ_KEPT_MS) continue reading;
      }
      spell.delivery = { ...spell.delivery, position: page.next };
      if (!page.hasMore) return 0;
    }
  }

  /** @returns Whether the event is done with: accepted, or too old to be tried again. */
  #record(spell: Spell, { id }: InboxEvent, lastError: string | null): boolean {
    const { log, now } = this.platform;
    const { appId, failures, missed } = spell.delivery;
    const isMissed = lastError !== null && now() - storedAt(Number(id)) >= GIVE_UP_AFTER_MS;
    if (lastError && failures === 0) log.warn({ appId, lastError }, "An app's webhook has failed");
    spell.delivery = {
      ...spell.delivery,
      failures: lastError ? failures + 1 : 0,
      lastError,
      missed: missed + Number(isMissed),
    };
    return !lastError || isMissed;
  }
}

function isWanted({ type }: InboxEvent, { types }: Webhook): boolean {
  const asked = type === "deleted-game-finished" ? "game-finished" : type;
  return types.some((each) => each === asked);
}

function pauseAfter(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
}
