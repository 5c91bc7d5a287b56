// A phone may end the shared worker at any time, and tells no tab. So each tab keeps asking it.
import { Hub, type Interest, type News } from "./hub.ts";

/** The hub answers every post, and forgets a tab that has long made none. */
const POST_EVERY_MS = 500;
/** Posts are counted, and not time, since a tab that has slept cannot have heard an answer. */
const MAX_UNANSWERED = 4;
/** After this many new connections in a row that gave no answer, the tab runs a hub of its own. */
const MAX_RECONNECTIONS = 4;

/** One tab's connection to the hub. It finds a new hub when the old one falls silent. */
export class HubLink {
  /** Whether the hub serves the other tabs too. */
  isShared = true;
  readonly #receive: (news: News) => void;
  readonly #repost: () => void;
  #port: MessagePort;
  #unanswered = 0;
  #reconnections = 0;

  /** @param repost - Must call `post` with all that the tab wants. */
  constructor(receive: (news: News) => void, repost: () => void) {
    this.#receive = receive;
    this.#repost = repost;
    this.#port = this.#open();
    setInterval(() => this.#check(), POST_EVERY_MS);
  }

  /** Replaces what this tab wants to hear of. */
  post(interest: Interest): void {
    this.#port.postMessage(interest);
  }

  #check(): void {
    if (this.isShared && this.#unanswered++ >= MAX_UNANSWERED) {
      this.#receive({ isOnline: false });
      this.#reconnect(this.#reconnections++ < MAX_RECONNECTIONS);
    } else this.#repost();
  }

  #reconnect(isShared: boolean): void {
    // The old hub may only have been slow.
    this.post({ baseUrl: "", games: [] });
    this.#port.onmessage = null;
    this.#unanswered = 0;
    this.isShared &&= isShared;
    this.#port = this.#open();
    this.#repost();
  }

  #open(): MessagePort {
    const port = (this.isShared && this.#openShared()) || this.#openOwn();
    port.onmessage = ({ data }: MessageEvent<News>): void => {
      this.#unanswered = 0;
      this.#reconnections = 0;
      this.#receive(data);
    };
    return port;
  }

  /** Some browsers have no shared workers, and a frame without storage may not start one. */
  #openShared(): MessagePort | undefined {
    try {
      const worker = new SharedWorker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onerror = (): void => {
        if (this.#port === worker.port) this.#reconnect(false);
      };
      return worker.port;
    } catch {
      return undefined;
    }
  }

  #openOwn(): MessagePort {
    this.isShared = false;
    const { port1, port2 } = new MessageChannel();
    new Hub().connect(port2);
    return port1;
  }
}
