import { SCALAR_TYPES } from "@sluice/language";
import { wholeNumberSchema } from "@sluice/parameters";
import * as z from "zod";
import { common, declarations, field, flag, plainTemplate } from "./fields";

export const FILE_FORMATS = ["csv", "tsv", "json", "jsonl", "parquet", "excel"] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export const locationKeys = {
  asset: field("asset").optional(),
  connection: field("connection").optional(),
  schema: field("schema").optional(),
  entity: field("entity").optional(),
  format: z.enum(FILE_FORMATS).optional(),
};

const readOptionsSchema = z.strictObject({
  delimiter: plainTemplate.optional(),
  header: flag.optional(),
  skip: wholeNumberSchema.optional(),
  encoding: plainTemplate.optional(),
  decimal: z.enum([".", ","]).optional(),
  /** What a last row that adds up the others is. Without this, such a file is refused. */
  totals: z.enum(["skip", "keep"]).optional(),
  sheet: plainTemplate.optional(),
});

const declaredColumnSchema = z.strictObject({
  name: z.string().min(1),
  /** Inferred when none is given. */
  type: z.enum(SCALAR_TYPES).optional(),
  length: wholeNumberSchema.optional(),
  precision: wholeNumberSchema.optional(),
  scale: wholeNumberSchema.optional(),
  aliases: z.array(z.string()).optional(),
  formats: z.array(z.string()).optional(),
  /** Cells that mean no value, such as `N/A`. */
  nulls: z.array(z.string()).optional(),
});

/** What a library dataset and an inline source have in common. */
export const datasetKeys = {
  ...locationKeys,
  sql: field("sql").optional(),
  parameters: declarations.optional(),
  capture: z.array(field("parameter")).optional(),
  /** Another name for a captured parameter's column. */
  captureAs: z.record(z.string(), z.string().min(1)).optional(),
  fileColumn: z.string().min(1).optional(),
  columns: z.array(declaredColumnSchema).optional(),
  read: readOptionsSchema.optional(),
  allowEmpty: flag.optional(),
};

export const datasetSchema = z.strictObject({ kind: z.literal("dataset"), ...common, ...datasetKeys });

export type ReadOptions = z.output<typeof readOptionsSchema>;
export type DeclaredColumn = z.output<typeof declaredColumnSchema>;
export type DatasetDocument = z.output<typeof datasetSchema>;
export type DatasetKeys = Pick<DatasetDocument, keyof typeof datasetKeys>;
