import { expect, expectAccessible, test } from "./fixtures";
import { controlsOn, expectRows } from "./library-page";

const flowOver = (entity: string, rest = "") => `
kind: flow
name: tidy
parameters: [{ name: wanted, choices: [EU, US] }]
operators:
  - { name: rows, type: source, asset: files, entity: ${entity} }
${rest}`;

test("a column's menu adds each common step", async ({ page, newWorkspace }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const workspace = await newWorkspace({
    files: {
      "people.csv":
        'name,region,score,code?\n"Lovelace, Ada, Countess",EU,10,a1\n"O\'Neil, Cathy",US,N/A,b22\n<i>Turing</i>,,9,c3\nHopper,XX,100,d4\n',
    },
    yaml: flowOver(
      "people.csv",
      "  - { name: out, type: target, input: rows, asset: files, entity: out.csv, mode: replace }",
    ),
  });
  const { button, field, dialog, menuItem, saved } = controlsOn(page);
  const choose = async (column: string, item: string) => {
    await button(`Column ${column}`).click();
    await menuItem(item);
  };
  const add = () => button("Add step", dialog).click();
  await page.goto(workspace.url("/flows/tidy?tab=recipe"));
  await expect(page.getByRole("img", { name: "3 valid, 1 missing" })).toBeVisible();
  await button("Column score").click();
  await expectAccessible(page, "recipe-menu");
  await menuItem("Convert");
  await field("Turn values that do not fit into null").check();
  await add();

  await choose("region", "Filter");
  await dialog.getByRole("radio", { name: "Remove rows" }).click();
  await field("Value").fill("XX");
  await expectAccessible(page, "recipe-filter");
  await add();

  await choose("code?", "Extract");
  await field("Into the column").fill("number");
  await add();
  await choose("code?", "Remove column");

  await choose("name", "Split");
  await field("New columns").fill("2");
  await add();
  await choose("name", "Remove column");

  await choose("name_1", "Rename");
  await field("New name").fill("region");
  await expect(button("Add step", dialog)).toBeDisabled();
  await field("New name").fill("last name");
  await add();

  await choose("last name", "Replace");
  await field("Find").fill("'");
  await field("Replace with").fill("-");
  await add();
  await choose("score", "Sort ascending");
  await expectRows(
    page,
    "region,score,number,last name,name_2",
    "null,9,3,<i>Turing</i>,null",
    "EU,10,1,Lovelace,Ada, Countess",
    "US,null,22,O-Neil,Cathy",
  );
  await expect(page.locator("main i")).toHaveCount(0);
  await expectAccessible(page, "recipe-wide");

  await saved();
  const { document } = await workspace.api.documents.get.query({ kind: "flow", name: "tidy" });
  expect(document).toMatchObject({ operators: { 10: { type: "target", input: "sort_score" } } });
});

test("the preview follows a parameter, a bar, an edit and an earlier step", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({
    files: { "sales.csv": "region,amount\nEU,1\nUS,2\nEU,3\nUS,4\n" },
    yaml: flowOver(
      "sales.csv",
      "  - { name: chosen, type: filter, input: rows, condition: region = $wanted }",
    ),
  });
  const { button, text, dialog } = controlsOn(page);
  await page.goto(workspace.url("/flows/tidy?tab=recipe"));
  await expectRows(page, "region,amount", "EU,1", "EU,3");
  await expect(page.getByRole("status", { name: "Extent of the preview" })).toHaveText(
    "All 2 rows · 2 columns",
  );
  await page.getByLabel("Try wanted").selectOption("US");
  await expectRows(page, "region,amount", "US,2", "US,4");

  await page.getByRole("img", { name: "Histogram of amount" }).locator("> div").last().click();
  await expect(text("Where")).toHaveText("amount = 4");
  await button("Add step", dialog).click();
  await expectRows(page, "region,amount", "US,4");
  await button("Reset").click();

  await button("Edit filter_amount").click();
  await text("Condition").fill("amuont > 1");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("No column is named amuont");
  await expectAccessible(page, "recipe-problem");
  await text("Condition").fill("amount > 1");
  await expectRows(page, "region,amount", "EU,3");
  await expectAccessible(page, "recipe-editing");
  await button("Remove filter_amount").click();
  await expectRows(page, "region,amount", "EU,1", "EU,3");
  await page.getByRole("list", { name: "Steps" }).getByRole("button", { name: /^rows/ }).click();
  await expectRows(page, "region,amount", "EU,1", "US,2", "EU,3", "US,4");
});

