import { type Problem, problemsOf } from "@sluice/language";

interface ApiError {
  readonly data?: { readonly code?: string; readonly problems?: readonly Problem[] } | null;
}

/** What went wrong, whether the API, the pure packages or the network threw it. */
export function problemsIn(error: unknown): readonly Problem[] {
  const problems = problemsOf(error) ?? (error as ApiError | undefined)?.data?.problems;
  if (problems?.length) return problems;
  if (error instanceof Error && error.cause instanceof TypeError) {
    return [
      {
        code: "unreachable",
        message: "The server cannot be reached.",
        hint: "Check that it is running, then try again.",
      },
    ];
  }
  return [{ code: "unexpected", message: error instanceof Error ? error.message : String(error) }];
}

/** A problem as one line, for the note under a field. */
export function problemText(problem: Problem | undefined): string | undefined {
  return problem && [problem.message, problem.hint].filter(Boolean).join(" ");
}

/** tRPC's code, such as `NOT_FOUND`. Nothing if the server gave no answer. */
export function errorCode(error: unknown): string | undefined {
  return (error as ApiError | null | undefined)?.data?.code;
}
