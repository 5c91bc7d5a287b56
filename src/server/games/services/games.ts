import type { WorkerThread } from "../../platform/worker-thread.ts";
import type { GameChange } from "../game-change.ts";
import type { ContestedPositions } from "./playing/contested-positions.ts";
import type { GameCreator } from "./playing/game-creator.ts";
import type { Play } from "./playing/play.ts";
import type { Rematches } from "./playing/rematches.ts";
import type { BulkReader } from "./reading/bulk-reader.ts";
import type { GameEvents } from "./reading/game-events.ts";
import type { GameReader } from "./reading/game-reader.ts";
import type { GameLists } from "./reading/lists.ts";
import type { GamePresenter } from "./reading/presenter.ts";
import type { GameEraser } from "./storing/eraser.ts";
import type { GameClock } from "./storing/game-clock.ts";
import type { GamePruner } from "./storing/pruner.ts";

/** All that the games feature offers, to its own routes and to other features. */
export interface Games {
  readonly creator: GameCreator;
  readonly play: Play;
  readonly rematches: Rematches;
  readonly eraser: GameEraser;
  readonly pruner: GamePruner;
  readonly reader: GameReader;
  readonly events: GameEvents;
  readonly lists: GameLists;
  readonly bulk: BulkReader;
  readonly contested: ContestedPositions;
  readonly clock: GameClock;
  readonly presenter: GamePresenter;
  /** Turns SVG into PNG. */
  readonly pictures: WorkerThread;
  /** Tells a listener of every change that this server commits. For what must never be missed, use the feed. */
  onChange(listener: (change: GameChange) => void): void;
}
