import { type FlowDocument, inputsOf, type Operator, operatorOfOutput, outputsOf } from "@sluice/documents";

/** An operator of a recipe, and the output of it that the next step reads. A target's is its name. */
export interface Step {
  readonly operator: Operator;
  readonly output: string;
}

/** The steps from a source to `end`, by each operator's main input. */
function chainTo({ operators }: FlowDocument, end: string | undefined): Step[] {
  const left = new Map(operators.map((each) => [each.name, each]));
  const steps: Step[] = [];
  for (let output = end; output !== undefined;) {
    const operator = left.get(operatorOfOutput(output));
    if (!operator) break;
    left.delete(operator.name);
    steps.unshift({ operator, output });
    output = inputsOf(operator)[0];
  }
  return steps;
}

/** Where recipes end: at targets, and at outputs that are no operator's main input. */
export function recipeEnds({ operators }: FlowDocument): string[] {
  const continued = new Set(operators.map((each) => inputsOf(each)[0]));
  const targets = operators.filter(({ type }) => type === "target").map(({ name }) => name);
  return [...targets, ...operators.flatMap(outputsOf).filter((output) => !continued.has(output))];
}

/** The recipe that has `output` in it: the one that ends at `preferred` if it does, else the first. */
export function recipeWith(flow: FlowDocument, output: string | undefined, preferred?: string): Step[] {
  const ends = recipeEnds(flow).sort((a, b) => Number(b === preferred) - Number(a === preferred));
  const has = (step: Step): boolean => step.output === output || step.operator.name === output;
  const end = ends.find((each) => chainTo(flow, each).some(has));
  const own = end === undefined ? chainTo(flow, output) : [];
  return own.length > 0 ? own : chainTo(flow, end ?? ends[0]);
}
