import type { Case } from "./case";

const stock = ["id,n,code", "1,4,12", "2,0,x", "3,,y", "3,9,7"];
const upstream = (keys: string) => `kind: flow
name: upstream
parameters: [{ name: seen, type: LONG, default: 0, inOut: max }]
operators:
  - { name: raw, type: source, asset: files, entity: stock.csv }
  - { name: guard, input: raw, ${keys} }`;

export const guards: Case[] = [
  {
    name: "a check passes its rows on",
    input: { stock },
    operators: [
      "name: sane, type: check, input: stock, condition: id > 0",
      "name: keyed, type: check, input: sane, unique: [id, n]",
    ],
    rows: { keyed: stock },
  },
  {
    name: "a check sees rows that are filtered out later, and null fails it",
    input: { stock },
    operators: [
      "name: sane, type: check, input: stock, condition: n > 0",
      "name: one, type: filter, input: sane, condition: id = 1",
    ],
    rows: { one: [] },
    fails: { operator: "sane", says: ["2 rows", "n > 0", "id = 2, n = 0"] },
  },
  {
    name: "a check that leads nowhere still stops every target",
    input: { stock },
    operators: ["name: keyed, type: check, input: stock, unique: [id]"],
    rows: { stock: [] },
    fails: { operator: "keyed", says: ["id = 3"] },
  },
  {
    name: "a check speaks before the expression that it guards",
    input: { stock },
    operators: [
      "name: sane, type: check, input: stock, condition: n <> 0",
      "name: q, type: expression, input: sane, columns: [{ name: q, expression: 8 / n }]",
      "name: after, type: check, input: q, condition: q > 0",
    ],
    rows: { after: [] },
    fails: { operator: "sane", says: ["n <> 0"] },
  },
  {
    name: "a warning lets the rows through",
    input: { stock },
    operators: ["name: sane, type: check, input: stock, condition: n IS NOT NULL, severity: warning"],
    rows: { sane: stock },
    warns: "1 row does not satisfy n IS NOT NULL",
  },
  {
    name: "a reference runs the upstream checks",
    input: { stock },
    documents: upstream("type: check, unique: [id]"),
    operators: ["name: up, type: source, flow: upstream, operator: guard"],
    rows: { up: [] },
    fails: { operator: "guard", says: ["id = 3"] },
  },
  {
    name: "a reference passes over the upstream assigns",
    input: { stock },
    documents: upstream("type: assign, parameter: seen, expression: id"),
    operators: ["name: up, type: source, flow: upstream, operator: guard"],
    rows: { up: stock },
  },
  {
    name: "an assign sees the rows that pass it, whatever is dropped later",
    input: { stock },
    parameters: `[{ name: most, type: LONG, default: 0, inOut: max }, { name: least, type: LONG, default: 99, inOut: min },
      { name: seen, type: LONG, default: 10, inOut: count }]`,
    operators: [
      "name: a, type: assign, input: stock, parameter: most, expression: n",
      "name: b, type: assign, input: a, parameter: seen",
      "name: one, type: filter, input: b, condition: id = 1",
      "name: c, type: assign, input: one, parameter: least, expression: n",
    ],
    rows: { one: ["id,n,code", "1,4,12"] },
    values: { most: "9", least: "4", seen: "14" },
  },
  {
    name: "an expression does not fail on rows that an earlier filter dropped",
    input: { stock },
    operators: [
      `name: some, type: filter, input: stock, condition: "MATCHES(MD5(code), /./) AND REPLACE(code, 'x', 'y') <> 'y'"`,
      "name: q, type: expression, input: some, columns: [{ name: q, expression: 8 / n }]",
      "name: big, type: filter, input: q, condition: q > 1",
      "name: more, type: filter, input: big, condition: CAST(code AS LONG) = 12",
    ],
    rows: { more: ["id,n,code,q", "1,4,12,2.0"] },
  },
  {
    name: "a condition does not fail on rows that an earlier join dropped",
    input: { stock, wanted: ["id", "1"] },
    operators: [
      "name: both, type: join, left: stock, right: wanted, condition: MD5(CAST(stock.id AS STRING)) = MD5(CAST(wanted.id AS STRING))",
      "name: big, type: filter, input: both, condition: 8 / n > 1 AND CAST(code AS LONG) = 12",
    ],
    rows: { big: ["id,n,code,wanted_id", "1,4,12,1"] },
  },
  {
    name: "a join's condition does not fail on rows that an earlier join dropped",
    input: { stock, wanted: ["key", "1"], other: ["m", "4"] },
    operators: [
      "name: both, type: join, left: stock, right: wanted, condition: MD5(CAST(id AS STRING)) = MD5(CAST(key AS STRING))",
      "name: again, type: join, left: both, right: other, condition: n = m AND 8 / n > 1",
    ],
    rows: { again: ["id,n,code,key,m", "1,4,12,1,4"] },
  },
  {
    name: "a failure names its operator and column",
    input: { stock },
    operators: ["name: ratio, type: expression, input: stock, columns: [{ name: share, expression: 8 / n }]"],
    rows: { ratio: [] },
    fails: { operator: "ratio", says: ["share", "zero"] },
  },
];
