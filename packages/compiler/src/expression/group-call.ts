import {
  MAX_PRECISION,
  printExpression,
  type FrameBound,
  type Ordering,
  type Window,
} from "@sluice/language";
import type { Direction, GroupCall } from "../dialect/dialect";
import type { FunctionDefinition } from "../functions/definition";
import { asBoolean } from "./coerce";
import type { Context, Node } from "./context";
import { castSql, refuse, requireOrderable, type Operand } from "./operand";
import { decimalOf, digitsOf, isInteger, isNumber, LONG } from "./types";

type Frame = NonNullable<Window["frame"]>;

const WHOLE_PARTITION = { unit: "ROWS", from: "unbounded", to: "unbounded" } as const;

/** Checks that a call may stand where it does, and says whether it reads more than one row. */
export function placeCall(
  call: Node<"call">,
  { category, ordered }: FunctionDefinition,
  context: Context,
): boolean {
  const { name, over } = call;
  const { mode } = context.scope;
  const misplaced = (message: string, hint: string): never => refuse(call, "misplaced", message, hint);
  if (category !== "Aggregates") {
    if (call.distinct || call.filter || call.orderBy?.length)
      misplaced(
        `${name} takes no DISTINCT, ORDER BY or FILTER.`,
        "Those belong to aggregate functions such as COUNT.",
      );
    if (category !== "Windows") {
      if (over)
        misplaced(`${name} is not a window function.`, "Put OVER after the aggregate or window function.");
      return false;
    }
    if (!over)
      misplaced(`${name} needs a window.`, "Add OVER (PARTITION BY … ORDER BY …), or OVER () for all rows.");
    if (!ordered && over?.orderBy.length === 0)
      misplaced(`${name} needs an order.`, "Write OVER (ORDER BY …).");
  }
  if (context.inside)
    misplaced(`${name} cannot stand inside ${context.inside}.`, "Compute it in an earlier operator.");
  if (over && mode !== "window")
    misplaced(
      "A window function cannot be used here.",
      "Compute it as a column of an expression operator, and use that column.",
    );
  if (!over && mode !== "aggregate") {
    const alternative = mode === "window" ? ", or add OVER (…) to keep the rows" : "";
    misplaced(
      `${name} combines rows, which cannot be done here.`,
      `Use an aggregate operator${alternative}.`,
    );
  }
  context.usage[over ? "windowed" : "aggregated"] = true;
  return true;
}

export function groupCallSql(
  call: Node<"call">,
  definition: FunctionDefinition,
  name: string,
  args: readonly Operand[],
  context: Context,
): string {
  const filters = [call.filter && asBoolean(context.compile(call.filter, context), "FILTER", context).sql];
  if (!call.over) filters.push(context.scope.aggregateFilter);
  const given = filters.filter((filter) => filter !== undefined);
  return context.dialect.groupCall({
    name,
    args: name === "count" && args.length === 0 ? ["*"] : args.map(({ sql }) => sql),
    argumentType: args[0]?.type,
    distinct: call.distinct ?? false,
    ...argumentOrder(call, definition, context),
    ignoreNulls: definition.ignoresNulls ?? false,
    filter: given.length > 0 ? given.map((filter) => `(${filter})`).join(" AND ") : undefined,
    over: call.over && windowSql(call, call.over, definition, context),
  });
}

function directionOf({ descending, nulls }: Partial<Ordering> = {}): Direction {
  return [descending ? "DESC" : "ASC", nulls === "first" ? "NULLS FIRST" : "NULLS LAST"];
}

/** The engines add a frame's distance to a key in the key's own type. */
function withRoom({ sql, type }: Operand, { dialect }: Context): string {
  const digits = digitsOf(type);
  if (!digits) return sql;
  return castSql(dialect, sql, isInteger(type) ? LONG : decimalOf({ ...digits, whole: MAX_PRECISION }));
}

