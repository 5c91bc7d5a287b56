// The Connect Four kernel. Its host is `src/search/connect-four/engine.ts`.
import { columnCells, playableCells } from "./geometry";

export { nodesSearched, startMeter, wasStopped } from "../shared/meter";
export { setGeometry } from "./geometry";
export { hasFour } from "./lines";
export { expectedColumn, FORCED_WIN, lookAhead } from "./lookahead";
export { clearNotes } from "./lookahead-table";
export { prove } from "./solver";
export { clearTable, reserveTable } from "./table";

/** @returns The cell in which a token dropped in `column` would land; none if it is full. */
export function landingCell(taken: u64, column: i32): u64 {
  return playableCells(taken) & columnCells(column);
}
