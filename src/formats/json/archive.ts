import { officialResult } from "../../engine/game/ruling.ts";
// The lossless format: a game's setup and all that happened in it, with nothing about tokens.

import type { Seat } from "../../engine/board.ts";
import { createGame } from "../../engine/game/create.ts";
import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { verifyLog } from "../../engine/game/verify-log.ts";
import { nameOf } from "../../engine/players.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import { dateOf, isoTime } from "../files/dates.ts";
import type { Occasion } from "../files/format.ts";
import {
  type ImportContext,
  type TextFormat,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { ARCHIVE_MARK, ARCHIVE_VERSION, type Archive, archiveSchema } from "./archive-schema.ts";
import { jsonRecords, parseRecord } from "./records.ts";

const NAME = "json";

export const archive: TextFormat = {
  name: NAME,
  extension: "json",
  mediaType: "application/json",
  collection: { opening: "[\n", separator: ",", closing: "]\n" },
  recognises: (head: string): boolean => /^[\s,[]*(?:\{\s*"|\]\s*$)/.test(head),
  open: withoutHeader(jsonRecords(read)),
  write: (game: Game, log: readonly GameEvent[], occasion?: Occasion): string =>
    `${JSON.stringify(archiveOf(game, log, occasion))}\n`,
};

function read(text: string, { id, owner, now }: ImportContext): OrRefusal<VerifiedGame> {
  const parsed = parseRecord(text, archiveSchema);
  if (parsed instanceof Refusal) return parsed;
  const { event, date, site, round, comment: _, createdAt, events, result, ...request } = parsed;
  const imported = { format: NAME, event, date, site, round };
  const start = createGame({ ...request, imported }, owner, { ...now, at: Date.parse(createdAt) });
  if (start instanceof Refusal) return start;

  const recordedEvents = events.map((each) => ({ ...each, at: Date.parse(each.at) }));
  const verified = verifyLog(id, start[0], recordedEvents);
  if (verified instanceof Refusal || result === undefined) return verified;
  const reached = officialResult(verified.game);
  if (result?.winner === reached?.winner && result?.reason === reached?.reason) return verified;
  return new Refusal(
    "result_mismatch",
    `The events lead to another result than the recorded one: ${JSON.stringify(reached)}. Correct it, or remove it.`,
  );
}

/** Fields are picked one by one, so no hash or player id that is stored with them can leak. */
function archiveOf(game: Game, log: readonly GameEvent[], occasion?: Occasion): Archive {
  const { setup, players } = game;
  const playerAt = (seat: Seat): Archive["players"][Seat] => {
    const { name, color, control } = players[seat];
    return { name: control === "bot" ? nameOf(players[seat], seat) : name, color };
  };
  return {
    format: ARCHIVE_MARK,
    version: ARCHIVE_VERSION,
    kind: setup.kind,
    rules: setup.rules,
    position: setup.position,
    players: [playerAt(0), playerAt(1)],
    clock: setup.clock,
    tag: setup.tag,
    event: setup.imported?.event,
    date: dateOf(game),
    site: setup.imported?.site,
    round: setup.imported?.round,
    ...occasion,
    createdAt: isoTime(game.createdAt),
    result: officialResult(game),
    events: log.flatMap((event) => eventOf(event, game)),
  };
}

function eventOf(event: GameEvent, { rules, setup }: Game): Archive["events"] {
  // The setup is written already; joins and rematches refer to players and games outside the file.
  if (event.type === "created" || event.type === "joined" || event.type === "rematched") return [];
  // The players are written with the names that they now have, and no visibility is written.
  if (event.type === "named" || event.type === "unlisted" || event.type === "erased") return [];
  if (event.type === "adjudicated")
    return [{ type: event.type, at: isoTime(event.at), winner: event.winner }];
  if (event.type === "overruled")
    return [{ type: event.type, at: isoTime(event.at), winner: event.winner, score: event.score }];
  const common = { at: isoTime(event.at), seat: event.seat };
  if ("offer" in event) return [{ type: event.type, ...common, offer: event.offer }];
  if ("score" in event) return [{ type: event.type, ...common, score: event.score }];
  if ("remainingMs" in event && setup.clock)
    return [{ type: event.type, ...common, remainingMs: event.remainingMs }];
  if (event.type !== "moved") return [{ type: event.type, ...common }];
  return [
    {
      type: event.type,
      ...common,
      move: rules.notation.spell(event.move),
      remainingMs: setup.clock && event.clock?.remainingMs,
      happenings: event.happenings?.map(({ type, rows }) => ({ type, rows })),
    },
  ];
}
