import { fail } from "@sluice/language";

/** Refuses what Spark would answer differently from DuckDB, or what nothing shows that it answers alike. */
export function notOnSpark(what: string): never {
  fail({
    code: "not_on_spark",
    message: `${what} cannot run on Spark, where its result could differ.`,
    hint: "Use the engine duckdb for this flow. docs/spark.md lists what runs on Spark.",
  });
}
