import { Counter } from "prom-client";
import type { Platform } from "../platform/platform.ts";
import { WorkerThread } from "../platform/worker-thread.ts";
import type { Players } from "../players/index.ts";
import type { TurnWishes } from "./feed-entries.ts";
import { ChallengeRepository } from "./repository/challenges.ts";
import { GameRepository } from "./repository/game-repository.ts";
import { HeartbeatRepository } from "./repository/heartbeat-repository.ts";
import { PackedLogRepository } from "./repository/packed-logs.ts";
import { boardRoute } from "./routes/board.ts";
import { createAndJoinRoutes } from "./routes/create-and-join.ts";
import { gameRoute } from "./routes/game.ts";
import { historyRoutes } from "./routes/history.ts";
import { kindsRoute } from "./routes/kinds.ts";
import { playRoutes } from "./routes/play.ts";
import { watchRoute } from "./routes/watch.ts";
import type { Games } from "./services/games.ts";
import { ChallengeLimits } from "./services/playing/challenge-limits.ts";
import { ContestedPositions } from "./services/playing/contested-positions.ts";
import { GameCreator } from "./services/playing/game-creator.ts";
import { OpeningDraws } from "./services/playing/opening-draws.ts";
import { Play } from "./services/playing/play.ts";
import { Rematches } from "./services/playing/rematches.ts";
import { BulkReader } from "./services/reading/bulk-reader.ts";
import { GameEvents } from "./services/reading/game-events.ts";
import { GameReader } from "./services/reading/game-reader.ts";
import { GameLists } from "./services/reading/lists.ts";
import { GamePresenter, type RatingChangeSource } from "./services/reading/presenter.ts";
import { GameEraser } from "./services/storing/eraser.ts";
import { GameCache } from "./services/storing/game-cache.ts";
import { GameClock } from "./services/storing/game-clock.ts";
import { GameStore } from "./services/storing/game-store.ts";
import { packingJob } from "./services/storing/packing.ts";
import { GamePruner } from "./services/storing/pruner.ts";
import { expiryJob, timeoutsJob } from "./services/storing/timeouts.ts";

export type { RatingChange } from "../../formats/api/game-json.ts";
export {
  gameSchema,
  kindSchema,
  RULES_BY_KIND,
  seatSchema,
} from "../../formats/api/game-schema.ts";
export {
  type GameEntry,
  type GameSummary,
  ownersOf,
  summaryOf,
  type TurnEntry,
  type TurnWishes,
} from "./feed-entries.ts";
export type { GameRecord } from "./game-record.ts";
export { GAME_ID_PATTERN, idBoundAt, newGameId } from "./ids.ts";
export {
  ALL_AUDIENCE,
  namingAudiencesOf,
  PUBLIC_AUDIENCE,
  quotedAudience,
  STAGES,
  WAITING_STAGES,
} from "./listings.ts";
export { erasedPoolOf, hashedPool } from "./pools.ts";
export { listRoute } from "./routes/list.ts";
export { rulingBody } from "./schemas/actions.ts";
export {
  gameParams,
  idsSchema,
  includeSchema,
  openingFields,
  plySchema,
  poolSchema,
} from "./schemas/common.ts";
export { clockRequest, randomOpening, withKindAndRules } from "./schemas/new-game.ts";
export { MAX_TOTAL, searchFields } from "./schemas/search.ts";
export type { Games } from "./services/games.ts";
export { NEEDS_USERNAME } from "./services/playing/seating.ts";
export { gameAtPly } from "./services/reading/game-reader.ts";
export type { GameSearch, IndexFilters, OwnGames, SearchedList } from "./services/reading/lists.ts";
export { type Reader, readerOf } from "./services/reading/presenter.ts";
export { OpeningDraws };

/** Single games have a queue of their own, so that they never hold up a tournament's start. */
const DRAW_LIMITS = { drawMs: 1000, confirmingMs: 50, waiting: 16 };

/** In the order in which the documentation shows them. */
const ROUTES = [
  createAndJoinRoutes,
  gameRoute,
  boardRoute,
  playRoutes,
  historyRoutes,
  watchRoute,
  kindsRoute,
];

/** Single games: creating, playing, following and listing them. */
export function gamesFeature(
  platform: Platform,
  players: Players,
  ratingChangesOf: RatingChangeSource,
  wantsTurns: TurnWishes,
): Games {
  const { database, http, jobs, metrics, receipts, settings, slicer } = platform;
  const repository = new GameRepository(database);
  const packed = new PackedLogRepository(database);
  const clock = new GameClock(new HeartbeatRepository(database), platform.now);
  const cache = new GameCache(repository);
  const presenter = new GamePresenter(clock, players.redactor, ratingChangesOf);
  const store = new GameStore(repository, cache, database.notifier, clock, presenter, wantsTurns);
  const bulk = new BulkReader(store, cache, presenter, slicer);
  const draws = new OpeningDraws(platform, DRAW_LIMITS);
  const contested = new ContestedPositions(repository);
  const challenges = new ChallengeLimits(new ChallengeRepository(database));
  const creator = new GameCreator({
    repository,
    store,
    clock,
    players,
    draws,
    challenges,
    contested,
    receipts,
    settings,
    slicer,
  });
  const games: Games = {
    creator,
    play: new Play(store, players, receipts, clock),
    rematches: new Rematches(store, creator, players.redactor),
    eraser: new GameEraser(repository, packed, store, players.redactor),
    pruner: new GamePruner(repository, store, bulk),
    reader: new GameReader(store, slicer),
    events: new GameEvents(store, presenter, slicer),
    lists: new GameLists(repository, bulk, players),
    bulk,
    contested,
    clock,
    presenter,
    pictures: new WorkerThread("dist/server/games/services/reading/png-worker.js"),
    onChange: (listener) => store.onChange(listener),
  };

  const storedEvents = new Counter({
    name: "flipdrop_events_stored_total",
    help: "Events, such as moves, that this server has stored.",
    registers: metrics.registers,
  });
  store.onChange(({ events }) => storedEvents.inc(events.length));
  jobs.start(timeoutsJob(repository, store, clock));
  jobs.start(expiryJob(repository, store, platform.now));
  jobs.start(packingJob(packed, repository.logs, slicer, platform.now));
  platform.onClose(() => clock.close());
  platform.onClose(() => games.pictures.close());
  for (const addRoutes of ROUTES) addRoutes(http, games);
  return games;
}
export { peopleIn } from "./services/reading/redaction.ts";
