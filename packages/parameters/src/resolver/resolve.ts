import { fail, placed, type Problem } from "@sluice/language";
import type { Resolution } from "../resolution";
import type { Layer, Moment, Scope, Source } from "../scope";
import type { Lookup } from "../value";
import type { Cell } from "./cell";
import { Evaluator, pending } from "./evaluator";
import { explain } from "./explain";

/** These name parameters of other flows too, or of none, and that is no fault. */
const TOLERANT_SOURCES: ReadonlySet<Source> = new Set(["upstream", "saved", "file"]);

/** Records every use, and returns the parameters that are used in a location or in SQL. */
function followUses(scope: Scope, evaluator: Evaluator): Set<Cell> {
  const { cells } = evaluator;
  const located = new Set<Cell>();
  for (const { name, frame: id, at, context } of scope.uses) {
    if (evaluator.given(name, scope.given)) continue;
    const frame = cells.frames.get(id);
    const mayBeFileOnly = scope.fileParameters && context === "sql";
    const cell = cells.find(name, frame) ?? (mayBeFileOnly ? cells.fileOnly(name, true) : undefined);
    if (cell) {
      evaluator.use(cell, at);
      if (context === "location" || context === "sql") located.add(cell);
    } else {
      const problem = evaluator.unknown(name, frame);
      const hint = problem.hint ?? (mayBeFileOnly ? "The parameter file does not set it either." : undefined);
      evaluator.problems.push(placed({ ...problem, hint }, at));
    }
  }
  return located;
}

function checkOverrides({ source, origin, settings }: Layer, evaluator: Evaluator, known: Set<string>): void {
  const { cells } = evaluator;
  for (const setting of settings) {
    const name = cells.boundName(setting.name);
    if (known.has(name)) continue;
    const report = (problem: Problem): void => {
      evaluator.problems.push({ ...problem, at: { parameter: name, ...setting.at } });
    };
    const severity = source === "run" ? undefined : "warning";
    const cell = cells.find(name, undefined);
    if (cell?.owner.scope === "system") {
      report({ code: "read_only", message: `${name} is a system parameter, which cannot be overridden.` });
    } else if (cell?.state === "secret") {
      report({ code: "read_only", message: `${name} is a secret, which cannot be overridden.` });
    } else if (cell || TOLERANT_SOURCES.has(source)) continue;
    else if (cells.fileOnly(name, false)) {
      const message = `${name} is declared only by the parameter file, so only another file can change it.`;
      report({ code: "file_only", severity, message });
    } else {
      const override = severity ? `The override${origin ? ` in ${origin}` : ""} has no effect: no` : "No";
      const message = `${override} parameter is named ${setting.name}.`;
      report({ code: "unknown_override", severity, message, hint: evaluator.hint(name) });
    }
  }
}

/** A slip in `per` would let tenants share a saved value, so it stops the run. */
function checkInOutNames(evaluator: Evaluator): void {
  const { cells } = evaluator;
  const own = cells.all.filter(({ declaration, frame }) => declaration.inOut && !frame?.inherited);
  const known = new Set(own.length > 0 ? cells.all.map(({ name }) => name) : []);
  for (const { declaration, at, frame } of own) {
    for (const key of ["per", "regardlessOf"] as const) {
      declaration[key]?.forEach((name, index) => {
        if (known.has(name)) return;
        const place = { ...at, path: [...(at?.path ?? []), key, index] };
        const cell = cells.find(name, frame);
        if (cell) return evaluator.use(cell, place);
        const severity = key === "per" ? undefined : "warning";
        evaluator.problems.push(placed({ ...evaluator.unknown(name, undefined), severity }, place));
      });
    }
  }
}

/** One wrong override of several declarations is one problem. */
function distinct(problems: readonly Problem[]): Problem[] {
  return [
    ...new Map(problems.map((problem) => [JSON.stringify([problem.message, problem.at]), problem])).values(),
  ];
}

/** Finds every parameter's value and the reason for it. What is wrong comes back in `problems`. */
export function resolve(scope: Scope, moment: Moment): Resolution {
  const evaluator = new Evaluator(scope, moment);
  const { cells } = evaluator;
  const declared = new Set(cells.all.map(({ name }) => name));
  const located = followUses(scope, evaluator);
  // Evaluating adds the environment and system parameters that values refer to, and the loop reaches those too.
  for (const cell of cells.all) evaluator.evaluate(cell);
  checkInOutNames(evaluator);
  const used = cells.all.length;
  const usedNames = new Set(cells.all.map(({ name }) => name));
  for (const layer of scope.layers) checkOverrides(layer, evaluator, declared);
  for (const cell of cells.all) evaluator.evaluate(cell);
  for (const cell of located) {
    cell.inLocation = true;
    for (const other of cell.needs) located.add(other);
  }

  const lookupFrom = (id: string): Lookup => {
    const frame = cells.frames.get(id);
    return (name) => {
      const given = evaluator.given(name, scope.given);
      if (given) return given.value ?? pending(name);
      const cell = cells.find(name, frame) ?? cells.fileOnly(name, false);
      return cell ? evaluator.demand(cell) : fail(evaluator.unknown(name, frame));
    };
  };
  const listed = cells.all.filter(({ name }, index) => index < used || !usedNames.has(name));
  return { ...explain(listed), problems: distinct(evaluator.problems), lookupFrom };
}
