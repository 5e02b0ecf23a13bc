import * as z from "zod";
import { datasetKeys } from "./dataset";
import { address, common, declarations, duration, field, overrides, retrying } from "./fields";
import { ruleSchema, writeKeys } from "./flow";

export const ENGINES = ["duckdb", "spark"] as const;
export type EngineName = (typeof ENGINES)[number];

const text = field("template");
const task = {
  kind: z.literal("task"),
  ...common,
  ...retrying,
  values: overrides.optional(),
  parameterFile: z
    .strictObject({
      asset: field("asset"),
      connection: field("connection").optional(),
      directory: address.optional(),
      name: address,
    })
    .optional(),
};
const ownParameters = { parameters: declarations.optional() };
const remote = { asset: field("asset").optional(), connection: field("connection").optional() };
const engine = z.enum(ENGINES).optional();

export const taskSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...task, type: z.literal("flow"), flow: field("flow"), engine }),
  z.strictObject({
    ...task,
    type: z.literal("load"),
    ...ownParameters,
    from: z.strictObject(datasetKeys).omit({ parameters: true }),
    to: z.strictObject(writeKeys),
    rules: z.array(ruleSchema).optional(),
    engine,
  }),
  z.strictObject({ ...task, type: z.literal("sql"), ...ownParameters, ...remote, sql: field("sql") }),
  z.strictObject({
    ...task,
    type: z.literal("http"),
    ...ownParameters,
    ...remote,
    method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]).optional(),
    path: address.optional(),
    headers: z.record(z.string(), text).optional(),
    body: text.optional(),
    success: field("condition").optional(),
    poll: z
      .strictObject({ path: address.optional(), until: field("condition"), every: duration.optional() })
      .optional(),
    outputs: z.record(z.string(), z.string()).optional(),
  }),
  z.strictObject({
    ...task,
    type: z.literal("email"),
    ...ownParameters,
    ...remote,
    from: text.optional(),
    to: z.union([address, z.array(address).min(1)]),
    subject: text,
    body: text.optional(),
  }),
  z.strictObject({
    ...task,
    type: z.literal("spark"),
    ...ownParameters,
    application: address,
    mainClass: text.optional(),
    arguments: z.array(text).optional(),
  }),
]);

export type TaskDocument = z.output<typeof taskSchema>;
