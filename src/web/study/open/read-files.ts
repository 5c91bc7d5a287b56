// Only this is loaded for a file, since the formats weigh several times what the rules do.
export { readGames } from "flipdrop/engine";
