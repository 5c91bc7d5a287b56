// The floor for a referee: it starts two engines for each game and passes them a fixed line in turn,
// with no rules, clock or record. Arguments: games, moves in each, the line, and the engine's command.
import { spawn } from "node:child_process";
import { once } from "node:events";

const [games, moves, line, program, ...args] = process.argv.slice(2);
for (let game = 0; game < Number(games); game++) {
  const engines = [0, 1].map(() => spawn(program, args));
  for (let move = 0; move < Number(moves); move++) {
    const { stdin, stdout } = engines[move % 2];
    stdin.write(`${line}\n`);
    await once(stdout, "data");
  }
  for (const { stdin } of engines) stdin.end();
}
