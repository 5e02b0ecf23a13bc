import { designerOn } from "./designer-page";
import { expect, expectAccessible, test } from "./fixtures";

const yaml = `
kind: dataset
name: daily
asset: files
entity: in/\${day}.csv
parameters: [{ name: day, type: DATE, default: yesterday }]
---
kind: flow
name: extract
parameters: [{ name: day, type: DATE, default: today }]
operators:
  - { name: rows, type: source, dataset: daily }
  - { name: out, type: target, input: rows, asset: files, entity: "out/\${day}.csv", mode: replace }
`;

test("creates a schedule, settles its conflict, pauses it and backfills it", async ({
  page,
  newWorkspace,
}) => {
  const files = { "in/2024-03-29.csv": "n\n1\n", "in/2024-03-31.csv": "n\n3\n" };
  const { url, api } = await newWorkspace({ yaml, files });
  const { dialog, text, button, choose, view, menu } = designerOn(page);
  const words = dialog.getByRole("status", { name: "In words" });
  await page.goto(url("/schedules"));
  await button("Create a schedule").click();
  await choose("What to run", "extract", dialog);
  await text("Name", dialog).fill("nightly");
  await view("Weekly");
  await button("Friday").click();
  await dialog.getByLabel("At", { exact: true }).fill("02:30");
  await dialog.getByLabel("Time zone").fill("Europe/Pari");
  await expect(button("Create", dialog)).toBeDisabled();
  await dialog.getByLabel("Time zone").fill("Europe/Paris");
  await expect(words).toContainText("Every Monday and Friday at 02:30");
  await expect(dialog.getByRole("list", { name: "Next ticks" }).getByRole("listitem")).toHaveText(
    Array(5).fill(/^(Mon|Fri) .*02:30/),
  );
  await expectAccessible(page, "schedule-new");
  await view("Cron");
  await text("Cron pattern", dialog).fill("30 25 * * *");
  await expect(dialog.getByRole("alert")).toContainText("not a usable cron pattern");
  await text("Cron pattern", dialog).fill("30 2 * * *");
  await button("Create", dialog).click();

  const state = page.getByRole("status", { name: "State" });
  await expect(state).toHaveText("Active");
  await expect(button("Backfill")).toBeDisabled();
  await page.getByRole("button", { name: /^Use this value.*dataset daily/ }).click();
  await expect(page.getByRole("list", { name: "Overrides" })).toContainText("yesterday");

  await button("Pause").click();
  await expect(state).toHaveText("Paused");
  await expect(page.getByRole("list", { name: "Next ticks" })).toBeHidden();
  await button("Resume").click();
  await expect(page.getByRole("list", { name: "Next ticks" })).toContainText("02:30");

  await button("Backfill").click();
  await dialog.getByLabel("First day").fill("2024-03-30");
  await dialog.getByLabel("Last day").fill("2024-04-01");
  await expect(dialog.getByRole("status")).toContainText("3 runs");
  await expectAccessible(page, "backfill");
  await button("Start backfill").click();
  const backfills = page.getByRole("table", { name: "Backfills" });
  await expect(backfills).toContainText("2 of 3 succeeded, 1 failed", { timeout: 60_000 });
  await expect(button("Resume", backfills)).toBeVisible();
  await expectAccessible(page, "schedule");
  await backfills.getByRole("link", { name: "2024-03-30 to 2024-04-01" }).click();
  await expect(page.getByRole("list", { name: "Timeline" }).getByRole("listitem")).toHaveCount(3);
  await expectAccessible(page, "backfill-run");
  await page.goBack();

  await button("Edit").click();
  await dialog.getByLabel("At", { exact: true }).fill("04:15");
  await button("Save", dialog).click();
  await expect(page.getByRole("list", { name: "Next ticks" })).toContainText("04:15");
  expect((await api.documents.get.query({ kind: "schedule", name: "nightly" })).document).toEqual({
    kind: "schedule",
    name: "nightly",
    run: "extract",
    cron: "15 4 * * *",
    timezone: "Europe/Paris",
    overrides: { day: "yesterday" },
  });
  await menu("YAML");
  await text("YAML", dialog).fill("{ kind: schedule, name: nightly, run: extract, cron: 61 * * * * }");
  await expect(dialog.getByRole("list", { name: "Problems" })).toContainText("cron");
  await expect(button("Save", dialog)).toBeDisabled();
  await text("YAML", dialog).fill("{ kind: schedule, name: nightly, run: extract, cron: 5 5 * * * }");
  await button("Save", dialog).click();
  await expect(page.getByRole("list", { name: "Next ticks" })).toContainText("05:05");
  await menu("Revisions");
  await dialog.getByRole("button", { name: /^Revision 3/ }).click();
  await button("Restore revision 3").click();
  await expect(page.getByRole("list", { name: "Next ticks" })).toContainText("04:15");
  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("link").click();
  await expect(page.getByRole("row", { name: /nightly/ })).toContainText("Every day at 04:15");
  await expectAccessible(page, "schedules");
  await button("Actions for nightly").click();
  await page.getByRole("menuitem", { name: "Duplicate" }).click();
  await button("Duplicate", dialog).click();
  await expect(state).toHaveText("Paused");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: "nightly", exact: true })).toBeVisible();
  await expectAccessible(page, "home-ticks");
});
