import { didYouMean, type FieldPath, type Problem } from "@sluice/language";
import { listed, withValue } from "../collections";
import type { GraphOperator } from "../flow-graph";
import { operatorFields } from "../references/fields";
import type { Operator } from "../schema/flow";

export interface Input {
  /** `name` or `name.branch`. */
  readonly text: string;
  readonly path: FieldPath;
}

const SIDES = ["input", "left", "right", "lookup", "inputs"];

/** The main input comes first, however the keys were written. */
export function inputFields(operator: Operator | GraphOperator): Input[] {
  if (operator.type === "reference") return [{ text: operator.input, path: ["input"] }];
  const side = ({ path }: Input): number => SIDES.indexOf(String(path[0]));
  return operatorFields(operator)
    .filter(({ role }) => role === "input")
    .toSorted((a, b) => side(a) - side(b));
}

/** What an operator reads, each as `name` or `name.branch`. */
export function inputsOf(operator: Operator | GraphOperator): string[] {
  return inputFields(operator).map(({ text }) => text);
}

export function withInputs<Each extends Operator>(operator: Each, change: (input: string) => string): Each {
  return inputFields(operator).reduce((result, { text, path }) => {
    const changed = change(text);
    return changed === text ? result : withValue(result, path, changed);
  }, operator);
}

/** The operator that `name` or `name.branch` belongs to. */
export function operatorOfOutput(output: string): string {
  const dot = output.indexOf(".");
  return dot < 0 ? output : output.slice(0, dot);
}

/** The names that other operators can read this one by. */
export function outputsOf(operator: Operator): string[] {
  if (operator.type === "target") return [];
  if (operator.type !== "split") return [operator.name];
  return [...operator.branches.map(({ name }) => name), "unmatched"].map(
    (branch) => `${operator.name}.${branch}`,
  );
}

/** Why `output` cannot be read from a flow with these operators, if it cannot. */
export function outputProblem(
  flow: string,
  operators: ReadonlyMap<string, Operator>,
  output: string,
): Problem | undefined {
  const name = operatorOfOutput(output);
  const operator = operators.get(name);
  const code = "unknown_input";
  if (output === "") return { code, message: "This operator has no input yet." };
  if (!operator) {
    return {
      code,
      message: `The flow ${flow} has no operator named ${name}.`,
      hint: didYouMean(name, operators.keys()),
    };
  }
  const outputs = outputsOf(operator);
  if (outputs.includes(output)) return undefined;
  if (operator.type === "target") {
    return {
      code,
      message: `${name} is a target, which passes no rows on.`,
      hint: `Read its input, ${operator.input}.`,
    };
  }
  const message =
    output === name
      ? `${name} is a split, so name one of its branches.`
      : `${name} has no branch named ${output.slice(name.length + 1)}.`;
  return { code, message, hint: `Write ${listed(outputs, "or")}.` };
}
