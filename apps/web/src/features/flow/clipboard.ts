import {
  fieldsOf,
  type FlowDocument,
  operatorOfOutput,
  parseYaml,
  renameOperator,
  toYaml,
  withInputs,
  withValue,
} from "@sluice/documents";
import { fail } from "@sluice/language";
import { freeName } from "@/lib/free-name";

/** A small flow in YAML, with the parameters that its operators mention, so it can be pasted into any flow or file. */
export function copyOperators(flow: FlowDocument, names: readonly string[]): string {
  const part: FlowDocument = {
    kind: "flow",
    name: flow.name,
    operators: flow.operators.filter(({ name }) => names.includes(name)),
  };
  const mentioned = new Set(
    fieldsOf(part).flatMap(({ role, text }) =>
      role === "parameter" ? text : Array.from(text.matchAll(/\$\{?(\w+)/g), ([, name]) => name),
    ),
  );
  const parameters = flow.parameters?.filter(({ name }) => mentioned.has(name));
  return toYaml([withValue(part, ["parameters"], parameters?.length ? parameters : undefined)]);
}

export function pasteOperators(flow: FlowDocument, text: string): { flow: FlowDocument; names: string[] } {
  let part = parseYaml(text).documents.find((each) => each.kind === "flow");
  if (!part)
    return fail({
      code: "nothing_to_paste",
      message: "The clipboard holds no operators.",
      hint: "Select some on a canvas and copy them first.",
    });

  const existing = new Set(flow.operators.map(({ name }) => name));
  for (const { name } of part.operators.filter((each) => existing.has(each.name))) {
    const to = freeName(name.replace(/_\d+$/, ""), [...existing, ...part.operators.map((each) => each.name)]);
    part = renameOperator({ documents: [part], environment: [] }, part.name, name, to)
      .documents[0] as FlowDocument;
  }
  const names = part.operators.map(({ name }) => name);
  // In another flow, an operator that happens to have the input's name is not that input.
  const known = new Set([...names, ...(part.name === flow.name ? existing : [])]);
  const operators = part.operators.map((each) =>
    withInputs(withValue(each, ["position"], undefined), (input) =>
      known.has(operatorOfOutput(input)) ? input : "",
    ),
  );
  const added =
    part.parameters?.filter(({ name }) => !flow.parameters?.some((each) => each.name === name)) ?? [];
  const parameters = added.length > 0 ? { parameters: [...(flow.parameters ?? []), ...added] } : {};
  return { names, flow: { ...flow, ...parameters, operators: [...flow.operators, ...operators] } };
}
