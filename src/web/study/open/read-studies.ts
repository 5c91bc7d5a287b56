// Turns text and files into studies, and says what they held that a study cannot.
import { type FileGames, Game, RulesError } from "flipdrop/engine";
import { plural } from "../../words.ts";
import { addLine, MAX_MOVES, type StudyNode, studyOf } from "../tree.ts";
import type { Origin } from "../use-study.ts";

/** More are no list to choose from, and take long to check. The home page imports any number. */
const MAX_GAMES = 500;
/** Each is played from the start, and a file can repeat one any number of times. */
const MAX_VARIATIONS = 1000;
/** Only names can come out wrong under it, and only a title shows those. */
const FALLBACK_CHARSET = "windows-1252";
/** A bracket after a move, with a move or its number in it. */
const VARIATION = /\w[!?]*\s*\(\s*(?:\d+\.|[a-l]\d|\d+[\s)])/i;

/** The games of a text or a file. There is at least one. */
export type Source = Omit<FileGames, "format">;

/**
 * @param current - Moves or a position that fit its rules are read by them.
 * @throws RulesError if it holds no game that can be read.
 */
export async function readSource(content: Blob | string, current: Game): Promise<Source> {
  const typed = typeof content === "string" ? underRulesOf(current, content) : undefined;
  if (typed instanceof Game) {
    const annotationsOf: Source["annotationsOf"] = () => ({ variations: [], hasComments: false });
    return { games: [typed], total: 1, rejected: [], annotationsOf };
  }
  const { readGames } = await import("./read-files.ts");
  const file = typeof content === "string" ? content : new Uint8Array(await content.arrayBuffer());
  // Without tags, nothing else tells PGN's variations from mistakes.
  const isMovetext = typeof file === "string" && VARIATION.test(file) && !file.includes("[");
  const attempts = isMovetext
    ? [{ format: "pgn", rules: current.rules }, { format: "pgn" }, {}]
    : [{}, { charset: FALLBACK_CHARSET }];
  const faults: unknown[] = [];
  for (const hints of attempts) {
    try {
      const found = readGames(file, { ...hints, limit: MAX_GAMES });
      if (found.games.length > 0) return found;
      faults.push(found.rejected[0]?.error ?? new Error("It holds no games."));
    } catch (error) {
      faults.push(error);
    }
  }
  // One line is likelier to be mistyped moves than a file.
  throw typed && !/[\r\n([{]/.test(file as string) ? typed : faults[0];
}

/** @returns One of the source's games as a study with its variations, at the end of its main line. */
export function studyFrom(source: Source, game: Game): { node: StudyNode; origin: Origin } {
  const node = studyOf(game);
  const { variations, hasComments } = source.annotationsOf(game);
  const omissions = [
    ...addVariations(node.root, variations),
    ...(hasComments ? ["Comments and marks are left out."] : []),
    ...describeRejected(source),
  ];
  const isNamed = String(game.names) !== String(Game.create(game.kind).names);
  return { node, origin: { title: isNamed ? game.names.join(" vs ") : undefined, omissions } };
}

/** @returns Sentences on those that are left out. */
function addVariations(root: StudyNode, variations: Iterable<Game | RulesError>): string[] {
  const faults: RulesError[] = [];
  const omissions: string[] = [];
  let count = 0;
  for (const variation of variations) {
    const length = variation instanceof Game ? variation.moves.length : 0;
    if (++count > MAX_VARIATIONS || root.size + length > MAX_MOVES) {
      omissions.push("The last variations are left out, since a study has no room for them.");
      break;
    }
    if (variation instanceof Game) addLine(root, variation);
    else faults.push(variation);
  }
  if (faults[0])
    omissions.unshift(
      `${plural(faults.length, "variation")} cannot be played. ${faults[0].message}`,
    );
  return omissions;
}

function describeRejected({ rejected }: Source): string[] {
  const [first] = rejected;
  if (!first) return [];
  const count = plural(rejected.length, "game");
  return [`${count} of the file cannot be read. Game ${first.index + 1}: ${first.error.message}`];
}

/** @returns The game that the text is as moves or as a position, or else why it is no moves. */
function underRulesOf({ kind, rules }: Game, text: string): Game | RulesError {
  const faults: RulesError[] = [];
  const readings = [
    { position: { rows: text, turn: 0 } },
    { position: { rows: text, turn: 1 } },
    { moves: text },
  ] as const;
  // A file of several games would pass for one long run of moves.
  for (const reading of /\S\s*[\r\n]\s*\S/.test(text) ? readings.slice(0, -1) : readings) {
    try {
      return Game.create(kind, { rules: rules.settings, ...reading });
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      faults.push(error);
    }
  }
  return (/^[-.XO*\s/]{16}/i.test(text) ? faults[0] : faults.at(-1)) as RulesError;
}
