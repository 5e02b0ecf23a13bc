import type { Case } from "./case";

/** The expression stands two operators before the target, which is all that an engine's own error could name. */
function failing(name: string, lines: string[], keys: string, says: string): Case {
  return {
    name,
    input: { rows: lines },
    operators: [`name: culprit, input: rows, ${keys}`, "name: later, type: distinct, input: culprit"],
    rows: { later: [] },
    fails: { operator: "culprit", says: [says] },
  };
}

const derived = (expression: string) =>
  `type: expression, columns: [{ name: y, expression: "${expression}" }]`;

export const engineLimits: Case[] = [
  failing(
    "a sum past 38 digits names its column",
    ["n", "1", "1"],
    `type: aggregate, columns: [{ name: y, expression: "SUM(IIF(n = 1, ${"9".repeat(38)}, 0))" }]`,
    'more than 38 digits, in column "y" of culprit',
  ),
  failing(
    "an unknown time zone in a row names its operator",
    ["zone", "Europe/Atlantis"],
    derived("AT_ZONE(NOW(), zone)"),
    "time zone",
  ),
  failing(
    "a step far outside the calendar fails",
    ["n", "2147483647"],
    derived("DATE '2024-01-01' + n"),
    "a step of 2147483647 days is more than 10,000 years",
  ),
  failing(
    "a stray escape names its filter",
    ["s", "a!"],
    `type: filter, condition: "'ab' LIKE s ESCAPE '!'"`,
    "escape character in a wrong place",
  ),
  {
    name: "a FLOAT and a TIME are passed on, compared and sorted",
    input: { rows: ["f,t", "0.1,10:00:00.50", "2.5,09:30:00", "-1,23:00:00"] },
    operators: [
      "name: typed, type: source, asset: files, entity: rows.csv, columns: [{ name: f, type: FLOAT }]",
      'name: timed, type: expression, input: typed, columns: [{ name: t, expression: "CAST(t AS TIME)" }]',
      "name: kept, type: filter, input: timed, condition: f >= 0.1",
      "name: sorted, type: sort, input: kept, by: [t]",
    ],
    rows: { sorted: ["f,t", "2.5,09:30:00", "0.1,10:00:00.5"] },
    order: "sorted",
  },
];
