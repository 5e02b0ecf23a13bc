import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
// What the published package depends on stays outside the bundle: it holds native code, or is Next.
const { dependencies } = JSON.parse(readFileSync(join(here, "../../package.json"), "utf8"));

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.ts", "src/child.ts"],
  outdir: "dist",
  bundle: true,
  // A command loads only the chunks that it needs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  minifySyntax: true,
  external: Object.keys(dependencies),
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  write: false,
});

// A running server still loads chunks, so each file is replaced in one step, and the entry points last.
mkdirSync(join(here, "dist"), { recursive: true });
const isEntry = (/** @type {string} */ path) => Number(/(main|child)\.js$/.test(path));
for (const { path, contents } of outputFiles.toSorted((a, b) => isEntry(a.path) - isEntry(b.path))) {
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
