import { expandFlow, type FlowDocument, withValue, type Workspace } from "@sluice/documents";
import { upstreamOf } from "./graph-edits";

/**
 * The part of a flow that these operators need, which the server can answer for however unfinished the rest is.
 * It has no places or descriptions, so changing those asks nothing anew.
 */
export function partFor(workspace: Workspace, flow: FlowDocument, names: readonly string[]): FlowDocument {
  const { nodes } = expandFlow(workspace, flow).graph;
  const whole = new Set(nodes.map(({ id }) => id));
  // Any operator may use a parameter that is inherited through a reference.
  const references = nodes
    .filter(({ operator, inherited }) => operator.type === "reference" && !inherited)
    .map(({ id }) => id);
  const needed = upstreamOf(flow, [...names, ...references]);
  const operators = flow.operators
    .filter(({ name }) => needed.has(name) && whole.has(name))
    .map((each) => withValue(withValue(each, ["position"], undefined), ["description"], undefined));
  return { ...withValue(flow, ["description"], undefined), operators };
}
