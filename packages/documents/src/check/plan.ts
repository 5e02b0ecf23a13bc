import { didYouMean, LIMITS } from "@sluice/language";
import { dependencyOrder } from "../dependency-order";
import { ancestorsOf, edgesOf, planIndex, PREFIXES, stepReference } from "../plan/steps";
import { fieldsOf, referencesOf } from "../references/fields";
import { linksOf } from "../references/links";
import { type Document, documentId } from "../schema/document";
import type { PlanDocument, Step } from "../schema/plan";
import { findDocument, perWorkspace, type Workspace } from "../workspace";
import type { Keys } from "./keys";

function checkStep(workspace: Workspace, plan: PlanDocument, keys: Keys<Step>): void {
  const step = keys.value;
  keys.oneOf("A step", "flow", "task", "plan", "assign");
  keys.excludes("assign", ["overrides", "parameterFile", "forEach"]);
  keys.needs("concurrency", "forEach");
  if (step.concurrency === 0) keys.report("bad_value", "concurrency must be at least 1.", ["concurrency"]);
  if (PREFIXES.includes(step.name)) {
    keys.report(
      "reserved_name",
      `A step cannot be named ${step.name}, since ${step.name}.NAME has another meaning.`,
      ["name"],
    );
  }
  for (const name of Object.keys(step.assign ?? {})) {
    const declared = (plan.parameters ?? []).map((each) => each.name);
    if (!declared.includes(name.replace(/^plan\./, ""))) {
      keys.report("unknown_override", `This plan has no parameter named ${name}.`, ["assign", name], {
        hint: didYouMean(name, declared),
      });
    }
  }
  const task = step.task === undefined ? undefined : findDocument(workspace, "task", step.task);
  if (step.parameterFile && (step.flow !== undefined || (task && !task.parameterFile))) {
    const message = `${step.flow ?? step.task} has no parameter file for this step to change.`;
    keys.report("excluded_key", message, ["parameterFile"], {
      hint: "Run a task that names a parameter file and its asset.",
    });
  }
}

/** What a step leaves besides its status, rows and error. Undefined when only running it can tell. */
function outputsOfStep(workspace: Workspace, step: Step): string[] | undefined {
  const task = step.task === undefined ? undefined : findDocument(workspace, "task", step.task);
  if (task?.type === "sql" || task?.type === "http") return undefined;
  const flow = findDocument(workspace, "flow", (task?.type === "flow" ? task.flow : step.flow) ?? "");
  return [
    ...Object.keys(step.assign ?? {}),
    ...(flow?.parameters ?? []).filter(({ inOut }) => inOut).map(({ name }) => name),
  ];
}

function checkStepReferences(workspace: Workspace, keys: Keys<PlanDocument>): void {
  const plan = keys.value;
  const { byName } = planIndex(plan);
  for (const field of fieldsOf(plan)) {
    const unknown = (name: string): void =>
      keys.report("unknown_step", `This plan has no step named ${name}.`, field.path, {
        hint: didYouMean(name, byName.keys()),
      });
    if (field.role === "step" && !byName.has(field.text)) unknown(field.text);
    const reader = field.path[0] === "steps" ? plan.steps[Number(field.path[1])] : undefined;

    for (const { name } of referencesOf(field)) {
      const read = stepReference(name);
      if (!read) continue;
      const step = byName.get(read.step);
      const outputs = step && outputsOfStep(workspace, step);
      const known = outputs && ["status", "rows", "error", ...outputs];
      if (!step) unknown(read.step);
      else if (
        !reader ||
        !(edgesOf(reader).some((edge) => edge.step === step.name) || ancestorsOf(plan, reader).includes(step))
      ) {
        const hint = reader && `Add ${step.name} to this step's after.`;
        keys.report(
          "later_step",
          `${name} can be read only by steps that come after ${step.name}.`,
          field.path,
          { hint },
        );
      } else if (known && !known.includes(read.output)) {
        const hint = didYouMean(read.output, known) ?? `It has ${known.join(", ")}.`;
        keys.report(
          "unknown_parameter",
          `The step ${step.name} has no output named ${read.output}.`,
          field.path,
          { hint },
        );
      }
    }
  }
}

const plansRunBy = perWorkspace((workspace, plan: Document): Document[] =>
  linksOf(workspace, plan).flatMap(({ to }) => (to?.kind === "plan" ? [to] : [])),
);

function checkNesting(workspace: Workspace, keys: Keys<PlanDocument>): void {
  const { order, cycle } = dependencyOrder<Document>([keys.value], (each) => plansRunBy(workspace, each));
  if (cycle) {
    keys.report(
      "cycle",
      `These plans run each other in a circle: ${cycle.map(({ name }) => name).join(" → ")}.`,
      ["steps"],
    );
    return;
  }
  const depths = new Map<Document, number>();
  for (const plan of order)
    depths.set(plan, 1 + Math.max(0, ...plansRunBy(workspace, plan).map((each) => depths.get(each) ?? 0)));
  if ((depths.get(keys.value) ?? 0) > LIMITS.nesting) {
    keys.report(
      "limit",
      `${documentId(keys.value).replace("/", " ")} nests plans more than ${LIMITS.nesting} deep, which is the limit.`,
    );
  }
}

export function checkPlan(workspace: Workspace, keys: Keys<PlanDocument>): void {
  const plan = keys.value;
  if (plan.steps.length > LIMITS.steps) {
    keys.report("limit", `This plan has ${plan.steps.length} steps, and the limit is ${LIMITS.steps}.`, [
      "steps",
    ]);
    return;
  }
  keys.distinctNames("steps", plan.steps, "steps");
  plan.steps.forEach((step, index) => checkStep(workspace, plan, keys.child(step, "steps", index)));
  const { cycle } = planIndex(plan);
  if (cycle?.[0]) {
    const message = `These steps wait for each other in a circle: ${cycle.map(({ name }) => name).join(" → ")}.`;
    keys.report("cycle", message, ["steps", plan.steps.indexOf(cycle[0]), "after"]);
  }
  checkStepReferences(workspace, keys);
  checkNesting(workspace, keys);
}
