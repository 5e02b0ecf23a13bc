import type { Operator, OperatorType } from "@sluice/documents";
import {
  ArrowDownUp,
  BookmarkPlus,
  Brackets,
  Columns3,
  CopyMinus,
  Database,
  Filter,
  HardDriveDownload,
  ListEnd,
  type LucideIcon,
  Merge,
  Rows3,
  Search,
  ShieldCheck,
  Sigma,
  Split,
  SquareFunction,
  SquaresIntersect,
  SquaresSubtract,
  SquaresUnite,
  TableProperties,
} from "lucide-react";

export const OPERATOR_ICONS: Record<OperatorType, LucideIcon> = {
  source: Database,
  filter: Filter,
  expression: SquareFunction,
  shape: Columns3,
  aggregate: Sigma,
  join: Merge,
  lookup: Search,
  split: Split,
  union: SquaresUnite,
  intersect: SquaresIntersect,
  minus: SquaresSubtract,
  distinct: CopyMinus,
  sort: ArrowDownUp,
  limit: ListEnd,
  pivot: TableProperties,
  unpivot: Rows3,
  flatten: Brackets,
  assign: BookmarkPlus,
  check: ShieldCheck,
  target: HardDriveDownload,
};

const TELLING_KEYS = [
  "dataset",
  "flow",
  "entity",
  "sql",
  "condition",
  "using",
  "by",
  "groupBy",
  "columns",
  "branches",
  "unique",
  "rows",
  "parameter",
  "column",
];

/** The one setting that says most about an operator. */
export function operatorSummary(operator: Operator): string {
  const keys: Record<string, unknown> = operator;
  const values = [keys[TELLING_KEYS.find((key) => keys[key] !== undefined) ?? "type"]].flat() as (
    | string
    | { name?: string }
  )[];
  return values.map((value) => (typeof value === "object" ? value.name : value)).join(", ");
}
