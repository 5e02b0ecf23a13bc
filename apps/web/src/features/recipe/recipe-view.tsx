"use client";

import { compile, duckdb, type SourceColumn } from "@sluice/compiler";
import {
  expandFlow,
  type FlowDocument,
  operatorOfOutput,
  type OperatorType,
  outputsOf,
  type Workspace,
} from "@sluice/documents";
import { escapeTemplate, isError, type Problem } from "@sluice/language";
import { ListOrdered, Plus } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { addOperator, operatorNamed, removeOperators, upstreamOf } from "@/features/flow/graph-edits";
import { OperatorForm } from "@/features/flow/operator-form";
import { OPERATORS } from "@/features/flow/operators";
import type { FlowAnalysis } from "@/features/flow/use-flow-analysis";
import { previewedOutput, usePreview } from "@/features/flow/use-preview";
import { cellsOf } from "@/features/library/columns/declarations";
import { ReferenceScope } from "@/features/parameters/reference-scope";
import { valueProblem } from "@/features/parameters/value-control";
import { useLatest } from "@/lib/use-latest";
import { Button } from "@/ui/button";
import { Select } from "@/ui/input";
import { Menu, MenuItem } from "@/ui/menu";
import { EmptyState } from "@/ui/states";
import { recipeEnds, recipeWith, type Step } from "./chain";
import { ColumnMenu } from "./column-menu";
import type { NewStep } from "./column-steps";
import { DeclareInSource } from "./declare-in-source";
import { describeStep } from "./describe-step";
import { PreviewPane, rowsToShow } from "./preview-pane";
import { ProfileGrid } from "./profile-grid";
import { StepTargetContext } from "./step-dialog";
import { FilterForm } from "./step-forms";
import { StepList } from "./step-list";
import { type Trials, TrialValues } from "./trial-values";

const ADDABLE = (Object.keys(OPERATORS) as OperatorType[]).filter((type) => type !== "source");

export interface RecipeViewProps {
  workspace: Workspace;
  flow: FlowDocument;
  /** The step whose rows are shown. Without it, the last. */
  output?: string;
  analysis: FlowAnalysis;
  onChange: (flow: FlowDocument, group?: string) => void;
  onSelect: (output: string) => void;
  readOnly?: boolean;
}

/** Compiles a step by itself, over a source that has the given columns. */
function checkStep(
  { workspace, flow, analysis }: RecipeViewProps,
  columns: readonly SourceColumn[],
  { type, name, keys }: NewStep,
): { summary: string; problem?: Problem } {
  const source = { name: "rows", type: "source" as const, entity: "rows" };
  const added = addOperator({ ...flow, operators: [source] }, type, { after: source.name, name, keys });
  const { problems } = compile({
    graph: expandFlow(workspace, added.flow).graph,
    facts: { sources: [{ node: source.name, columns }], pivots: [] },
    lookupFrom: analysis.resolution.lookupFrom,
    dialect: duckdb,
    referenceTime: new Date().toISOString(),
  });
  return { summary: describeStep(operatorNamed(added.flow, added.name)!), problem: problems.find(isError) };
}

