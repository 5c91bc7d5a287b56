// A GTP engine in the manner of Go's: it greets, lists no games, and must be told of every pass.
import { createInterface } from "node:readline";
import { Game } from "../../../dist/library/engine.js";

let game = Game.create("othello");

function answer([name, color, move]) {
  if (name === "list_commands") return "boardsize\nclear_board\nplay\ngenmove";
  if (name === "clear_board") game = Game.create("othello");
  if (name !== "play" && name !== "genmove") return "";
  if (game.turn !== ["black", "white"].indexOf(color)) throw new Error("wrong color");
  const played = move ?? game.legalMoves[0];
  game = game.play(played);
  return move ? "" : played;
}

console.log("Welcome!\n");
for await (const line of createInterface(process.stdin)) {
  try {
    console.log(`= ${answer(line.split(" "))}\r\n\r`);
  } catch ({ message }) {
    console.log(`? ${message}\n`);
  }
}
