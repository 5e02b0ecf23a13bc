import { type FlowDocument, parseYaml } from "@sluice/documents";
import { designerOn } from "./designer-page";
import { downloadFrom, expect, expectAccessible, test, type TestWorkspace } from "./fixtures";

test.use({ viewport: { width: 1280, height: 800 } });

const files = { "orders.csv": "id,shop,amount\n1,a,10\n2,b,25\n", "shops.csv": "shop,city\na,Oslo\n" };
const yaml = `
kind: environment
values: { out: reports }
---
kind: flow
name: sales
parameters:
  - { name: shop, choices: [a, b] }
operators:
  - { name: orders, type: source, asset: files, entity: orders.csv }
  - { name: large, type: filter, input: orders, condition: amount > 20 }
  - { name: out, type: target, input: large, asset: files, entity: "\${env.out}/sales.csv", mode: replace }
`;

async function stored({ api }: TestWorkspace, name = "sales") {
  const { document, revision } = await api.documents.get.query({ kind: "flow", name });
  return { flow: document as FlowDocument, revision };
}

test("a flow survives canvas to YAML to canvas, and each follows the other", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({ sample: true });
  const { node, select, view, text, button, saved, grid, panel } = designerOn(page);
  const before = await stored(workspace, "top_customers");
  await page.goto(workspace.url("/flows/top_customers"));
  await expect(node("ranked")).toBeVisible();
  await expectAccessible(page, "flow");
  await select("by_customer");
  await expect(grid).toContainText("Hotel Miramar");
  await expectAccessible(page, "flow-operator");
  await panel.getByRole("tab", { name: "Columns" }).click();
  await expect(panel.getByRole("list", { name: "Columns" }).getByRole("listitem")).toHaveCount(5);
  await expectAccessible(page, "flow-columns");

  await view("YAML");
  const editor = text("YAML", page.locator("main"));
  await editor.press("Control+End");
  await page.keyboard.type("# nothing changes");
  await saved();
  expect(await stored(workspace, "top_customers")).toEqual(before);

  await editor.press("Control+Home");
  await page.keyboard.type("foldr: Sales\n");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("folder");
  await expectAccessible(page, "flow-yaml");
  await button("Discard the text").click();
  await editor.fill(
    "kind: flow\nname: top_customers\noperators: [{ name: typed, type: source, dataset: daily_orders }]",
  );
  await view("Canvas");
  await expect(page.locator(".react-flow__node")).toHaveText([/typed/]);
  while (await button("Undo").isEnabled()) await button("Undo").click();
  await saved();
  expect((await stored(workspace, "top_customers")).flow).toEqual(before.flow);
});

test("operators are dragged, connected, copied, deleted, renamed and laid out", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({ files, yaml });
  const { canvas, node, select, button, saved, text } = designerOn(page);
  const inputs = async () => {
    await saved();
    return (await stored(workspace)).flow.operators.map(
      (each) => `${"input" in each ? each.input : ""}>${each.name}`,
    );
  };
  await page.goto(workspace.url("/flows/sales"));
  await page.getByRole("button", { name: "Add operator" }).click();
  await button("Limit").dragTo(canvas, { targetPosition: { x: 350, y: 425 } });
  await expect(node("limit")).toHaveAccessibleName(/has no input yet/);
  await node("orders").locator(".source").dragTo(node("limit").locator(".target"), { steps: 5 });
  await expect(node("limit")).toHaveAccessibleName("Limit limit");
  expect(await inputs()).toEqual([">orders", "orders>large", "large>out", "orders>limit"]);

  await node("large").click();
  await node("orders").click({ modifiers: ["Control"] });
  await page.keyboard.press("Control+c");
  await page.keyboard.press("Control+v");
  await expect(node("large_2")).toBeAttached();
  expect((await inputs()).slice(4)).toEqual([">orders_2", "orders_2>large_2"]);
  await page.keyboard.press("Control+z");
  await expect(node("large_2")).toBeHidden();

  await select("large");
  await page.keyboard.press("Delete");
  await expect(node("large")).toBeHidden();
  await select("orders");
  await text("Operator name").fill("limit");
  await expect(page.getByRole("alert").filter({ hasText: "limit" })).toBeVisible();
  await text("Operator name").fill("raw");
  await page.keyboard.press("Enter");
  await button("Lay out").click();
  expect(await inputs()).toEqual([">raw", "raw>out", "raw>limit"]);
  expect((await stored(workspace)).flow.operators.some(({ position }) => position)).toBe(false);
});

