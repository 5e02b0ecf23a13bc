import { documents, readSecrets, revisions, runLogs, runs } from "@sluice/db";
import { explainLaunch } from "@sluice/documents";
import { textValue } from "@sluice/parameters";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { onEachDatabase } from "../../db/test/databases";
import { grantAdmin } from "../src";
import { apiOn, flow, refusal } from "./harness";

const tokenIn = ({ path }: { path: string }) => path.split("token=")[1]!;
const password = "correct horse";

onEachDatabase("people", (current) => {
  test("an invitation works once and in time, and never opens an account that exists", async () => {
    const { web, newWorkspace, newUser, clock } = apiOn(current());
    const { admin, name } = await newWorkspace();
    const { invitations } = await web.caller(undefined);
    const invite = async (email: string) =>
      tokenIn(await admin.invitations.create({ email, role: "runner" }));
    const email = `${name}@example.com`;
    const [replaced, token] = [await invite(email), await invite(email)];
    await expect(invitations.accept({ token: replaced, password })).rejects.toMatchObject(
      refusal("not_found"),
    );
    await invitations.accept({ token, password });
    await expect(invitations.accept({ token, password })).rejects.toMatchObject(refusal("not_found"));
    expect((await admin.members.list({})).items).toContainEqual(
      expect.objectContaining({ email, role: "runner" }),
    );

    const { user, session } = await newUser();
    const second = await invite(user.email);
    for (const api of [invitations, admin.invitations])
      await expect(api.accept({ token: second, password })).rejects.toMatchObject(refusal("unauthenticated"));
    expect(await (await web.caller(session)).invitations.accept({ token: second })).toMatchObject({
      workspace: name,
    });

    const late = await invite(`late-${email}`);
    clock.now = new Date("2024-03-17T12:00:00Z");
    await expect(invitations.lookUp({ token: late })).rejects.toMatchObject(refusal("not_found"));
  });

  test("a workspace keeps an admin, and one who goes takes their links and tokens along", async () => {
    const { web, newWorkspace } = apiOn(current());
    const { admin, founder, join, name } = await newWorkspace();
    const self = { id: founder.user.id };
    await expect(admin.members.remove(self)).rejects.toMatchObject(refusal("conflict"));
    await expect(admin.members.setRole({ ...self, role: "editor" })).rejects.toMatchObject(
      refusal("conflict"),
    );
    const other = await join("admin");
    const theirs = await web.caller(other.session, name);
    await theirs.invitations.create({ email: "friend@example.com", role: "admin" });
    const reset = tokenIn(await theirs.members.resetLink(self));
    const { token } = await theirs.tokens.create({ name: "ci" });
    await admin.members.remove({ id: other.user.id });
    expect((await admin.invitations.list({})).items).toEqual([]);
    expect(await web.userOf(token)).toBeUndefined();
    await expect(admin.account.resetPassword({ token: reset, password })).rejects.toMatchObject(
      refusal("forbidden"),
    );
  });

  test("a reset link opens nothing that its maker cannot open, and a new password ends other sessions", async () => {
    const { web, newWorkspace, services } = apiOn(current());
    const [own, other] = [await newWorkspace(), await newWorkspace()];
    const { user, session } = await own.join("viewer");
    const token = tokenIn(await own.admin.members.resetLink({ id: user.id }));
    const { account } = await web.caller(undefined);
    const wide = await (
      await web.caller(session, own.name)
    ).tokens.create({ name: "wide", everyWorkspace: true });
    await account.resetPassword({ token, password });
    await expect(account.resetPassword({ token, password })).rejects.toMatchObject(refusal("forbidden"));
    for (const ended of [session, wide.token]) expect(await web.userOf(ended)).toBeUndefined();

    const signIn = async (): Promise<string> =>
      ((await web.signIn({ email: user.email, password }, new Request("http://test"))) as any).value.session;
    const [kept, ended] = [await signIn(), await signIn()];
    const mine = (await web.caller(kept)).account;
    await expect(mine.changePassword({ current: "wrong", password })).rejects.toMatchObject(
      refusal("wrong_password"),
    );
    await mine.changePassword({ current: password, password: "battery staple" });
    expect([await web.userOf(kept), await web.userOf(ended)]).toMatchObject([{ id: user.id }, undefined]);

    const early = tokenIn(await own.admin.members.resetLink({ id: user.id }));
    await grantAdmin(services, { email: user.email, workspace: other.name });
    await expect(account.resetPassword({ token: early, password })).rejects.toMatchObject(
      refusal("forbidden"),
    );
    await expect(own.admin.members.resetLink({ id: user.id })).rejects.toMatchObject(refusal("forbidden"));
  });

  test("a token expires, and passes on no more than it has", async () => {
    const { web, newWorkspace, clock } = apiOn(current());
    const { admin } = await newWorkspace();
    const first = await admin.tokens.create({ name: "short", days: 1 });
    await admin.tokens.create({ name: "wide", everyWorkspace: true });
    const { tokens } = await web.caller(first.token);
    expect((await tokens.create({ name: "child", days: null })).expiresAt).toBe(first.expiresAt);
    await expect(tokens.create({ name: "x", everyWorkspace: true })).rejects.toMatchObject(
      refusal("forbidden"),
    );
    expect(new Set((await tokens.list({})).items.map(({ name }) => name))).toEqual(
      new Set(["child", "short"]),
    );
    expect(JSON.stringify([await admin.tokens.list({}), await admin.audit.list({})])).not.toContain(
      first.token,
    );
    clock.now = new Date(first.expiresAt!);
    expect(await web.userOf(first.token)).toBeUndefined();
  });

  test("a credential that is typed into a connection becomes a secret", async () => {
    const { db, newWorkspace, services } = apiOn(current());
    const { admin, id } = await newWorkspace();
    await admin.environment.save({
      parameters: [{ name: "my_db_password", value: "another", secret: true }],
    });
    const headers = {
      Accept: "text/csv",
      "X-Key": "TYPED key",
      Authorization: "Bearer ${env.my_db_password}",
    };
    const login = {
      kind: "connection",
      name: "my-db",
      asset: "files",
      password: "TYPED $${1}",
      headers,
    } as const;
    await admin.documents.save({ document: login, expectedRevision: null });
    await admin.documents.save({ document: { ...login, password: "TYPED $${2}" }, expectedRevision: 1 });
    expect((await admin.documents.get({ kind: "connection", name: "my-db" })).document).toEqual({
      ...login,
      password: "${env.my_db_password_2}",
      headers: { ...headers, "X-Key": "${env.my_db_X_Key}" },
    });
    expect(Object.fromEntries(await readSecrets(db, services.keys, id))).toEqual({
      "env.my_db_password": "another",
      "env.my_db_password_2": "TYPED ${2}",
      "env.my_db_X_Key": "TYPED key",
    });
    const stored = [
      await db.select().from(documents),
      await db.select().from(revisions),
      await admin.audit.list({}),
    ];
    expect(JSON.stringify(stored)).not.toContain("TYPED");

    const refused: any[] = [
      { ...login, name: "mixed", password: "TYPED${env.x}" },
      { ...login, name: "unclosed", password: "TYPED${" },
      { kind: "asset", name: "site", type: "http", url: "https://me:TYPED@example.com" },
    ];
    for (const document of refused) {
      const error = await admin.documents
        .save({ document, expectedRevision: null })
        .catch((thrown) => thrown);
      expect(error).toMatchObject(refusal("clear_password"));
      expect(error.message).not.toContain("TYPED");
    }
  });

  test("a task's output that a plan passed on is no value for a viewer", async () => {
    const { db, newWorkspace } = apiOn(current());
    const { admin, callerWith } = await newWorkspace();
    const parameters = [
      { name: "passed", default: "" },
      { name: "derived", default: "(${passed})" },
      { name: "own", default: "plain" },
    ];
    await admin.documents.save({ document: flow("f", { parameters }), expectedRevision: null });
    const { id } = await admin.runs.start({ target: "f" });
    const layer = {
      source: "plan" as const,
      expand: true,
      settings: [{ name: "passed", text: "${steps.ask.total}" }],
      given: [{ name: "steps.ask.total", value: textValue("ROW") }],
    };
    const launch = { ...(await admin.runs.get({ id })).launch, layers: [layer] };
    await db
      .update(runs)
      .set({ launch, explanation: explainLaunch(launch) })
      .where(eq(runs.id, id));
    expect(JSON.stringify(await admin.runs.get({ id }))).toContain("(ROW)");
    const seen = await (await callerWith("viewer")).runs.get({ id });
    expect(JSON.stringify(seen)).not.toContain("ROW");
    expect(seen.explanation?.parameters).toContainEqual(
      expect.objectContaining({ name: "own", value: "plain" }),
    );
  });

  test("below editor, no reply about a run quotes data", async () => {
    const { db, newWorkspace } = apiOn(current());
    const { admin, callerWith } = await newWorkspace();
    await admin.documents.save({ document: flow("f"), expectedRevision: null });
    const { id } = await admin.runs.start({ target: "f" });
    const problems = [
      { code: "a_new_kind", message: "ROW", hint: "ROW" },
      { code: "no_match", message: "Nothing matches in.csv." },
    ];
    const outcome = {
      status: "failed" as const,
      problems,
      inputs: [],
      outputs: [],
      values: { a: "ROW" },
      sql: [],
      timings: [],
    };
    const launch = { ...(await admin.runs.get({ id })).launch, error: "ROW" };
    await db.update(runs).set({ status: "failed", error: "ROW", outcome, launch }).where(eq(runs.id, id));
    await db
      .insert(runLogs)
      .values({ runId: id, time: launch.referenceTime, level: "warning", message: "ROW" });
    const replies = async ({ runs: api }: typeof admin) =>
      (
        await Promise.all([
          api.get({ id }),
          api.list({}),
          api.logs({ id }),
          api.watch({ id }),
          api.cancel({ id }),
        ])
      ).map((reply) => JSON.stringify(reply));
    for (const reply of await replies(admin)) expect(reply).toContain("ROW");
    const seen = (await replies(await callerWith("runner"))).join();
    expect(seen).not.toContain("ROW");
    expect(seen).toContain("Nothing matches in.csv.");
  });
});
