import { FUNCTION_CATEGORIES, FUNCTIONS } from "../src/functions/catalogue";
import { EXAMPLE_REFERENCE_TIME, EXAMPLE_TABLE } from "../src/functions/examples";

const code = (text) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const table = (headings, rows) =>
  [row(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(row)].join("\n");

const RESULTS = { same: "as the value", element: "as the elements", list: "LIST", any: "varies" };

const INTRODUCTIONS = {
  Patterns: "See [Patterns](expressions.md#patterns) for how a pattern is written.",
  "Dates and times": `A \`unit\` is \`second\`, \`minute\`, \`hour\`, \`day\`, \`week\`, \`month\`, \`quarter\` or \`year\`, or a short form such as \`DD\` or \`MI\`.
A TIMESTAMP is read in UTC; apply \`AT_ZONE\` first for another zone. The examples run at ${EXAMPLE_REFERENCE_TIME}.`,
  JSON: "`json` is JSON text, a list or a record. A `path` is like `$.lines[0].price`, where positions count from 0. Text that is not JSON fails the run.",
  Aggregates: `These belong in an \`aggregate\` or \`pivot\` operator, or with \`OVER (…)\` in an \`expression\` operator. They pass over nulls unless
they say otherwise, and take \`DISTINCT\`, \`ORDER BY\` and \`FILTER (WHERE …)\`. The examples from here on read these rows:

${table(
  EXAMPLE_TABLE.columns.map(({ name }) => name),
  EXAMPLE_TABLE.rows.map((cells) => cells.map((cell) => cell ?? "null")),
)}`,
  Windows: "These need `OVER (…)`. A result below lists the values for the four rows above.",
};

function entry({ signature, aliases = [], returns, description, example: [expression, result] }) {
  const also = aliases.length > 0 ? ` Also ${aliases.map(code).join(", ")}.` : "";
  const type = RESULTS[returns] ?? returns.replace("<STRING>", " of STRING");
  return [
    code(signature),
    type,
    description + also,
    code(expression),
    result === null ? "null" : code(result),
  ];
}

export function functionsPage() {
  const anchor = (title) => title.toLowerCase().replaceAll(" ", "-");
  const sections = FUNCTION_CATEGORIES.flatMap((category) => [
    `## ${category}`,
    INTRODUCTIONS[category] ?? [],
    table(
      ["Function", "Type", "Gives", "Example", "Result"],
      FUNCTIONS.filter((each) => each.category === category).map(entry),
    ),
  ]);
  return `${[
    "# Functions",
    "<!-- Written from packages/compiler/src/functions by: npx vitest run packages/compiler/test/functions.test.ts --update -->",
    `The ${FUNCTIONS.length} functions of [expressions](expressions.md). Names ignore letter case, and arguments in \`[ ]\` are optional.
A null argument gives null unless the entry says otherwise.`,
    FUNCTION_CATEGORIES.map((category) => `[${category}](#${anchor(category)})`).join(" · "),
    ...sections.flat(),
  ].join("\n\n")}\n`;
}
