// The one place that words a refusal for people. The API's own words are for programmers.
import type { Problem } from "flipdrop/client";

type Code = Problem["code"];
type FieldFault = NonNullable<Problem["errors"]>[number];

/** Said in place of the server's words, which are about tokens, headers and versions. */
const REPLACED = {
  token_required: "That needs an account on this server. Sign in under Account.",
  token_invalid:
    "This server does not know that sign-in. It may have been signed out, or be for another server.",
  banned: "The operator has banned this player.",
  origin_not_allowed: "The server takes no requests from this address. Tell its operator.",
  method_not_allowed: "This page is out of date. Reload it.",
  not_your_turn: "It is not your turn.",
  stale_version: "The game had moved on.",
  precondition_failed: "The game had moved on.",
  no_offer: "That offer no longer stands.",
  cursor_expired: "The server has been restored to an earlier state. Reload the page.",
  unsupported_media_type: "The server cannot read that kind of file.",
  range_not_satisfiable: "The file has changed. Try again.",
  idempotency_mismatch: "The server took that for an earlier request. Try again.",
  rate_limited: "That was too much at once. Wait a moment, and try again.",
  busy: "The server is busy. Try again shortly.",
  internal: "The server has a fault. Try again, or tell its operator.",
} satisfies Partial<Record<Code, string>>;

/** These codes have many causes, which the server's words tell apart. This is said if none of its sentences is for people. */
const FALLBACKS: Record<Exclude<Code, keyof typeof REPLACED>, string> = {
  invalid_request: "The server cannot take that as it is. Check what you have entered.",
  forbidden: "The player of this browser may not do that.",
  invite_invalid: "That needs an invitation. Ask for a new link.",
  not_found: "That no longer exists.",
  game_over: "The game is over.",
  game_not_started: "The game has not begun.",
  game_in_progress: "That must wait until the game is over.",
  seat_taken: "That seat is taken.",
  name_taken: "That name is taken. Pick another.",
  not_allowed: "That is not allowed here.",
  too_large: "That is too large for this server.",
  illegal_move: "That move is not legal.",
  invalid_rules: "No game can be played by those rules.",
  invalid_position: "No game can be played from that position.",
  unreadable_file: "That file cannot be read.",
  unsupported_format: "That format cannot hold this game.",
  result_mismatch: "The result does not fit the moves.",
};

/** What the page's forms call a field, by the last word of its path. */
const FIELDS: Record<string, string> = {
  name: "The name",
  username: "The username",
  player: "The username",
  color: "The colour",
  pool: "The pool’s name",
  code: "The link’s code",
  rounds: "The number of rounds",
  moves: "The list of moves",
  score: "The score",
  since: "The first day",
  until: "The last day",
  initial: "The time on the clock",
  perMove: "The time for a move",
  width: "The width",
  height: "The height",
  rows: "The shape",
  cursor: "This page’s address",
};

/** By field: what is said of any fault in it. */
const FIELD_FAULTS: Record<string, string> = {
  username: "A username has 2 to 20 characters, each a letter from A to Z, a digit, - or _.",
  cursor: "This page of the list no longer exists. Go to its first page.",
};

/** Sentences of the server's that have something to say to people, in other words. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^They are legal in no game that is indexed/, "Those moves are legal in neither game"],
  [/^It is earlier than since/, "The last day is before the first"],
  [/^No player has that id or username/, "Nobody has that username"],
  [/^Give a username or a playerId/, "That is no username"],
  [/^The username \S+ is taken/, "That username is taken"],
  [/^That is your last token.*/, "That is your only way into your games."],
  [/^A player can have (\d+) tokens.*/, "A player can have $1 devices and keys."],
  [/^Revoke one first/, "Sign one out first"],
  [/^Make another first/, "Add a device or a key first"],
  [/^That is too like the other seat's colour.*/, "That is too like the other seat’s colour."],
  [/^The file is not valid \S+ text/, "That is no file of games, or its text is not UTF-8"],
  [/^Save it as UTF-8.*/, "Unpack it first if it is an archive."],
  [/ \((?:[A-Z_]+=\w+|[a-z-]+)\)/, ""],
];

/** What marks a sentence as one for programmers. A token of Connect Four is none of these. */
const API_WORDS = [
  /\/(v1|docs)\b|\b(GET|POST|PUT|PATCH|DELETE|curl|charset)\b/,
  /\b(ids?|playerId|Idempotency-Key|Flipdrop-User|Add kind)\b/,
  /[A-Z]+_[A-Z]+|\w=\w|"\w+":|"(code|score|winner|moves?)"/,
  /\btoken('s| that| has)|\b(with a|player's|session|issues|have no) tokens?\b|you got on/,
  /^(Invalid|Unrecognized|This field is required|There is no such field)/,
];

const BOUND = /^Too (big|small): expected (\w+) to (?:have|be) [<>]=?(-?[\d.]+)/;
const UNITS: Record<string, string> = { string: " characters", array: " entries" };

/** @returns Why a request failed, for somebody who pressed a button. */
export function explain(error: Error): string {
  if ("problem" in error) return explainProblem(error.problem as Problem);
  // Browsers word this each in their own way.
  const isNetwork = error instanceof TypeError && /fetch|import|load failed/i.test(error.message);
  return isNetwork ? "The server cannot be reached. Try again, or reload the page." : error.message;
}

function explainProblem({ code, detail, errors }: Problem): string {
  if (isReplaced(code)) return REPLACED[code];
  const sentences = errors?.map(explainField) ?? [forPeople(detail)];
  return [...new Set(sentences)].filter(Boolean).join(" ") || FALLBACKS[code];
}

function isReplaced(code: Code): code is keyof typeof REPLACED {
  return Object.hasOwn(REPLACED, code);
}

function explainField({ path, message }: FieldFault): string {
  const field = path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? "";
  const subject = FIELDS[field] ?? "One of the values";
  const [, side, type = "", bound] = BOUND.exec(message) ?? [];
  if (FIELD_FAULTS[field]) return FIELD_FAULTS[field];
  if (!side) return forPeople(message) || `${subject} is not valid.`;
  const unit = UNITS[type];
  if (side === "small" && unit && bound === "1") return `${subject} cannot be empty.`;
  const limit = `${side === "big" ? "most" : "least"} ${bound}${unit ?? ""}`;
  return `${subject} must ${unit ? "have" : "be"} at ${limit}.`;
}

function forPeople(text: string): string {
  return text
    .split(/(?<=\.) (?=[A-Z/])/)
    .map((sentence) => REWORDINGS.reduce((each, [from, to]) => each.replace(from, to), sentence))
    .filter((sentence) => sentence && !API_WORDS.some((words) => words.test(sentence)))
    .map((sentence) => (/[.?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}
