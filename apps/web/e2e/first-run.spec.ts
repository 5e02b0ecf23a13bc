import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "@playwright/test";
import { downloadFrom, expect, expectAccessible, submitRun } from "./fixtures";
import { ADMIN, startSluice } from "./server";

let server: Awaited<ReturnType<typeof startSluice>>;

test.beforeAll(async () => {
  // The first start builds the web app.
  test.setTimeout(600_000);
  server = await startSluice();
});
test.afterAll(() => server.stop());

/** The report, worked out from the sample's files without the engine. */
function revenueOf(region: string, data: string) {
  const files = readdirSync(data, { recursive: true, encoding: "utf8" }).filter((path) =>
    /data\/orders\/.*\.csv$/.test(path),
  );
  const days = files.sort().flatMap((path) => {
    const [header = [], ...rows] = readFileSync(join(data, path), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const cell = (row: string[], name: RegExp) => row[header.findIndex((column) => name.test(column))];
    const orders = rows.filter((row) => cell(row, /^region$/) === region);
    const cents = orders.reduce(
      (sum, row) =>
        sum + Number(cell(row, /^(qty|quantity)$/)) * Math.round(100 * Number(cell(row, /^unit_price$/))),
      0,
    );
    return orders.length > 0
      ? `${basename(path, ".csv")},${orders.length},${(cents / 100).toFixed(2)}\n`
      : [];
  });
  expect(days.length).toBeGreaterThan(30);
  return `day,orders,revenue\n${days.join("")}`;
}

test("from an empty data folder to the downloaded result", async ({ page }) => {
  await page.goto(server.setupLink.origin);
  await expect(page.getByRole("heading", { name: "Open the set-up link" })).toBeVisible();

  await page.goto(server.setupLink.href);
  await page.getByLabel("Name").fill(ADMIN.name);
  await page.getByLabel("Email").fill(ADMIN.email);
  await page.getByLabel("Password").fill(ADMIN.password);
  await expectAccessible(page, "set-up");
  await page.getByRole("button", { name: "Create account" }).click();

  await expect(page.getByLabel("Load the sample")).toBeChecked();
  await expectAccessible(page, "new-workspace");
  await page.getByRole("button", { name: "Create workspace" }).click();
  await expect(page.getByText("No document has a problem.")).toBeVisible();
  await expectAccessible(page, "home-empty");

  await page.getByRole("link", { name: "Admin", exact: true }).click();
  await page.getByRole("button", { name: "Edit env.reports" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("link", { name: "daily_revenue" })).toBeVisible();
  await dialog.getByRole("textbox", { name: "Value" }).fill("published");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /env\.reports published/ })).toBeVisible();

  await page.getByRole("link", { name: "Flows" }).click();
  await page.getByRole("button", { name: "Run daily_revenue" }).click();
  await dialog.getByRole("combobox", { name: "region" }).selectOption("US");
  await expect(dialog.getByRole("region", { name: "Will write" })).toContainText("published/revenue_US.csv");
  await expect(dialog.getByRole("region", { name: "Will read" })).toContainText("45 matches");
  await expectAccessible(page, "run-form");
  await submitRun(page);

  await expect(page.getByRole("columnheader", { name: "revenue" })).toBeVisible();
  await expectAccessible(page, "run");
  const { name, bytes } = await downloadFrom(page.getByRole("link", { name: "Download report" }));
  expect(name).toBe("revenue_US.csv");
  expect(bytes.toString()).toBe(revenueOf("US", server.data));

  await page.getByRole("tab", { name: "Values" }).click();
  await expect(page.getByRole("row", { name: /^region/ })).toContainText(
    /US.*This run.*Replaces EU · Default/,
  );
  await expect(page.getByRole("row", { name: /^env\.reports/ })).toContainText(/published.*Environment/);
  await expectAccessible(page, "run-values");

  await page.getByRole("button", { name: "Account: Admin" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await page.goto(server.setupLink.href);
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});
