import { type Operator, type OperatorOf, operatorSchema, type OperatorType } from "@sluice/documents";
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
import type { z } from "zod";
import { RULE_WORDING, type Wording } from "@/features/designer/form/wording";
import type { Tone } from "@/ui/badge";

export interface OperatorLook<Type extends OperatorType = OperatorType> {
  readonly label: string;
  readonly description: string;
  readonly group: "Read and write" | "Rows" | "Columns" | "Combine" | "Summarize" | "Control";
  readonly icon: LucideIcon;
  readonly tone?: Tone;
  /** What a new one has, besides the least that its schema asks for. */
  readonly start?: Partial<OperatorOf<Type>>;
  /** Its expressions give one value for a group. */
  readonly aggregates?: boolean;
  readonly wording?: Wording;
  /** One line for its box on the canvas. */
  summary(operator: OperatorOf<Type>): string | undefined;
}

const list = (items: readonly (string | undefined)[] = []): string => items.filter(Boolean).join(", ");
const prefixed = (prefix: string, text: string | undefined): string | undefined =>
  text && `${prefix} ${text}`;
const matchedOn = ({ using, condition }: OperatorOf<"join" | "lookup">): string | undefined =>
  prefixed("on", condition ?? list(using));

/** What a `groupBy` entry's column is called. */
export const keyName = (key: string): string => key.replace(/^.*\) AS /is, "");

const USING = { label: "Key columns", hint: "Rows match where these are equal on both sides." };
const SET = {
  group: "Combine",
  wording: { inputs: { item: "input" } },
  summary: ({ inputs }: { inputs: string[] }): string => list(inputs),
} as const;

