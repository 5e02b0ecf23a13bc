import fc from "fast-check";
import type { Case } from "./case";

type Cell = number | null;
type Row = readonly [k: Cell, v: Cell];

/** Operators that turn rows of `k` and `v` into such rows, and the same done on arrays. `A` and `B` are inputs, `_` the operator before. */
interface Step {
  readonly operators: readonly string[];
  readonly model: (a: Row[], b: Row[]) => Row[];
}

const same = (a: Row, b: Row) => a[0] === b[0] && a[1] === b[1];
const unique = (rows: Row[]) =>
  rows.filter((row, index) => rows.findIndex((other) => same(row, other)) === index);
const matches = (rows: Row[], [k]: Row) => rows.filter((row) => k !== null && row[0] === k);
const sorted = (rows: Row[], column: 0 | 1, sign: number) =>
  rows.toSorted(
    (a, b) => (a[column] === null ? 99 : sign * a[column]) - (b[column] === null ? 99 : sign * b[column]),
  );
const leftJoin = (a: Row[], b: Row[]) =>
  a.flatMap((row): Row[] => (matches(b, row).length > 0 ? matches(b, row) : [[row[0], null]]));
const RIGHT_VALUE =
  'type: shape, input: _, rules: [{ match: v, exclude: true }, { match: "*_v", rename: v }]';

const STEPS: Step[] = [
  {
    operators: ["type: filter, input: A, condition: v > 1"],
    model: (a) => a.filter(([, v]) => (v ?? 0) > 1),
  },
  { operators: ["type: filter, input: A, condition: k = 1"], model: (a) => a.filter(([k]) => k === 1) },
  {
    operators: ['type: expression, input: A, columns: [{ name: k, expression: "COALESCE(v, k)" }]'],
    model: (a) => a.map(([k, v]) => [v ?? k, v]),
  },
  {
    operators: [
      'type: expression, input: A, columns: [{ name: v, expression: "LAG(v) OVER (PARTITION BY k)" }]',
    ],
    model: (a) => a.map(([k], index) => [k, a.slice(0, index).findLast((row) => row[0] === k)?.[1] ?? null]),
  },
  { operators: ["type: sort, input: A, by: [k]"], model: (a) => sorted(a, 0, 1) },
  { operators: ["type: sort, input: A, by: [v desc]"], model: (a) => sorted(a, 1, -1) },
  { operators: ["type: limit, input: A, rows: 4"], model: (a) => a.slice(0, 4) },
  { operators: ["type: distinct, input: A"], model: unique },
  {
    operators: ["type: distinct, input: A, by: [k]"],
    model: (a) => a.filter(([k], index) => a.findIndex((row) => row[0] === k) === index),
  },
  {
    operators: ["type: aggregate, input: A, groupBy: [k], columns: [{ name: v, expression: COUNT(v) % 4 }]"],
    model: (a) =>
      sorted(
        unique(a.map(([k]) => [k, a.filter((row) => row[0] === k && row[1] !== null).length % 4])),
        0,
        1,
      ),
  },
  {
    operators: [
      "type: aggregate, input: A, columns: [{ name: k, expression: COUNT(k) % 4 }, { name: v, expression: COUNT(*) % 4 }]",
    ],
    model: (a) => [[a.filter(([k]) => k !== null).length % 4, a.length % 4]],
  },
  { operators: ["type: union, inputs: [A, B]"], model: (a, b) => [...a, ...b] },
  {
    operators: ["type: minus, inputs: [A, B]"],
    model: (a, b) => unique(a).filter((row) => !b.some((it) => same(it, row))),
  },
  {
    operators: ["type: intersect, inputs: [A, B]"],
    model: (a, b) => unique(a).filter((row) => b.some((it) => same(it, row))),
  },
  {
    operators: ["type: join, left: A, right: B, using: [k]", RIGHT_VALUE, "type: limit, input: _, rows: 20"],
    model: (a, b) => a.flatMap((row) => matches(b, row)).slice(0, 20),
  },
  {
    operators: ["type: join, left: A, right: B, using: [k], how: full", RIGHT_VALUE],
    model: (a, b) => [...leftJoin(a, b), ...b.filter((row) => matches(a, row).length === 0)],
  },
  {
    operators: ["type: lookup, input: A, lookup: B, using: [k], onMany: last", RIGHT_VALUE],
    model: (a, b) => a.map((row) => [row[0], matches(b, row).at(-1)?.[1] ?? null]),
  },
  {
    operators: [
      'type: unpivot, input: A, match: "*", valueColumn: v',
      "type: expression, input: _, columns: [{ name: k, expression: v }]",
      "type: shape, input: _, rules: [{ keep: [k, v] }]",
    ],
    model: (a) => a.flatMap((row) => row.map((cell): Row => [cell, cell])),
  },
  { operators: ["type: check, input: A, unique: [v], severity: warning"], model: (a) => a },
];

const cell = fc.option(fc.integer({ min: 0, max: 3 }), { freq: 6 });
const table = fc.array(fc.tuple(fc.integer({ min: 0, max: 3 }), cell), { minLength: 3, maxLength: 7 });
const back = fc.nat(2);
const lines = (rows: readonly Row[]) => ["k,v", ...rows.map((row) => row.join(","))];

/** Flows of any shape, with the rows that a plain model of each operator gives. */
export const randomFlows: fc.Arbitrary<Case> = fc
  .tuple(
    table,
    table,
    fc.array(fc.tuple(fc.constantFrom(...STEPS), back, back), { minLength: 2, maxLength: 7 }),
    back,
  )
  .map(([first, second, steps, extra]) => {
    const input: Record<string, Row[]> = { first: [...first, [null, 1]], second: [[1, 2], ...second] };
    const results = Object.entries(input);
    const recent = (distance: number) => results.at(-1 - Math.min(distance, results.length - 1))!;
    const operators: string[] = [];
    for (const [step, a, b] of steps) {
      const names = { A: recent(a)[0], B: recent(b)[0] };
      const rows = step.model(recent(a)[1], recent(b)[1]);
      for (const keys of step.operators) {
        const inputs: Record<string, string> = { ...names, _: `op${operators.length - 1}` };
        operators.push(
          `name: op${operators.length}, ${keys.replaceAll(/\b[AB_]\b/g, (mark) => inputs[mark]!)}`,
        );
      }
      results.push([`op${operators.length - 1}`, rows]);
    }
    const asLines = (entries: [string, Row[]][]) =>
      Object.fromEntries(entries.map(([name, rows]) => [name, lines(rows)]));
    return {
      name: "random",
      input: asLines(Object.entries(input)),
      operators,
      rows: asLines([recent(0), recent(extra)]),
      order: "file",
    };
  });
