import { expect, test } from "vitest";
import { checkWorkspace, loadProject, type Workspace, withDocuments } from "../src";

const text = `
{ kind: environment, values: { landing: in } }
---
{ kind: asset, name: files, type: folder, path: . }
---
{ kind: dataset, name: orders, asset: files, entity: "\${env.landing}/\${day}.csv", parameters: [{ name: day, default: a }] }
---
kind: flow
name: copy
operators:
  - { name: rows, type: source, dataset: orders }
  - { name: out, type: target, input: rows, asset: files, entity: out.csv, mode: replace }
---
{ kind: plan, name: nightly, steps: [{ name: load, flow: copy, overrides: { day: b } }] }
`;

test("a check after an edit finds what a first check would", () => {
  const { workspace } = loadProject([{ path: "a.yaml", text }]);
  const edits: Workspace[] = [
    { ...workspace, environment: [] },
    withDocuments(workspace, [{ kind: "dataset", name: "orders", asset: "files", entity: "a.csv" }]),
    withDocuments(workspace, [{ kind: "task", name: "copy", type: "flow", flow: "copy" }]),
    ...workspace.documents
      .slice(0, -1)
      .map((gone) => ({ ...workspace, documents: workspace.documents.filter((each) => each !== gone) })),
  ];
  for (const edited of edits) {
    expect(checkWorkspace(workspace)).toEqual([]);
    expect(checkWorkspace(edited)).not.toEqual([]);
    expect(checkWorkspace(edited)).toEqual(checkWorkspace(structuredClone(edited)));
  }
});
