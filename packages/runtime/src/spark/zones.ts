import { duckdb, spark } from "@sluice/compiler";
import type { Session } from "@sluice/connectors";
import type { Place } from "@sluice/language";
import { refuse } from "../failure";
import { parquetSql, type SparkExecutors } from "./executors";

/** The years 1900 to 2099, in days from 1970. */
const [FIRST_DAY, LAST_DAY] = [-25_567, 47_482];

/** A query for what the clocks show in each quarter of an hour of the first day, and of every day on which they change. */
function changesOf(clockAt: (seconds: string) => string): string {
  const length = `${clockAt("(id + 1) * 86400")} - ${clockAt("id * 86400")}`;
  const days = `SELECT id FROM range(${FIRST_DAY}, ${LAST_DAY}) AS days (id) WHERE id = ${FIRST_DAY} OR ${length} <> 86400`;
  return `SELECT moment, ${clockAt("moment")} AS clock
    FROM (SELECT id * 86400 + quarter * 900 AS moment FROM (${days}) CROSS JOIN range(97) AS quarters (quarter))`;
}

/** Each engine has its own copy of the world's time zone rules, and governments change them several times a year. */
export async function requireSameZone(
  zone: string,
  at: Place,
  executors: SparkExecutors,
  session: Session,
): Promise<void> {
  const onSpark = changesOf((seconds) => {
    const clock = `convert_timezone('UTC', ${spark.literal({ kind: "STRING" }, zone)}, CAST(timestamp_seconds(${seconds}) AS TIMESTAMP_NTZ))`;
    return `unix_seconds(CAST(${clock} AS TIMESTAMP))`;
  });
  const here = changesOf((seconds) => `epoch(timezone(${duckdb.quoteText(zone)}, to_timestamp(${seconds})))`);
  const there = parquetSql((await executors.keep(onSpark)).parts);
  const [[year] = []] = await session.rows(
    `SELECT strftime(to_timestamp(min(moment)), '%Y') FROM (${here}) AS here FULL JOIN ${there} AS there USING (moment)
     WHERE here.clock IS DISTINCT FROM there.clock`,
  );
  if (year)
    refuse({
      code: "not_on_spark",
      message: `The time zone ${zone} cannot be used on this Spark, whose rules for it differ from DuckDB's, first in ${year}.`,
      hint: "Update the cluster's Java or Sluice, whichever is older, or use the engine duckdb.",
      at,
    });
}
