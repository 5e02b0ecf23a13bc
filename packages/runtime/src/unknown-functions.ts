import { functionNamed, unknownFunction } from "@sluice/compiler";
import { documentId, fieldsOf, type Workspace } from "@sluice/documents";
import { attempt, childrenOf, parseExpression, placed, type Problem } from "@sluice/language";

function problemsIn(expression: string): Problem[] {
  const parsed = attempt(() => parseExpression(expression));
  const nodes = parsed.ok ? [parsed.value] : [];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes.flatMap((node) =>
    node.kind === "call" && !functionNamed(node.name)
      ? [placed(unknownFunction(node.name), { span: node.span })]
      : [],
  );
}

/** Types wait for the data's columns, but a misspelt function can be found before anything is read. */
export function unknownFunctions({ documents }: Workspace): Problem[] {
  return documents.flatMap((document) =>
    fieldsOf(document)
      .filter(({ role }) => role === "expression" || role === "condition")
      .flatMap(({ text, path }) => {
        const owner =
          document.kind === "flow" && path[0] === "operators"
            ? document.operators[Number(path[1])]
            : undefined;
        const place = { document: documentId(document), path, operator: owner?.name };
        return problemsIn(text).map((problem) => placed(problem, place));
      }),
  );
}