function keysOf(
  orderings: readonly Ordering[],
  context: Context,
  frame?: Frame,
): (Operand & { readonly term: string })[] {
  return orderings.map((ordering) => {
    const key = context.compile(ordering.by, context);
    requireOrderable(key);
    const sql = frame && measuresDistance(frame) ? withRoom(key, context) : key.sql;
    return { ...key, term: [sql, ...directionOf(ordering)].join(" ") };
  });
}

function rowOrder({ scope }: Context): readonly string[] {
  return scope.rowOrder?.() ?? [];
}

/** Ties keep the rows' own order, so that a run gives the same result every time. */
function argumentOrder(
  call: Node<"call">,
  { category, ordered, collects }: FunctionDefinition,
  context: Context,
): Pick<GroupCall, "orderBy" | "valueOrder"> {
  const [value] = call.args;
  const written = call.orderBy ?? [];
  const keys = keysOf(written.length > 0 ? written : (call.over?.orderBy ?? []), context);
  if (call.distinct && (!value || (ordered && !collects)))
    refuse(call, "misplaced", `DISTINCT has no meaning in this ${call.name}.`, "Leave it out.");
  if (!ordered || category !== "Aggregates") return { orderBy: [] };
  if (!call.distinct)
    return {
      orderBy: [...keys.filter((key) => !key.constant).map(({ term }) => term), ...rowOrder(context)],
    };
  const other = written.find(
    ({ by }) => printExpression(by).toLowerCase() !== printExpression(value!).toLowerCase(),
  );
  if (other)
    refuse(
      other.by,
      "misplaced",
      "With DISTINCT, values can only be ordered by themselves.",
      "Order by the value, or drop DISTINCT.",
    );
  return { orderBy: [], valueOrder: directionOf(written[0]) };
}

function windowSql(
  call: Node<"call">,
  window: Window,
  definition: FunctionDefinition,
  context: Context,
): string {
  const frame = window.frame ?? (definition.wholePartition ? WHOLE_PARTITION : undefined);
  const keys = keysOf(window.orderBy, context, frame);
  if (frame) checkFrame(call, frame, keys);
  const breaksTies =
    definition.category === "Aggregates"
      ? frame?.unit === "ROWS"
      : definition.ordered && frame?.unit !== "RANGE";
  const order = [...keys.map(({ term }) => term), ...(breaksTies ? rowOrder(context) : [])];
  const partition = window.partitionBy.map((tree) => context.compile(tree, context).sql);
  return [
    partition.length > 0 && `PARTITION BY ${partition.join(", ")}`,
    order.length > 0 && `ORDER BY ${order.join(", ")}`,
    frame &&
      `${frame.unit} BETWEEN ${boundSql(frame.from, "PRECEDING")} AND ${boundSql(frame.to, "FOLLOWING")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function measuresDistance({ unit, from, to }: Frame): boolean {
  return unit === "RANGE" && [from, to].some((bound) => bound !== "unbounded" && bound !== 0);
}

function checkFrame(call: Node<"call">, frame: Frame, keys: readonly Operand[]): void {
  const { from, to } = frame;
  if (typeof from === "number" && typeof to === "number" && from > to)
    refuse(call, "bad_value", "This window ends before it starts.", "Swap the two ends of BETWEEN.");
  const isMeasurable = keys.length === 1 && keys.every(({ type }) => isNumber(type) || type.kind === "DATE");
  if (measuresDistance(frame) && !isMeasurable)
    refuse(
      call,
      "wrong_type",
      "RANGE with a distance needs ORDER BY one number or DATE.",
      "Use ROWS to count rows.",
    );
}

function boundSql(bound: FrameBound, edge: "PRECEDING" | "FOLLOWING"): string {
  if (bound === "unbounded") return `UNBOUNDED ${edge}`;
  return bound === 0 ? "CURRENT ROW" : `${Math.abs(bound)} ${bound < 0 ? "PRECEDING" : "FOLLOWING"}`;
}
