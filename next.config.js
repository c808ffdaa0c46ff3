/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // Whole chunks minify into a little less script.
  experimental: { turbopackMinifyBeforeChunking: false },
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run check` does this, so a player's first start needn't.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

export default config;
