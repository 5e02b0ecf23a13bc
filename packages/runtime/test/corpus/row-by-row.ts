import type { Case } from "./case";

const scores = ["id,team,score", "1,b,10", "2,a,", "3,b,7", "4,a,10", "5,,3"];
const stray = ["id,score", "1,9", "2,100", "3,N/A", "4,10"];
/** Enough rows for an engine to split the work, with keys in no order. */
const many = Array.from({ length: 150_000 }, (_, id) => [id, (id * 7919) % 97] as const);
const manyLines = ["id,k", ...many.map((row) => row.join(","))];

export const rowByRow: Case[] = [
  {
    name: "date arithmetic is not taken for numbers before a column is read, or when it has no values",
    input: { days: ["day,none", "2024-01-31,"] },
    operators: [
      `name: later, type: expression, input: days, columns: [{ name: day, expression: "TO_CHAR(TRUNC(day + 1, 'MM'), 'DD/MM')" }, { name: none, expression: "TO_CHAR(TRUNC(none + 1, 'MM'), 'DD/MM')" }]`,
    ],
    rows: { later: ["day,none", "01/02,"] },
  },
  {
    name: "a filter keeps the rows where its condition is true, not null",
    input: { scores },
    parameters: "[{ name: least, type: INTEGER, default: 7 }]",
    operators: ["name: high, type: filter, input: scores, condition: score >= $least"],
    rows: { high: ["id,team,score", "1,b,10", "3,b,7", "4,a,10"] },
  },
  {
    name: "a filter can be bound to a condition that qualifies its columns",
    input: { scores },
    parameters: `[{ name: pick, type: CONDITION, default: "scores.team = 'a' AND id > 2" }]`,
    operators: ['name: picked, type: filter, input: scores, condition: "${pick}"'],
    rows: { picked: ["id,team,score", "4,a,10"] },
  },
  {
    name: "a filter can use a window, which later filters do not change",
    input: { scores },
    operators: [
      'name: best, type: filter, input: scores, condition: "score = MAX(score) OVER (PARTITION BY team)"',
      "name: late, type: filter, input: best, condition: id > 1",
    ],
    rows: { late: ["id,team,score", "4,a,10", "5,,3"] },
  },
  {
    name: "an expression replaces in place, adds at the end and sees the columns before it",
    input: { items: ["id,Qty,price", "1,2,1.50"] },
    operators: [
      `name: priced, type: expression, input: items, columns: [
        { name: before, expression: qty }, { name: Qty, expression: qty + 1 }, { name: total, expression: items.qty * price }]`,
    ],
    rows: { priced: ["id,Qty,price,before,total", "1,3,1.50,2,4.50"] },
  },
  {
    name: "any column name is safe",
    input: { odd: ['select,"a""b",id_1,id,row_1,a.b,größe', "1,2,3,4,9,6,7", "1,2,2,5,8,6,7"] },
    operators: [
      `name: sum, type: expression, input: odd, columns: [{ name: "x'); --", expression: '"a""b" + "a.b" + "select"' }]`,
      "name: order, type: sort, input: sum, by: [a.b, id desc]",
    ],
    rows: { order: ['select,"a""b",id_1,id,row_1,a.b,größe,x\'); --', "1,2,2,5,8,6,7,9", "1,2,3,4,9,6,7,9"] },
    order: "sorted",
  },
  {
    name: "nulls sort last in both directions, and ties keep their order",
    input: { scores },
    operators: [
      "name: up, type: sort, input: scores, by: [score]",
      "name: down, type: sort, input: scores, by: [score DESC]",
      "name: again, type: sort, input: up, by: [team nulls first]",
    ],
    rows: {
      up: ["id,team,score", "5,,3", "3,b,7", "1,b,10", "4,a,10", "2,a,"],
      down: ["id,team,score", "1,b,10", "4,a,10", "3,b,7", "5,,3", "2,a,"],
      again: ["id,team,score", "5,,3", "4,a,10", "2,a,", "3,b,7", "1,b,10"],
    },
    order: "file",
  },
  {
    name: "an order lasts although its column is replaced and dropped",
    input: { scores },
    operators: [
      'name: sorted, type: sort, input: scores, by: ["ABS(id - 3)", id desc]',
      `name: hidden, type: expression, input: sorted, columns: [
        { name: n, expression: "COUNT(*) OVER (PARTITION BY team)" }, { name: id, expression: -id }]`,
      "name: slim, type: shape, input: hidden, rules: [{ keep: [score, n] }]",
    ],
    rows: { slim: ["score,n", "7,2", "10,2", ",2", "3,1", "10,2"] },
    order: "sorted",
  },
  {
    name: "a limit takes the first rows of the order, before later filters",
    input: { scores },
    parameters: "[{ name: n, type: INTEGER, default: 2 }]",
    operators: [
      "name: sorted, type: sort, input: scores, by: [id desc]",
      'name: top, type: limit, input: sorted, rows: "${n}"',
      "name: teams, type: filter, input: top, condition: score = 10",
      "name: none, type: limit, input: scores, rows: 0",
    ],
    rows: { teams: ["id,team,score", "4,a,10"], none: ["id,team,score"] },
    order: "sorted",
  },
  {
    name: "distinct keeps the first of each, and counts nulls as equal",
    input: { pairs: ["k,v", "b,1", "a,", "b,1", "a,", "b,2"] },
    operators: [
      "name: whole, type: distinct, input: pairs",
      "name: sorted, type: sort, input: pairs, by: [v desc]",
      "name: keyed, type: distinct, input: sorted, by: [k]",
    ],
    rows: { whole: ["k,v", "b,1", "a,", "b,2"], keyed: ["k,v", "b,2", "a,"] },
  },
  {
    name: "a split sends a row to the first branch or to all, and the rest to unmatched",
    input: { scores },
    operators: [
      `name: one, type: split, input: scores, branches: [{ name: high, condition: score > 7 }, { name: b, condition: "team = 'b'" }]`,
      `name: all, type: split, input: scores, to: all, branches: [{ name: high, condition: score > 7 }, { name: b, condition: "team = 'b'" }]`,
      "name: later, type: filter, input: all.b, condition: all.b.id < 9 AND all.score > 0",
    ],
    rows: {
      "one.high": ["id,team,score", "1,b,10", "4,a,10"],
      "one.b": ["id,team,score", "3,b,7"],
      "one.unmatched": ["id,team,score", "2,a,", "5,,3"],
      later: ["id,team,score", "1,b,10", "3,b,7"],
      "all.unmatched": ["id,team,score", "2,a,", "5,,3"],
    },
  },
  {
    name: "a random split neither loses nor doubles a row",
    input: { many: manyLines.slice(0, 1001) },
    operators: [
      "name: coin, type: split, input: many, branches: [{ name: heads, condition: RANDOM() < 0.5 }]",
      "name: both, type: union, inputs: [coin.heads, coin.unmatched]",
      "name: n, type: aggregate, input: both, columns: [{ name: n, expression: COUNT(*) }, { name: ids, expression: COUNT(DISTINCT id) }]",
    ],
    rows: { n: ["n,ids", "1000,1000"] },
  },
  {
    name: "many rows keep their order through a long IN list, a union and a lookup",
    input: { many: manyLines, keys: ["k,label", "3,x"] },
    operators: [
      // The check puts the rows into a table, which is read by several threads.
      "name: checked, type: check, input: many, condition: id >= 0",
      'name: some, type: filter, input: checked, condition: "k + 0 IN (3, 5, 8, 13, 21, 34, 55, 89, 90, 91)"',
      "name: twice, type: union, inputs: [some, some]",
      "name: known, type: lookup, input: some, lookup: keys, using: [k]",
    ],
    rows: (() => {
      const some = many.filter(([, k]) => [3, 5, 8, 13, 21, 34, 55, 89, 90, 91].includes(k));
      const lines = some.map((row) => row.join(","));
      return {
        twice: ["id,k", ...lines, ...lines],
        known: ["id,k,label", ...some.map(([id, k]) => `${id},${k},${k === 3 ? "x" : ""}`)],
      };
    })(),
  },
  {
    name: "a sort of many rows is stable",
    input: { many: manyLines },
    operators: [
      "name: sorted, type: sort, input: many, by: [k]",
      "name: top, type: limit, input: sorted, rows: 2000",
    ],
    rows: {
      top: [
        "id,k",
        ...many
          .toSorted((a, b) => a[1] - b[1])
          .slice(0, 2000)
          .map((row) => row.join(",")),
      ],
    },
    order: "file",
  },
  {
    name: "a column with a stray value passes through",
    input: { stray },
    operators: ["name: kept, type: filter, input: stray, condition: id > 2"],
    rows: { kept: ["id,score", "3,N/A", "4,10"] },
  },
  {
    name: "a column with a stray value cannot be sorted, even renamed and stacked",
    input: { stray, clean: ["id,points", "5,1"] },
    operators: [
      "name: named, type: shape, input: stray, rules: [{ match: score, rename: points }]",
      "name: both, type: union, inputs: [clean, named]",
      "name: sorted, type: sort, input: both, by: [points]",
    ],
    rows: { sorted: [] },
    fails: { operator: "sorted", says: ["N/A", "stray.csv"] },
  },
  {
    name: "a reference has the upstream operator's rows, order and names",
    input: { scores },
    documents: `kind: flow
name: upstream
operators:
  - { name: raw, type: source, asset: files, entity: scores.csv }
  - { name: sorted, type: sort, input: raw, by: [id desc] }`,
    operators: [
      "name: up, type: source, flow: upstream, operator: sorted",
      "name: low, type: filter, input: up, condition: up.id < 3 AND up.raw.id > 0",
    ],
    rows: { low: ["id,team,score", "2,a,", "1,b,10"] },
    order: "sorted",
  },
];
