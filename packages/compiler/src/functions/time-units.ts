import type { TimeUnit } from "@sluice/language";
import { primitive, share } from "../dialect/template";
import { timeSql } from "../expression/convert";
import { castSql, type Operand } from "../expression/operand";
import type { Site } from "../expression/scope";
import { UNIT_LENGTHS } from "../expression/time-arithmetic";
import { DATETIME, LONG } from "../expression/types";

export function truncateTime({ sql, type }: Operand, unit: string, { dialect }: Site): Operand {
  const start = `date_trunc('${unit}', ${timeSql(dialect, sql, type, DATETIME)})`;
  return { sql: timeSql(dialect, castSql(dialect, start, DATETIME), DATETIME, type), type };
}

/** How many starts of a unit lie after `start` and not after `end`. Both are DATETIMEs. */
export function unitsBetween(unit: TimeUnit, start: Operand, end: Operand, site: Site): Operand {
  const { dialect } = site;
  const length = UNIT_LENGTHS[unit];
  const position = (time: Operand): string => {
    const { sql } = truncateTime(time, unit, site);
    if ("seconds" in length) return primitive(dialect, "epochSeconds", sql);
    return share(dialect, [sql], (shared) => `(year(${shared}) * 12 + month(${shared}))`);
  };
  const size = "seconds" in length ? length.seconds : length.months;
  return {
    sql: castSql(dialect, `(${position(end)} - ${position(start)}) / ${size}`, LONG),
    type: LONG,
    wholeDigits: 14,
  };
}
