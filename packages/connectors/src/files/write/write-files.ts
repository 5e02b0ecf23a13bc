import { constants, createReadStream, createWriteStream } from "node:fs";
import { appendFile, copyFile, readdir, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { FileFormat, TargetLocation } from "@sluice/documents";
import type { Rows, Session } from "../../connector";
import { formatOf } from "../../formats/format-of";
import { namedColumns, refuseExisting, refuseTarget, withCheckedKeys } from "../../target-rules";
import { type FileEntry, type FileTree, folderOf, isHidden, localFiles, underSchema } from "../file-tree";
import type { LocalFile } from "../read/open-files";
import { mergedCells, newCells } from "./cell-queries";
import { csvLayout } from "./csv-layout";
import { jsonLayout } from "./json-layout";
import type { Layout, LayoutRequest } from "./layout";
import { parquetLayout } from "./parquet-layout";
import { partStem, refuseUndoingSweep } from "./part-names";

const WRITERS: Readonly<
  Record<FileFormat, { extension: string; layout: (request: LayoutRequest) => Promise<Layout> }>
> = {
  csv: { extension: "csv", layout: csvLayout },
  tsv: { extension: "tsv", layout: csvLayout },
  json: { extension: "json", layout: jsonLayout },
  jsonl: { extension: "jsonl", layout: jsonLayout },
  parquet: { extension: "parquet", layout: parquetLayout },
  excel: {
    extension: "xlsx",
    layout: async (request) => (await import("./excel-layout")).excelLayout(request),
  },
};

/** What publishing has to do to an asset's files. */
export interface FileChange {
  readonly rows: number;
  readonly puts: readonly {
    /** In the asset. */
    readonly name: string;
    /** The local file that holds its new bytes. */
    readonly path: string;
    /** The identity that it must still have, or null if it must still be missing. Absent when any will do. */
    readonly expected?: string | null;
  }[];
  readonly removes: readonly string[];
}

interface Job {
  readonly tree: FileTree;
  readonly target: TargetLocation;
  readonly rows: Rows;
  readonly session: Session;
  /** An empty local folder to write in. */
  readonly folder: string;
}

/** Writes a target's new files locally, in its format and mode, and changes nothing in the asset. */
export function writeFiles(job: Job): Promise<FileChange> {
  return job.target.entity.endsWith("/") ? writeParts(job) : writeFile(job);
}

async function continueFile(existing: LocalFile, added: string, to: string, newline: string): Promise<void> {
  await copyFile(existing.path, to, constants.COPYFILE_FICLONE);
  const [last] = await buffer(createReadStream(to, { start: existing.bytes - 1 }));
  if (last !== "\n".charCodeAt(0)) await appendFile(to, newline);
  await pipeline(createReadStream(added), createWriteStream(to, { flags: "a" }));
  await rm(added);
}

async function writeFile({ tree, target, rows: given, session, folder }: Job): Promise<FileChange> {
  const { mode } = target;
  const name = underSchema(target.schema, target.entity);
  const found = mode === "replace" ? [] : await tree.describe([name]);
  if (mode === "create" && found.length > 0) refuseExisting(target);
  const [existing] = await localFiles(
    tree,
    found.filter(({ bytes }) => bytes > 0),
  );
  const kind = formatOf(name, target.format);
  const layout = await WRITERS[kind.format].layout({
    ...kind,
    session,
    target,
    columns: given.columns,
    existing,
  });
  const path = join(folder, "file");
  const change = (rows: number): FileChange => ({
    rows,
    puts:
      rows === 0 && existing
        ? []
        : [{ name, path, expected: mode === "replace" ? undefined : (found[0]?.identity ?? null) }],
    removes: [],
  });

  const rows = mode === "merge" ? await withCheckedKeys(target, given, session) : given;
  const cells = newCells(target, layout, rows);
  const count = async (select: string): Promise<number> =>
    Number((await session.rows(`SELECT count(*) FROM (${select})`))[0]?.[0]);
  if (!existing || !layout.stored) return change(await layout.write(cells, { path }));
  if (mode === "merge") {
    await layout.write(mergedCells(target, layout, layout.stored, rows), { path });
    return change(await count(rows.sql));
  }
  if (layout.newline) {
    const added = await layout.write(cells, { path: `${path}-added`, continues: true });
    await continueFile(existing, `${path}-added`, path, layout.newline);
    return change(added);
  }
  const total = await layout.write(`(${layout.stored}) UNION ALL (${cells})`, { path });
  return change(total - (await count(layout.stored)));
}

/** The part files in a folder and in its `column=value` folders. Whatever else lies there is not the target's. */
async function partsIn(
  tree: FileTree,
  folder: string,
  extension: string,
  whole = false,
): Promise<FileEntry[]> {
  const { folders, files } = await tree.list(folder, "", whole);
  const parts = files.filter(
    (name) => !isHidden(name) && (name.startsWith("part-") || name.endsWith(`.${extension}`)),
  );
  const below = folders
    .filter((name) => name.includes("="))
    .map((name) => partsIn(tree, `${folder}${name}/`, extension));
  return [
    await tree.describe(parts.toSorted().map((name) => folder + name)),
    ...(await Promise.all(below)),
  ].flat();
}

async function writeParts({ tree, target, rows, session, folder }: Job): Promise<FileChange> {
  const { mode, format } = target;
  const name = underSchema(target.schema, target.entity);
  if (!format)
    return refuseTarget(
      target,
      "bad_destination",
      `The folder ${target.entity} needs a format, such as parquet.`,
    );
  if (mode === "merge")
    refuseTarget(
      target,
      "bad_destination",
      `Rows cannot be merged into the folder ${target.entity}.`,
      "Merge into one file, or replace partitions.",
    );
  const { extension, layout: layoutOf } = WRITERS[format];
  const old = await partsIn(tree, name, extension, target.partitionBy.length > 0);
  if (mode === "create" && old.length > 0) refuseExisting(target);

  const partitions = namedColumns(target, rows.columns, target.partitionBy);
  const columns = rows.columns.filter((column) => !partitions.includes(column));
  if (columns.length === 0)
    refuseTarget(target, "bad_destination", "partitionBy leaves no column for the files.");
  const model =
    mode === "append" ? old.find((part) => part.bytes > 0 && part.name.endsWith(`.${extension}`)) : undefined;
  const [existing] = await localFiles(tree, model ? [model] : []);
  const layout = await layoutOf({ format, session, target, columns, existing });

  const changeOf = (
    written: number,
    puts: FileChange["puts"],
    replaced: readonly FileEntry[],
  ): FileChange => {
    const removes = mode === "replace" ? replaced.map((part) => part.name) : [];
    refuseUndoingSweep(target, removes);
    return { rows: written, puts, removes };
  };
  const stem = partStem(target);
  const cells = newCells(target, layout, rows, partitions);
  if (partitions.length === 0) {
    const path = join(folder, "file");
    const written = await layout.write(cells, { path });
    const puts = written === 0 && model ? [] : [{ name: `${name}${stem}.${extension}`, path }];
    return changeOf(written, puts, old);
  }

  const path = join(folder, "parts");
  const written = await layout.write(cells, {
    path,
    partitions: { columns: partitions.map((each) => each.name), stem, extension },
  });
  const puts = (written === 0 ? [] : await readdir(path, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => ({ name: name + relative(path, file), path: file }));
  const touched = new Set(puts.map((put) => folderOf(put.name)));
  const scheme = (file: string): string => folderOf(file.slice(name.length)).replace(/=[^/]*/g, "");
  const stray = puts[0] && old.find((part) => scheme(part.name) !== scheme(puts[0]?.name ?? ""));
  if (stray) {
    const message = `${stray.name} is not partitioned by ${target.partitionBy.join(", ")}, so its rows could end up twice.`;
    refuseTarget(target, "bad_destination", message, "Write to another folder, or empty this one.");
  }
  return changeOf(
    written,
    puts,
    old.filter((part) => touched.has(folderOf(part.name))),
  );
}
