/* Every folder of the source has a row here, and may import only itself and what its row lists. */

const GAME = ["lib/sudoku", "lib/room", "lib/links", "lib/protocol"];

/** Each may import `lib/basics` and `lib/words` too. */
const LIB = {
  "lib/basics": [],
  "lib/words": [],
  "lib/sudoku": [],
  "lib/solver": ["lib/sudoku"],
  "lib/photo": ["lib/sudoku", "lib/solver"],
  "lib/room": ["lib/sudoku"],
  "lib/links": ["lib/sudoku", "lib/room"],
  "lib/protocol": ["lib/sudoku", "lib/room", "lib/links"],
  "lib/client": GAME,
};

/** Each may import `lib`, except `lib/client`, and `server/config.ts` too. */
const SERVER = {
  runtime: [],
  engine: ["runtime"],
  names: [],
  log: ["engine"],
  review: ["engine", "names", "log"],
  store: ["runtime", "engine", "names", "log", "review"],
  access: ["store"],
  backup: ["runtime", "store"],
  clubs: ["store"],
  daily: ["runtime", "store", "clubs"],
  puzzles: ["engine", "store", "daily"],
  rooms: ["runtime", "engine", "names", "log", "store", "daily", "puzzles"],
  players: ["runtime", "log", "store", "rooms"],
  operator: ["runtime", "names", "log", "store", "rooms", "players", "site.ts"],
};
const FEATURES = Object.keys(SERVER);
const ENTRANCES = {
  socket: [...FEATURES, "site.ts"],
  http: [...FEATURES, "site.ts"],
  cli: [...FEATURES, "site.ts", "http/pages", "main.ts"],
};

/** From the bottom up: each may import only those before it. A page may import any, and no other page. */
const APP_LAYERS = [
  "_ui",
  "_text",
  "_board",
  "_client",
  "_shell",
  "_widgets",
  "_play",
  "_review",
  "_room",
  "_home",
];
const APP_LIB = [
  ...GAME,
  "lib/basics",
  "lib/words",
  "lib/client",
  "lib/photo/(photo-reading|geometry|picture)",
];

const SOURCE = "^(app|lib|server)/";
const anyOf = (paths) => `^(${paths.join("|")})(/|\\.|$)`;
const under = (folder, names) => names.map((name) => `${folder}/${name}`);
const rule = (name, from, to) => ({ name, severity: "error", from, to });
const layer = (folder, allowed) =>
  rule(
    `layer:${folder}`,
    { path: `^${folder}/` },
    { path: SOURCE, pathNot: anyOf([folder, ...allowed]) },
  );

const SERVER_ROWS = Object.entries({ ...SERVER, ...ENTRANCES });
const FOLDERS = [
  ...Object.keys(LIB),
  ...under(
    "server",
    SERVER_ROWS.map(([name]) => name),
  ),
  ...under("app", APP_LAYERS),
];

module.exports = {
  forbidden: [
    ...Object.entries(LIB).map(([folder, allowed]) =>
      layer(folder, ["lib/basics", "lib/words", ...allowed]),
    ),
    ...SERVER_ROWS.map(([name, allowed]) =>
      layer(`server/${name}`, ["lib", "server/config.ts", ...under("server", allowed)]),
    ),
    layer("app", APP_LIB),
    ...APP_LAYERS.map((name, index) =>
      layer(`app/${name}`, ["lib", ...under("app", APP_LAYERS.slice(0, index))]),
    ),
    rule(
      "a-new-folder-needs-a-row",
      {},
      { path: "^(lib/|server/[^/]+/|app/_)", pathNot: anyOf(FOLDERS) },
    ),
    rule(
      "pages-keep-to-themselves",
      { path: "^app/([^_/][^/]*)/" },
      { path: "^app/[^_]", pathNot: "^app/$1/" },
    ),
    rule(
      "drawing-knows-no-server",
      { path: "^app/(_ui|_board)/" },
      { path: "^lib/(client|protocol)/" },
    ),
    rule(
      "a-game-asks-its-rules",
      {
        path: "^(app/_(board|play|room|review)|lib/(room|client)|lib/solver/(techniques|grading)|server/(rooms|review))/",
      },
      { path: "^lib/sudoku/classic.ts" },
    ),
    rule("server-not-browser", { path: "^server/" }, { path: "^(app|lib/client)/" }),
    rule(
      "only-the-store-knows-the-database",
      // Backups work on any release's file, in plain SQL.
      { pathNot: "^server/(store|backup)/" },
      { path: "@prisma|@libsql|node_modules/pg/|^server/store/generated" },
    ),
    rule("lib-is-free-of-react", { path: "^lib/" }, { path: "node_modules/(react|next)/" }),
    rule(
      "lib-runs-anywhere",
      { path: "^(lib|app)/" },
      { dependencyTypes: ["core"], dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "no-zod-in-the-browser",
      { path: "^(app|lib/client)/" },
      {
        path: "^lib/protocol/(fields|http|routes|socket)|node_modules/zod/",
        dependencyTypesNot: ["type-only"],
      },
    ),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules|server/store/generated" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