test("the builder completes, explains mistakes and adds a parameter", async ({ page, newWorkspace }) => {
  const workspace = await newWorkspace({ files, yaml });
  const { dialog, text, button, expectRows, node } = designerOn(page);
  await page.goto(workspace.url("/flows/sales?operator=large"));
  await expectRows("id,shop,amount", "2,b,25");
  await text("Condition").press("Control+z");
  await expect(text("Condition")).toHaveText("amount > 20");
  await button("Open the condition builder").click();
  const condition = text("Condition", dialog);
  await condition.fill("amuont > 1");
  await expect(dialog.getByRole("alert")).toContainText("amount");
  await expect(dialog.locator("[data-problem]")).toHaveText("amuont");
  await dialog.getByRole("tab", { name: "Functions" }).click();
  await expectAccessible(page, "builder");

  await condition.clear();
  await button("Add ABS").click();
  await page.keyboard.type("amo");
  await page.getByRole("option", { name: /^amount/ }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" < ${most} AND $shop = ");
  await page.getByRole("option", { name: /^'a'/ }).click();
  await expect(condition).toHaveText("ABS(amount) < ${most} AND $shop = 'a'");
  await button("Add parameter most", dialog).click();
  await text("Default value", dialog).fill("11");
  await button("Add", dialog).click();
  await button("Done").click();
  await expectRows("id,shop,amount", "1,a,10");
  await expect(node("large")).toHaveAccessibleName("Filter large");
});

test("a resource is assigned to a parameter, edited and removed", async ({ page, newWorkspace }) => {
  const workspace = await newWorkspace({ files, yaml });
  const { dialog, text, button, expectRows, node, select, saved } = designerOn(page);
  await page.goto(workspace.url("/flows/sales?operator=orders"));
  await button("Assign parameter to Entity").click();
  await expect(page.getByRole("menuitem")).toHaveText(["New parameter…"]);
  await page.getByRole("menuitem").click();
  await expect(text("Name", dialog)).toHaveValue("orders_entity");
  await button("Add", dialog).click();

  await button("Edit parameter orders_entity").click();
  await text("Default value", dialog).fill("shops.csv");
  await button("Save", dialog).click();
  await expectRows("shop,city", "a,Oslo");
  await expect(node("large")).toHaveAccessibleName(/amount/);
  await expectAccessible(page, "bound");

  await button("Remove parameter orders_entity").click();
  await expect(dialog).toContainText("${orders_entity} → shops.csv");
  await button("Remove parameter", dialog).click();
  await saved();
  expect((await stored(workspace)).flow.operators[0]).toMatchObject({ entity: "shops.csv" });

  await select("out");
  await button("Assign parameter to Entity").click();
  await page.getByRole("menuitem", { name: "orders_entity" }).click();
  await expect(page.getByText("has parameters inside its name")).toBeVisible();
});

test("two editors never overwrite each other silently, and a revision can be restored", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({ files, yaml });
  const { dialog, text, button, saved, menu } = designerOn(page);
  const saveElsewhere = async (description: string) => {
    const { flow, revision } = await stored(workspace);
    await workspace.api.documents.save.mutate({
      document: { ...flow, description },
      expectedRevision: revision,
    });
  };
  await page.goto(workspace.url("/flows/sales?operator=large"));
  await saved();
  await saveElsewhere("theirs");
  await text("Condition").fill("amount > 1");
  await button("Compare").click();
  await expect(dialog.locator("del")).toHaveText([/description: theirs/, /amount > 20/]);
  expect((await stored(workspace)).flow.description).toBe("theirs");
  await expectAccessible(page, "conflict");
  await button("Keep mine", dialog).click();
  await saved();

  await saveElsewhere("again");
  await text("Condition").fill("amount > 2");
  await button("Use theirs").click();
  await expect(text("Condition")).toHaveText("amount > 1");

  await menu("Revisions");
  await dialog.getByRole("button", { name: /^Revision 2/ }).click();
  await expect(dialog.locator("ins")).toHaveText([/description: theirs/]);
  await expectAccessible(page, "revisions");
  await button("Restore revision 2").click();
  await expect(text("Condition")).toHaveText("amount > 20");
  await saved();
  expect(await stored(workspace)).toMatchObject({ revision: 5, flow: { description: "theirs" } });
});

test("a flow is exported, imported with a mapping, renamed and deleted", async ({ page, newWorkspace }) => {
  const from = await newWorkspace({ files, yaml });
  const to = await newWorkspace({
    yaml: "kind: environment\nvalues: { output: done }\n---\nkind: flow\nname: sales\noperators: []",
  });
  const { dialog, text, button, choose, menu, node } = designerOn(page);
  await page.goto(from.url("/flows/sales"));
  await button("More").click();
  const { name, bytes } = await downloadFrom(page.getByRole("menuitem", { name: "Export" }));
  expect(parseYaml(bytes.toString()).documents).toEqual([(await stored(from)).flow]);

  await page.goto(to.url("/flows"));
  await button("Import").click();
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/yaml", buffer: bytes });
  await expect(dialog).toContainText("no environment parameter named env.out");
  await expectAccessible(page, "import");
  await choose("Map env.out", "env.output", dialog);
  await button("Import", dialog).click();
  await expect(node("out")).toContainText("${env.output}/sales.csv");
  expect((await stored(to)).flow.operators).toEqual([]);

  await menu("Rename");
  await text("New name", dialog).fill("moved");
  await button("Rename", dialog).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("moved");
  await menu("Delete");
  await button("Delete", dialog).click();
  await expect(page.getByRole("table", { name: "Flows" }).getByRole("link")).toHaveText(["sales"]);
});

