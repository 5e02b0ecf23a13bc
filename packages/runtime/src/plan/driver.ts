import type { Answer, InquiryKind, Question } from "@sluice/compiler";
import type { Launch, OutputRecord, RunEvent, RunOutcome, StepState } from "@sluice/documents";
import type { Problem } from "@sluice/language";
import type { Tries } from "../context";

/** A run that another run starts: a step, one combination of a sweep, a backfill's tick or an `onFailure` task. */
export interface ChildRun {
  /** Tells it from its siblings, the same on every resume, and fit to show: `load`, `report (country=IT)`. */
  readonly key: string;
  readonly launch: Launch;
}

/** What plans and sweeps need from the place where they run. They touch no data themselves, so they need no worker. */
export interface Driver {
  readonly runId: string;
  readonly signal: AbortSignal;
  readonly emit: (event: RunEvent) => void;
  /**
   * Runs a flow, task or plan to its end, and cancels it on the signal. The same key means the same run:
   * one that has succeeded gives its outcome at once, and one that has not is resumed under its own id.
   */
  readonly run: (child: ChildRun, signal: AbortSignal) => Promise<RunOutcome>;
  readonly ask: <Kind extends InquiryKind>(
    kind: Kind,
    question: Question<Kind>,
    signal: AbortSignal,
  ) => Promise<Answer<Kind>>;
}

/** Plain JSON. */
export interface StepRecord extends StepState {
  readonly startedAt?: string;
  readonly endedAt?: string;
  /** Why it was skipped. */
  readonly reason?: string;
  readonly problems?: readonly Problem[];
  readonly warnings?: readonly Problem[];
  readonly outputs?: readonly OutputRecord[];
}

export interface PlanDriver extends Driver {
  /** As they were last saved. Steps that were running are taken up again. */
  readonly steps: ReadonlyMap<string, StepRecord>;
  /** Whether failed and cancelled steps run again too. */
  readonly resume: boolean;
  readonly tries?: Tries;
  /** Without a record, the step is waiting again. */
  readonly saveStep: (step: string, record: StepRecord | undefined) => Promise<void>;
}
