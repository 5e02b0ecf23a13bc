import { withoutValues } from "@sluice/db";
import { fail, type Problem, problemsOf } from "@sluice/language";
import { type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import * as z from "zod";

/** Any other problem is a bad request. */
const STATUS_OF_PROBLEM: Readonly<Record<string, TRPC_ERROR_CODE_KEY>> = {
  unauthenticated: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  not_found: "NOT_FOUND",
  conflict: "CONFLICT",
  too_large: "PAYLOAD_TOO_LARGE",
  too_many_attempts: "TOO_MANY_REQUESTS",
  cancelled: "CLIENT_CLOSED_REQUEST",
  unavailable: "SERVICE_UNAVAILABLE",
  internal: "INTERNAL_SERVER_ERROR",
};

const INTERNAL: Problem = {
  code: "internal",
  message: "The server met a fault of its own. Its log has the cause.",
};

export function notFound(message: string, hint?: string): never {
  return fail({ code: "not_found", message, hint });
}

function inputProblems({ issues }: z.core.$ZodError): Problem[] {
  return issues.map(({ message, path }) => ({
    code: "invalid_input",
    message: path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    at: { path: path.map((part) => (typeof part === "number" ? part : String(part))) },
  }));
}

/** What a client is told of a thrown value. Of our own faults it learns nothing. */
export function publicProblems(error: unknown): readonly Problem[] {
  if (error instanceof z.core.$ZodError) return inputProblems(error);
  if (!(error instanceof TRPCError)) return problemsOf(error) ?? [INTERNAL];
  const cause = publicProblems(error.cause);
  if (cause[0] !== INTERNAL || error.code === "INTERNAL_SERVER_ERROR") return cause;
  return [{ code: error.code.toLowerCase(), message: error.message }];
}

/** Gives a thrown value the status that its problems call for, and logs it if the fault is ours. */
export function toApiError(error: unknown, logger: Logger): TRPCError {
  const cause = error instanceof TRPCError ? (error.cause ?? error) : error;
  const problems = publicProblems(error);
  if (problems[0] === INTERNAL) logger.error({ err: withoutValues(cause) }, "request failed");
  return new TRPCError({ code: STATUS_OF_PROBLEM[problems[0]!.code] ?? "BAD_REQUEST", cause });
}
