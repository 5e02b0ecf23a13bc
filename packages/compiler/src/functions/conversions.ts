import { MAX_PRECISION, type DataType } from "@sluice/language";
import { share } from "../dialect/template";
import { compileCast } from "../expression/cast";
import { asDouble, asNumber, asText, asTime } from "../expression/coerce";
import { SPELLINGS } from "../expression/constants";
import type { Context } from "../expression/context";
import { convert, spelledAs, timeSql } from "../expression/convert";
import { failAt, refuse, requireOrderable, type Operand } from "../expression/operand";
import {
  BOOLEAN,
  DATE,
  DATETIME,
  decimalOf,
  DOUBLE,
  INTEGER,
  isNumber,
  isTime,
  LONG,
  TIMESTAMP,
  STRING,
} from "../expression/types";
import type { FunctionEntry } from "./definition";
import { formatNumber, numberFormatOf } from "./number-format";
import { formatTime, timeFormatOf, timeReader } from "./time-format";

type Compile = NonNullable<FunctionEntry["compile"]>;

/** Reads a time, by its format if there is one. Without `type`, the format's fields choose it. */
function toTime(type: DataType | undefined, lenient: boolean): Compile {
  return ([value, format], context) => {
    // The source may have recognised as dates what was text when the expression was written.
    if (isTime(value!.type) && format)
      return compileCast(value!, type ?? timeReader(format, context).type, lenient, context);
    if (!format) return compileCast(value!, type ?? DATE, lenient, context);
    const reader = timeReader(format, context);
    const problem = {
      code: "bad_time",
      cause: `'{value}' is not a time in the format ${format.constant!.text}.`,
      hint: "Use TRY_TO_DATE to get null instead.",
    };
    const sql = share(context.dialect, [asText(value!, "reading a time", context).sql], (text) =>
      lenient
        ? reader.read(text)
        : `coalesce(${reader.read(text)}, CASE WHEN ${text} IS NOT NULL THEN ${failAt(context, problem, text)} END)`,
    );
    return {
      sql: timeSql(context.dialect, sql, reader.type, type ?? reader.type),
      type: type ?? reader.type,
    };
  };
}

