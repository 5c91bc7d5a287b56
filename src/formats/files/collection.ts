import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { assertAccepted, type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Occasion, TextFormat } from "./format.ts";

/** A game that a format has written, or has refused to. */
export interface WrittenGame {
  readonly game: Game;
  readonly log: readonly GameEvent[];
  readonly occasion: Occasion | undefined;
  readonly text: OrRefusal<string>;
}

/**
 * Joins games into one file, and says in it which the format cannot hold. Each such game gets a remark
 * in its place. In a format without remarks, the last game has a comment that counts them.
 */
export class CollectionWriter {
  readonly #format: TextFormat;
  /** The latest game waits, since it may be the last. */
  #latest: (WrittenGame & { readonly text: string }) | undefined;
  #leftOut = 0;
  #firstCause = "";

  constructor(format: TextFormat) {
    this.#format = format;
  }

  /** @returns The next part of the file, after its `collection.opening`. */
  add(written: WrittenGame): string {
    const { remark, separator = "" } = this.#format.collection;
    let { text } = written;
    if (text instanceof Refusal) {
      if (!remark) {
        this.#leftOut++;
        this.#firstCause ||= text.detail;
        return "";
      }
      text = `${remark} Game ${written.game.id} is left out. ${text.detail}\n`;
    }
    const earlier = this.#latest;
    this.#latest = { ...written, text };
    return earlier ? earlier.text + separator : "";
  }

  /** @returns The rest of the file. */
  end(): string {
    const last = this.#latest;
    if (this.#leftOut === 0) return (last?.text ?? "") + (this.#format.collection.closing ?? "");
    const games = this.#leftOut === 1 ? "1 game is" : `${this.#leftOut} games are`;
    const comment = `${games} left out of this file. ${this.#firstCause}`;
    if (!last) return `# ${comment}\n`;
    return assertAccepted(this.#format.write(last.game, last.log, { ...last.occasion, comment }));
  }
}
