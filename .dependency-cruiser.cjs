// Imports point one way: http → service → store, search, formats → engine.

/** Each folder of `src`, with the other folders that it may import. */
const MAY_IMPORT = {
  engine: [],
  formats: ["engine"],
  search: ["engine"],
  store: ["engine"],
  service: ["engine", "formats", "search", "store"],
  http: ["engine", "formats", "search", "service"],
  client: [],
  web: ["client"],
};

/** The files that may name a game: one registry for each layer. */
const REGISTRIES =
  "^src/(engine/games|formats/(drawings|files/registry|files/dialects)|search/registry|web/games)\\.tsx?$";
const GAME_FOLDER = "^src/.+/(othello|connect-four)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-downward`,
        { path: `^src/${folder}/` },
        { path: "^src/[^/]+/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
      ),
    ),
    forbid(
      "terminal-uses-only-the-client",
      { path: "^src/cli/play/" },
      { path: "^src/[^/]+/", pathNot: "^src/(cli|client)/" },
    ),
    forbid(
      "no-node-in-pure-code",
      { path: "^src/(engine|client|web)/" },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "only-the-store-knows-databases",
      { pathNot: "^src/store/" },
      { path: "node_modules/(@prisma|better-sqlite3|pg)/" },
    ),
    forbid(
      "only-registries-name-a-game",
      { pathNot: [GAME_FOLDER, REGISTRIES] },
      { path: GAME_FOLDER },
    ),
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: "^src/server/platform/database/generated/",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
