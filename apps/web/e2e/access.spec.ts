import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";

async function takeShownText(page: Page, title: string) {
  const dialog = page.getByRole("dialog", { name: title });
  const text = await dialog.locator("pre").innerText();
  await dialog.getByRole("button", { name: "Done" }).click();
  return text;
}

async function choose(page: Page, email: string, action: string) {
  await page.getByRole("button", { name: `Actions for ${email}` }).click();
  await page.getByRole("menuitem", { name: action }).click();
}

test("someone is invited, promoted, given a new password and removed, all on record", async ({
  page,
  browser,
  baseURL,
  newWorkspace,
}) => {
  const workspace = await newWorkspace();
  const email = `grace-${randomUUID().slice(0, 8)}@example.com`;
  await page.goto(workspace.url("/admin/members"));
  await page.getByRole("button", { name: "Invite" }).click();
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Role").selectOption("runner");
  await page.getByRole("button", { name: "Create link" }).click();
  const invitation = await takeShownText(page, "Invitation link");
  await expect(page.getByRole("table", { name: "Invitations" })).toContainText(email);
  await expectAccessible(page, "members");

  const guest = await (await browser.newContext({ baseURL })).newPage();
  await guest.goto(invitation);
  await expectAccessible(guest, "join");
  await guest.getByLabel("Name").fill("Grace");
  await guest.getByLabel("Password").fill("her first password");
  await guest.getByRole("button", { name: "Join workspace" }).click();
  await guest.waitForURL(workspace.url());
  await guest.goto(workspace.url("/admin/audit"));
  await expect(guest.getByText("This page is for admins")).toBeVisible();
  await guest.goto(invitation);
  await expect(guest.getByText("has been used")).toBeVisible();

  await page.reload();
  await choose(page, email, "Change role");
  await page.getByRole("dialog").getByRole("combobox").selectOption("editor");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: email })).toContainText("Editor");
  await choose(page, email, "Reset password");
  await guest.goto(await takeShownText(page, "Password reset link"));
  await guest.getByLabel("New password").fill("her second password");
  await guest.getByRole("button", { name: "Set password" }).click();
  await guest.waitForURL(workspace.url());

  await guest.goto(workspace.url("/account"));
  await guest.getByRole("button", { name: "Change password" }).click();
  await guest.getByLabel("Current password").fill("her second password");
  await guest.getByLabel("New password").fill("her third password");
  await guest.getByRole("button", { name: "Save" }).click();
  await expect(guest.getByText("Changed your password")).toBeVisible();

  await choose(page, email, "Remove");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("row", { name: email })).toHaveCount(0);
  await guest.goto("/");
  await expect(guest.getByText("You are in no workspace")).toBeVisible();
  await guest.context().close();

  await page.getByRole("link", { name: "Audit log" }).click();
  await expect(page.getByRole("row", { name: "Changed a role" })).toContainText("from: runner · to: editor");
  await expectAccessible(page, "audit");
  await page.getByLabel("Action").selectOption("account");
  await expect(page.getByRole("row", { name: "Changed a role" })).toHaveCount(0);
  await expect(page.getByRole("row", { name: "Changed their password" })).toContainText(email);
});

test("a personal token opens the API until it is revoked, and the API has a reference", async ({
  page,
  request,
  newWorkspace,
}) => {
  const workspace = await newWorkspace();
  await page.goto(workspace.url("/account"));
  await page.getByRole("button", { name: "Create token" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill(workspace.name);
  await page.getByRole("button", { name: "Create", exact: true }).click();
  const headers = { authorization: `Bearer ${await takeShownText(page, "Your new token")}` };
  expect((await request.get("/api/v1/runs", { headers })).status()).toBe(200);
  await expectAccessible(page, "account");
  await page.getByRole("button", { name: `Revoke ${workspace.name}` }).click();
  await page.getByRole("button", { name: "Revoke", exact: true }).click();
  await expect(page.getByRole("row", { name: workspace.name })).toHaveCount(0);
  expect((await request.get("/api/v1/runs", { headers })).status()).toBe(401);

  await page.getByRole("link", { name: "API" }).click();
  await page.getByText("Start a run").click();
  await expect(page.locator("#runs-start")).toContainText("overrides[].name");
  await expect(page.locator("#runs-start").getByRole("heading", { name: "Reply" })).toBeVisible();
  if (process.env.E2E_SHOTS) await page.screenshot({ path: `${process.env.E2E_SHOTS}/reference.png` });
});
