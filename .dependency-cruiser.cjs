// The import directions that docs/architecture.md describes.

/** Each folder of `src`, with the other folders that it may import. */
const MAY_IMPORT = {
  engine: [],
  formats: ["engine"],
  search: ["engine"],
  competition: ["engine", "search"],
  protocols: ["engine", "formats", "search"],
  library: ["engine", "formats", "search"],
  server: ["engine", "formats", "search", "competition"],
  client: [],
  web: ["client"],
};

/** The files that may name a game: one registry for each layer. */
const REGISTRIES =
  "^src/(engine/games|formats/(drawings|files/registry|files/dialects)|search/registry|protocols/registry|web/games|cli/games)\\.tsx?$";
const GAME_FOLDER = "^src/.+/(othello|connect-four)/";
const NODE_ONLY = "^src/(search/(pool/|node-loader\\.ts$)|formats/othello/node-sgf-loader\\.ts$)";

const PLATFORM = "^src/server/platform/";
const FEATURE = "^src/server/(?!platform/)([^/]+)/";
/** A layer of a feature is one file or a folder. */
const layer = (names) => `^src/server/(?!platform/)[^/]+/(${names})(\\.ts$|/)`;
const ROUTES = layer("routes");
const SERVICES = layer("services?");
const REPOSITORY = layer("repository");
const WIRING = layer("index");

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const folderRules = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    forbid(
      `${folder}-imports-downward`,
      { path: `^src/${folder}/` },
      { path: "^src/[^/]+/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    ),
  ),
  forbid(
    "terminal-uses-only-the-client",
    { path: "^src/cli/(play|account|admin|tournament)/", pathNot: "/local-server\\.ts$" },
    { path: "^src/[^/]+/", pathNot: "^src/(cli|client)/" },
  ),
  forbid(
    "only-serving-commands-load-the-server",
    { path: "^src/cli/(match|connect|engine|solve|sample|mcp)/" },
    { path: "^src/server/" },
  ),
  forbid(
    "only-mcp-loads-its-library",
    { pathNot: "^src/cli/mcp/(run|tools)\\.ts$" },
    { path: "node_modules/@modelcontextprotocol/" },
  ),
  forbid(
    "rule-flags-load-quickly",
    {
      path: "^src/cli/(games|cli-game|options/(rule-flags|parse-number)|othello/.+|connect-four/.+)\\.ts$",
    },
    { pathNot: ["^src/cli/", "node_modules/commander/"], dependencyTypesNot: ["type-only"] },
  ),
  forbid(
    "no-node-in-pure-code",
    { path: "^src/(engine|formats|search|competition|client|web)/", pathNot: NODE_ONLY },
    { dependencyTypes: ["core"] },
  ),
  forbid(
    "pure-code-imports-no-node-only-file",
    { path: "^src/(engine|formats|search|competition)/", pathNot: NODE_ONLY },
    { path: [NODE_ONLY, "^src/package-files\\.ts$"] },
  ),
  forbid(
    "only-registries-name-a-game",
    { pathNot: [GAME_FOLDER, REGISTRIES] },
    { path: GAME_FOLDER },
  ),
  forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
];

const serverRules = [
  forbid(
    "platform-knows-no-feature",
    { path: PLATFORM },
    { path: "^src/server/", pathNot: PLATFORM },
  ),
  forbid(
    "features-meet-at-their-index",
    { path: FEATURE },
    { path: FEATURE, pathNot: ["^src/server/$1/", WIRING] },
  ),
  forbid("features-form-no-circle", { path: WIRING }, { circular: true }),
  forbid(
    "only-repositories-reach-the-database",
    { pathNot: [REPOSITORY, PLATFORM] },
    {
      path: [
        "node_modules/(@prisma|better-sqlite3|pg)/",
        `${PLATFORM}database/(generated/|driver\\.ts)`,
      ],
    },
  ),
  forbid(
    "routes-use-only-services",
    { path: ROUTES },
    { path: [REPOSITORY, `${PLATFORM}database/`, "/services/storing/game-(store|cache)\\.ts$"] },
  ),
  forbid(
    "only-routes-know-http",
    { path: FEATURE, pathNot: [ROUTES, WIRING] },
    { path: [ROUTES, "node_modules/@?fastify", `${PLATFORM}http/(?!schemas)`] },
  ),
  forbid(
    "only-routes-and-services-use-services",
    { path: FEATURE, pathNot: [ROUTES, SERVICES, WIRING] },
    { path: SERVICES },
  ),
];

module.exports = {
  forbidden: [...folderRules, ...serverRules],
  options: {
    doNotFollow: { path: ["node_modules", "/generated/"] },
    exclude: "^dist/",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
