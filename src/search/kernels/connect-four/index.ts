// The Connect Four kernel. Its host is `src/search/connect-four/kernel.ts`.
import { columnCells, playableCells, setGeometry } from "./geometry";
import { rankCells } from "./ordering";

export { nodesSearched, startMeter, wasStopped } from "../shared/meter";
export { hasFour } from "./lines";
export { expectedColumn, FORCED_WIN, lookAhead } from "./lookahead";
export { clearLookaheadTable } from "./lookahead-table";
export { prove } from "./solver";
export { clearTable, reserveTable } from "./table";

/** Sets the board's size. The tables must be cleared before they are used with it. */
export function setBoardSize(width: i32, height: i32): void {
  setGeometry(width, height);
  rankCells();
}

/** @returns The cell in which a token dropped in `column` would land; none if it is full. */
export function landingCell(taken: u64, column: i32): u64 {
  return playableCells(taken) & columnCells(column);
}
