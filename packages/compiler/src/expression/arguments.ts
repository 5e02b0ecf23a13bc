import { didYouMean, type Expression, type DataType, type TimeUnit } from "@sluice/language";
import { primitive, share } from "../dialect/template";
import type { ArgumentKind } from "../functions/definition";
import { asBoolean, asDouble, asNumber, asText, asTime, asWhole, refuseType, unified } from "./coerce";
import type { Context } from "./context";
import { convert, textSql, timeSql } from "./convert";
import { constantOf, failAt, refuse, requireOrderable, type Operand } from "./operand";
import { compilePattern, requireGroup } from "./patterns";
import { UNIT_LENGTHS } from "./time-arithmetic";
import { DATE, DATETIME, DOUBLE, INTEGER, isNested, LONG, STRING, TIMESTAMP } from "./types";

type Check = (operand: Operand, user: string, context: Context) => Operand;

/** Informatica's and Oracle's spellings. */
const UNIT_ALIASES = new Map<string, TimeUnit>([
  ...(["y", "yy", "yyyy"] as const).map((alias) => [alias, "year"] as const),
  ...(["mm", "mon"] as const).map((alias) => [alias, "month"] as const),
  ...(["d", "dd", "ddd"] as const).map((alias) => [alias, "day"] as const),
  ...(["hh", "hh12", "hh24"] as const).map((alias) => [alias, "hour"] as const),
  ["q", "quarter"],
  ["iw", "week"],
  ["mi", "minute"],
  ["ss", "second"],
]);
const JSON_PATH = /^\$(?:\.[^.[\]"*]+|\."[^"]*"|\[\d+\])*$/;

export function unitNamed(word: string): TimeUnit | undefined {
  const name = word.trim().toLowerCase();
  const singular = name.replace(/s$/, "");
  return Object.hasOwn(UNIT_LENGTHS, singular) ? (singular as TimeUnit) : UNIT_ALIASES.get(name);
}

function fixed(operand: Operand, user: string): string {
  const message = `This argument of ${user} must be known before the run.`;
  return (
    operand.constant?.text ?? refuse(operand, "not_constant", message, "Write it out, or use a parameter.")
  );
}

function refuseValue(operand: Operand, wanted: string, hint: string): never {
  const shown = `'${operand.constant?.text}'`;
  refuse(
    operand,
    "bad_value",
    `${operand.label ? `${operand.label} is ${shown}, which` : shown} is not ${wanted}.`,
    hint,
  );
}

function timeAs(type: DataType): Check {
  return (operand, user, context) => {
    const time = asTime(operand, user, context);
    return { sql: timeSql(context.dialect, time.sql, time.type, type), type, span: time.span };
  };
}

const orderable: Check = (operand) => {
  requireOrderable(operand);
  return operand;
};

const fixedText: Check = (operand, user, { dialect }) => ({
  ...operand,
  ...constantOf(dialect, STRING, fixed(operand, user)),
});

const fixedWhole: Check = (operand, user, context) => {
  const number = Number(fixed(asWhole(operand, user, context), user));
  if (!Number.isInteger(number) || Math.abs(number) >= 2 ** 31)
    refuseValue(operand, "an INTEGER", "Use a smaller whole number.");
  return { ...operand, ...constantOf(context.dialect, INTEGER, String(number)) };
};

const zone: Check = (operand, user, context) => {
  if (!operand.constant) {
    context.dialect.refuseInexact?.(`${user} with a time zone from a column`);
    return asText(operand, user, context);
  }
  const hint = "Use a name such as Europe/Rome or UTC.";
  const name = fixed(operand, user);
  // The engines disagree on the sign of an offset.
  if (/^[+-]/.test(name)) refuseValue(operand, "the name of a time zone", hint);
  try {
    const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions();
    return constantOf(context.dialect, STRING, timeZone);
  } catch {
    refuseValue(operand, "a time zone", didYouMean(name, Intl.supportedValuesOf("timeZone")) ?? hint);
  }
};

const json: Check = (operand, user, context) => {
  const { dialect } = context;
  if (isNested(operand.type)) return { sql: textSql(dialect, operand.sql, operand.type), type: STRING };
  const problem = { code: "bad_json", cause: "'{value}' is not JSON.", hint: "Test it with IS_JSON first." };
  const checked = (text: string): string =>
    `CASE WHEN NOT ${primitive(dialect, "isJson", text)} THEN ${failAt(context, problem, text)} ELSE ${text} END`;
  return { sql: share(dialect, [asText(operand, user, context).sql], checked), type: STRING };
};

const CHECKS: Record<Exclude<ArgumentKind, "pattern" | "regex">, Check> = {
  any: (operand, _, { dialect }) =>
    operand.type.kind === "NULL" ? { ...operand, sql: dialect.literal(operand.type, null) } : operand,
  text: asText,
  number: asNumber,
  double: asDouble,
  whole: asWhole,
  long: (operand, user, context) => asWhole(operand, user, context, LONG),
  boolean: asBoolean,
  time: asTime,
  date: timeAs(DATE),
  wallClock: timeAs(DATETIME),
  instant: timeAs(TIMESTAMP),
  list: (operand, user, context) => {
    if (operand.type.kind === "NULL") return convert(operand, { kind: "LIST", element: STRING }, context);
    if (operand.type.kind === "LIST") return operand;
    refuseType(operand, user, "a list", "Make one with SPLIT, ARRAY or JSON_ELEMENTS.");
  },
  json,
  ordered: orderable,
  same: (operand) => operand,
  sameOrdered: orderable,
  fixedText,
  fixedWhole,
  group: fixedWhole,
  fraction: (operand, user, context) => {
    const text = fixed(asNumber(operand, user, context), user);
    if (!(Number(text) >= 0 && Number(text) <= 1))
      refuseValue(operand, "between 0 and 1", "The median is 0.5.");
    return constantOf(context.dialect, DOUBLE, text);
  },
  path: (operand, user, { dialect }) => {
    const written = fixed(operand, user);
    const path = written.startsWith("$") ? written : `$${written.startsWith("[") ? "" : "."}${written}`;
    if (!JSON_PATH.test(path))
      refuseValue(operand, "a JSON path", `Write it as $.order.lines[0]."unit price".`);
    return constantOf(dialect, STRING, path);
  },
  unit: (operand, user, { dialect }) => {
    const hint = `The units are ${Object.keys(UNIT_LENGTHS).join(", ")}.`;
    return constantOf(
      dialect,
      STRING,
      unitNamed(fixed(operand, user)) ?? refuseValue(operand, "a unit of time", hint),
    );
  },
  zone,
};

export function checkArgument(
  operand: Operand,
  kind: keyof typeof CHECKS,
  user: string,
  context: Context,
): Operand {
  return CHECKS[kind](operand, user, context);
}

function compileArgument(tree: Expression, kind: ArgumentKind, user: string, context: Context): Operand {
  if (kind === "pattern" || kind === "regex") return compilePattern(tree, kind, context);
  // A unit may be a bare word: DATEDIFF(day, a, b).
  const word =
    kind === "unit" && tree.kind === "column" && tree.path.length === 1 ? tree.path[0]! : undefined;
  const operand =
    word === undefined
      ? context.compile(tree, context)
      : { ...constantOf(context.dialect, STRING, word), span: tree.span };
  return checkArgument(operand, kind, user, context);
}

/** Compiles a call's arguments, each checked against its kind and converted to what the function's SQL expects. */
export function compileArguments(
  trees: readonly Expression[],
  kinds: readonly ArgumentKind[],
  user: string,
  context: Context,
): Operand[] {
  const args = trees.map((tree, index) => compileArgument(tree, kinds[index]!, user, context));
  const group = args[kinds.indexOf("group")];
  if (group) requireGroup(args[1]!, Number(group.constant!.text), group);
  const isShared = (index: number): boolean => kinds[index] === "same" || kinds[index] === "sameOrdered";
  const shared = unified(
    args.filter((_, index) => isShared(index)),
    context,
  );
  let next = 0;
  return args.map((arg, index) => (isShared(index) ? shared[next++]! : arg));
}
