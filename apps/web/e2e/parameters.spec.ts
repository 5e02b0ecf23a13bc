import { downloadFrom, expect, expectAccessible, submitRun, test } from "./fixtures";

const files = { "sales.csv": "region,amount\nEU,1\nUS,2\n" };
const yaml = `
kind: environment
values: { folder: reports }
---
kind: dataset
name: sales
asset: files
entity: \${file}.csv
parameters: [{ name: file, default: sales }]
---
kind: flow
name: by_region
parameters:
  - { name: region, default: EU, description: The region to keep. }
  - { name: spare, type: LONG, default: 1 }
operators:
  - { name: rows, type: source, dataset: sales }
  - { name: chosen, type: filter, input: rows, condition: region = $region }
  - { name: out, type: target, input: chosen, asset: files, entity: "\${env.folder}/\${region}.csv", mode: replace }
---
kind: task
name: us_only
type: flow
flow: by_region
values: { region: US }
`;

test("an editor deletes a used parameter, sees the broken steps, recreates it and runs", async ({
  page,
  newWorkspace,
}) => {
  const { url, continueAs } = await newWorkspace({ yaml, files });
  await continueAs("editor");
  const dialog = page.getByRole("dialog");
  const broken = page.getByRole("group", { name: /No parameter is named region/ });
  await page.goto(url("/flows/by_region"));
  await page.getByRole("tab", { name: "Config" }).click();
  await page.getByLabel("Select region").check();
  await page.getByLabel("Select spare").check();
  await expectAccessible(page, "panel-config");
  await page.getByRole("button", { name: "Delete 2 selected" }).click();
  await expect(
    dialog.getByRole("list", { name: "These references will break" }).getByRole("listitem"),
  ).toHaveText([/chosen/, /out/]);
  await expect(dialog.getByRole("list", { name: "These overrides will have no effect" })).toContainText(
    "task us_only",
  );
  await expectAccessible(page, "panel-delete");
  await dialog.getByRole("button", { name: "Delete" }).click();

  await expect(broken).toHaveText([/chosen/, /out/]);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(dialog.getByText("No parameter is named region.").first()).toBeVisible();
  await expect(dialog.getByRole("button", { name: "Run", exact: true })).toBeDisabled();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Add parameter" }).click();
  await dialog.getByLabel("Name").fill("region");
  await dialog.getByLabel("Allow only listed values").check();
  await dialog.getByLabel("Choices").fill("US\nEU");
  await expectAccessible(page, "declaration");
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
  await expect(broken).toHaveCount(0);

  await page.getByRole("button", { name: "Run", exact: true }).click();
  await submitRun(page);
  const { name, bytes } = await downloadFrom(page.getByRole("link", { name: "Download out" }));
  expect([name, bytes.toString()]).toEqual(["US.csv", "region,amount\nUS,2\n"]);
});

test("the panel explains, overrides with references, and renames across documents", async ({
  page,
  newWorkspace,
}) => {
  const { url, api } = await newWorkspace({ yaml, files });
  const panel = page.getByRole("region", { name: "Parameters" });
  const dialog = page.getByRole("dialog");
  await page.goto(url("/flows/by_region"));

  await panel.getByRole("tab", { name: "Config" }).click();
  await panel.getByRole("button", { name: "Override file" }).click();
  const value = dialog.getByRole("textbox", { name: "Value", exact: true });
  await value.clear();
  await value.pressSequentially("${env.fo");
  await expect(page.getByRole("option", { name: /env\.folder/ })).toBeVisible();
  await expectAccessible(page, "suggestions");
  await page.getByRole("option", { name: /env\.folder/ }).click();
  await page.keyboard.insertText("/${year}");
  await expect(value).toHaveText("${env.folder}/${year}");
  await expect(value.locator("[data-broken]")).toHaveText("${year}");
  await expectAccessible(page, "broken-reference");

  await dialog.getByRole("button", { name: "Add parameter year" }).click();
  await dialog.getByLabel("Type").selectOption("INTEGER");
  await dialog.getByLabel("Default value").fill("soon");
  await expect(dialog.getByRole("alert")).toContainText("year must be a whole number");
  await dialog.getByLabel("Default value").fill("2024");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("list", { name: "Resolved values" }).getByRole("listitem")).toHaveText([
    "reports/2024",
    "env.folder = reports · Environment",
    "year = 2024 · Default",
  ]);
  await dialog.getByRole("button", { name: "Save" }).click();

  await panel.getByRole("button", { name: "Actions for region" }).click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await dialog.getByLabel("New name").fill("area");
  await expect(dialog.getByRole("list", { name: "What changes" })).toContainText("task us_only");
  await expectAccessible(page, "panel-rename");
  await dialog.getByRole("button", { name: "Rename" }).click();
  await expect(panel.getByRole("button", { name: "Edit area" })).toBeVisible();
  expect((await api.workspaces.get.query()).documents.slice(-2)).toMatchObject([
    {
      overrides: { file: "${env.folder}/${year}" },
      parameters: [{ name: "area" }, { name: "spare" }, { name: "year" }],
    },
    { values: { area: "US" } },
  ]);

  await panel.getByRole("tab", { name: "Overrides" }).click();
  await expect(panel.getByRole("list", { name: "Overrides" })).toContainText("Replaces sales · Default");
  await expectAccessible(page, "panel-overrides");
  await panel.getByRole("button", { name: "Remove the override of file" }).click();

  await panel.getByRole("tab", { name: "View" }).click();
  await panel.getByText("area", { exact: true }).click();
  await expectAccessible(page, "panel-view");
  await panel.getByRole("button", { name: "chosen" }).click();
  await expect(page).toHaveURL(/operator=chosen/);
});
