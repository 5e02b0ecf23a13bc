import { apiOf, test as base, expect, expectAccessible, signIn } from "./fixtures";
import { startProvider } from "./identity-provider";
import { ADMIN, startSluice } from "./server";

const test = base.extend<{ site: { origin: string; token: string; provider: { person: object } } }>({
  site: [
    async ({ browserName: _any }, provide) => {
      const provider = await startProvider();
      const { setupLink, stop } = await startSluice(provider.settings);
      await provide({ origin: setupLink.origin, token: setupLink.searchParams.get("token")!, provider });
      await stop();
      provider.stop();
    },
    { timeout: 600_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.origin),
});

test("single sign-on admits only the invited, and links a password account only from inside it", async ({
  page,
  request,
  site,
}) => {
  const api = apiOf(request, "main");
  await api.account.setUp.mutate({ token: site.token, ...ADMIN });
  await signIn(request, ADMIN);
  await api.workspaces.create.mutate({ name: "main" });
  async function comeAs(person: object) {
    site.provider.person = { email_verified: true, ...person };
    await page.context().clearCookies();
    await page.goto("/sign-in");
    await expect(page.getByRole("button", { name: "Sign in" })).toBeEnabled();
    await page.getByRole("button", { name: "Continue with Acme" }).click();
  }

  const grace = { sub: "1", email: "Grace@example.com", name: "Grace" };
  await comeAs(grace);
  await expect(page.getByText("You have not been invited")).toBeVisible();
  await expectAccessible(page, "sign-in");
  await api.invitations.create.mutate({ email: grace.email, role: "editor" });
  await comeAs({ ...grace, email_verified: false });
  await expect(page.getByText("did not confirm your email address")).toBeVisible();
  await comeAs({ ...grace, aud: "another application" });
  await expect(page.getByText("Single sign-on did not work")).toBeVisible();
  await comeAs(grace);
  await page.waitForURL("/w/main");
  expect(await apiOf(page.request).account.me.query()).toMatchObject({
    user: { email: "grace@example.com", name: "Grace" },
    workspaces: [{ name: "main", role: "editor" }],
  });

  const admin = { sub: "2", email: ADMIN.email };
  await comeAs(admin);
  await expect(page.getByText("not linked to single sign-on")).toBeVisible();
  await signIn(page.request, ADMIN);
  await page.goto("/w/main/account");
  await page.getByRole("button", { name: "Link to Acme" }).click();
  await expect(page.getByText("Linked", { exact: true })).toBeVisible();
  await comeAs(admin);
  await page.waitForURL("/w/main");
  expect((await apiOf(page.request).account.me.query()).user.email).toBe(ADMIN.email);
});
