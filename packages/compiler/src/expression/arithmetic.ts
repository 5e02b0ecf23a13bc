import { MAX_PRECISION, typeName, type DataType } from "@sluice/language";
import { primitive, share, shareByName } from "../dialect/template";
import { asDouble, asNumber, unified } from "./coerce";
import { castSql, failAt, operandDigits, refuse, type Operand } from "./operand";
import type { Site } from "./scope";
import { decimalOf, DOUBLE, exactTypeOf, type Digits } from "./types";

const ATTEMPTS = { "+": "tryAdd", "-": "trySubtract", "*": "tryMultiply" } as const;

/** `+ - *`. On exact numbers the result's type is wide enough for any operands, up to 38 digits. */
export function calculate(operator: keyof typeof ATTEMPTS, a: Operand, b: Operand, site: Site): Operand {
  const user = `the ${operator} operator`;
  const [left, right] = [asNumber(a, user, site), asNumber(b, user, site)];
  const [leftDigits, rightDigits] = [operandDigits(left), operandDigits(right)];
  if (!leftDigits || !rightDigits)
    return {
      sql: `(${asDouble(left, user, site).sql} ${operator} ${asDouble(right, user, site).sql})`,
      type: DOUBLE,
    };

  const digits: Digits =
    operator === "*"
      ? { whole: leftDigits.whole + rightDigits.whole, scale: leftDigits.scale + rightDigits.scale }
      : {
          whole: Math.max(leftDigits.whole, rightDigits.whole) + 1,
          scale: Math.max(leftDigits.scale, rightDigits.scale),
        };
  if (digits.scale > MAX_PRECISION) {
    refuse(
      right,
      "too_many_digits",
      `This product would have ${digits.scale} decimal places, and the limit is ${MAX_PRECISION}.`,
      "ROUND one of the factors first.",
    );
  }
  const { dialect } = site;
  const type = exactTypeOf(digits);
  // The engines work in the operands' types, so those get the result's width first.
  const working = ({ scale }: Digits): DataType =>
    type.kind === "DECIMAL" ? decimalOf({ whole: type.precision - scale, scale }) : type;
  const operands = (x: string, y: string): [string, string] => [
    castSql(dialect, x, working(leftDigits)),
    castSql(dialect, y, working(rightDigits)),
  ];
  if (digits.whole + digits.scale <= MAX_PRECISION) {
    const sql = castSql(dialect, operands(left.sql, right.sql).join(` ${operator} `), type);
    return { sql, type, wholeDigits: digits.whole };
  }
  const overflow = failAt(site, {
    code: "overflow",
    cause: `the result of ${operator} has more than the ${MAX_PRECISION} digits of ${typeName(type)}.`,
    hint: "ROUND the operands, or use TO_DOUBLE for an approximate result.",
  });
  const sql = shareByName(dialect, [left.sql, right.sql], (x, y) => {
    const result = castSql(dialect, primitive(dialect, ATTEMPTS[operator], ...operands(x, y)), type);
    return `coalesce(${result}, CASE WHEN ${x} IS NOT NULL AND ${y} IS NOT NULL THEN ${overflow} END)`;
  });
  return { sql, type };
}

/** Applies `-` or `abs` in a type that has room for the opposite of the lowest integer. */
export function signed(apply: (sql: string) => string, number: Operand, site: Site): Operand {
  const digits = operandDigits(number);
  if (!digits || number.type.kind === "DECIMAL") return { sql: apply(number.sql), type: number.type };
  const type = exactTypeOf(digits);
  return { sql: apply(castSql(site.dialect, number.sql, type)), type, wholeDigits: digits.whole };
}

function unlessZero(operator: "/" | "%", left: Operand, right: Operand, site: Site): string {
  const divisor = right.constant?.text;
  if (divisor !== undefined && Number(divisor) !== 0) return `(${left.sql} ${operator} ${right.sql})`;
  const failure = failAt(site, {
    code: "division_by_zero",
    cause: "division by zero.",
    hint: "Use TRY_DIVIDE to get null instead, or test the divisor first.",
  });
  return share(
    site.dialect,
    [left.sql, right.sql],
    (x, y) => `CASE WHEN ${y} = 0 AND ${x} IS NOT NULL THEN ${failure} ELSE ${x} ${operator} ${y} END`,
  );
}

export function divide(a: Operand, b: Operand, site: Site): Operand {
  const user = "the / operator";
  return { sql: unlessZero("/", asDouble(a, user, site), asDouble(b, user, site), site), type: DOUBLE };
}

export function remainder(a: Operand, b: Operand, site: Site): Operand {
  const user = "the % operator";
  const divisor = asNumber(b, user, site);
  const [left, right] = unified([asNumber(a, user, site), divisor], site) as [Operand, Operand];
  const sql = castSql(site.dialect, unlessZero("%", left, right, site), left.type);
  return { sql, type: left.type, wholeDigits: divisor.wholeDigits };
}
