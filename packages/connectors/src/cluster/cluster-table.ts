import { POSITION_COLUMN, type Read, spark } from "@sluice/compiler";
import type { Field, Layout, LocalFile, Part, StoredShape } from "../files/read/layout";
import { profile, type Tally } from "../files/read/profile";
import { byLayout, cellName, rowsSql } from "../files/read/scan";
import type { Slot } from "../files/read/slots";
import { castName, misfitIn, valueSql, type ViewColumn } from "../files/read/view";
import { cellList, earlyFilter, fieldsOf, pathName, positionSql, provenSql, STRING } from "./cell-sql";
import type { ClusterFiles } from "./cluster-files";
import { OnlyByWorker } from "./executors";
import { BLANK_LINE, exampleOf, keysIn, skeletonSql } from "./json-lines";
import { plainPattern } from "./plain-cells";
import { respell } from "./respell";
import {
  type ClusterScan,
  type EarlyFilter,
  LINE_COLUMNS,
  obstacleIn,
  openScan,
  textObstacle,
} from "./scans";

const MOST_RECORD_KINDS = 10_000;

interface RecordKinds {
  readonly examples: readonly string[];
  readonly files: readonly number[];
  /** Of a layout whose fields have these keys. */
  shapeOf(columns: readonly (readonly string[])[]): StoredShape;
}

/**
 * The parts of a source as Spark's executors read them. A first pass proves that every line is regular and every
 * value fits, since Spark would not check the rows that a filter drops. Files that fail it are read by the worker.
 */
export class ClusterTable {
  readonly #files: ClusterFiles;
  readonly #scans = new Map<Layout, { readonly count: number; readonly scan: ClusterScan }>();
  /** The proofs that have held. A guess that is corrected changes only some. */
  readonly #proved = new Set<string>();

  constructor(files: ClusterFiles) {
    this.#files = files;
  }

  /** Whether the worker reads this part, and so may have to look at all of it. */
  isStaged({ file }: Part): boolean {
    return this.#files.isStaged(file.name);
  }

