// Counts a search's nodes and notices when it must stop. Every kernel's `index.ts` exports
// `startMeter`, `nodesSearched` and `wasStopped` for the loader.
import { budgetSpent } from "./host";

/** Well under a millisecond of search, yet too rare for the call to the host to show. */
const NODES_PER_POLL: i32 = 2048;

/** Once true, every search function returns at once, and stores nothing that it finds. */
export let stopped: bool = false;

let nodesPerPoll: i32 = NODES_PER_POLL;
let nodesUntilPoll: i32 = NODES_PER_POLL;
let nodesAtNextPoll: f64 = NODES_PER_POLL;
let nodeLimit: f64 = Infinity;

/**
 * Sets the count to zero and lets searches run again.
 * @param maxNodes - They stop at this count.
 */
export function startMeter(maxNodes: f64): void {
  stopped = false;
  nodeLimit = maxNodes;
  nodesAtNextPoll = 0;
  schedulePoll();
}

/** For rules under which a node can take long. It holds from the next start. */
export function setNodesPerPoll(nodes: i32): void {
  nodesPerPoll = nodes;
}

/** Counts one node, and now and then asks whether to go on. */
// @inline
export function countNode(): void {
  if (--nodesUntilPoll === 0) poll();
}

function poll(): void {
  if (nodesAtNextPoll >= nodeLimit || budgetSpent()) stopped = true;
  schedulePoll();
}

function schedulePoll(): void {
  nodesUntilPoll = i32(max<f64>(1, min<f64>(nodesPerPoll, nodeLimit - nodesAtNextPoll)));
  nodesAtNextPoll += nodesUntilPoll;
}

/** @returns The nodes counted since `startMeter`. */
export function nodesSearched(): f64 {
  return nodesAtNextPoll - nodesUntilPoll;
}

/** @returns Whether a search was cut short since `startMeter`, so that its result is void. */
export function wasStopped(): bool {
  return stopped;
}
