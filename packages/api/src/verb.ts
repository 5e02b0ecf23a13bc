import type * as z from "zod";
import { authorize, type ContextFor, type Rule, type Visit } from "./access/authorize";

/** One thing that can be asked of the server: who may ask, what they must send, and the work. */
export interface Verb<Needs extends Rule, Input extends z.ZodType, Output> {
  readonly rule: Needs;
  readonly input: Input;
  readonly run: (context: ContextFor<Needs>, input: z.output<Input>) => Promise<Output>;
}

export function verb<Needs extends Rule, Input extends z.ZodType, Output>(
  definition: Verb<Needs, Input, Output>,
): Verb<Needs, Input, Output> {
  return definition;
}

/** Calls a verb from outside the router, with the same checks in the same order. */
export async function perform<Needs extends Rule, Input extends z.ZodType, Output>(
  { rule, input, run }: Verb<Needs, Input, Output>,
  visit: Visit,
  given: unknown,
): Promise<Output> {
  return run(await authorize(visit, rule), input.parse(given));
}
