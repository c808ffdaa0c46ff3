/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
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
  turbopack: { root: import.meta.dirname },
};

export default config;
