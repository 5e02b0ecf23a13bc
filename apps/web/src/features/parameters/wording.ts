import type { Candidate, Owner, ParameterType, Source } from "@sluice/parameters";

export const SOURCE_LABELS: Record<Source, string> = {
  default: "Default",
  environment: "Environment",
  system: "System",
  upstream: "Upstream override",
  flow: "Flow override",
  task: "Task value",
  saved: "Saved value",
  file: "Parameter file",
  plan: "Plan step",
  schedule: "Schedule",
  run: "This run",
};

export const SCOPE_LABELS: Record<Owner["scope"], string> = {
  environment: "Environment",
  system: "System",
  flow: "Flow",
  dataset: "Dataset",
  output: "Output",
  task: "Task",
  plan: "Plan",
};

export const TYPE_LABELS: Record<ParameterType, string> = {
  STRING: "Text",
  VARCHAR: "Text of limited length",
  TINYINT: "Whole number, 8 bits",
  INTEGER: "Whole number, 32 bits",
  LONG: "Whole number, 64 bits",
  NUMERIC: "Exact number",
  DECIMAL: "Exact number",
  FLOAT: "Approximate number, 32 bits",
  DOUBLE: "Approximate number, 64 bits",
  BOOLEAN: "True or false",
  DATE: "Date",
  DATETIME: "Date and wall-clock time",
  TIMESTAMP: "Instant in time",
  DATE_RANGE: "Span of dates",
  PATTERN: "Text pattern",
  ASSET: "Asset",
  CONNECTION: "Connection",
  SCHEMA: "Schema, bucket or top folder",
  ENTITY: "File, table or query",
  CONDITION: "Condition on rows",
  SQL: "Piece of SQL",
};

/** `Flow override (flow orders)`. */
export function sourceText({ source, origin }: Pick<Candidate, "source" | "origin">): string {
  return origin ? `${SOURCE_LABELS[source]} (${origin})` : SOURCE_LABELS[source];
}
