import { nameSchema, wholeNumberSchema } from "@sluice/parameters";
import * as z from "zod";
import { datasetKeys, locationKeys } from "./dataset";
import { common, declarations, field, fieldRoles, flag, overrides, plainTemplate } from "./fields";

const input = field("input");
const condition = field("condition");
const expression = field("expression");
const columnList = z.array(field("column"));

export const ruleSchema = z.strictObject({
  match: field("match").optional(),
  ofType: z.string().optional(),
  exclude: flag.optional(),
  keep: z.array(field("match")).optional(),
  rename: field("template").optional(),
  case: z.enum(["lower", "upper", "snake"]).optional(),
  /** A type as `CAST` takes it. */
  cast: z.string().optional(),
  expression: expression.optional(),
  as: field("template").optional(),
});

/** One column by `name`, or one for each column that `match` and `ofType` pick. */
const aggregateColumn = z.strictObject({
  name: plainTemplate.optional(),
  match: field("match").optional(),
  ofType: z.string().optional(),
  as: field("template").optional(),
  expression,
});

export const writeKeys = {
  ...locationKeys,
  mode: z.enum(["create", "replace", "append", "merge"]),
  keys: columnList.optional(),
  partitionBy: columnList.optional(),
};

const base = {
  name: nameSchema,
  description: z.string().optional(),
  /** Where it sits on the canvas, when not laid out automatically. */
  position: z.tuple([z.coerce.number(), z.coerce.number()]).optional(),
};

function operator<Type extends string, Keys extends z.ZodRawShape>(
  type: Type,
  keys: Keys,
): z.ZodObject<typeof base & { type: z.ZodLiteral<Type> } & Keys, z.core.$strict> {
  const { name, ...notes } = base;
  return z.strictObject({ name, type: z.literal(type), ...keys, ...notes }) as never;
}

const joining = { condition: condition.optional(), using: columnList.optional() };
const inputs = { inputs: z.array(input).min(2) };

export const operatorSchema = z.discriminatedUnion("type", [
  operator("source", {
    dataset: field("dataset").optional(),
    flow: field("flow").optional(),
    operator: z.string().optional(),
    ...datasetKeys,
  }),
  operator("filter", { input, condition }),
  operator("expression", {
    input,
    columns: z.array(z.strictObject({ name: plainTemplate, expression })),
  }),
  operator("shape", { input, rules: z.array(ruleSchema) }),
  operator("aggregate", {
    input,
    groupBy: columnList.optional(),
    columns: z.array(aggregateColumn).optional(),
  }),
  operator("join", {
    left: input,
    right: input,
    ...joining,
    how: z.enum(["inner", "left", "right", "full"]).optional(),
  }),
  operator("lookup", {
    input,
    lookup: input,
    ...joining,
    onMany: z.enum(["fail", "first", "last", "all"]).optional(),
  }),
  operator("split", {
    input,
    branches: z.array(z.strictObject({ name: nameSchema, condition })),
    to: z.enum(["first", "all"]).optional(),
  }),
  operator("union", inputs),
  operator("intersect", inputs),
  operator("minus", inputs),
  operator("distinct", { input, by: columnList.optional() }),
  operator("sort", { input, by: columnList.min(1) }),
  operator("limit", { input, rows: z.union([wholeNumberSchema, field("template")]) }),
  operator("pivot", {
    input,
    groupBy: columnList.optional(),
    on: field("column"),
    values: z.array(z.string().register(fieldRoles, { role: "template", plain: true })).optional(),
    expression,
  }),
  operator("unpivot", {
    input,
    match: z.union([field("match"), z.array(field("match"))]),
    nameColumn: plainTemplate.optional(),
    valueColumn: plainTemplate.optional(),
  }),
  operator("flatten", { input, column: field("column") }),
  operator("assign", { input, parameter: field("parameter"), expression: expression.optional() }),
  operator("check", {
    input,
    condition: condition.optional(),
    unique: columnList.optional(),
    severity: z.enum(["error", "warning"]).optional(),
  }),
  operator("target", {
    input,
    ...writeKeys,
    parameters: declarations.optional(),
    when: z.enum(["always", "manual", "scheduled"]).optional(),
  }),
]);

export const flowSchema = z.strictObject({
  kind: z.literal("flow"),
  ...common,
  parameters: declarations.optional(),
  overrides: overrides.optional(),
  fileParameters: flag.optional(),
  operators: z.array(operatorSchema),
});

export type Rule = z.output<typeof ruleSchema>;
export type Operator = z.output<typeof operatorSchema>;
export type OperatorType = Operator["type"];
export type OperatorOf<Type extends OperatorType> = Extract<Operator, { type: Type }>;
export type FlowDocument = z.output<typeof flowSchema>;