export const OPERATORS: { readonly [Type in OperatorType]: OperatorLook<Type> } = {
  source: {
    label: "Source",
    description: "Reads files, a table, a query or another flow.",
    group: "Read and write",
    icon: Database,
    tone: "success",
    wording: {
      entity: {
        placeholder: "e.g. orders.csv",
        hint: "A file or a table. * matches several, and ${ puts a parameter in the name.",
      },
    },
    summary: ({ dataset, flow, operator, entity, sql }) =>
      dataset ?? (flow && `${flow} › ${operator}`) ?? entity ?? sql,
  },
  target: {
    label: "Target",
    description: "Writes rows to a file, a folder or a table.",
    group: "Read and write",
    icon: HardDriveDownload,
    tone: "warning",
    start: { mode: "create" },
    wording: {
      entity: {
        placeholder: "e.g. reports/result.csv",
        hint: "A file or a table. End with / for a folder of part files.",
      },
      when: {
        label: "Write on",
        unset: "always",
        options: { always: "Every run", manual: "Manual runs only", scheduled: "Scheduled runs only" },
      },
    },
    summary: ({ entity }) => entity,
  },
  filter: {
    label: "Filter",
    description: "Keeps the rows where a condition is true.",
    group: "Rows",
    icon: Filter,
    summary: ({ condition }) => condition,
  },
  sort: {
    label: "Sort",
    description: "Puts rows in order, with nulls last.",
    group: "Rows",
    icon: ArrowDownUp,
    summary: ({ by }) => prefixed("by", list(by)),
  },
  distinct: {
    label: "Distinct",
    description: "Removes duplicates, keeping the first of each.",
    group: "Rows",
    icon: CopyMinus,
    wording: { by: { label: "Compare by", hint: "With none, rows must be equal in every column." } },
    summary: ({ by }) => `by ${list(by) || "every column"}`,
  },
  limit: {
    label: "Limit",
    description: "Keeps the first rows.",
    group: "Rows",
    icon: ListEnd,
    start: { rows: 100 },
    wording: { rows: { hint: "A number, or a parameter." } },
    summary: ({ rows }) => `first ${rows} rows`,
  },
  split: {
    label: "Split",
    description: "Sends rows down branches, by conditions.",
    group: "Rows",
    icon: Split,
    start: { branches: [{ name: "branch", condition: "" }] },
    wording: {
      branches: { item: "branch", hint: "Rows that no branch takes go to unmatched." },
      "branches.name": { settles: true },
      to: {
        label: "A row goes to",
        unset: "first",
        options: { first: "The first branch that fits", all: "Every branch that fits" },
      },
    },
    summary: ({ branches }) => list(branches.map(({ name }) => name)),
  },
  expression: {
    label: "Expression",
    description: "Adds or replaces columns with formulas.",
    group: "Columns",
    icon: SquareFunction,
    start: { columns: [{ name: "column", expression: "" }] },
    wording: {
      columns: { hint: "Each sees the ones before it. An existing name replaces that column." },
      "columns.expression": { placeholder: "e.g. quantity * price" },
    },
    summary: ({ columns }) => list(columns.map(({ name }) => name)),
  },
  shape: {
    label: "Shape",
    description: "Removes, keeps, renames and converts columns, by rules.",
    group: "Columns",
    icon: Columns3,
    wording: RULE_WORDING,
    summary: ({ rules }) => list(rules.map(({ match, ofType, keep }) => match ?? ofType ?? list(keep))),
  },
  flatten: {
    label: "Flatten",
    description: "Turns a nested list into rows, and a record into columns.",
    group: "Columns",
    icon: Brackets,
    summary: ({ column }) => column,
  },
  join: {
    label: "Join",
    description: "Pairs the rows of two inputs.",
    group: "Combine",
    icon: Merge,
    start: { using: [] },
    wording: {
      using: USING,
      condition: { placeholder: "e.g. orders.customer_id = customers.id" },
      how: {
        label: "Keep",
        unset: "inner",
        options: {
          inner: "Only rows that match (inner)",
          left: "Every left row (left)",
          right: "Every right row (right)",
          full: "Every row of both (full)",
        },
      },
    },
    summary: matchedOn,
  },
  lookup: {
    label: "Lookup",
    description: "Adds the columns of the matching row of another input.",
    group: "Combine",
    icon: Search,
    start: { using: [] },
    wording: {
      lookup: { label: "Look up in" },
      using: USING,
      condition: { placeholder: "e.g. orders.customer_id = customers.id" },
      onMany: {
        label: "If several rows match",
        unset: "fail",
        options: {
          fail: "Fail the run",
          first: "Take the first",
          last: "Take the last",
          all: "Give a row for each",
        },
      },
    },
    summary: matchedOn,
  },
  union: {
    ...SET,
    label: "Union",
    description: "Stacks inputs by column name, keeping duplicates.",
    icon: SquaresUnite,
  },
  intersect: {
    ...SET,
    label: "Intersect",
    description: "Keeps the rows that every input has.",
    icon: SquaresIntersect,
  },
  minus: {
    ...SET,
    label: "Minus",
    description: "Keeps the rows of the first input that the others lack.",
    icon: SquaresSubtract,
  },
  aggregate: {
    label: "Aggregate",
    description: "Groups rows, and sums or counts each group.",
    group: "Summarize",
    icon: Sigma,
    aggregates: true,
    start: { columns: [{ name: "row_count", expression: "COUNT(*)" }] },
    wording: {
      groupBy: { hint: "With none, all rows are one group." },
      "columns.expression": { placeholder: "e.g. SUM(amount)" },
    },
    summary: ({ groupBy, columns }) =>
      [list(columns?.map(({ name, match }) => name ?? match)), prefixed("by", list(groupBy?.map(keyName)))]
        .join(" ")
        .trim(),
  },
  pivot: {
    label: "Pivot",
    description: "Makes a column for each value of a column.",
    group: "Summarize",
    icon: TableProperties,
    aggregates: true,
    start: { expression: "COUNT(*)" },
    wording: {
      on: { label: "A column for each value of" },
      values: { item: "value", hint: "With none, those found in the data." },
      expression: { label: "Each cell", placeholder: "e.g. SUM(amount)" },
    },
    summary: ({ on, expression }) => on && `${expression} for each ${on}`,
  },
  unpivot: {
    label: "Unpivot",
    description: "Turns columns into rows of name and value.",
    group: "Summarize",
    icon: Rows3,
    start: { match: [""] },
    wording: {
      match: { item: "name or pattern" },
      nameColumn: { label: "Column for their names", placeholder: "name" },
      valueColumn: { label: "Column for their values", placeholder: "value" },
    },
    summary: ({ match }) => list([match].flat()),
  },
  check: {
    label: "Check",
    description: "Stops the run, before anything is written, if a row breaks a rule.",
    group: "Control",
    icon: ShieldCheck,
    tone: "neutral",
    start: { condition: "" },
    wording: {
      condition: {
        placeholder: "e.g. amount >= 0",
        hint: "Every row must make it true. A preview runs no checks.",
      },
      unique: {
        label: "Unique columns",
        hint: "No two rows may agree in all of these. A preview runs no checks.",
      },
      severity: {
        label: "If a row fails",
        unset: "error",
        options: { error: "Fail the run", warning: "Warn and go on" },
      },
    },
    summary: ({ condition, unique }) => condition ?? prefixed("unique", list(unique)),
  },
  assign: {
    label: "Assign",
    description: "Feeds an in-out parameter, which keeps its value between runs.",
    group: "Control",
    icon: BookmarkPlus,
    tone: "neutral",
    wording: {
      expression: {
        label: "Value",
        placeholder: "e.g. updated_at",
        hint: "A parameter that counts rows needs none.",
      },
    },
    summary: ({ parameter, expression }) => parameter && `${parameter} ← ${expression ?? "rows"}`,
  },
};

export function lookOf({ type }: Pick<Operator, "type">): OperatorLook {
  return OPERATORS[type] as OperatorLook;
}

export function summaryOf(operator: Operator): string {
  return lookOf(operator).summary(operator) ?? "";
}

export function schemaOf(type: OperatorType): z.ZodObject {
  return operatorSchema.options.find(({ shape }) => shape.type.value === type)!;
}
