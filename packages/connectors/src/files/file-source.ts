import type { SourceLocation } from "@sluice/documents";
import { escapeTemplate, fail } from "@sluice/language";
import { type NamePattern, resolveNamePattern } from "@sluice/parameters";
import type { OpenSource, Session } from "../connector";
import { type FileTree, localFiles, underSchema } from "./file-tree";
import { findFiles, type MatchedFile } from "./find-files";
import { type OpenFiles, openFiles } from "./read/open-files";

/** A quoted path in a query. Its references have been filled in, so what is left is literal or a wildcard. */
function tablePattern(path: string): NamePattern {
  return resolveNamePattern(escapeTemplate(path), (name) =>
    fail({ code: "unknown_parameter", message: `No parameter is named ${name}.` }),
  );
}

/** A source on a folder or an object store. Files are listed now, and fetched when they are first read. */
export async function openFileSource(
  tree: FileTree,
  source: SourceLocation,
  session: Session,
): Promise<OpenSource> {
  const top = underSchema(source.schema);
  const at = { ...source.at, operator: source.operator };
  const entries: MatchedFile[] = [];

  async function list(pattern: NamePattern): Promise<MatchedFile[]> {
    const found = await findFiles(tree, top, pattern);
    if (found.length === 0 && !source.allowEmpty) {
      fail({
        code: "no_match",
        message: `No file matches ${top}${pattern.text} in the asset ${source.asset.name}.`,
        hint: "Check the path and its parameters, or set allowEmpty: true if that can happen.",
        at,
      });
    }
    for (const file of found) entries.push(file);
    return found;
  }

  let opening: Promise<OpenFiles> | undefined;
  if (source.entity) await list(source.entity);
  else {
    const { openQuery } = await import("./read/open-query");
    opening = openQuery(source, async (path) => localFiles(tree, await list(tablePattern(path))), session);
    await opening;
  }
  let leftOut = false;
  function reader(sample?: number): Promise<OpenFiles> {
    if (opening) return opening;
    let room = (sample && tree.previewBytes) || Infinity;
    const taken = entries.filter(({ bytes }) => (room -= bytes) + bytes > 0);
    leftOut = taken.length < entries.length;
    return (opening = localFiles(tree, taken).then((files) => openFiles(files, source, session)));
  }

  async function verifyUnchanged(): Promise<void> {
    const now = new Map(
      (await tree.describe(entries.map(({ name }) => name))).map((file) => [file.name, file.identity]),
    );
    const changed = entries.find(({ name, identity }) => now.get(name) !== identity);
    if (changed)
      fail({
        code: "input_changed",
        message: `${changed.name} changed while it was being read.`,
        hint: "Run again once it is complete.",
        at,
      });
  }

  return {
    entries,
    describe: async (sample) => (await reader(sample)).describe(sample),
    attach: async (read, sample) => ({
      sampled: (await (await reader(sample)).attach(read, sample)).sampled || leftOut,
    }),
    async reconsider(error) {
      await verifyUnchanged();
      return (await reader()).reconsider(error);
    },
    verifyUnchanged,
  };
}
