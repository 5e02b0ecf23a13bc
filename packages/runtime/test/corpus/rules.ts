import type { Case } from "./case";

const customers = ["C_Name,city,C_ID,TMP_a,tmp_b,shop_id,OrderDate", "ann,rome,7,x,y,012,2024-03-01"];

function shaped(name: string, list: string, rows: string[], more: Partial<Case> = {}): Case {
  const operators = [`name: tidy, type: shape, input: customers, rules: [${list}]`];
  return { name, input: { customers }, operators, rows: { tidy: rows }, ...more };
}

function refused(name: string, list: string, ...says: string[]): Case {
  return shaped(name, list, [], { fails: { operator: "tidy", says } });
}

export const rules: Case[] = [
  shaped(
    "rules apply in order, each to the columns that the one before left",
    `{ match: "TMP_*", exclude: true }, { match: "C*", ofType: STRING, expression: "UPPER(%MACRO_INPUT%)" },
     { match: "/^C_(.*)/", rename: "CUSTOMER_$1" }, { match: "*", case: lower }, { match: "*_id", cast: LONG },
     { keep: [customer_name, "*_id", city, shop_id] }`,
    ["customer_name,customer_id,shop_id,city", "ANN,7,12,ROME"],
  ),
  shaped(
    "as adds columns, computed from the rows as they were",
    `{ keep: ["tmp_*"] }, { match: "*", expression: "%MACRO_INPUT% || tmp_a" }, { match: "tmp_?", expression: "LENGTH(%MACRO_INPUT%)", as: "$1_%MACRO_INPUT%" }`,
    ["TMP_a,tmp_b,a_TMP_a,b_tmp_b", "xx,yx,2,2"],
  ),
  shaped(
    "a regular expression and a pattern mind letter case, and a rename replaces the part they match",
    '{ match: "/^TMP/", exclude: true }, { match: "`{start}{upper}_`", rename: "the " }, { match: "/_id$/", rename: "%MACRO_INPUT%2" }',
    ["the Name,city,the ID,tmp_b,shop_id2,OrderDate", "ann,rome,7,y,012,2024-03-01"],
  ),
  {
    name: "snake case splits words and drops signs",
    input: { odd: ["OrderDate,Unit Price (€),HTTPStatus,größeCm,a1B", "1,2,3,4,5"] },
    operators: ['name: tidy, type: shape, input: odd, rules: [{ match: "*", case: snake }]'],
    rows: { tidy: ["order_date,unit_price,http_status,größe_cm,a1_b", "1,2,3,4,5"] },
  },
  shaped(
    "a parameter is a pattern only if its type is PATTERN",
    '{ match: "${literal}", exclude: true }, { match: "${drop}", exclude: true }, { match: "${prefix}*", rename: "${literal}$1" }',
    ["city,*a,*b,shop_id,OrderDate", "rome,x,y,012,2024-03-01"],
    {
      parameters:
        '[{ name: literal, default: "*" }, { name: drop, type: PATTERN, default: "/^C_/" }, { name: prefix, default: tmp_ }]',
    },
  ),
  shaped("ofType alone picks by type", "{ ofType: STRING, exclude: true }", [
    "C_ID,OrderDate",
    "7,2024-03-01",
  ]),
  shaped(
    "a rule for a column that is not there draws a warning",
    "{ keep: [city] }, { match: cty, rename: town }",
    ["city", "rome"],
    {
      warns: "no column is named cty",
    },
  ),
  refused(
    "two columns cannot be renamed to one name",
    '{ match: "tmp_*", rename: temporary }',
    "Two columns",
    "temporary",
  ),
  refused("keep names the column that it misses", "{ keep: [cty] }", "cty", "city"),
  refused("rules cannot drop every column", '{ match: "*", exclude: true }', "no column"),
  refused("a cast does not lose a value", "{ match: city, cast: LONG }", "city", "rome"),
  refused(
    "a rule that matches nothing is still checked",
    '{ match: "none*", expression: "UPER(%MACRO_INPUT%)" }',
    "UPER",
  ),
  refused("a group that the match lacks is refused", '{ match: "C_*", rename: "$2" }', "$2"),
];
