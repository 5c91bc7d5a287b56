import { homedir } from "node:os";
import { expect, it } from "vitest";
import { readEngineSpec } from "../../src/protocols/engine-spec.ts";

it.each([
  ["level:3", { name: "level:3", isNamed: false, level: 3 }],
  ["Old one = LEVEL: 10", { name: "Old one", isNamed: true, level: 10 }],
  [
    "gtp:/usr/games/gtp-rhino --level=3",
    { name: "gtp:gtp-rhino --level=3", command: ["/usr/games/gtp-rhino", "--level=3"] },
  ],
  ["a=nboard/6:edax -nboard", { name: "a", protocol: "nboard", depth: 6 }],
  [`line:python3 "my bot.py" 'a|b' *.dat`, { command: ["python3", "my bot.py", "a|b", "*.dat"] }],
  ["line:~/bot", { command: [`${homedir()}/bot`] }],
])("reads %s", (text, spec) => {
  expect(readEngineSpec(text)).toMatchObject(spec);
});

it.each([
  ["./bot", /Write level:N or gtp:COMMAND/],
  ["uci:stockfish", /Write level:N/],
  ["level:11", /from 1 to 10/],
  ["level:", /from 1 to 10/],
  ["line:", /Give a command/],
  ["line:cd x && ./bot", /No shell runs it/],
  ["gtp/4:edax", /Only nboard/],
  ["=level:1", /Its name/],
])("refuses %s", (text, advice) => {
  expect(() => readEngineSpec(text)).toThrow(advice);
});
