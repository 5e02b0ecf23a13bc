import type { ApiInputs } from "@sluice/api";
import type { RunOutcome } from "@sluice/documents";
import { type Explanation, SOURCES } from "@sluice/parameters";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "@/lib/api";
import { useDebounced } from "@/lib/use-debounced";
import { cn } from "@/ui/cn";
import { InputSummary, OutputSummary } from "../locations";

export interface Rehearsal {
  /** The latest answer, which is for an earlier request unless `isCurrent`. */
  readonly outcome?: RunOutcome;
  readonly error: unknown;
  readonly isCurrent: boolean;
  readonly again: () => void;
}

/** Asks the server what a run would read and write, once typing has paused. */
export function useRehearsal(request: ApiInputs["inquiries"]["rehearse"], enabled: boolean): Rehearsal {
  const settled = useDebounced(request);
  const { data, error, isFetching, refetch } = useQuery(
    useTRPC().inquiries.rehearse.queryOptions(settled, {
      enabled: enabled && settled === request,
      placeholderData: keepPreviousData,
      gcTime: 0,
      refetchOnWindowFocus: false,
      trpc: { abortOnUnmount: true },
    }),
  );
  return {
    outcome: data,
    error,
    isCurrent: enabled && settled === request && !isFetching,
    again: () => void refetch(),
  };
}

/** Only the server knows what a parameter file and saved values set. They replace what was worked out here, unless that is stronger. */
export function withLateValues(local: Explanation, { outcome }: Rehearsal, step?: string): Explanation {
  const late = (outcome?.explanation?.parameters ?? []).filter(
    ({ source }) => source === "file" || source === "saved",
  );
  const parameters = local.parameters.map((own) => {
    const place = [step, own.step].filter(Boolean).join(".");
    const found = late.find((each) => each.name === own.name && (each.step ?? "") === place);
    return found && SOURCES.indexOf(found.source) > SOURCES.indexOf(own.source)
      ? { ...found, step: own.step }
      : own;
  });
  return { ...local, parameters };
}

export function RehearsalPanel({
  rehearsal: { outcome, isCurrent },
  blocked,
  sweeps,
}: {
  rehearsal: Rehearsal;
  blocked: boolean;
  sweeps: boolean;
}): ReactNode {
  const leftOut = blocked ? [] : (outcome?.problems ?? []).filter(({ code }) => code === "not_rehearsed");
  const part = (title: string, items: ReactNode[] = []): ReactNode => (
    <section aria-label={title} className="flex flex-col gap-1.5">
      <h3 className="flex items-center gap-1.5 font-medium">
        {title}
        {!isCurrent && !blocked && <LoaderCircle className="size-3 animate-spin text-muted" />}
      </h3>
      {items.length > 0 && !blocked ? (
        <ul className={cn("flex flex-col gap-2.5", !isCurrent && "text-muted")}>{items}</ul>
      ) : (
        <p className="text-xs text-muted">
          {blocked || (isCurrent && outcome?.status !== "succeeded")
            ? "Shown once the problems are fixed."
            : isCurrent
              ? leftOut.length > 0
                ? "Not known yet."
                : "Nothing."
              : "Looking…"}
        </p>
      )}
    </section>
  );
  return (
    <div aria-busy={!isCurrent && !blocked} className="flex flex-col gap-4 rounded-lg border bg-canvas p-3.5">
      {part(
        sweeps ? "The first run will read" : "Will read",
        outcome?.inputs.map((input) => <InputSummary key={input.operator} input={input} />),
      )}
      {part(
        sweeps ? "The first run will write" : "Will write",
        outcome?.outputs.map((output) => <OutputSummary key={output.operator} output={output} />),
      )}
      {leftOut.map(({ message }) => (
        <p key={message} className="text-xs text-muted">
          {message}
        </p>
      ))}
    </div>
  );
}
