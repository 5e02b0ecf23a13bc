import { designerOn } from "./designer-page";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ viewport: { width: 1920, height: 1080 } });

const files = {
  "orders.csv": "id,shop,amount\n1,a,10\n2,b,25\n3,a,5\n",
  "late.csv": "id,shop,amount\n3,a,5\n4,c,7\n",
  "shops.csv": "shop,city\na,<b>Oslo</b>\nb,Rome\n",
  "tags.jsonl": '{"id":1,"<i>tags</i>":["x","y"]}\n',
};
const yaml = `
kind: flow
name: all
operators:
${["orders.csv", "late.csv", "shops.csv", "tags.jsonl"].map((file) => `  - { name: ${file.split(".")[0]}, type: source, asset: files, entity: ${file} }`).join("\n")}
`;

test("every operator is added, configured and previewed", async ({ page, newWorkspace }) => {
  const workspace = await newWorkspace({ files, yaml });
  const { panel, dialog, add, select, choose, text, button, expectRows, saved, view } = designerOn(page);
  await page.goto(workspace.url("/flows/all"));

  /** Each is taken away afterwards, so that the next reads the plain source. */
  const operator = (label: string, input: string, configure: () => Promise<unknown>, ...rows: string[]) =>
    test.step(label, async () => {
      await select(input);
      await add(label);
      await configure();
      await expectRows(...rows);
      if (["Lookup", "Shape", "Source", "Sort"].includes(label))
        await expectAccessible(page, `operator-${label.toLowerCase()}`);
      await button(`Delete ${label.toLowerCase()}`).click();
    });
  const HEAD = "id,shop,amount";
  const ORDERS = [HEAD, "1,a,10", "2,b,25", "3,a,5"];
  const SHOPS = ["shop,city", "a,<b>Oslo</b>", "b,Rome"];

  await operator(
    "Source",
    "orders",
    async () => {
      await view("Location");
      await choose("Asset", "files");
      await button("Browse", panel).last().click();
      await page.getByRole("button", { name: "shops.csv" }).click();
    },
    ...SHOPS,
  );
  await operator("Filter", "orders", () => text("Condition").fill("amount > 7"), HEAD, "1,a,10", "2,b,25");
  await operator(
    "Sort",
    "orders",
    async () => {
      await choose("Column 1", "amount");
      await choose("Order 1", "Descending");
    },
    HEAD,
    "2,b,25",
    "1,a,10",
    "3,a,5",
  );
  await operator("Distinct", "orders", () => choose("Compare by", "shop"), HEAD, "1,a,10", "2,b,25");
  await operator("Limit", "orders", () => text("Rows").fill("1"), HEAD, "1,a,10");
  await operator(
    "Split",
    "orders",
    async () => {
      await text("Name").fill("large");
      await text("Condition").fill("amount > 20");
      await expectRows(HEAD, "2,b,25");
      await page.getByLabel("Branch to preview").selectOption("split.unmatched");
    },
    HEAD,
    "1,a,10",
    "3,a,5",
  );
  await operator(
    "Expression",
    "late",
    async () => {
      await text("Name").fill("twice");
      await text("Expression").fill("amount * 2");
    },
    `${HEAD},twice`,
    "3,a,5,10",
    "4,c,7,14",
  );
  await operator(
    "Shape",
    "late",
    async () => {
      await button("Add rule").click();
      await text("Columns").fill("*o*");
      await expect(panel.getByRole("status", { name: "Matches now" }).locator("code")).toHaveText([
        "shop",
        "amount",
      ]);
      await choose("Action", "case");
      await choose("Letter case", "upper");
    },
    "id,SHOP,AMOUNT",
    "3,a,5",
    "4,c,7",
  );
  await operator("Flatten", "tags", () => choose("Column", "<i>tags</i>"), "id,<i>tags</i>", "1,x", "1,y");
  await operator(
    "Join",
    "late",
    async () => {
      await choose("Right", "shops");
      await view("Condition");
      await text("Condition").fill("late.shop = shops.shop");
    },
    `${HEAD},shops_shop,city`,
    "3,a,5,a,<b>Oslo</b>",
  );
  await operator(
    "Lookup",
    "late",
    async () => {
      await choose("Look up in", "shops");
      await choose("Key columns", "shop");
    },
    `${HEAD},city`,
    "3,a,5,<b>Oslo</b>",
    "4,c,7,null",
  );
  await operator("Union", "orders", () => choose("Input 2", "late"), ...ORDERS, "3,a,5", "4,c,7");
  await operator("Intersect", "orders", () => choose("Input 2", "late"), HEAD, "3,a,5");
  await operator("Minus", "late", () => choose("Input 2", "orders"), HEAD, "4,c,7");
  await operator(
    "Aggregate",
    "orders",
    async () => {
      await choose("Group by", "shop");
      await text("Name").fill("total");
      await text("Expression").fill("SUM(amount)");
    },
    "shop,total",
    "a,15",
    "b,25",
  );
  await operator(
    "Pivot",
    "orders",
    async () => {
      await choose("A column for each value of", "shop");
      await text("Each cell").fill("SUM(amount)");
    },
    "a,b",
    "15,25",
  );
  await operator(
    "Unpivot",
    "late",
    async () => {
      await text("Name or pattern 1").fill("amount");
      await text("Column for their names").fill("measure");
    },
    "id,shop,measure,value",
    "3,a,amount,5",
    "4,c,amount,7",
  );
  await operator(
    "Check",
    "shops",
    async () => {
      await view("No duplicates");
      await choose("Unique columns", "shop");
    },
    ...SHOPS,
  );
  await operator(
    "Target",
    "orders",
    async () => {
      await choose("Asset", "files");
      await text("Entity").fill("out/orders.csv");
      await choose("How to write", "merge");
      await choose("Merge keys", "id");
    },
    ...ORDERS,
  );
  await operator(
    "Assign",
    "shops",
    async () => {
      await choose("Input", "orders");
      await button("Add in-out parameter").click();
      await button("Add", dialog).click();
      await text("Value").fill("id");
    },
    ...ORDERS,
  );
  await saved();
});
