import type { Attached, OpenSource } from "@sluice/connectors";
import type { SourceLocation } from "@sluice/documents";
import { counted, type Recorder } from "../recorder";

/** Puts what the columnar cache did for a source in the log, and beside the SQL. */
export function reportCacheUse(
  record: Recorder,
  { location, source }: { readonly location: SourceLocation; readonly source: OpenSource },
  { found, added }: NonNullable<Attached["cache"]>,
): void {
  if (found + added === 0) return;
  const total = counted(source.entries.length, "file");
  const uses = [found > 0 && `read ${found}`, added > 0 && `stored ${added}`].filter(Boolean).join(" and ");
  const text = `Columnar cache: ${uses} of ${total} for ${location.operator}.`;
  record.log(text);
  record.sql = [{ label: `cache ${location.operator}`, text: `-- ${text}` }, ...record.sql];
}
