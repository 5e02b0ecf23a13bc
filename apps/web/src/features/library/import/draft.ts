import type { DatasetDocument } from "@sluice/documents";
import { escapeTemplate } from "@sluice/language";
import { freeName, nameFrom } from "@/lib/free-name";
import { findTime } from "../parameterize/guess";
import { periodOf } from "../parameterize/path-edits";
import type { Series } from "./series";

/** A place in an asset that is being browsed. */
export interface BrowsePlace {
  readonly asset: string;
  readonly connection?: string;
  readonly schema?: string;
  /** Empty, or ending in a slash. */
  readonly folder: string;
}

/** `sales/orders_2024-03-01.csv` is likely to become `orders`, and `sales/2024-03-01.csv` to become `sales`. */
function suggestName(path: string): string {
  const { start = 0, end = 0 } = findTime(path) ?? {};
  const parts = (path.slice(0, start) + path.slice(end)).replace(/(\.[A-Za-z]\w*)+$/, "").split("/");
  return parts.map((part) => nameFrom(part, "").toLowerCase()).findLast(Boolean) ?? "dataset";
}

/** The dataset that reads exactly this file, folder or table, or without one, a query. */
export function draftFor(
  { asset, connection, schema, folder }: BrowsePlace,
  name: string | undefined,
  taken: readonly string[],
): DatasetDocument {
  const path = folder + (name ?? "");
  const base = {
    kind: "dataset" as const,
    name: freeName(name === undefined ? "query" : suggestName(path), taken),
    asset,
    ...(connection && { connection }),
    ...(schema && { schema: escapeTemplate(schema) }),
  };
  if (name === undefined) return { ...base, sql: "" };
  // Only in a parameter's value do * and ? stand for themselves.
  if (/[*?]/.test(path))
    return { ...base, entity: "${path}", parameters: [{ name: "path", default: escapeTemplate(path) }] };
  return { ...base, entity: escapeTemplate(path) };
}

/** The dataset that reads a whole series, with each file's date in a column. */
export function seriesDraft(
  place: BrowsePlace,
  { before, format, after }: Omit<Series, "count">,
  taken: readonly string[],
): DatasetDocument {
  const name = periodOf(format);
  return {
    ...draftFor(place, before + after, taken),
    entity: `${escapeTemplate(place.folder + before)}\${${name}}${escapeTemplate(after)}`,
    parameters: [{ name, type: "DATE_RANGE", format, default: "all" }],
    capture: [name],
    // The files may well have a column called day of their own.
    captureAs: { [name]: `file_${name}` },
  };
}
