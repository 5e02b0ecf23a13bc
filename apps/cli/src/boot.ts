// Loads the bundle's chunks with V8's compiled code, which Node 20 cannot keep by itself. Compiling is most of a start.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The chunk to start with, set by the build. */
declare const ENTRY: string;

const loaded = new Map<string, { exports: unknown }>();
const compiledAnew = new Map<string, Script>();

/** A chunk's name holds a hash of its text, so its compiled code cannot be stale. V8 rejects that of another Node. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;
  const filename = join(__dirname, name);
  const compiled = `${filename}.v8`;
  const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
  const source = `(function(module,exports,require,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) compiledAnew.set(compiled, script);
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  const evaluate = script.runInThisContext() as (...scope: unknown[]) => void;
  evaluate(chunk, chunk.exports, load, filename, __dirname);
  return chunk.exports;
}

// V8 compiles a function when it is first called, so the code is worth most after a whole run.
process.once("exit", (status) => {
  if (status !== 0 || process.argv[2] !== "run") return;
  try {
    for (const [path, script] of compiledAnew) {
      writeFileSync(`${path}.${process.pid}`, script.createCachedData(), { flush: true });
      renameSync(`${path}.${process.pid}`, path);
    }
  } catch {
    // An installation that is read-only only starts more slowly.
  }
});

load(ENTRY);
