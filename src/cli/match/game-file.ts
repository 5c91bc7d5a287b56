import { extname } from "node:path";
import type { KindName } from "../../engine/games.ts";
import { LocalGame } from "../../engine/local-game.ts";
import { nameOf } from "../../engine/players.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { isoTime } from "../../formats/files/dates.ts";
import type { TextFormat } from "../../formats/files/format.ts";
import { archive } from "../../formats/json/archive.ts";
import { UserError } from "../../user-error.ts";
import { AppendOnlyFile } from "../output/files.ts";
import { printable } from "../output/output.ts";
import type { PlayedGame } from "./referee.ts";

const JSON_LINES = "jsonl";
const EVENT = "Engine match";
/** Edax has room for 255 bytes in a value of GGF. */
const MAX_CAUSE_BYTES = 250;

/** The file to which a match's games are added as they end. */
export class GameFile {
  readonly #file: AppendOnlyFile;
  readonly #format: TextFormat;

  private constructor(path: string, format: TextFormat) {
    this.#file = new AppendOnlyFile(path);
    this.#format = format;
  }

  /**
   * @param path - Its extension picks the format. By default it is a new file, named for the present.
   * @throws UserError if it cannot be written, or its format cannot hold games of those rules.
   */
  static async open(rules: Rules, path: string = usualPath()): Promise<GameFile> {
    const format = await formatFor(extname(path).slice(1).toLowerCase());
    const moves = rules.roll
      ? []
      : [rules.notation.spell(rules.legalMoves(rules.start)[0] as number)];
    const { state, log } = LocalGame.create(rules.kind as KindName, {
      rules: rules.settings,
      moves,
    });
    const sample = format.write(state, log);
    if (sample instanceof Refusal)
      throw new UserError(
        `--out: ${sample.detail.replace(/Export it as json/, `Use .${JSON_LINES}`)}`,
      );
    return new GameFile(path, format);
  }

  get path(): string {
    return this.#file.path;
  }

  /**
   * @param number - Is saved as the game's round, by which a reported fault can be found.
   * @throws UserError if the file can no longer be written.
   */
  add(played: PlayedGame, number: number): void {
    const { game, log } = played;
    const { write, collection } = this.#format;
    const text = write(game, log, {
      event: EVENT,
      round: String(number),
      comment: causeOf(played),
    });
    if (text instanceof Refusal)
      this.#file.append(`${collection.remark} Game ${number} is left out. ${text.detail}\n`);
    // JSON's games stand one on each line, since a list would be broken until its end was written.
    else this.#file.append(collection.opening ? text : text + (collection.separator ?? ""));
  }
}

/** @returns Why the game ended, unless its board shows that. */
function causeOf({ game, fault }: PlayedGame): string | undefined {
  if (game.position.result) return undefined;
  const seat = fault?.seat ?? game.position.turn;
  const name = nameOf(game.players[seat], seat);
  const cause = fault
    ? `${fault.error.cause}: ${name} ${fault.error.message}`
    : `resignation: ${name} resigned`;
  const text = printable(cause);
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(MAX_CAUSE_BYTES)).read);
}

function usualPath(): string {
  return `match-${isoTime(Date.now()).replace(/[-:]/g, "").replace(/[T.]/g, "-").replace("Z", "")}.${JSON_LINES}`;
}

async function formatFor(extension: string): Promise<TextFormat> {
  if (extension === JSON_LINES) return archive;
  const { TEXT_FORMATS } = await import("../../formats/files/registry.ts");
  const format = TEXT_FORMATS.find((each) => each.extension === extension);
  if (format) return format;
  const known = [JSON_LINES, ...TEXT_FORMATS.map((each) => each.extension)];
  throw new UserError(`--out: End the file's name in one of .${known.join(", .")}.`);
}
