import { FILE_FORMATS, type FileFormat } from "@sluice/documents";
import { fail } from "@sluice/language";

export type Compression = "gzip" | "zstd";

const EXTENSIONS: ReadonlyMap<string, FileFormat> = new Map([
  ["csv", "csv"],
  ["txt", "csv"],
  ["psv", "csv"],
  ["dat", "csv"],
  ["tsv", "tsv"],
  ["tab", "tsv"],
  ["json", "json"],
  ["jsonl", "jsonl"],
  ["ndjson", "jsonl"],
  ["parquet", "parquet"],
  ["pq", "parquet"],
  ["xlsx", "excel"],
  ["xlsm", "excel"],
]);

export function compressionOf(name: string): Compression | undefined {
  if (/\.(?:gz|gzip)$/i.test(name)) return "gzip";
  return /\.(?:zst|zstd)$/i.test(name) ? "zstd" : undefined;
}

/** A file's format, which is `given` or follows its extension, and its compression. */
export function formatOf(
  name: string,
  given?: FileFormat,
): { format: FileFormat; compression?: Compression } {
  const compression = compressionOf(name);
  const extension = name.split(".").at(compression ? -2 : -1) ?? "";
  const format = given ?? (name.includes(".") ? EXTENSIONS.get(extension.toLowerCase()) : undefined);
  if (!format) {
    fail({
      code: "unknown_format",
      message: `The format of ${name} does not follow from its extension.`,
      hint: /\.xls$/i.test(name) ? "Save it as .xlsx." : `Set format to one of ${FILE_FORMATS.join(", ")}.`,
    });
  }
  if (compression && (format === "parquet" || format === "excel")) {
    fail({
      code: "unknown_format",
      message: `${name} cannot be a ${compression} file: its format has its own compression.`,
    });
  }
  return { format, compression };
}
