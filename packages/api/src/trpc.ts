import { formatProblem } from "@sluice/language";
import { initTRPC, type TRPCMutationProcedure, type TRPCQueryProcedure } from "@trpc/server";
import type { OpenApiMeta } from "trpc-to-openapi";
import * as z from "zod";
import { authorize, type ContextFor, type Rule, type Visit } from "./access/authorize";
import { publicProblems, toApiError } from "./errors";
import type { Verb } from "./verb";

export type Meta = OpenApiMeta<{ rule?: Rule }>;
type Method = "GET" | "POST" | "PUT" | "DELETE";
type Route = `${Method} /${string}`;

const t = initTRPC
  .context<Visit>()
  .meta<Meta>()
  .create({
    isDev: false,
    errorFormatter({ shape, error }) {
      const problems = publicProblems(error);
      return { ...shape, message: problems.map(formatProblem).join("\n"), data: { ...shape.data, problems } };
    },
  });

export const { router, createCallerFactory } = t;

/** The only way to make a procedure, so that none can lack a rule or a REST route. */
function procedure<Needs extends Rule, Input extends z.ZodType, Output>(
  type: "query" | "mutation",
  route: Route,
  summary: string,
  { rule, input, run }: Verb<Needs, Input, Output>,
): unknown {
  const [method, path] = route.split(" ") as [Method, `/${string}`];
  const description = `Who may call it: ${rule}.`;
  const openapi = {
    method,
    path,
    summary,
    description,
    tags: [path.split("/")[1]!],
    protect: rule !== "anyone",
  };
  const builder = t.procedure
    .meta({ rule, openapi })
    .use(async ({ ctx, next }) => {
      try {
        const result = await next({ ctx: await authorize(ctx, rule as Rule) });
        if (!result.ok) throw result.error;
        return result;
      } catch (error) {
        throw toApiError(error, ctx.services.logger);
      }
    })
    .input(input as z.ZodType)
    .output(z.unknown());
  return builder[type](({ ctx, input: given }) => run(ctx as ContextFor<Needs>, given as z.output<Input>));
}

/** Changes nothing. Its route is a POST when the input is too rich for an address. */
export function query<Needs extends Rule, Input extends z.ZodType, Output>(
  route: Route,
  summary: string,
  verb: Verb<Needs, Input, Output>,
): TRPCQueryProcedure<{ input: z.input<Input>; output: Output; meta: Meta }> {
  return procedure("query", route, summary, verb) as never;
}

export function mutation<Needs extends Rule, Input extends z.ZodType, Output>(
  route: Exclude<Route, `GET ${string}`>,
  summary: string,
  verb: Verb<Needs, Input, Output>,
): TRPCMutationProcedure<{ input: z.input<Input>; output: Output; meta: Meta }> {
  return procedure("mutation", route, summary, verb) as never;
}
