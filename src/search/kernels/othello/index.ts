// The Othello kernel, as `src/search/othello/kernel.ts` sees it.
export { nodesSearched, startMeter, wasStopped } from "../shared/meter";
export { flips, legalMoves, perft } from "./board";
export { addToPattern, focus, phaseOf, weightTable } from "./evaluation";
export { search } from "./search";
export { solve } from "./solver";
export { ageTable, recordedMove } from "./table";
