import type { Page } from "@playwright/test";
import { downloadFrom, expect, expectAccessible, submitRun, test } from "./fixtures";

const FLOW = `
kind: flow
name: copy_sales
operators:
  - { name: sales, type: source, asset: files, entity: "\${env.landing}/\${env.file}.csv" }
  - { name: out, type: target, input: sales, asset: files, entity: copy.csv, mode: replace }
`;

function environment(values: Record<string, string>) {
  return `kind: environment\nvalues: ${JSON.stringify(values)}\n---${FLOW}`;
}

async function runAndDownload(page: Page, flowsUrl: string) {
  await page.goto(flowsUrl);
  await page.getByRole("button", { name: "Run copy_sales" }).click();
  await submitRun(page);
  return (await downloadFrom(page.getByRole("link", { name: "Download out" }))).bytes.toString();
}

async function chooseZip(page: Page, buffer: Buffer) {
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Import" }).click();
  await page
    .getByLabel("Choose a ZIP")
    .setInputFiles({ name: "export.zip", mimeType: "application/zip", buffer });
}

test("an export is imported elsewhere with one row mapped, one dropped and one overwritten", async ({
  page,
  newWorkspace,
}) => {
  const source = await newWorkspace({
    yaml: environment({ landing: "live", table: "orders", debug: "true" }),
  });
  const target = await newWorkspace({
    yaml: environment({ landing: "test", file: "sample" }),
    files: { "test/sample.csv": "id\n1\n", "live/orders.csv": "id\n7\n8\n" },
  });
  expect(await runAndDownload(page, target.url("/flows"))).toBe("id\n1\n");

  await page.goto(source.url("/admin"));
  await page.getByRole("button", { name: "More" }).click();
  const zip = await downloadFrom(page.getByRole("menuitem", { name: "Export" }));

  await page.goto(target.url("/admin"));
  await chooseZip(page, zip.bytes);
  const row = (name: string) => page.getByRole("dialog").getByRole("row", { name: new RegExp(`^${name}`) });
  await expect(row("env.landing")).toContainText(/test.*live.*Overwrites/);
  await expect(row("env.table")).toContainText("New");
  await page.getByLabel("Import env.table as").selectOption("env.landing");
  await expect(page.getByText("would both set env.landing")).toBeVisible();
  await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();
  await page.getByLabel("Import env.table as").selectOption("env.file");
  await expect(row("env.table")).toContainText(/sample.*orders.*Overwrites/);
  await page.getByRole("button", { name: "Drop env.debug" }).click();
  await expectAccessible(page, "import");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();

  expect((await target.api.workspaces.get.query()).environment).toMatchObject([
    { name: "env.file", value: "orders" },
    { name: "env.landing", value: "live" },
  ]);
  expect(await runAndDownload(page, target.url("/flows"))).toBe("id\n7\n8\n");
});

test("parameters are created several at a time, kept secret, searched, renamed and deleted", async ({
  page,
  newWorkspace,
}) => {
  const { url, api } = await newWorkspace({ yaml: environment({ landing: "test", file: "sample" }) });
  const dialog = page.getByRole("dialog");
  const [first, second] = [
    dialog.getByRole("group", { name: "Parameter 1" }),
    dialog.getByRole("group", { name: "Parameter 2" }),
  ];
  await page.goto(url("/admin"));
  await page.getByRole("button", { name: "Create", exact: true }).click();
  await first.getByLabel("Name").fill("landing");
  await expect(first.getByRole("alert")).toHaveText("env.landing already exists.");
  await first.getByLabel("Name").fill("env.code");
  await first.getByLabel("Value").fill(" 0148 <b>${x}");
  await dialog.getByRole("button", { name: "Add another" }).click();
  await second.getByLabel("Name").fill("PASSWORD");
  await second.getByLabel("Secret").check();
  await second.getByLabel("Value").fill("hunter2");
  await expectAccessible(page, "environment-create");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /env\.PASSWORD Secret/ })).toBeVisible();
  expect((await api.workspaces.get.query()).environment).toContainEqual({
    name: "env.code",
    value: " 0148 <b>${x}",
    description: "",
    secret: false,
  });
  await expectAccessible(page, "environment");

  await page.getByRole("button", { name: "Edit env.PASSWORD" }).click();
  await dialog.getByLabel("Description").fill("For the warehouse");
  const saving = page.waitForRequest("**/environment.save");
  await dialog.getByRole("button", { name: "Save" }).click();
  expect((await saving).postDataJSON()).toEqual({
    parameters: [{ name: "env.PASSWORD", description: "For the warehouse" }],
  });

  await page.getByRole("searchbox").fill("land");
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("button", { name: "Actions for env.landing" }).click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await dialog.getByLabel("New name").fill("landed");
  await expect(dialog).toContainText("${env.landed}/${env.file}.csv");
  await dialog.getByRole("button", { name: "Rename" }).click();
  await page.getByRole("button", { name: "Actions for env.landed" }).click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await expect(dialog.getByRole("list", { name: "These references will break" })).toContainText(
    "flow copy_sales › sales",
  );
  await expectAccessible(page, "environment-delete");
  await dialog.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No parameter matches")).toBeVisible();

  await chooseZip(page, Buffer.from("not a zip"));
  await expect(dialog.getByRole("alert")).toContainText("The file is not a ZIP");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByText("No parameter is named env.landed.")).toBeVisible();
});