  /**
   * An example of each kind of record in JSON files, in the order of the first such record, and the position of its
   * file. Gives nothing if the worker must read them.
   */
  recordKinds(files: readonly LocalFile[]): Promise<RecordKinds | undefined> {
    return this.#files.trying(async () => {
      this.#files.requireAll(files.map(({ name }) => [name, textObstacle(name)]));
      const addresses = files.map(({ name }) => this.#files.placeOf(name).address);
      const view = await this.#files.executors.files("text", addresses, LINE_COLUMNS);
      const firsts = `SELECT skeleton, uri, start, min(nth) AS nth FROM (
        SELECT ${skeletonSql()} AS skeleton, uri, start, ${spark.relational.rowPosition} AS nth FROM ${view} WHERE NOT ${BLANK_LINE}
      ) GROUP BY ALL`;
      const placed = this.#files.placedSql(
        "*",
        firsts,
        files.map(({ name }, position) => ({ name, position })),
      );
      const rows = await this.#files.rememberedRows(`SELECT skeleton, first.file FROM (
        SELECT skeleton, min(struct(file, start, nth)) AS first FROM (${placed}) GROUP BY skeleton
      ) ORDER BY first LIMIT ${MOST_RECORD_KINDS}`);
      if (rows.length === MOST_RECORD_KINDS) throw new OnlyByWorker("its records are of too many kinds");
      const examples = rows.map(([skeleton]) => exampleOf(skeleton));
      const written = keysIn(examples);
      const shapeOf: RecordKinds["shapeOf"] = (columns) => ({ format: "jsonl", keys: columns.map(written) });
      return { examples, files: rows.map(([, file]) => Number(file)), shapeOf };
    });
  }

  /** Counts the spellings of every value. Gives nothing if the worker must. */
  profile(parts: readonly Part[], slots: readonly Slot[]): Promise<Map<number, Tally[]> | undefined> {
    const { executors } = this.#files;
    return this.#files.trying(async () => {
      await this.#prove("", parts, slots, []);
      const stack = slots.map((slot) => `${slot.index}, ${cellName(slot)}`).join(", ");
      const cells = `SELECT file, notation, stack(${slots.length}, ${stack}) AS (slot, cell)
        FROM (${await this.#cellsSql(parts, slots, true)})`;
      await executors.createView("profiled_cells", cells);
      return profile({ rows: (sql) => executors.rows(respell(sql)) }, "SELECT * FROM profiled_cells");
    });
  }

  /** Creates the view on the cluster, after checking these columns and `unused` ones. False if the worker must. */
  async attach(
    id: string,
    { view, filters, ordered, numbered }: Read,
    parts: readonly Part[],
    columns: readonly ViewColumn[],
    unused: readonly ViewColumn[],
  ): Promise<boolean> {
    const attaching = async (): Promise<boolean> => {
      const slots = columns.map(({ slot }) => slot);
      const checked = [...columns, ...unused].filter((column) => valueSql(id, column).checks);
      await this.#prove(id, parts, slots, checked);
      // Spark reads the pieces of one file in their order, and several files by size.
      const isShuffled = parts.length > 1 && Boolean(ordered || numbered);
      const position = isShuffled
        ? positionSql(parts.length, this.#files.largest)
        : spark.relational.rowPosition;
      const values = columns.map((column) => `${provenSql(column)} AS ${spark.quoteName(column.slot.name)}`);
      if (numbered) values.push(`${position} AS ${spark.quoteName(POSITION_COLUMN)}`);
      const cells = await this.#cellsSql(parts, slots, isShuffled, (layout) =>
        earlyFilter(filters, columns, layout),
      );
      await this.#files.executors.createView(
        view,
        `SELECT ${values.join(", ") || "true AS present"} FROM (${cells})${ordered && isShuffled ? ` ORDER BY ${position}` : ""}`,
      );
      return true;
    };
    return (await this.#files.trying(attaching, (message) => misfitIn(message, id) !== undefined)) ?? false;
  }

  async #scansOf(parts: readonly Part[]): Promise<{ layout: Layout; own: Part[]; scan: ClusterScan }[]> {
    const { executors, context } = this.#files;
    const direct = parts.filter((part) => !this.isStaged(part));
    const scans = [];
    for (const { layout, positions } of byLayout(direct)) {
      const own = positions.map((position) => direct[position]!);
      if (this.#scans.get(layout)?.count !== own.length) {
        const addresses = own.map(({ file }) => this.#files.placeOf(file.name).address);
        this.#scans.set(layout, {
          count: own.length,
          scan: await openScan(layout, own, addresses, executors, context),
        });
      }
      scans.push({ layout, own, scan: this.#scans.get(layout)!.scan });
    }
    return scans;
  }

  /** Turns rows of a scan into the slots' cells. With `placed`, each row knows its `file`. */
  #slotsSql(
    rows: string,
    parts: readonly Part[],
    layout: Layout,
    slots: readonly Slot[],
    placed: boolean,
    extra: readonly string[],
  ): string {
    const inPath = slots.filter((slot) => slot.fromPath && !slot.fields.has(layout));
    const list = [...extra, cellList(slots, layout)].join(", ");
    if (!placed && inPath.length === 0) return `SELECT 0 AS file, ${list} FROM (${rows})`;

    const files = parts.flatMap((part, position) => {
      if (part.layout !== layout || this.isStaged(part)) return [];
      return [{ name: part.file.name, position, values: inPath.map((slot) => slot.fromPath!(part.file)) }];
    });
    return this.#files.placedSql(`file, ${list}`, rows, files, inPath.map(pathName));
  }

  /** The cells of the parts that the worker reads, if there are any. */
  async #stagedSql(parts: readonly Part[], slots: readonly Slot[]): Promise<string | undefined> {
    const positions = [...parts.keys()].filter((position) => this.isStaged(parts[position]!));
    if (positions.length === 0) return undefined;
    const own = positions.map((position) => parts[position]!);
    const place = ["file", "start", "nth", "notation"].map((name) => ({
      name,
      type: { kind: "LONG" } as const,
    }));
    return this.#files.executors.stage({
      sql: `SELECT * REPLACE ([${positions.join(",")}][file + 1] AS file), 0 AS start, row_number() OVER () AS nth
        FROM (${rowsSql(own, slots, { dropBlankRows: true, brief: false })})`,
      columns: [...place, ...slots.map((slot) => ({ name: cellName(slot), type: slot.type ?? STRING }))],
    });
  }

  /** `file`, `start`, `nth`, `notation` and the slots' cells, of every row. */
  async #cellsSql(
    parts: readonly Part[],
    slots: readonly Slot[],
    placed: boolean,
    filterOf?: (layout: Layout) => EarlyFilter | undefined,
  ): Promise<string> {
    const nth = placed ? spark.relational.rowPosition : "0";
    const selects: string[] = [];
    for (const { layout, scan } of await this.#scansOf(parts)) {
      const rows = await scan.rows(fieldsOf(slots, layout), filterOf?.(layout));
      selects.push(this.#slotsSql(rows, parts, layout, slots, placed, ["start", `${nth} AS nth`]));
    }
    const staged = await this.#stagedSql(parts, slots);
    return [...selects, ...(staged ? [staged] : [])].join("\nUNION ALL ");
  }

  /** A pattern of the lines that need no closer look, if every checked column has one. */
  #plainLines(
    { lines }: ClusterScan,
    own: readonly Part[],
    checked: readonly ViewColumn[],
  ): string | undefined {
    const patterns = new Map<Field, string>();
    for (const column of checked) {
      const { fields, fromPath } = column.slot;
      const field = fields.get(own[0]!.layout);
      if (!field && !fromPath) continue;
      const pattern = plainPattern(column, field ? lines!.format.character : ".");
      if (pattern === undefined) return undefined;
      if (field) patterns.set(field, pattern);
      else if (!own.every(({ file }) => new RegExp(`^(?:${pattern}|)$`).test(fromPath!(file) ?? "")))
        return undefined;
    }
    return lines!.format.plain(patterns);
  }

  /** Leaves irregular files to the worker, and raises the misfit of a value that fails its check. */
  async #prove(
    id: string,
    parts: readonly Part[],
    slots: readonly Slot[],
    checked: readonly ViewColumn[],
  ): Promise<void> {
    const checkedSlots = checked.map(({ slot }) => slot);
    const needed = [...slots, ...checkedSlots];
    this.#files.stage(parts.map((part) => [part.file.name, obstacleIn(part, needed)]));

    const values = checked.map((column) => ({ ...valueSql(id, column), slot: column.slot }));
    const casts = values.flatMap(({ cast, slot }) => (cast ? [`${respell(cast)} AS ${castName(slot)}`] : []));
    const digest = `hash(${["0", ...values.map(({ sql }) => respell(sql))].join(", ")})`;
    const counts = async (cells: string): Promise<Map<number, number[]>> => {
      const sql = `SELECT file, count_if(kind = 'above'), count_if(kind = 'irregular'), max(CASE WHEN kind = 'row' THEN ${digest} END)
        FROM (SELECT ${["*", ...casts].join(", ")} FROM (${cells})) GROUP BY file`;
      const rows = await this.#files.rememberedRows(sql, id);
      return new Map(rows.map(([file, ...rest]) => [Number(file), rest.map(Number)]));
    };

    const isChecking = checked.length > 0;
    if (this.#proved.has(digest) || (!isChecking && this.#proved.size > 0)) return;
    const scans = await this.#scansOf(parts);
    const suspects: string[] = [];
    for (const { layout, own, scan } of scans) {
      const fields = fieldsOf(checkedSlots, layout);
      const rows = scan.lines
        ? scan.lines.suspects(fields, this.#plainLines(scan, own, checked))
        : isChecking && `SELECT *, 'row' AS kind FROM (${await scan.rows(fields)})`;
      if (rows) suspects.push(this.#slotsSql(rows, parts, layout, checkedSlots, true, ["kind"]));
    }
    const found = suspects.length > 0 ? await counts(suspects.join("\nUNION ALL ")) : undefined;
    const lines = new Map(scans.map(({ layout, scan }) => [layout, scan.lines]));
    this.#files.stage(
      parts.map(({ file, layout }, position) => {
        const own = lines.get(layout);
        const [above = 0, irregular = 0] = found?.get(position) ?? [];
        if (!own?.above.has(file.name)) return [file.name, undefined];
        if (irregular > 0) return [file.name, own.format.irregularity];
        return [
          file.name,
          above === own.above.get(file.name) ? undefined : "a row of it reads like a header",
        ];
      }),
    );
    const staged = isChecking && (await this.#stagedSql(parts, checkedSlots));
    if (staged) await counts(`SELECT *, 'row' AS kind FROM (${staged})`);
    this.#proved.add(digest);
  }
}
