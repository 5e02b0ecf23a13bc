import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Keys, members, only, type Role, users } from "@sluice/db";
import { pino } from "pino";
import { expect, vi } from "vitest";
import type { TestDatabase } from "../../db/test/databases";
import { createWebServices, handleRequest, type Services } from "../src";
import { openSession } from "../src/account/sign-in";
import { REPLIES } from "../src/http/replies";
import { WORKSPACE_HEADER } from "../src/shared";
import { foundWorkspace } from "../src/workspace/create";

// Elsewhere the REST adapter builds the whole OpenAPI document for each request.
vi.stubEnv("NODE_ENV", "production");

export const refusal = (code: string) => ({ cause: { problems: [{ code }] } });

export function flow(name: string, more: object = {}): any {
  const operators = [
    { name: "rows", type: "source", asset: "files", entity: "in.csv" },
    { name: "out", type: "target", input: "rows", asset: "files", entity: "out.csv", mode: "replace" },
  ];
  return { kind: "flow", name, operators, ...more };
}

/** Holds every reply to what the OpenAPI document says of it. Inquiries are answered by a stand-in. */
function describedReplies<Caller>(caller: Caller): Caller {
  const checked = (group: string, name: string, schema: any) => async (input: unknown) => {
    const reply = await (caller as any)[group][name](input);
    if (group !== "inquiries")
      expect(schema.safeParse(reply).error?.issues, `${group}.${name}`).toBeUndefined();
    return reply;
  };
  return Object.fromEntries(
    Object.entries(REPLIES).map(([group, schemas]) => [
      group,
      Object.fromEntries(
        Object.entries(schemas).map(([name, schema]) => [name, checked(group, name, schema)]),
      ),
    ]),
  ) as Caller;
}

/** The API on a real database, with a clock to drive and no worker. Its log is kept for reading. */
export function apiOn({ database, folder }: TestDatabase) {
  const { db } = database;
  const clock = { now: new Date("2024-03-10T12:00:00Z") };
  const log: string[] = [];
  const foldersOf = (id: string) => ({
    baseDirectory: join(folder, id, "files"),
    workDirectory: join(folder, id, "work"),
  });
  const inquire = vi.fn(async (..._asked: any[]): Promise<any> => ({}));
  const services: Services = {
    database,
    keys: new Keys("key"),
    logger: pino({}, { write: (line) => void log.push(line) }),
    version: "1.0.0",
    uploadLimitBytes: 2 ** 20,
    now: () => clock.now,
    foldersOf,
    inquire,
    placeInFolder: async ({ workspaceId, path }) => join(foldersOf(workspaceId).baseDirectory, path),
    sampleProject: () => [
      {
        path: "sluice.yaml",
        text: `kind: environment\nvalues: { landing: data }\n---\n${JSON.stringify(flow("sample"))}`,
      },
      { path: "in.csv", text: "a\n1\n" },
    ],
  };
  const real = createWebServices(services);
  const web: typeof real = { ...real, caller: (...who) => real.caller(...who).then(describedReplies) };

  async function newUser(more = {}) {
    const email = `${randomUUID()}@example.com`;
    const user = only(
      await db
        .insert(users)
        .values({ email, name: "Someone", ...more })
        .returning(),
    );
    return { user, session: await openSession(db, user.id, clock.now) };
  }

  function request(
    path: string,
    { token, workspace, ...init }: RequestInit & { token?: string; workspace?: string } = {},
  ) {
    const headers = { "content-type": "application/json", [WORKSPACE_HEADER]: workspace ?? "" };
    return handleRequest(services, new Request(`http://test/api/v1${path}`, { headers, ...init }), {
      base: "/api/v1",
      token,
    });
  }

  async function newWorkspace() {
    const founder = await newUser();
    const workspace = (await foundWorkspace(db, services, randomUUID(), founder.user))!;
    async function join(role: Role) {
      const member = await newUser();
      await db.insert(members).values({ workspaceId: workspace.id, userId: member.user.id, role });
      return member;
    }
    return {
      ...workspace,
      founder,
      join,
      admin: await web.caller(founder.session, workspace.name),
      callerWith: async (role: Role) => web.caller((await join(role)).session, workspace.name),
      request: (path: string, init?: RequestInit) =>
        request(path, { token: founder.session, workspace: workspace.name, ...init }),
    };
  }

  return { db, clock, log, services, inquire, web, newUser, newWorkspace, request };
}
