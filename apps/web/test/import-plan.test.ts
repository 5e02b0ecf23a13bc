import { loadProject } from "@sluice/documents";
import { expect, test } from "vitest";
import { NO_PICKS, planImport } from "../src/features/designer/transfer/import-plan";

const version = (entity: string, cron: string) =>
  loadProject([
    {
      path: "sluice.yaml",
      text: `
{ kind: asset, name: files, type: folder, path: . }
---
{ kind: dataset, name: sales, asset: files, entity: ${entity} }
---
{ kind: flow, name: report, operators: [{ name: rows, type: source, dataset: sales }] }
---
{ kind: schedule, name: weekly, run: report, cron: "${cron}" }`,
    },
  ]).workspace;

const [dev, prod] = [version("dev.csv", "0 6 * * 1"), version("prod.csv", "0 7 * * 1")];

function arriving(way?: "replace" | "skip") {
  const { edit } = planImport(
    prod,
    dev.documents,
    way ? { ...NO_PICKS, clashes: new Map([["dataset/sales", { way }]]) } : NO_PICKS,
  );
  return edit.ok ? edit.value.documents : edit.problems;
}

test("by default nothing is replaced, and what reads a copy is copied too", () => {
  expect(arriving()).toMatchObject([
    { name: "sales_2" },
    { name: "report_2", operators: [{ dataset: "sales_2" }] },
  ]);
});

test("a document replaces the workspace's own, or is left out, on request", () => {
  expect(arriving("replace")).toMatchObject([{ name: "sales", entity: "dev.csv" }]);
  expect(arriving("skip")).toEqual([]);
});
