import { type ArrangedGame, createArranged } from "../../../../engine/game/arranged.ts";
import { createGame, type NewGame } from "../../../../engine/game/create.ts";
import type { GameLog, Moment } from "../../../../engine/game/events.ts";
import { type Game, hasNames } from "../../../../engine/game/game.ts";
import { createSought, type SoughtGame } from "../../../../engine/game/sought.ts";
import { createRules } from "../../../../engine/games.ts";
import type { OpeningText } from "../../../../engine/opening.ts";
import { ApiError, fieldError, orThrow } from "../../../platform/api-error.ts";
import type { Caller } from "../../../platform/caller.ts";
import type { BulkRow } from "../../../platform/database/bulk-rows.ts";
import type { Transaction } from "../../../platform/database/database.ts";
import {
  deletedSince,
  type EarlierTry,
  once,
  type Receipt,
  receiptFor,
  tombstoneKeyOf,
} from "../../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Participant, Players } from "../../../players/index.ts";
import { withReceipt } from "../../game-change.ts";
import { type GameRecord, recordOf } from "../../game-record.ts";
import { newGameId } from "../../ids.ts";
import { withInvites } from "../../invites.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import type { GameRequest } from "../../schemas/new-game.ts";
import type { GameClock } from "../storing/game-clock.ts";
import type { GameStore } from "../storing/game-store.ts";
import type { ChallengeLimits } from "./challenge-limits.ts";
import type { ContestedPositions } from "./contested-positions.ts";
import type { OpeningDraws } from "./opening-draws.ts";
import type { Acted } from "./play.ts";
import { withKnownPlayers } from "./seating.ts";

const DELETED = deletedSince("game");
const NO_BOTS = new ApiError(
  "not_allowed",
  "This server's operator has turned analysis off (ANALYSIS=off), and with it new games with its bots.",
);

interface Dependencies extends Pick<Platform, "receipts" | "settings" | "slicer"> {
  readonly repository: GameRepository;
  readonly store: GameStore;
  readonly clock: GameClock;
  readonly players: Players;
  readonly draws: OpeningDraws;
  readonly challenges: ChallengeLimits;
  readonly contested: ContestedPositions;
}

/** Creates games. */
export class GameCreator {
  constructor(private readonly dependencies: Dependencies) {}

  /**
   * @param callerOrNull - The creator, or null to issue them a token.
   * @param address - Where the request came from, for the limits on challenges.
   */
  async create(callerOrNull: Caller | null, request: GameRequest, address: string): Promise<Acted> {
    const { players, store } = this.dependencies;
    const caller = players.participantFor(callerOrNull);
    const receipt = receiptFor(caller, request);
    let created: GameRecord | undefined;
    const id = await once(receipt, {
      find: (key) => this.findCreation(key),
      act: async () => {
        created = await this.#createNew(caller, request, receipt, address);
        return created.game.id;
      },
    });
    const record = created ?? (await store.find(id));
    if (!record) throw DELETED;
    return { game: record.game, caller };
  }

  /**
   * @param log - Of a game that was played elsewhere, checked by the engine.
   * @returns The game under a new id, not yet stored.
   */
  draftImport(log: GameLog, receipt: Receipt | undefined): GameRecord {
    return recordOf(newGameId(), withReceipt(log, receipt));
  }

  /**
   * Stores a game from `draftImport`.
   * @param rows - Other rows for the same commit.
   */
  addImported(record: GameRecord, rows: readonly BulkRow[]): Promise<void> {
    return this.dependencies.store.add(record, rows);
  }

  /** @returns A tournament's games under new ids, not yet stored. Their clocks run from now. */
  async draftArranged(requests: readonly ArrangedGame[]): Promise<GameRecord[]> {
    const { clock, slicer } = this.dependencies;
    const records: GameRecord[] = [];
    for (const request of requests) {
      const now = await clock.momentOf(true);
      const build = (): GameRecord => recordOf(newGameId(), createArranged(request, now));
      records.push(request.opening.moves === undefined ? build() : await slicer.run(build));
    }
    return records;
  }

  /**
   * @param now - From `GameClock.momentOf`.
   * @returns The game of two seekers under a new id, not yet stored.
   */
  draftSought(request: SoughtGame, now: Moment): GameRecord {
    return recordOf(newGameId(), createSought(request, now));
  }

  /** Stores games from any of the `draft` methods, and other rows, as the last work of a transaction. */
  addArranged(
    transaction: Transaction,
    records: readonly GameRecord[],
    rows: readonly BulkRow[],
  ): Promise<void> {
    return this.dependencies.store.addIn(transaction, records, rows);
  }

  /** Gives an imported game that has no names those of a fuller record of it, and its event. */
  async nameImported(id: string, { players, setup }: Game): Promise<void> {
    await this.dependencies.store.update(id, ({ game }, { at }) => {
      const names = [players[0].name ?? null, players[1].name ?? null] as const;
      return {
        events: hasNames(game) ? [] : [{ type: "named", at, names, event: setup.imported?.event }],
      };
    });
  }

  /** @returns The id of the game that was created with that receipt's key, if any was. It may have been deleted. */
  async findCreation(key: string): Promise<EarlierTry<string> | undefined> {
    const { repository, receipts } = this.dependencies;
    return (await repository.findCreation(key)) ?? receipts.find(tombstoneKeyOf(key));
  }

  /**
   * A bot's move is advice too: a contestant could start a game from their position and copy its reply.
   * @throws ApiError if a new game may not have those seats.
   */
  checkBotsAllowed(seats: readonly { readonly control?: string | undefined }[] = []): void {
    if (!this.dependencies.settings.analysis && seats.some(({ control }) => control === "bot"))
      throw NO_BOTS;
  }

  async #createNew(
    caller: Participant,
    asked: GameRequest,
    receipt: Receipt | undefined,
    address: string,
  ): Promise<GameRecord> {
    const { players, store, challenges, contested } = this.dependencies;
    this.checkBotsAllowed(asked.players);
    const seated = await withKnownPlayers(asked, caller, players);
    const request = asked.opening
      ? { ...seated, ...(await this.#drawOpening(asked, asked.opening)), isDrawn: true }
      : seated;
    const record = await this.#build(caller, request, receipt);
    const { game } = record;
    if (game.players.some(({ control }) => control === "bot"))
      await contested.check(game.rules, [game.position]);
    await challenges.admit(game, address, (rows) =>
      store.add(record, [...caller.registration, ...rows]),
    );
    return record;
  }

  async #drawOpening(
    { kind, rules, moves, position, rated }: NewGame,
    wanted: { plies: number },
  ): Promise<OpeningText | undefined> {
    if ((moves ?? position) !== undefined)
      throw fieldError("opening", "Give this, or moves and a position, but not both.");
    // Its creator could draw again and again, until one suited them.
    if (rated) throw fieldError("rated", "A rated game has the usual start.");
    const { draws } = this.dependencies;
    const checked = orThrow(createRules(kind, rules));
    await draws.check(checked, wanted);
    return (await draws.openingsFor(checked, wanted, 1))[0];
  }

  async #build(
    caller: Caller,
    request: NewGame,
    receipt: Receipt | undefined,
  ): Promise<GameRecord> {
    const { clock, slicer } = this.dependencies;
    const now = await clock.momentOf(request.clock !== undefined || request.rated === true);
    const build = (): GameRecord => {
      const id = newGameId();
      const log = orThrow(createGame(withInvites(request, caller, id), caller.playerId, now));
      return recordOf(id, withReceipt(log, receipt));
    };
    // Playing through a long opening takes milliseconds.
    return request.moves === undefined ? build() : slicer.run(build);
  }
}
