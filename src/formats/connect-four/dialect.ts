import type { Dialect } from "../files/dialect.ts";

export const connectFourDialect: Dialect = {
  aliases: ["connect4", "fourinarow", "4inarow"],
  assistSettings: [],
};