function Recipe({
  steps,
  current,
  onEnd,
  ...props
}: RecipeViewProps & { steps: readonly Step[]; current: Step; onEnd: (end: string) => void }): ReactNode {
  const { workspace, flow, analysis, onChange, onSelect, readOnly } = props;
  const { name } = current.operator;
  const [editing, setEditing] = useState(false);
  const [tried, setTried] = useState<Trials>(new Map());
  const [asking, setAsking] = useState<{ column: SourceColumn; form?: ReactNode }>();
  const { parameters } = analysis.resolution;
  const trials = new Map([...tried].filter(([key]) => parameters.some((each) => each.name === key)));
  const shown = previewedOutput(flow, current.output);
  const known = analysis.columns.get(shown);

  const needed = upstreamOf(flow, [operatorOfOutput(shown)]);
  const wrongValue = parameters
    .map((each) =>
      trials.has(each.name) ? valueProblem(each.declaration, trials.get(each.name)!) : undefined,
    )
    .find(Boolean);
  // A trial value may be just what puts a step right, so then the server is asked anyway.
  const broken =
    trials.size === 0
      ? analysis.problems.find((problem) => isError(problem) && needed.has(problem.operator ?? ""))
      : undefined;
  const preview = usePreview(workspace, flow, current.output, {
    rows: rowsToShow(analysis.columns.get(steps[0]!.output)?.length),
    overrides: Array.from(trials, ([key, value]) => ({ name: key, value })),
    blockedBy: wrongValue ?? broken,
  });

  function add({ type, name: stem, keys }: Pick<NewStep, "type"> & Partial<NewStep>): void {
    const added = addOperator(flow, type, { after: shown, name: stem, keys });
    onChange(added.flow);
    onSelect(outputsOf(operatorNamed(added.flow, added.name)!)[0] ?? added.name);
    setEditing(keys === undefined);
  }
  function remove(step: Step): void {
    onChange(removeOperators(flow, [step.operator.name]));
    const before = steps[steps.indexOf(step) - 1];
    if (before) onSelect(before.output);
    setEditing(false);
  }
  function keepTrials(): void {
    onChange({
      ...flow,
      overrides: {
        ...flow.overrides,
        ...Object.fromEntries(Array.from(trials, ([key, value]) => [key, escapeTemplate(value)])),
      },
    });
    setTried(new Map());
  }
  // The grid is drawn again only when its rows change, not on each key press in a form.
  const latestAdd = useLatest(add);
  const menu = useCallback(
    (column: SourceColumn) => (
      <ColumnMenu
        column={column}
        onOpen={(form) => setAsking({ column, form })}
        onAdd={(step) => latestAdd()(step)}
        onDeclare={() => setAsking({ column })}
      />
    ),
    [latestAdd, setAsking],
  );
  const onPick = useCallback(
    (column: SourceColumn, condition: string) =>
      setAsking({ column, form: <FilterForm picked={condition} /> }),
    [setAsking],
  );
  const ends = recipeEnds(flow);
  const columns = known ?? preview.table?.columns ?? [];

  return (
    <div className="flex min-h-0 min-w-0 flex-1">
      <section
        aria-label="Recipe"
        className="flex w-[22rem] shrink-0 flex-col border-r bg-canvas 2xl:w-[26rem]"
      >
        <div className="flex h-[49px] shrink-0 items-center gap-2 border-b pr-2 pl-4">
          <h2 className="mr-auto font-semibold">Steps</h2>
          {ends.length > 1 && (
            <Select
              aria-label="Recipe that ends at"
              value={steps.at(-1)!.output}
              options={ends.map((value) => ({ value, label: `to ${value}` }))}
              onChange={onEnd}
              className="w-40"
            />
          )}
          {!readOnly && (
            <Menu trigger={<Button icon={Plus}>Add step</Button>}>
              {ADDABLE.map((type) => (
                <MenuItem key={type} icon={OPERATORS[type].icon} onSelect={() => add({ type })}>
                  {OPERATORS[type].label}
                </MenuItem>
              ))}
            </Menu>
          )}
        </div>
        <div className="relative min-h-0 flex-1 overflow-y-auto">
          <StepList
            steps={steps}
            current={current}
            problems={analysis.problems}
            form={
              editing && (
                <OperatorForm
                  key={name}
                  workspace={workspace}
                  flow={flow}
                  name={name}
                  analysis={analysis}
                  onChange={onChange}
                  readOnly={readOnly}
                />
              )
            }
            onSelect={(step) => onSelect(step.output)}
            onToggleForm={() => setEditing(!editing)}
            onRemove={readOnly ? undefined : remove}
          />
          {steps.length === 1 && !readOnly && (
            <p className="px-5 py-2 text-muted">
              Open a column's menu, or click one of its bars, to add a step.
            </p>
          )}
        </div>
      </section>
      <div className="flex min-w-0 flex-1 flex-col">
        <TrialValues
          workspace={workspace}
          parameters={parameters}
          trials={trials}
          onChange={setTried}
          onKeep={readOnly || wrongValue ? undefined : keepTrials}
        />
        <PreviewPane preview={preview} aside={`After step ${steps.indexOf(current) + 1} of ${steps.length}`}>
          {(table) => (
            <ProfileGrid
              table={table}
              known={known?.some(({ doubt }) => doubt) ? known : undefined}
              label="Rows"
              className="min-h-0 flex-1"
              {...(!readOnly && { menu, onPick })}
            />
          )}
        </PreviewPane>
      </div>
      {asking && (
        <ReferenceScope workspace={workspace} document={flow}>
          <StepTargetContext
            value={{
              column: asking.column,
              cells: cellsOf(preview.table, asking.column.name),
              columnNames: columns.map((each) => each.name),
              check: (step) => checkStep(props, columns, step),
              onAdd: add,
              onClose: () => setAsking(undefined),
            }}
          >
            {asking.form ?? <DeclareInSource flow={flow} analysis={analysis} onChange={onChange} />}
          </StepTargetContext>
        </ReferenceScope>
      )}
    </div>
  );
}

/** A chain of a flow's operators as steps, beside the rows that the chosen step gives. */
export function RecipeView(props: RecipeViewProps): ReactNode {
  const { flow, output, onSelect } = props;
  const [end, setEnd] = useState<string>();
  const steps = recipeWith(flow, output, end);
  const current =
    steps.find((step) => step.output === output || step.operator.name === output) ?? steps.at(-1);
  if (!current) {
    return (
      <EmptyState icon={ListOrdered} title="A recipe starts from a source" className="flex-1">
        Add a source on the canvas. Its rows will then be here, to shape step by step.
      </EmptyState>
    );
  }
  function chooseEnd(next: string): void {
    setEnd(next);
    onSelect(next);
  }
  const last = steps.at(-1)!.output;
  if (last !== end) setEnd(last);
  return <Recipe {...props} steps={steps} current={current} onEnd={chooseEnd} />;
}
