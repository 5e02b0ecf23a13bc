import { fileURLToPath } from "node:url";

const securityHeaders = [
  { key: "Content-Security-Policy", value: "frame-ancestors 'none'; base-uri 'self'; object-src 'none'" },
  { key: "X-Content-Type-Options", value: "nosniff" },
  // Setup and invitation links carry a token in the address.
  { key: "Referrer-Policy", value: "same-origin" },
];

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
  headers: () => [{ source: "/:path*", headers: securityHeaders }],
};
