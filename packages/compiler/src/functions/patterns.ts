import { primitive } from "../dialect/template";
import type { Context } from "../expression/context";
import type { Operand } from "../expression/operand";
import { requireGroup } from "../expression/patterns";
import { BOOLEAN, STRING } from "../expression/types";
import type { FunctionEntry } from "./definition";

/** Only written text can name groups: a `$1` in a parameter's or a column's value is data. */
function replaceMatches(args: Operand[], { dialect }: Context): Operand {
  const [text, pattern, replacement] = args as [Operand, Operand, Operand];
  const replace = (by: string): Operand => ({
    sql: primitive(dialect, "replaceMatches", text.sql, pattern.sql, by),
    type: STRING,
  });
  if (!replacement.pieces) return replace(primitive(dialect, "literalReplacement", replacement.sql));
  const parts = replacement.pieces.flatMap(({ text: piece, written }) => {
    if (!written) return [piece];
    return piece.split(/([$\\]\d|\$\$)/).map((part, index) => {
      if (index % 2 === 0) return part;
      if (part === "$$") return "$";
      requireGroup(pattern, Number(part[1]), replacement);
      return Number(part[1]);
    });
  });
  return replace(dialect.literal(STRING, dialect.replacement(parts)));
}

export const PATTERN_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "MATCHES",
    description: "Whether the pattern occurs anywhere in the text.",
    takes: { text: "text", pattern: "pattern" },
    returns: "BOOLEAN",
    example: ["MATCHES('order 42', `{digit}{2}`)", "true"],
  },
  {
    name: "EXTRACT_MATCH",
    description: "The first match, or one of its groups. Null without a match.",
    takes: { text: "text", pattern: "pattern", "group?": "group" },
    defaults: ["0"],
    returns: "STRING",
    example: ["EXTRACT_MATCH('order 42 of 50', `{digit}+`)", "42"],
  },
  {
    name: "REPLACE_MATCHES",
    description:
      "The text with every match replaced. In a written replacement `$1` is the first group and `$$` a dollar sign.",
    takes: { text: "text", pattern: "pattern", "replacement?": "text" },
    defaults: ["''"],
    returns: "STRING",
    compile: replaceMatches,
    keepsDoubt: true,
    example: ["REPLACE_MATCHES('a1b22', '/([0-9]+)/', '<$1>')", "a<1>b<22>"],
  },
  {
    name: "COUNT_MATCHES",
    description: "The number of matches that do not overlap.",
    takes: { text: "text", pattern: "pattern" },
    returns: "INTEGER",
    example: ["COUNT_MATCHES('a.b.c', '.')", "2"],
  },
  {
    name: "SPLIT_MATCH",
    description: "The pieces between matches.",
    takes: { text: "text", pattern: "pattern" },
    returns: "LIST<STRING>",
    example: ["SPLIT_MATCH('a1b22c', `{digit}+`)", '["a","b","c"]'],
  },
  {
    name: "EXTRACT_MATCHES",
    description: "Every match, or one group of each.",
    takes: { text: "text", pattern: "pattern", "group?": "group" },
    defaults: ["0"],
    returns: "LIST<STRING>",
    sql: "regexp_extract_all(@0, @1, @2)",
    example: ["EXTRACT_MATCHES('a1b22', `{digit}+`)", '["1","22"]'],
  },
  {
    name: "REGEXP_LIKE",
    aliases: ["REGEXP_MATCHES", "RLIKE"],
    description: "As `MATCHES`, with a regular expression that needs no slashes.",
    takes: { text: "text", regex: "regex" },
    returns: "BOOLEAN",
    example: ["REGEXP_LIKE('AB-12', '^[A-Z]+-\\d+$')", "true"],
  },
  {
    name: "REGEXP_EXTRACT",
    description: "As `EXTRACT_MATCH`, with a regular expression.",
    takes: { text: "text", regex: "regex", "group?": "group" },
    defaults: ["0"],
    returns: "STRING",
    example: ["REGEXP_EXTRACT('AB-12', '(\\w+)-(\\d+)', 2)", "12"],
  },
  {
    name: "REGEXP_SUBSTR",
    description: "The first match of a regular expression, or null.",
    takes: { text: "text", regex: "regex" },
    returns: "STRING",
    example: ["REGEXP_SUBSTR('AB-12', '\\d+')", "12"],
  },
  {
    name: "REGEXP_REPLACE",
    aliases: ["REG_REPLACE"],
    description: "As `REPLACE_MATCHES`, with a regular expression. `\\1` also names a group.",
    takes: { text: "text", regex: "regex", "replacement?": "text" },
    defaults: ["''"],
    returns: "STRING",
    compile: replaceMatches,
    keepsDoubt: true,
    example: ["REGEXP_REPLACE('Lovelace, Ada', '(\\w+), (\\w+)', '\\2 \\1')", "Ada Lovelace"],
  },
  {
    name: "REGEXP_COUNT",
    description: "As `COUNT_MATCHES`, with a regular expression.",
    takes: { text: "text", regex: "regex" },
    returns: "INTEGER",
    example: ["REGEXP_COUNT('a1b22', '\\d')", "3"],
  },
  {
    name: "REGEXP_SPLIT",
    description: "As `SPLIT_MATCH`, with a regular expression.",
    takes: { text: "text", regex: "regex" },
    returns: "LIST<STRING>",
    example: ["REGEXP_SPLIT('a, b;c', '[,;] *')", '["a","b","c"]'],
  },
  {
    name: "REG_MATCH",
    aliases: ["REGEXP_FULL_MATCH"],
    description: "Whether a regular expression matches the whole text.",
    takes: { text: "text", regex: "regex" },
    returns: "BOOLEAN",
    compile: ([text, regex], { dialect }) => ({
      sql: primitive(dialect, "matchesWhole", text!.sql, regex!.sql),
      type: BOOLEAN,
    }),
    example: ["REG_MATCH('12a', '\\d+')", "false"],
  },
];
