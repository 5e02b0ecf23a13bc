import type { Case } from "./case";

const orders = ["id,k,qty", "1,b,5", "2,x,1", "3,a,2", "4,,9"];
const kinds = ["id,k,label", "10,a,first", "11,b,only", "12,a,second", "13,z,spare", "14,,none"];
const bands = ["low,high,band", "0,2,small", "2,6,medium"];

export const combining: Case[] = [
  {
    name: "a join prefixes repeated names, and qualified names find them later",
    input: { orders, kinds },
    operators: [
      "name: both, type: join, left: orders, right: kinds, condition: orders.k = kinds.k",
      "name: late, type: filter, input: both, condition: kinds.id > 10 AND both.orders.id < 9 AND kinds_k IS NOT NULL",
    ],
    rows: { late: ["id,k,qty,kinds_id,kinds_k,label", "1,b,5,11,b,only", "3,a,2,12,a,second"] },
  },
  {
    name: "outer joins keep one of each using key, and null keys match nothing",
    input: { l: ["k,a", "1,p", "2,q", ",r"], r: ["b,K", "s,2.0", "t,3.5", "u,"] },
    operators: ["left", "right", "full"].map(
      (how) => `name: ${how}, type: join, left: l, right: r, using: [k], how: ${how}`,
    ),
    rows: {
      left: ["k,a,b", "1,p,", "2,q,s", ",r,"],
      right: ["k,a,b", "2.0,q,s", "3.5,,t", ",,u"],
      full: ["k,a,b", "1.0,p,", "2.0,q,s", ",r,", "3.5,,t", ",,u"],
    },
  },
  {
    name: "a null group and a row without a partner stay two rows after a full join",
    input: { orders, bands },
    operators: [
      "name: groups, type: aggregate, input: orders, groupBy: [k], columns: [{ name: n, expression: SUM(qty) }]",
      "name: both, type: join, left: groups, right: groups, using: [k], how: full",
      "name: found, type: lookup, input: both, lookup: bands, condition: n < low",
      "name: nameless, type: filter, input: found, condition: k IS NULL",
      "name: slim, type: shape, input: nameless, rules: [{ keep: [n, groups_n] }]",
    ],
    rows: { slim: ["n,groups_n", "9,", ",9"] },
  },
  {
    name: "the right side's using key is null where nothing matched",
    input: { orders, kinds },
    operators: [
      "name: both, type: join, left: orders, right: kinds, using: [k], how: left",
      "name: orphans, type: filter, input: both, condition: kinds.k IS NULL",
      "name: slim, type: shape, input: orphans, rules: [{ keep: [orders.id, k] }]",
    ],
    rows: { slim: ["id,k", "2,x", "4,"] },
  },
  {
    name: "rows can be joined to their own totals",
    input: { orders },
    operators: [
      "name: all, type: aggregate, input: orders, columns: [{ name: qty, expression: SUM(qty) }]",
      "name: both, type: join, left: orders, right: all, condition: orders.qty * 3 > all.qty - 3",
    ],
    rows: { both: ["id,k,qty,all_qty", "1,b,5,17", "4,,9,17"] },
  },
  {
    name: "a source can be joined to itself",
    input: { people: ["id,boss", "1,", "2,1", "3,2"] },
    operators: [
      "name: staff, type: filter, input: people, condition: boss IS NOT NULL",
      "name: bosses, type: filter, input: people, condition: id > 0",
      "name: both, type: join, left: staff, right: bosses, condition: staff.boss = bosses.id",
      "name: same, type: join, left: people, right: people, using: [id]",
    ],
    rows: {
      both: ["id,boss,bosses_id,bosses_boss", "2,1,1,", "3,2,2,1"],
      same: ["id,boss,people_boss", "1,,", "2,1,1", "3,2,2"],
    },
  },
  {
    name: "a prefixed name that is taken too is prefixed again",
    input: { l: ["k,v,r_v", "1,a,b"], r: ["k,v", "1,c"] },
    operators: ["name: both, type: join, left: l, right: r, using: [k]"],
    rows: { both: ["k,v,r_v,r_r_v", "1,a,b,c"] },
  },
  {
    name: "an ambiguous name in a join says how to qualify it",
    input: { orders, kinds },
    operators: ["name: both, type: join, left: orders, right: kinds, condition: id = 1"],
    rows: { both: [] },
    fails: { operator: "both", says: ["orders.id", "kinds.id"] },
  },
  {
    name: "a join on a column with a stray value fails instead of matching nothing",
    input: { orders, stray: ["id,v", "1,a", "2,b", "N/A,c", "4,d"] },
    operators: ["name: both, type: join, left: orders, right: stray, using: [id]"],
    rows: { both: [] },
    fails: { operator: "both", says: ["N/A", "stray.csv"] },
  },
  {
    name: "a lookup picks the first, the last or all matches",
    input: { orders, kinds },
    operators: ["first", "last", "all"].map(
      (onMany) =>
        `name: ${onMany}, type: lookup, input: orders, lookup: kinds, using: [k], onMany: ${onMany}`,
    ),
    rows: {
      first: ["id,k,qty,kinds_id,label", "1,b,5,11,only", "2,x,1,,", "3,a,2,10,first", "4,,9,,"],
      last: ["id,k,qty,kinds_id,label", "1,b,5,11,only", "2,x,1,,", "3,a,2,12,second", "4,,9,,"],
      all: [
        "id,k,qty,kinds_id,label",
        "1,b,5,11,only",
        "2,x,1,,",
        "3,a,2,10,first",
        "3,a,2,12,second",
        "4,,9,,",
      ],
    },
    order: "file",
  },
  {
    name: "first and last follow a sort of the lookup, also on a range",
    input: { orders, bands },
    operators: [
      "name: down, type: sort, input: bands, by: [low desc]",
      "name: found, type: lookup, input: orders, lookup: down, condition: qty BETWEEN low AND high, onMany: last",
      "name: slim, type: shape, input: found, rules: [{ keep: [id, band] }]",
    ],
    rows: { slim: ["id,band", "1,medium", "2,small", "3,small", "4,"] },
  },
  {
    name: "a filter after a lookup does not change which match is picked",
    input: { orders, kinds },
    operators: [
      "name: sorted, type: sort, input: kinds, by: [id]",
      "name: found, type: lookup, input: orders, lookup: sorted, condition: orders.k = sorted.k, onMany: first",
      `name: second, type: filter, input: found, condition: "label = 'second'"`,
      "name: n, type: aggregate, input: second, columns: [{ name: n, expression: COUNT(*) }]",
    ],
    rows: { n: ["n", "0"] },
  },
  ...[
    ["using", "kinds, using: [k]", "k = a"],
    ["an equality", 'kinds, condition: "UPPER(kinds.k) = UPPER(orders.k)"', "k = a"],
    ["a range", "bands, condition: qty BETWEEN low AND high", "qty = 2"],
  ].map(([by, keys, row = ""]) => ({
    name: `a lookup by ${by} fails on several matches, even if its columns go unused`,
    input: { orders, kinds, bands },
    operators: [
      `name: found, type: lookup, input: orders, lookup: ${keys}`,
      "name: n, type: aggregate, input: found, columns: [{ name: n, expression: COUNT(*) }]",
    ],
    rows: { n: [] },
    fails: { operator: "found", says: [row, "onMany"] },
  })),
  {
    name: "a lookup does not mind repeats that no row meets",
    input: { orders, kinds },
    operators: [
      "name: early, type: filter, input: orders, condition: id <> 3",
      "name: found, type: lookup, input: early, lookup: kinds, using: [k]",
    ],
    rows: { found: ["id,k,qty,kinds_id,label", "1,b,5,11,only", "2,x,1,,", "4,,9,,"] },
  },
  {
    name: "a union matches columns by name, widens types and keeps duplicates",
    input: { a: ["id,n,zip", "1,2,0148", "1,2,0148"], b: ["N,note,id,zip", "0.25,late,2,9999"] },
    operators: ["name: both, type: union, inputs: [a, b]"],
    rows: { both: ["id,n,zip,note", "1,2.00,0148,", "1,2.00,0148,", "2,0.25,9999,late"] },
  },
  {
    name: "a union keeps each input's order",
    input: { a: ["n", "1", "2"], b: ["n", "4", "3"] },
    operators: [
      "name: down, type: sort, input: a, by: [n desc]",
      "name: both, type: union, inputs: [b, down, b]",
    ],
    rows: { both: ["n", "4", "3", "2", "1", "4", "3"] },
  },
  {
    name: "intersect and minus compare whole rows by name, nulls included",
    input: {
      a: ["k,v", "c,3", "a,1", "b,", "a,1", "d,4", "d,4"],
      b: ["v,k", ",b", "1,a", "9,z"],
      c: ["k,v", "b,", "c,3"],
    },
    operators: [
      "name: two, type: intersect, inputs: [a, b]",
      "name: three, type: intersect, inputs: [a, b, c]",
      "name: rest, type: minus, inputs: [a, b]",
      "name: least, type: minus, inputs: [a, b, c]",
      "name: keys, type: shape, input: least, rules: [{ keep: [k] }]",
    ],
    rows: { two: ["k,v", "a,1", "b,"], three: ["k,v", "b,"], rest: ["k,v", "c,3", "d,4"], keys: ["k", "d"] },
  },
  {
    name: "a file with only a header suits every operator",
    input: { orders, none: ["id,k,qty"] },
    operators: [
      "name: found, type: lookup, input: orders, lookup: none, using: [id, k]",
      "name: full, type: join, left: none, right: orders, using: [id, k, qty], how: full",
      "name: both, type: union, inputs: [none, orders]",
      "name: rest, type: minus, inputs: [both, none]",
      "name: total, type: aggregate, input: rest, columns: [{ name: qty, expression: SUM(qty) }]",
      "name: wide, type: pivot, input: none, groupBy: [id], on: k, expression: SUM(qty)",
      "name: long, type: unpivot, input: none, match: [k, qty]",
    ],
    rows: {
      found: ["id,k,qty,none_qty", "1,b,5,", "2,x,1,", "3,a,2,", "4,,9,"],
      full: orders,
      total: ["qty", "17"],
      wide: ["id"],
      long: ["id,name,value"],
    },
  },
  {
    name: "minus refuses inputs whose columns differ",
    input: { orders, kinds },
    operators: ["name: rest, type: minus, inputs: [orders, kinds]"],
    rows: { rest: [] },
    fails: { operator: "rest", says: ["orders has no column named label"] },
  },
];
