import { MAX_PRECISION } from "@sluice/language";
import { primitive, share } from "../dialect/template";
import { asDouble } from "../expression/coerce";
import { castSql, operandDigits, type Operand } from "../expression/operand";
import type { Site } from "../expression/scope";
import { decimalOf, DOUBLE, exactTypeOf, isInteger, STRING } from "../expression/types";

/** Holds a double from 10^-6 to 10^15 with all the digits that it is spelled with. */
const SPELLED = decimalOf({ whole: 16, scale: 22 });

/** Rounds halves away from zero, or cuts. An exact number keeps `places` decimal places at most. */
export function toPlaces(how: "round" | "truncate", number: Operand, wanted: number, site: Site): Operand {
  const { dialect } = site;
  const places = Math.max(-MAX_PRECISION, Math.min(wanted, MAX_PRECISION));
  const apply = (sql: string): string =>
    how === "round" ? `round(${sql}, ${places})` : primitive(dialect, "truncate", sql, String(places));
  const digits = operandDigits(number);
  if (!digits) {
    // In binary 1.005 is a little less than it looks. Only numbers that near an edge take the slow way, through text.
    const asSpelled = (x: string): string =>
      castSql(dialect, apply(castSql(dialect, castSql(dialect, x, STRING), SPELLED)), DOUBLE);
    const isNearEdge = (x: string): string => {
      const scaled = `(${x} * 1e${places}${how === "round" ? " + 0.5" : ""})`;
      return `abs(${x}) BETWEEN 1e-6 AND 1e15 AND abs(${scaled} - round(${scaled})) <= abs(${scaled}) * 1e-12`;
    };
    // Adding zero turns -0.0 into 0.0.
    const sql = share(
      dialect,
      [asDouble(number, how, site).sql],
      (x) => `CASE WHEN ${isNearEdge(x)} THEN ${asSpelled(x)} ELSE ${apply(x)} + 0 END`,
    );
    return { sql, type: DOUBLE };
  }
  if (places >= digits.scale) return { sql: number.sql, type: number.type, wholeDigits: number.wholeDigits };
  const whole = digits.whole + (how === "round" ? 1 : 0);
  const type = (isInteger(number.type) ? exactTypeOf : decimalOf)({ whole, scale: Math.max(places, 0) });
  const roomy = castSql(dialect, number.sql, decimalOf({ whole, scale: digits.scale }));
  return { sql: castSql(dialect, apply(roomy), type), type };
}

export function toWhole(name: "floor" | "ceil", number: Operand, site: Site): Operand {
  const digits = operandDigits(number);
  if (digits?.scale === 0) return { sql: number.sql, type: number.type };
  const type = digits ? exactTypeOf({ whole: digits.whole + 1, scale: 0 }) : DOUBLE;
  const sql = digits ? `${name}(${number.sql})` : primitive(site.dialect, name, number.sql);
  return { sql: castSql(site.dialect, sql, type), type };
}
