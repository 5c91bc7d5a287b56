import type { Dialect } from "../files/dialects.ts";

export const othelloDialect: Dialect = { aliases: ["reversi"], conveniences: ["autoPass"] };
