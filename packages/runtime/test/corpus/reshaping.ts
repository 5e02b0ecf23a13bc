import type { Case } from "./case";

const sales = ["shop,month,amount", "b,10,1.50", "a,9,2.00", "b,9,4.25", "b,10,1.00", ",,8.00"];

export const reshaping: Case[] = [
  {
    name: "an aggregate gives its groups, null included, then its columns",
    input: { sales },
    operators: [
      `name: totals, type: aggregate, input: sales, groupBy: [sales.shop], columns: [
        { name: amount, expression: SUM(amount) }, { name: label, expression: "UPPER(shop) || COUNT(*)" }]`,
      "name: groups, type: aggregate, input: sales, groupBy: [month]",
    ],
    rows: {
      totals: ["shop,amount,label", "a,2.00,A1", "b,6.75,B3", ",8.00,"],
      groups: ["month", "9", "10", ""],
    },
  },
  {
    name: "an aggregate of no rows and no groups gives one row, whichever columns are used",
    input: { sales },
    operators: [
      "name: none, type: filter, input: sales, condition: month > 99",
      "name: totals, type: aggregate, input: none, columns: [{ name: n, expression: COUNT(*) }, { name: total, expression: SUM(amount) }]",
      "name: other, type: aggregate, input: sales, columns: [{ name: total, expression: SUM(amount) }]",
      "name: n, type: aggregate, input: other, columns: [{ name: n, expression: COUNT(*) }]",
      "name: constant, type: aggregate, input: sales, columns: [{ name: one, expression: '1' }]",
    ],
    rows: { totals: ["n,total", "0,"], n: ["n", "1"], constant: ["one", "1"] },
  },
  {
    name: "an aggregate groups by formulas, and a column can be computed from those before it",
    input: { sales },
    operators: [
      `name: totals, type: aggregate, input: sales, groupBy: ["COALESCE(month, 0) > 9 AS late", shop as store], columns: [
        { name: amount, expression: SUM(amount) }, { name: n, expression: COUNT(*) }, { name: mean, expression: amount / n },
        { name: most, expression: MAX(amount) }, { name: flag, expression: late AND mean > 1 }]`,
      "name: slim, type: shape, input: totals, rules: [{ match: n, exclude: true }, { match: amount, exclude: true }]",
      'name: wide, type: pivot, input: sales, groupBy: ["month % 2 AS odd"], on: shop, values: [b], expression: COUNT(*)',
    ],
    rows: {
      slim: [
        "late,store,mean,most,flag",
        "false,a,2.0,2.00,false",
        "false,b,4.25,4.25,false",
        "false,,8.0,8.00,false",
        "true,b,1.25,1.50,true",
      ],
      wide: ["odd,b", "0,2", "1,1", ",0"],
    },
  },
  {
    name: "FIRST and LAST follow the file, or a sort",
    input: { sales },
    operators: [
      "name: filed, type: aggregate, input: sales, columns: [{ name: a, expression: FIRST(amount) }, { name: z, expression: LAST(amount) }]",
      "name: up, type: sort, input: sales, by: [amount]",
      "name: sorted, type: aggregate, input: up, groupBy: [shop], columns: [{ name: a, expression: FIRST(amount) }]",
    ],
    rows: { filed: ["a,z", "1.50,8.00"], sorted: ["shop,a", "a,2.00", "b,1.00", ",8.00"] },
    order: "file",
  },
  {
    name: "an aggregate's match passes over the group's columns",
    input: { sales },
    operators: [
      `name: totals, type: aggregate, input: sales, groupBy: [month], columns: [
        { ofType: NUMBER, expression: "SUM(%MACRO_INPUT%)" }, { match: "*", expression: "MAX(%MACRO_INPUT%)", as: "max_%MACRO_INPUT%" }]`,
    ],
    rows: { totals: ["month,amount,max_shop,max_amount", "9,6.25,b,4.25", "10,2.50,b,1.50", ",8.00,,8.00"] },
  },
  {
    name: "an aggregate refuses a column that is neither grouped nor summed up",
    input: { sales },
    operators: [
      "name: totals, type: aggregate, input: sales, groupBy: [shop], columns: [{ name: m, expression: month }]",
    ],
    rows: { totals: [] },
    fails: { operator: "totals", says: ["month"] },
  },
  {
    name: "a pivot finds its values, in their own order",
    input: { sales },
    operators: ["name: wide, type: pivot, input: sales, groupBy: [shop], on: month, expression: SUM(amount)"],
    rows: { wide: ["shop,9,10,null", "a,2.00,,", "b,4.25,2.50,", ",,,8.00"] },
  },
  {
    name: "a pivot's cell without rows is its expression over none",
    input: { sales },
    operators: [
      'name: filled, type: pivot, input: sales, groupBy: [month], on: shop, values: [a, b], expression: "COALESCE(SUM(sales.amount), month)"',
      "name: up, type: sort, input: sales, by: [amount]",
      "name: least, type: pivot, input: up, groupBy: [month], on: shop, values: [a, b], expression: FIRST(amount)",
    ],
    rows: {
      filled: ["month,a,b", "9,2.00,4.25", "10,10.00,2.50", ",,"],
      least: ["month,a,b", "9,2.00,4.25", "10,,1.00", ",,"],
    },
  },
  {
    name: "windows and lookups work on a single row of totals",
    input: { sales },
    operators: [
      "name: one, type: aggregate, input: sales, columns: [{ name: n, expression: COUNT(*) }]",
      'name: ranked, type: expression, input: one, columns: [{ name: r, expression: "ROW_NUMBER() OVER ()" }]',
      "name: found, type: lookup, input: ranked, lookup: sales, condition: amount > n",
      "name: last, type: aggregate, input: found, columns: [{ name: r, expression: LAST(r) }, { name: a, expression: FIRST(amount) }]",
    ],
    rows: { last: ["r,a", "1,8.00"] },
  },
  {
    name: "a pivot with listed values reads them as the column's type",
    input: { sales },
    operators: [
      `name: wide, type: pivot, input: sales, on: amount, values: ["1.5", "7"], expression: COUNT(*) * 10 + COUNT(shop)`,
    ],
    rows: { wide: ["1.5,7", "11,0"] },
  },
  {
    name: "a pivot's values are data, and one pivot can feed another",
    input: { odd: ["k,g,n", "O'Neil,x,1", '"a""b",y,2'] },
    operators: [
      "name: wide, type: pivot, input: odd, groupBy: [g], on: k, expression: SUM(n)",
      `name: wider, type: pivot, input: wide, on: g, expression: "MAX(\\"O'Neil\\")"`,
    ],
    rows: { wide: ['g,O\'Neil,"a""b"', "x,1,", "y,,2"], wider: ["x,y", "1,"] },
  },
  {
    name: "a pivot refuses values that would be one column",
    input: { odd: ["k,n", "a,1", "A,2"] },
    operators: ["name: wide, type: pivot, input: odd, on: k, expression: SUM(n)"],
    rows: { wide: [] },
    fails: { operator: "wide", says: ["Two columns", "letter case"] },
  },
  {
    name: "an unpivot gives a row for each matched cell, empty ones too",
    input: { wide: ["id,q1,q2,note", "1,5,0.5,x", "2,,1.5,y"] },
    operators: [
      'name: long, type: unpivot, input: wide, match: "q*", nameColumn: quarter, valueColumn: amount',
      "name: down, type: sort, input: wide, by: [id desc]",
      'name: mixed, type: unpivot, input: down, match: [note, "/^q/"]',
      "name: n, type: aggregate, input: long, columns: [{ name: n, expression: COUNT(*) }]",
    ],
    rows: {
      long: ["id,note,quarter,amount", "1,x,q1,5.0", "1,x,q2,0.5", "2,y,q1,", "2,y,q2,1.5"],
      mixed: ["id,name,value", "2,note,y", "2,q1,", "2,q2,1.5", "1,note,x", "1,q1,5", "1,q2,0.5"],
      n: ["n", "4"],
    },
  },
  {
    name: "flatten turns lists into rows and records into columns, and loses no row",
    input: {
      orders: [
        '{"id": 1, "lines": [{"id": 7, "sku": "a"}, {"id": 8, "sku": "b"}], "to": {"city": "Oslo"}}',
        '{"id": 2, "lines": [], "to": null}',
        '{"id": 3, "lines": null, "to": {"city": "Graz"}}',
      ],
    },
    operators: [
      "name: lines, type: flatten, input: orders, column: lines",
      "name: flat, type: flatten, input: lines, column: to",
    ],
    rows: { flat: ["id,lines_id,sku,city", "1,7,a,Oslo", "1,8,b,Oslo", "2,,,", "3,,,Graz"] },
  },
  {
    name: "flatten keeps the order of groups and of elements",
    input: { posts: ["id,tags", "2,z|a", "1,m|b"] },
    operators: [
      `name: listed, type: aggregate, input: posts, groupBy: [id], columns: [{ name: tag, expression: "SPLIT(MAX(tags), '|')" }]`,
      "name: flat, type: flatten, input: listed, column: tag",
    ],
    rows: { flat: ["id,tag", "1,m", "1,b", "2,z", "2,a"] },
  },
  {
    name: "flatten refuses a plain column",
    input: { sales },
    operators: ["name: flat, type: flatten, input: sales, column: shop"],
    rows: { flat: [] },
    fails: { operator: "flat", says: ["shop is STRING"] },
  },
];
