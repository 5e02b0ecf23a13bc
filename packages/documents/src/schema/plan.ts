import { nameSchema, valueSchema, wholeNumberSchema } from "@sluice/parameters";
import * as z from "zod";
import { address, common, declarations, duration, field, fieldRoles, overrides, retrying } from "./fields";

const edge = z.strictObject({ step: field("step"), on: z.enum(["success", "failure", "always"]).optional() });
const sweptValues = z.union([
  z.array(valueSchema),
  z.strictObject({ dataset: field("dataset"), column: z.string() }),
]);

const stepSchema = z.strictObject({
  name: nameSchema,
  description: z.string().optional(),
  flow: field("flow").optional(),
  task: field("task").optional(),
  plan: field("plan").optional(),
  assign: overrides.optional(),
  after: z.array(z.union([field("step"), edge])).optional(),
  needs: z.enum(["all", "any"]).optional(),
  when: field("condition").optional(),
  overrides: overrides.optional(),
  parameterFile: z.strictObject({ directory: address.optional(), name: address.optional() }).optional(),
  forEach: z.record(z.string(), sweptValues).register(fieldRoles, { role: "sweep" }).optional(),
  concurrency: wholeNumberSchema.optional(),
  ...retrying,
  position: z.tuple([z.coerce.number(), z.coerce.number()]).optional(),
});

export const planSchema = z.strictObject({
  kind: z.literal("plan"),
  ...common,
  parameters: declarations.optional(),
  onFailure: field("task").optional(),
  timeout: duration.optional(),
  steps: z.array(stepSchema),
});

export const scheduleSchema = z.strictObject({
  kind: z.literal("schedule"),
  ...common,
  run: field("runnable"),
  cron: z.string(),
  timezone: z.string().optional(),
  overrides: overrides.optional(),
  onFailure: field("task").optional(),
  missed: z.enum(["all", "latest", "skip"]).optional(),
});

export type Step = z.output<typeof stepSchema>;
export type PlanDocument = z.output<typeof planSchema>;
export type ScheduleDocument = z.output<typeof scheduleSchema>;
