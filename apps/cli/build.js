import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";

const here = import.meta.dirname;
// What the published package depends on stays outside the bundle: it holds native code, or is Next.
const { dependencies } = JSON.parse(readFileSync(join(here, "../../package.json"), "utf8"));
const common = /** @type {const} */ ({
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  minifySyntax: true,
});

/**
 * A running server still loads chunks, so each file is replaced in one step.
 * @param {string} name
 * @param {string} text
 */
function put(name, text) {
  const path = join(here, "dist", name);
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

// A command loads only the chunks that it needs. esbuild splits only ES modules, and V8's code is kept only for scripts.
const { outputFiles } = await build({
  ...common,
  absWorkingDir: here,
  entryPoints: ["src/main.ts", "src/child.ts"],
  entryNames: "entry-[name]-[hash]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  external: Object.keys(dependencies),
  write: false,
});
const asScript = /** @type {const} */ ({
  ...common,
  format: "cjs",
  banner: '"use strict";',
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "__filename", "import.meta.dirname": "__dirname" },
});

mkdirSync(join(here, "dist"), { recursive: true });
await Promise.all(
  outputFiles.map(async ({ path, text }) => put(basename(path), (await transform(text, asScript)).code)),
);
put("package.json", '{ "type": "commonjs" }\n');

const boot = readFileSync(join(here, "src/boot.ts"), "utf8");
for (const { path } of outputFiles) {
  const entry = /^entry-(\w+)-/.exec(basename(path))?.[1];
  if (!entry) continue;
  const define = { ENTRY: JSON.stringify(`./${basename(path)}`) };
  put(`${entry}.js`, (await transform(boot, { ...asScript, loader: "ts", define })).code);
}
