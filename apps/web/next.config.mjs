import { fileURLToPath } from "node:url";

/** @type {import("next").NextConfig} */
export default {
  distDir: process.env.NEXT_DIST_DIR ?? ".next",
  // `tsc` checks the types.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: fileURLToPath(new URL("../..", import.meta.url)) },
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  images: { unoptimized: true },
  experimental: {
    agentUpgrade: false,
    optimizePackageImports: ["radix-ui"],
    turbopackSourceMaps: process.env.NODE_ENV === "development",
  },
};