function toChar([value, format]: Operand[], context: Context): Operand {
  if (!format) return convert(value!, STRING, context);
  requireOrderable(value!);
  if (/^(?:FM)?\W?[09#]/i.test(format.constant!.text!) || (isNumber(value!.type) && !value!.empty))
    return formatNumber(asNumber(value!, "this format", context), numberFormatOf(format), context);
  return formatTime(asTime(value!, "this format", context), timeFormatOf(format), context);
}

function placesOf(operand: Operand): number {
  const places = Number(operand.constant!.text);
  if (places >= 0 && places < MAX_PRECISION) return places;
  refuse(
    operand,
    "bad_value",
    `A number cannot have ${places} decimal places.`,
    `Use 0 to ${MAX_PRECISION - 1}.`,
  );
}

function castTo(type: DataType): Compile {
  return ([value], context) => compileCast(value!, type, false, context);
}

const UNSTATED_PLACES = 10;

export const CONVERSION_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "TO_CHAR",
    aliases: ["DATE_FORMAT", "DATEFORMAT", "TO_STRING"],
    description:
      "A value as text. A time takes a [time format](expressions.md#time-formats), and a number a picture such as `9,999.00` or `00000`.",
    takes: { value: "any", "format?": "fixedText" },
    returns: "STRING",
    compile: toChar,
    example: ["TO_CHAR(DATE '2024-02-29', 'DD-MON-YYYY')", "29-FEB-2024"],
  },
  {
    name: "FORMAT_NUMBER",
    description: "A number rounded to decimal places, with commas between thousands.",
    takes: { number: "number", places: "fixedWhole" },
    returns: "STRING",
    compile: ([number, places], context) =>
      formatNumber(
        number!,
        { prefix: "", leastDigits: 1, grouped: true, places: placesOf(places!) },
        context,
      ),
    example: ["FORMAT_NUMBER(-1234567.891, 2)", "-1,234,567.89"],
  },
  {
    name: "TO_DATE",
    aliases: ["PARSE_DATE"],
    description:
      "Reads a DATE, in ISO or by a [time format](expressions.md#time-formats). A format with a time of day gives a DATETIME, and one with an offset a TIMESTAMP.",
    takes: { text: "any", "format?": "fixedText" },
    returns: "time",
    compile: toTime(undefined, false),
    example: ["TO_DATE('03/04/2020', 'DD/MM/YYYY')", "2020-04-03"],
  },
  {
    name: "TRY_TO_DATE",
    description: "As `TO_DATE`, but null for text that does not fit.",
    takes: { text: "any", "format?": "fixedText" },
    returns: "time",
    compile: toTime(undefined, true),
    example: ["TRY_TO_DATE('30.02.2024', 'dd.MM.yyyy')", null],
  },
  {
    name: "TO_DATETIME",
    description: "Reads a wall-clock time, in ISO or by a format.",
    takes: { text: "any", "format?": "fixedText" },
    returns: "DATETIME",
    compile: toTime(DATETIME, false),
    example: ["TO_DATETIME('1 Mar 2024 2:05 PM', 'd MMM yyyy h:mm a')", "2024-03-01T14:05:00"],
  },
  {
    name: "TO_TIMESTAMP",
    description: "Reads an instant, in ISO or by a format. Without an offset it is in UTC.",
    takes: { text: "any", "format?": "fixedText" },
    returns: "TIMESTAMP",
    compile: toTime(TIMESTAMP, false),
    example: ["TO_TIMESTAMP('2024-03-01T10:00:00+02:00')", "2024-03-01T08:00:00Z"],
  },
  {
    name: "TO_NUMBER",
    aliases: ["TO_DECIMAL"],
    description: `Reads a DECIMAL with \`places\` decimal places, or ${UNSTATED_PLACES}. It fails rather than round. Without \`places\`, a number stays as it is.`,
    takes: { text: "any", "places?": "fixedWhole" },
    returns: "number",
    compile: ([value, places], context) => {
      if (!places && (isNumber(value!.type) || value!.constant))
        return asNumber(value!, "TO_NUMBER", context);
      return compileCast(
        value!,
        decimalOf({ whole: MAX_PRECISION, scale: places ? placesOf(places) : UNSTATED_PLACES }),
        false,
        context,
      );
    },
    example: ["TO_NUMBER('12.5', 2)", "12.50"],
  },
  {
    name: "TO_INTEGER",
    description: "The same as `CAST(value AS INTEGER)`.",
    takes: { value: "any" },
    returns: "INTEGER",
    compile: castTo(INTEGER),
    example: ["TO_INTEGER('42')", "42"],
  },
  {
    name: "TO_LONG",
    aliases: ["TO_BIGINT"],
    description: "The same as `CAST(value AS LONG)`.",
    takes: { value: "any" },
    returns: "LONG",
    compile: castTo(LONG),
    example: ["TO_LONG('9007199254740993')", "9007199254740993"],
  },
  {
    name: "TO_DOUBLE",
    aliases: ["TO_FLOAT"],
    description: "The nearest DOUBLE, even to a whole number that `CAST` refuses to change.",
    takes: { value: "any" },
    returns: "DOUBLE",
    compile: ([value], context) =>
      isNumber(value!.type)
        ? asDouble(value!, "TO_DOUBLE", context)
        : compileCast(value!, DOUBLE, false, context),
    example: ["TO_DOUBLE('1e3')", "1000.0"],
  },
  {
    name: "TO_BOOLEAN",
    description: "Reads `true`, `t`, `yes`, `y`, `1` and their opposites, in any letter case.",
    takes: { value: "any" },
    returns: "BOOLEAN",
    compile: castTo(BOOLEAN),
    example: ["TO_BOOLEAN('Yes')", "true"],
  },
  {
    name: "IS_NUMBER",
    description: "Whether text spells a number. Null for null.",
    takes: { text: "text" },
    returns: "BOOLEAN",
    compile: ([text], { dialect }) => ({
      sql: spelledAs(dialect, text!.sql, SPELLINGS.number),
      type: BOOLEAN,
    }),
    example: ["IS_NUMBER('N/A')", "false"],
  },
  {
    name: "IS_DATE",
    description: "Whether `TO_DATE` can read the text. Null for null.",
    takes: { text: "any", "format?": "fixedText" },
    returns: "BOOLEAN",
    compile: ([value, ...format], context, emit) => {
      const isRead = (sql: string): string =>
        toTime(undefined, true)([{ sql, type: value!.type }, ...format], context, emit).sql;
      return {
        sql: share(
          context.dialect,
          [value!.sql],
          (sql) => `CASE WHEN ${sql} IS NOT NULL THEN ${isRead(sql)} IS NOT NULL END`,
        ),
        type: BOOLEAN,
      };
    },
    example: ["IS_DATE('2023-02-29')", "false"],
  },
];
