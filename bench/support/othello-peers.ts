// Runs other people's Othello solvers, from where the user has put them.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { createContext, runInContext } from "node:vm";
import { writeBoard } from "../../src/engine/board-text.ts";
import type { Position } from "../../src/engine/rules.ts";
import { discsOf } from "../../src/search/othello/discs.ts";
import { scratchFolder } from "./subject.ts";

/** What solving a set of positions gave and took. Scores are the mover's. */
export interface Run {
  readonly scores: readonly number[];
  readonly nodes: number;
  readonly cpuSeconds: number;
}

/** Solves a set of positions on one thread. */
export type Solver = (positions: readonly Position[]) => Run;

/**
 * @param solve - Solves one position in this process.
 * @returns A solver that times it.
 */
export function inProcess(solve: (position: Position) => { score: number; nodes: number }): Solver {
  return (positions) => {
    const before = process.cpuUsage();
    const answers = positions.map(solve);
    const { user, system } = process.cpuUsage(before);
    return {
      scores: answers.map(({ score }) => score),
      nodes: answers.reduce((sum, { nodes }) => sum + nodes, 0),
      cpuSeconds: (user + system) / 1e6,
    };
  };
}

/**
 * @param binary - Zebra's `scrzebra`, with its coefficients beside it.
 * @returns A solver whose time includes Zebra's start, which takes some hundredths of a second.
 */
export function zebra(binary: string): Solver {
  return (positions) => {
    const folder = scratchFolder();
    const [script, results] = [join(folder, "script"), join(folder, "results")];
    const lines = positions.map(({ board, turn }) => {
      return `${writeBoard(board).join("").replaceAll(".", "-")} ${"XO"[turn]}\n`;
    });
    writeFileSync(script, lines.join(""));
    // Node cannot read a child's CPU time, but the shell's `times` prints it on its last line.
    const command = [resolve(binary), "-n", "1", "-script", script, results];
    const output = execFileSync("sh", ["-c", '"$@" && times', "sh", ...command], {
      cwd: dirname(binary),
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
    const discs = [...readFileSync(results, "utf8").matchAll(/(\d+) - +(\d+)/g)];
    return {
      scores: discs.map(([, black, white], index) => {
        return positions[index]?.turn === 0
          ? Number(black) - Number(white)
          : Number(white) - Number(black);
      }),
      nodes: Number(/Total nodes: +(\d+)/.exec(output)?.[1]),
      cpuSeconds: times.reduce(
        (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
        0,
      ),
    };
  };
}

/**
 * @param worker - Lism's `docs/js/wrapper.js`, a web worker, in its checkout.
 * @returns A solver that runs it in this process.
 */
export async function lism(worker: string): Promise<Solver> {
  const read = (name: string): Buffer => readFileSync(resolve(dirname(worker), name));
  let score = Number.NaN;
  let nodes = 0;
  const scope = createContext({
    performance,
    setTimeout,
    location: { href: "" },
    console: {
      ...console,
      log: (text: string): void => {
        nodes = Number(/(\d+) Nodes/.exec(text)?.[1] ?? nodes);
      },
    },
    Module: { wasmBinary: read("eng.wasm") },
    fetch: async (name: string): Promise<Response> => new Response(read(name)),
    importScripts: (name: string): void => runInContext(String(read(name)), scope),
  });
  await new Promise((ready) => {
    Object.assign(scope, { self: scope, postMessage: ready });
    scope.importScripts(resolve(worker));
  });
  scope.postMessage = ({ result }: { result: number }): void => {
    score = result;
  };
  const halves = (discs: bigint): number[] =>
    [discs, discs >> 32n].map((half) => Number(BigInt.asIntN(32, half)));
  return inProcess((position) => {
    const { own, other } = discsOf(position);
    scope.onmessage({ data: { type: "eval_exact", p: halves(own), o: halves(other) } });
    return { score, nodes };
  });
}