test("says when it is a sample, and the next edit cancels a slow preview", async ({ page, newWorkspace }) => {
  const lines = Array.from(
    { length: 30_000 },
    (_, n) =>
      `${n},${["EU", "US", "APAC"][n % 7] ?? "EU"},2024-0${(n % 9) + 1}-1${n % 10},${n % 11 ? ((n * 37) % 90) * ((n * 13) % 17) : ""}`,
  );
  const workspace = await newWorkspace({
    files: { "big.csv": `id,region,day,amount\n${lines.join("\n")}\n` },
    yaml: flowOver("big.csv", "  - { name: chosen, type: filter, input: rows, condition: id >= 0 }"),
  });
  const { button, text } = controlsOn(page);
  await page.goto(workspace.url("/flows/tidy?tab=recipe"));
  await expect(page.getByRole("status", { name: "Extent of the preview" })).toContainText("Sample");
  await expectAccessible(page, "recipe-sample");

  const isSlow = (request: { url(): string; postData(): string | null }) =>
    request.url().includes("inquiries.preview") && !!request.postData()?.includes("id = 5");
  await page.route("**/inquiries.preview*", (route) =>
    isSlow(route.request()) ? undefined : route.continue(),
  );
  await button("Edit chosen").click();
  await Promise.all([page.waitForRequest(isSlow), text("Condition").fill("id = 5")]);
  await Promise.all([page.waitForEvent("requestfailed", isSlow), text("Condition").fill("id = 1")]);
  await expectRows(page, "id,region,day,amount", "1,US,2024-02-11,481");
});

test("draws only the columns in view of a wide table", async ({ page, newWorkspace }) => {
  const row = (prefix: string) => Array.from({ length: 500 }, (_, index) => `${prefix}${index}`).join(",");
  const workspace = await newWorkspace({
    files: { "wide.csv": `${row("c")}\n${row("v")}\n` },
    yaml: flowOver("wide.csv"),
  });
  await page.goto(workspace.url("/flows/tidy?tab=recipe"));
  const grid = page.getByRole("table", { name: "Rows" });
  await grid.evaluate((element) => element.scrollTo({ left: element.scrollWidth }));
  await expect(grid.getByRole("cell", { name: "v499" })).toBeInViewport();
  expect(await grid.getByRole("columnheader").count()).toBeLessThan(20);
  await page.getByLabel("Find columns").fill("c250");
  await expectRows(page, "c250", "v250");
});

test("a doubt is settled from the column's menu, in the dataset that it comes from", async ({
  page,
  newWorkspace,
}) => {
  const workspace = await newWorkspace({
    files: { "scores.csv": "score\n100\nN/A\n9\n" },
    yaml: `kind: dataset\nname: scores\nasset: files\nentity: scores.csv\n---
kind: flow
name: tidy
operators:
  - { name: rows, type: source, dataset: scores }
  - { name: named, type: shape, input: rows, rules: [{ match: score, rename: points }] }`,
  });
  const { button, dialog, menuItem } = controlsOn(page);
  await page.goto(workspace.url("/flows/tidy?tab=recipe"));
  await expect(page.getByRole("img", { name: "Its type is in doubt" })).toBeVisible();
  await button("Column points").click();
  await menuItem("Declare its type");
  await expect(dialog).toContainText("This changes the dataset scores");
  await dialog.getByRole("button", { name: "N/A" }).click();
  await button("Declare", dialog).click();
  await expect(page.getByRole("img", { name: "2 valid, 1 missing" })).toBeVisible();
  await button("Column points").click();
  await menuItem("Sort ascending");
  await expectRows(page, "points", "9", "100", "null");
});

test("an open menu stays with its column when the columns shift", async ({ page, newWorkspace }) => {
  const workspace = await newWorkspace({ files: { "abc.csv": "a,b,c\n1,2,3\n" }, yaml: flowOver("abc.csv") });
  const { button, menuItem } = controlsOn(page);
  await page.goto(workspace.url("/flows/tidy?tab=recipe"));
  await expectRows(page, "a,b,c", "1,2,3");
  const menuOpened = page.getByRole("menu", { name: "Column b" }).waitFor();
  await page.route("**/inquiries.preview*", (route) => menuOpened.then(() => route.continue()));
  await button("Column a").click();
  await menuItem("Remove column");
  await button("Remove remove_a").waitFor();
  await button("Column b").click();
  await expectRows(page, "b,c", "2,3");
  await menuItem("Remove column");
  await expectRows(page, "c", "3");
});
