export const RANGE_UNITS = ["minute", "hour", "day", "week", "month", "quarter", "year"] as const;
export type RangeKind = "between" | "last" | "in the last" | "this" | "ago" | "all";

/** A date range as the builder's fields hold it. */
export interface RangeForm {
  readonly kind: RangeKind;
  readonly from: string;
  readonly to: string;
  readonly count: string;
  readonly unit: string;
}

const RELATIVE = new RegExp(`^(?:(last|in the last|this) )?(?:(\\d*) )?(${RANGE_UNITS.join("|")})s?( ago)?$`);

export function readRangeForm(text: string): RangeForm {
  const blank: RangeForm = { kind: "between", from: "", to: "", count: "7", unit: "day" };
  const words = text.trim().toLowerCase();
  if (words === "all") return { ...blank, kind: "all" };
  const [, lead, count = "1", unit, ago] = RELATIVE.exec(words) ?? [];
  if (unit && (lead || ago)) return { ...blank, kind: (lead ?? "ago") as RangeKind, count, unit };
  const [from = "", to = from] = text.split("..").map((side) => side.trim());
  return { ...blank, from, to };
}

export function writeRangeForm({ kind, from, to, count, unit }: RangeForm): string {
  const amount = `${count || "1"} ${unit}${Number(count) > 1 ? "s" : ""}`;
  switch (kind) {
    case "all":
      return "all";
    case "between":
      return from === to ? from || "all" : `${from}..${to}`;
    case "this":
      return `this ${unit}`;
    case "ago":
      return `${amount} ago`;
    default:
      return `${kind} ${amount}`;
  }
}
