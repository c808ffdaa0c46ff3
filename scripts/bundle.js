/** How esbuild makes dist/ of the server's TypeScript. @type {import("esbuild").BuildOptions} */
export const BUNDLE = {
  entryPoints: {
    seedoku: "server/cli/seedoku.ts",
    jobs: "server/engine/jobs.ts",
    store: "server/store/worker.ts",
    backup: "server/backup/process.ts",
    pages: "server/http/pages/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
};

/** And of the browser's photo reader. @type {import("esbuild").BuildOptions} */
export const PHOTO_READER = {
  entryPoints: ["lib/photo/worker.ts"],
  outfile: "public/photo-reader.js",
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
};
