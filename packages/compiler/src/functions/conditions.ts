import { share } from "../dialect/template";
import { allComparable, comparable } from "../expression/coerce";
import { failAt, NULL_OPERAND } from "../expression/operand";
import { choose, chooseByValue } from "../expression/predicates";
import { BOOLEAN } from "../expression/types";
import type { FunctionEntry } from "./definition";

export const CONDITION_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "COALESCE",
    aliases: ["NVL", "IFNULL"],
    description: "The first value that is not null.",
    takes: { "value...": "same" },
    returns: "same",
    sql: "coalesce(@*)",
    lazy: true,
    example: ["COALESCE(NULL, 2, 3)", "2"],
  },
  {
    name: "NVL2",
    description: "`present` if the value is not null, else `missing`.",
    takes: { value: "any", present: "any", missing: "any" },
    returns: "any",
    lazy: true,
    compile: ([value, ...results], context) =>
      choose((pick) => pick([`${value!.sql} IS NOT NULL`]), results, context),
    example: ["NVL2(NULL, 'known', 'unknown')", "unknown"],
  },
  {
    name: "NULLIF",
    description: "Null if the two are equal, else the first.",
    takes: { value: "any", other: "any" },
    returns: "same",
    compile: ([value, other], context) => {
      const sql = share(context.dialect, [value!.sql], (shared) => {
        const [left, right] = comparable({ ...value!, sql: shared }, other!, context);
        return `CASE WHEN ${left.sql} = ${right.sql} THEN NULL ELSE ${shared} END`;
      });
      return value!.type.kind === "NULL" ? NULL_OPERAND : { sql, type: value!.type };
    },
    example: ["NULLIF('N/A', 'N/A')", null],
  },
  {
    name: "IIF",
    aliases: ["IF", "IFF"],
    description: "The value if the condition is true. If it is false or null, `otherwise` or null.",
    takes: { condition: "boolean", value: "any", "otherwise?": "any" },
    defaults: ["NULL"],
    returns: "any",
    lazy: true,
    compile: ([condition, ...results], context) => choose((pick) => pick([condition!.sql]), results, context),
    example: ["IIF(2 > 1, 'yes', 'no')", "yes"],
  },
  {
    name: "DECODE",
    description:
      "The result after the first `search` that equals the value, where null equals null. More pairs may follow, and last a result for when none does.",
    takes: { value: "any", search: "any", "result...": "any" },
    returns: "any",
    lazy: true,
    compile: ([value, ...rest], context) => {
      const otherwise = rest.length % 2 === 1 ? rest.pop()! : NULL_OPERAND;
      const [searches, results] = [0, 1].map((side) => rest.filter((_, index) => index % 2 === side));
      return chooseByValue([value!, ...searches!], "IS NOT DISTINCT FROM", [...results!, otherwise], context);
    },
    example: ["DECODE(2, 1, 'one', 2, 'two', 'many')", "two"],
  },
  {
    name: "GREATEST",
    description: "The largest value that is not null.",
    takes: { "value...": "sameOrdered" },
    returns: "same",
    sql: "greatest(@*)",
    example: ["GREATEST(1, 2.5, NULL)", "2.5"],
  },
  {
    name: "LEAST",
    description: "The smallest value that is not null.",
    takes: { "value...": "sameOrdered" },
    returns: "same",
    sql: "least(@*)",
    example: ["LEAST('pear', 'apple')", "apple"],
  },
  {
    name: "ISNULL",
    description: "The same as `value IS NULL`.",
    takes: { value: "any" },
    returns: "BOOLEAN",
    sql: "(@0 IS NULL)",
    example: ["ISNULL(NULL)", "true"],
  },
  {
    name: "IS_DISTINCT",
    description: "Whether two values differ, where null equals null. Never null.",
    takes: { value: "any", other: "any" },
    returns: "BOOLEAN",
    compile: (args, context) => ({
      sql: `(${allComparable(args, context)
        .map(({ sql }) => sql)
        .join(" IS DISTINCT FROM ")})`,
      type: BOOLEAN,
    }),
    example: ["IS_DISTINCT(1, NULL)", "true"],
  },
  {
    name: "ASSERT",
    description: "The value if the condition is true. Otherwise the run fails with the message.",
    takes: { condition: "boolean", value: "any", message: "text" },
    returns: "any",
    lazy: true,
    keepsDoubt: true,
    compile: ([condition, value, message], context) => ({
      sql: `CASE WHEN ${condition!.sql} THEN ${value!.sql} ELSE ${failAt(context, { code: "assertion", cause: "{value}" }, message!.sql)} END`,
      type: value!.type,
    }),
    example: ["ASSERT(5 > 0, 5, 'The amount is not positive.')", "5"],
  },
];
