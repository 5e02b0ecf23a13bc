import { MAX_PRECISION, type DataType } from "@sluice/language";
import type { Dialect } from "../dialect/dialect";
import { constantOf, type Operand } from "./operand";
import {
  BOOLEAN,
  DATE,
  DATETIME,
  DOUBLE,
  decimalOf,
  INTEGER,
  isNumber,
  isTime,
  LONG,
  TIMESTAMP,
} from "./types";

const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,6}0*)?)?`;
const DAY = String.raw`\d{4}-\d\d-\d\d`;
const OFFSET = String.raw`(?:Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)`;

/** The spellings that text is read in, as regular expressions that every engine shares. */
export const SPELLINGS = {
  number: String.raw`[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?`,
  date: String.raw`${DAY}(?:[T ]00:00(?::00(?:\.0+)?)?)?`,
  clock: CLOCK,
  wallClock: `${DAY}(?:[T ]${CLOCK})?`,
  instant: `${DAY}[T ]${CLOCK}${OFFSET}`,
} as const;

const NUMBER = new RegExp(`^${SPELLINGS.number}$`);
const TIME = new RegExp(`^(${DAY})(?:[T ](${CLOCK})(${OFFSET})?)?$`);
const TIME_OF_DAY = new RegExp(`^${CLOCK}$`);

/** A number with the type that its spelling shows. Undefined if it is none, or too large for any type. */
export function numberConstant(dialect: Dialect, text: string): Operand | undefined {
  if (!NUMBER.test(text)) return undefined;
  if (/e/i.test(text)) return Number.isFinite(Number(text)) ? constantOf(dialect, DOUBLE, text) : undefined;
  const [written = "", fraction = ""] = text.replace(/^[+-]/, "").split(".");
  const whole = written.replace(/^0+/, "");
  if (whole.length + fraction.length > MAX_PRECISION) return undefined;
  const plain = `${text.startsWith("-") ? "-" : ""}${whole || "0"}${fraction && `.${fraction}`}`;
  const fits = (bits: number): boolean => !fraction && BigInt.asIntN(bits, BigInt(plain)) === BigInt(plain);
  const type = fits(32)
    ? INTEGER
    : fits(64)
      ? LONG
      : decimalOf({ whole: whole.length, scale: fraction.length });
  return constantOf(dialect, type, plain);
}

export function timeConstant(dialect: Dialect, text: string): Operand | undefined {
  const [, day, clock, offset] = TIME.exec(text) ?? [];
  // JavaScript rolls 30 February over into March.
  if (day === undefined || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  if (clock === undefined) return constantOf(dialect, DATE, day);
  const wallClock = `${day}T${clock.length === 5 ? `${clock}:00` : clock}`;
  return constantOf(dialect, offset ? TIMESTAMP : DATETIME, wallClock + (offset ?? ""));
}

/** Reads text as a value of the same family as `like`: any number for a number, any time for a time. */
export function constantLike(dialect: Dialect, written: string, like: DataType): Operand | undefined {
  const text = written.trim();
  if (isNumber(like)) return numberConstant(dialect, text);
  if (isTime(like)) return timeConstant(dialect, text);
  if (like.kind === "TIME" && TIME_OF_DAY.test(text)) return constantOf(dialect, like, text);
  const isBoolean = like.kind === "BOOLEAN" && /^(?:true|false)$/i.test(text);
  return isBoolean ? constantOf(dialect, BOOLEAN, text.toLowerCase()) : undefined;
}
