import { escapeRegex, type DataType } from "@sluice/language";
import type { TimeField, TimeFormatPart } from "../dialect/dialect";
import { primitive, share } from "../dialect/template";
import { replaceSql, spelledAs, timeSql } from "../expression/convert";
import { castSql, refuse, type Operand } from "../expression/operand";
import type { Site } from "../expression/scope";
import { DATE, DATETIME, STRING, TIMESTAMP } from "../expression/types";

type Part = TimeFormatPart & { readonly capitals?: boolean };

/** The letters of path formats, and those that Oracle and Informatica add. Longer spellings come first. */
const TOKENS: readonly (readonly [spelling: string, field: TimeField])[] = [
  ["[yY]{4}", "year"],
  ["[yY]{2}", "shortYear"],
  ["MMMM|MONTH|[Mm]onth", "monthName"],
  ["MMM|MON|[Mm]on", "shortMonthName"],
  ["EEEE|DAY|[Dd]ay", "dayName"],
  ["EEE|DY|[Dd]y", "shortDayName"],
  ["HH12|hh12", "hour12"],
  ["HH24|hh24|HH|hh", "hour"],
  ["SSSSSS|FF6|US", "microsecond"],
  ["SSS|FF3|MS", "millisecond"],
  ["MI|mi|mm", "minute"],
  ["SS|ss", "second"],
  ["MM", "month"],
  ["DDD", "dayOfYear"],
  ["DD|dd", "day"],
  ["AM|PM|am|pm|a", "meridiem"],
  ["XXX|TZH:TZM", "offset"],
  ["M", "bareMonth"],
  ["d", "bareDay"],
  ["H|h", "bareHour"],
];
const TOKEN = new RegExp(`${TOKENS.map(([spelling]) => `(${spelling})`).join("|")}|'[^']*'|"[^"]*"|[^]`, "g");
const CLOCK_FIELDS = /hour|minute|second/i;
const HINT = `Formats are like yyyy-MM-dd HH:mm:ss or DD-MON-YYYY HH24:MI:SS. Other letters go in "double quotes".`;

function fieldsOf(parts: readonly Part[]): TimeField[] {
  return parts.flatMap((part) => ("field" in part ? [part.field] : []));
}

export function timeFormatOf(format: Operand): Part[] {
  const text = format.constant!.text!;
  const matches = [...text.matchAll(TOKEN)];
  const has = (test: RegExp): boolean => matches.some(([token]) => test.test(token));
  const isTwelveHour = has(/^(?:[AP]M|[ap]m|a)$/);
  // Oracle ignores letter case, so its users write yyyy-mm-dd, where minutes would make no sense.
  const mmIsMonth = has(/^mi$/i) || !has(/^(?:h|ss$)/i);
  const parts = matches.map((match): Part => {
    const [token] = match;
    const field = TOKENS.find((_, index) => match[index + 1] !== undefined)?.[1];
    if (token === "mm" && mmIsMonth) return { field: "month" };
    if (isTwelveHour && field === "hour" && !token.endsWith("24")) return { field: "hour12" };
    if (isTwelveHour && field === "bareHour") return { field: "bareHour12" };
    if (field) return { field, capitals: /^(?:MONTH|MON|DAY|DY)$/.test(token) };
    if (token.length > 1) return { text: token.slice(1, -1) };
    if (/[A-SU-Za-z'"]/.test(token))
      refuse(format, "bad_format", `The format '${text}' has an unknown ${token}.`, HINT);
    return { text: token };
  });
  const fields = fieldsOf(parts);
  const repeated = fields.find(
    (field, index) => (field === "month" || field === "minute") && fields.indexOf(field) < index,
  );
  if (repeated)
    refuse(
      format,
      "bad_format",
      `The format '${text}' has the ${repeated} twice.`,
      "MM is the month, and mm or MI the minute.",
    );
  return parts;
}

export function formatTime(time: Operand, parts: readonly Part[], { dialect }: Site): Operand {
  const runs: Part[][] = [];
  for (const written of parts) {
    const part = "field" in written && written.field === "offset" ? { text: "Z" } : written;
    const run = runs.at(-1);
    if (run && !run[0]!.capitals && !("capitals" in part && part.capitals)) run.push(part);
    else runs.push([part]);
  }
  const spell = (wallClock: string): string[] =>
    runs.map((run) => {
      const text = primitive(
        dialect,
        "formatTime",
        wallClock,
        dialect.literal(STRING, dialect.timeFormat(run)),
      );
      return run[0]!.capitals ? `upper(${text})` : text;
    });
  const wallClock = timeSql(dialect, time.sql, time.type, DATETIME);
  return {
    sql: share(dialect, [wallClock], (shared) => `(${spell(shared).join(" || ") || "''"})`),
    type: STRING,
  };
}

/** What a field may look like. The engines alone would read the year 24 into `yyyy`. */
function shapeOf(part: Part): string {
  if ("text" in part) return part.text === " " ? " +" : escapeRegex(part.text);
  if (/Name|meridiem/.test(part.field)) return "[A-Za-z]+";
  if (part.field === "offset") return String.raw`(?:Z|[+-]\d\d(?::?\d\d)?)`;
  const digits: Partial<Record<TimeField, string>> = {
    year: "4",
    shortYear: "2",
    dayOfYear: "1,3",
    millisecond: "1,3",
    microsecond: "1,6",
  };
  return String.raw`\d{${digits[part.field] ?? "1,2"}}`;
}

/** The type that a format spells, and SQL that reads text by it or gives null. The SQL repeats `text`. */
export function timeReader(
  format: Operand,
  { dialect }: Site,
): { type: DataType; read: (text: string) => string } {
  const parts = timeFormatOf(format);
  const fields = fieldsOf(parts);
  if (!fields.includes("year") && !fields.includes("shortYear"))
    refuse(format, "bad_format", `The format '${format.constant?.text}' has no year.`, HINT);
  const hasOffset = fields.includes("offset");
  const type = hasOffset ? TIMESTAMP : fields.some((field) => CLOCK_FIELDS.test(field)) ? DATETIME : DATE;
  const read = (text: string): string => {
    const trimmed = hasOffset ? replaceSql(dialect, `trim(${text})`, "Z$", "+00:00") : `trim(${text})`;
    const parsed = dialect.parseTime(trimmed, parts);
    return `CASE WHEN ${spelledAs(dialect, text, parts.map(shapeOf).join(""))} THEN ${castSql(dialect, parsed, type)} END`;
  };
  return { type, read };
}