test("a scheduled destination is added, and a change that makes a plan conflict says so", async ({
  page,
  newWorkspace,
}) => {
  const plan = "---\nkind: plan\nname: nightly\nsteps: [{ name: load, flow: sales }]";
  const workspace = await newWorkspace({ files, yaml: yaml + plan });
  const { panel, dialog, text, button, view } = designerOn(page);
  await page.goto(workspace.url("/flows/sales"));
  await view("Destinations");
  await button("Add a scheduled destination").click();
  await text("Entity").fill("archive/sales.csv");
  await button("Timestamp").click();
  await text("Format", dialog).fill("yyyy");
  await button("Add parameter", dialog).click();
  await expectAccessible(page, "destination");
  await button("Parameters").click();
  await view("Destinations");
  await expect(panel.getByRole("region", { name: "Manual runs" }).locator("code")).toHaveText([
    "files › reports/sales.csv",
  ]);
  await expect(panel.getByRole("region", { name: "Scheduled runs" }).locator("code")).toHaveText([
    /reports/,
    /archive\/sales_?\d{4}\.csv/,
  ]);

  await panel.getByRole("button", { name: /^scheduled_target/ }).click();
  await button("Variable").click();
  await text("Name", dialog).fill("place");
  await text("Default value", dialog).fill("x");
  await button("Add parameter", dialog).click();
  await button("Parameters").click();
  await panel.getByRole("tab", { name: "Config" }).click();
  await panel.getByRole("button", { name: /^Add/ }).click();
  await text("Name", dialog).fill("place");
  await text("Default value", dialog).fill("y");
  await button("Add", dialog).click();
  await expect(page.getByRole("status", { name: "Effect on others" })).toContainText(
    /place has conflicting values.*nightly › load/,
  );
  await view("Destinations");
  await expectAccessible(page, "destinations");
});

test("a source reads another flow, and follows when its operator is renamed", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({
    files,
    yaml: `${yaml}---\nkind: flow\nname: reader\noperators: []`,
  });
  const { add, choose, text, button, view, expectRows, select } = designerOn(page);
  await page.goto(workspace.url("/flows/reader"));
  await button("Add a source").click();
  await view("Another flow");
  await choose("Flow", "sales");
  await choose("Operator", "large");
  await add("Expression");
  await text("Expression").fill("$shop");
  await expectRows("id,shop,amount,column", "2,b,25,a");

  // Left at once: the edit is still saved.
  await text("Name").fill("inherited");
  await page.getByRole("link", { name: "Flows" }).first().click();
  await page.getByRole("link", { name: "sales" }).click();
  await select("large");
  await text("Operator name").fill("big");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await stored(workspace, "reader")).flow.operators)
    .toMatchObject([{ operator: "big" }, { columns: [{ name: "inherited" }] }]);
  await button("Delete big").click();
  await expect(page.getByRole("status", { name: "Effect on others" })).toContainText("reader › source");
});

test("the next edit cancels a slow preview, and edits made offline are saved later", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({ files, yaml });
  const { text, button, expectRows, saved } = designerOn(page);
  await page.goto(workspace.url("/flows/sales?operator=large"));
  await expectRows("id,shop,amount", "2,b,25");
  await page.route("**/inquiries.preview*", () => {}, { times: 1 });
  const asked = page.waitForRequest(/inquiries.preview/);
  await text("Condition").fill("amount > 1");
  const slow = await asked;
  await text("Condition").fill("amount < 20");
  await expectRows("id,shop,amount", "1,a,10");
  expect(slow.failure()?.errorText).toContain("ABORTED");

  await saved();
  await page.route("**/documents.save*", (route) => route.abort(), { times: 1 });
  await text("Condition").fill("amount < 21");
  await expect(page.getByRole("alert").filter({ hasText: "not saved" })).toContainText("cannot be reached");
  await button("Try again").click();
  await saved();
  expect((await stored(workspace)).flow.operators[1]).toMatchObject({ condition: "amount < 21" });
});

test("a viewer can look at a flow, and change nothing", async ({ page, newWorkspace }) => {
  const workspace = await newWorkspace({ files, yaml });
  const { select, node, panel, text, button } = designerOn(page);
  await workspace.continueAs("viewer");
  await page.goto(workspace.url("/flows/sales"));
  await select("large");
  await page.keyboard.press("Delete");
  await text("Condition").press("1");
  await expect(page.getByRole("status", { name: "Save status" })).toHaveText("Read only");
  await expect(node("large")).toContainText(/amount > 20$/);
  await expect(text("Condition")).toHaveText("amount > 20");
  await expect(panel.getByLabel("Input")).toBeDisabled();
  await expect(button("Run")).toBeHidden();
  await expectAccessible(page, "flow-viewer");
});
