/** What each part may import besides itself and `lib/basics`. Imports point one way. */
const MAY_IMPORT = {
  "lib/basics": [],
  "lib/sudoku": [],
  "lib/solver": ["lib/sudoku"],
  "lib/photo": ["lib/sudoku", "lib/solver"],
  "lib/room": ["lib/sudoku"],
  "lib/protocol": ["lib/sudoku", "lib/room"],
  "lib/client": ["lib/sudoku", "lib/room", "lib/protocol"],
  app: [
    "lib/sudoku",
    "lib/room",
    "lib/protocol",
    "lib/client",
    "lib/photo/(sighting|geometry|picture)",
  ],
  "server/engine": [
    "lib/sudoku",
    "lib/solver",
    "lib/room/puzzle-link",
    "lib/protocol",
    "server/thread",
  ],
  "server/rooms": [
    "lib/sudoku",
    "lib/solver",
    "lib/room",
    "lib/protocol",
    "server/engine",
    "server/pacer",
  ],
  "server/store": [
    "lib/sudoku",
    "lib/room",
    "lib/protocol",
    "server/rooms",
    "server/(pacer|package-root|setup-error|thread)",
  ],
};

/** The same within `app`, from the bottom up: each may import only those before it. Pages may import any. */
const APP_LAYERS = ["_ui", "_board", "_site", "_play", "_review", "_room"];

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([part, allowed]) =>
      rule(
        `layer:${part}`,
        { path: `^${part}/` },
        { path: "^(app|lib|server)/", pathNot: `^(${[part, "lib/basics", ...allowed].join("|")})` },
      ),
    ),
    ...APP_LAYERS.map((layer, index) =>
      rule(
        `layer:app/${layer}`,
        { path: `^app/${layer}/` },
        { path: "^app/", pathNot: `^app/(${APP_LAYERS.slice(0, index + 1).join("|")})/` },
      ),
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
      "socket-and-http-are-apart",
      { path: "^server/(http|socket)/" },
      { path: "^server/(http|socket)/", pathNot: "^server/$1/" },
    ),
    rule("server-not-browser", { path: "^server/" }, { path: "^(app|lib/client)/" }),
    rule(
      "main-is-on-top",
      { path: "^server/(http|socket)/" },
      { path: "^server/(main|assemble|cli)" },
    ),
    rule(
      "only-the-store-knows-prisma",
      { pathNot: "^server/store/" },
      { path: "@prisma|@libsql|node_modules/pg/|^server/store/generated" },
    ),
    rule(
      "lib-is-free-of-node-and-react",
      { path: "^lib/" },
      { path: "node_modules/(react|next)/" },
    ),
    rule("lib-runs-anywhere", { path: "^(lib|app)/" }, { dependencyTypes: ["core"] }),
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
