import { MAX_PRECISION } from "@sluice/language";
import { refuse, type TypeDefinition } from "./type-definition";

const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;

interface Digits {
  readonly sign: "" | "-";
  /** Without leading zeros. */
  readonly whole: string;
  /** Without trailing zeros. */
  readonly fraction: string;
  readonly writtenScale: number;
}

/** A number's digits, exactly, with any exponent worked in. */
export function digitsOf(text: string): Digits | undefined {
  const match = text.length > 2000 ? null : NUMBER.exec(text.trim());
  if (!match) return;
  const [, sign, before = "", after = "", exponent = 0] = match;
  const point = before.length + Number(exponent);
  const digits = "0".repeat(Math.max(0, -point)) + (before + after).padEnd(point, "0");
  const written = digits.slice(Math.max(0, point));
  const whole = digits.slice(0, Math.max(0, point)).replace(/^0+/, "");
  const fraction = written.replace(/0+$/, "");
  return {
    sign: sign === "-" && (whole || fraction) ? "-" : "",
    whole,
    fraction,
    writtenScale: written.length,
  };
}

export function printDigits({ sign, whole, fraction }: Digits, scale = fraction.length): string {
  return `${sign}${whole || "0"}${scale > 0 ? `.${fraction.padEnd(scale, "0")}` : ""}`;
}

export function integerType(bits: number): TypeDefinition {
  const limit = 2n ** BigInt(bits - 1);
  return {
    family: "number",
    expects: () => `a whole number from ${-limit} to ${limit - 1n}`,
    read(text) {
      if (!/^[+-]?\d{1,100}$/.test(text.trim())) return undefined;
      const number = BigInt(text.trim());
      return number >= -limit && number < limit ? String(number) : undefined;
    },
  };
}

/** With neither precision nor scale, a value keeps the scale that it is written with. */
export const decimalType: TypeDefinition = {
  family: "number",
  properties: ["precision", "scale"],
  expects({ precision, scale }) {
    if (precision === undefined && scale === undefined) return `a number of at most ${MAX_PRECISION} digits`;
    return `a number with at most ${(precision ?? MAX_PRECISION) - (scale ?? 0)} digits before the point and ${scale ?? 0} after it`;
  },
  read(text, declaration) {
    const digits = digitsOf(text);
    if (!digits) return undefined;
    const scale = declaration.scale ?? (declaration.precision === undefined ? digits.writtenScale : 0);
    if (digits.fraction.length > scale) refuse("It would be rounded.");
    const fits = digits.whole.length + scale <= (declaration.precision ?? MAX_PRECISION);
    return fits ? printDigits(digits, scale) : undefined;
  },
};

export function floatType(narrow: (number: number) => number): TypeDefinition {
  return {
    family: "number",
    expects: () => "a number such as 1.5 or 2e-3",
    read(text) {
      const digits = digitsOf(text);
      if (!digits) return undefined;
      const stored = narrow(Number(text));
      if (!Number.isFinite(stored)) refuse("It is too large for the type.");
      if (stored === 0 && (digits.whole || digits.fraction)) refuse("It is too close to zero for the type.");
      return String(Number(text));
    },
  };
}
