/** As Next's own files name them. */
const UNUSED_IN_NEXT = [
  "./scheduler",
  "./segment-cache/scheduler",
  "./reducers/server-action-reducer",
  "./links",
  "../links",
  "./error-styles",
  "./optimistic-routes",
  "./segment-cache/optimistic-routes",
  "../segment-cache/optimistic-routes",
];

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // The server compresses and keeps each page whole, for browsers and robots alike.
  compress: false,
  htmlLimitedBots: /.*/,
  // A few large chunks, each minified whole, compress into less script than many small ones.
  experimental: {
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { minChunkSize: 200_000 },
    // Most of a game's script is Next's own client, which is CommonJS.
    turbopackCjsTreeShaking: true,
    turbopackMangleExportNames: true,
    // No page is prefetched, so the router needs none of this.
    optimisticRouting: false,
    varyParams: false,
    prefetchInlining: false,
  },
  // scripts/build.js makes a list of the bundled modules from them, and then deletes them.
  productionBrowserSourceMaps: true,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run check` does this, so a player's first start needn't.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: Object.fromEntries(
      UNUSED_IN_NEXT.map((request) => [request, { browser: "./app/_shell/unused-in-next.ts" }]),
    ),
    rules: {
      "*.{ts,tsx}": {
        condition: { all: ["browser", { not: "foreign" }, { content: /\/words\/words"|\/rich"/ }] },
        loaders: [`${import.meta.dirname}/scripts/words/messages.js`],
      },
    },
  },
};

export default config;
