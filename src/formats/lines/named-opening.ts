// Lists of openings: on each line, squares with a name after or before them.

const RUN = String.raw`(?:[a-j]\d{1,2}[ ,]?){1,100}`;
const NAME_LAST = new RegExp(
  String.raw`^(?<moves>${RUN})(?<!\d(?=\w))[\s,;:=-]*(?<name>\(?\p{L}.*)$`,
  "iu",
);
const NAME_FIRST = new RegExp(
  String.raw`^(?<name>\p{L}[^:=\t,;]*?)(?:[:=\t,;]|  )\s*(?<moves>${RUN})$`,
  "iu",
);
/** A move or a result, which must not be dropped as if it were a name. */
const NOT_A_NAME =
  /(?<!\p{L})\p{L}\d|\d-\d|^.$|^(?:pass|pa|ps)(?:\d|\b|[a-j]\d)|^\(?(?:resign|draw\b|time\b)|\b(?:wins|won|resigns)\b/iu;
/** No line of such a list is longer. */
const MAX_LINE_LENGTH = 400;

/** One line of a list of openings. */
export interface NamedOpening {
  readonly moves: string;
  readonly name: string;
}

/** Takes a line such as `f5d6c3  Tiger` or `Tiger: f5d6c3` apart; null for any other text. */
export function readNamedOpening(line: string): NamedOpening | null {
  if (line.length > MAX_LINE_LENGTH || !/\p{L}[\p{L}.-]/u.test(line)) return null;
  const plain = line.trim().replace(/[,;]+$/, "");
  const { moves, name } = (NAME_LAST.exec(plain) ?? NAME_FIRST.exec(plain))?.groups ?? {};
  if (moves === undefined || name === undefined || NOT_A_NAME.test(name)) return null;
  return { moves, name: name.trim() };
}
