import { join } from "node:path";
import { scratchFolder } from "@sluice/testing";
import { expect, onTestFinished, test } from "vitest";
import {
  dumpDatabase,
  haltRestoredWork,
  loadDump,
  migrationsUpTo,
  openDatabase,
  runLogs,
  runs,
} from "../src";
import { migrationsFolder } from "./databases";

test("a dump of the first schema loads exactly, in any order of rows, and migrates", async () => {
  const folder = scratchFolder();
  const first = join(folder, "migrations");
  await migrationsUpTo({ schema: 1, tables: {} }, migrationsFolder, first);
  const open = (name: string, migrations: string) =>
    openDatabase({ directory: join(folder, name), migrationsFolder: migrations });
  const [workspace, parent, child] = [1, 2, 3].map((n) => `00000000-0000-0000-0000-00000000000${n}`);
  const message = 'a\0b\n"(c,d)\\ \u2028 \ud800 é';

  const old = await open("old", first);
  await old.db.execute(`insert into workspaces (id, name) values ('${workspace}', 'w')`);
  await old.db
    .execute(`insert into runs (id, parent_id, workspace_id, target, kind, trigger, reference_time, launch)
    select id::uuid, parent::uuid, '${workspace}', 'f', 'flow', 'manual', now(), '{"z": "\\u0000", "a": 1}'
    from (values ('${child}', '${parent}'), ('${parent}', null)) given (id, parent)`);
  const line = { runId: child!, time: "2024-01-01T00:00:00.123Z", level: "info" as const, message };
  await old.db.insert(runLogs).values(line);
  const dump = await dumpDatabase(old.db, folder);
  await old.close();

  const filled = await open("new", first);
  await filled.db.transaction((tx) => loadDump(tx, dump, folder).then(() => haltRestoredWork(tx)));
  await expect(filled.db.transaction((tx) => loadDump(tx, dump, folder))).rejects.toThrow("already has");
  await filled.close();
  const restored = await open("new", migrationsFolder);
  onTestFinished(() => restored.close());
  await restored.db.insert(runLogs).values(line);
  expect(await restored.db.select().from(runLogs)).toEqual([1, 2].map((id) => ({ id, ...line })));
  expect(await restored.db.select().from(runs).orderBy(runs.id)).toMatchObject([
    { status: "cancelled", launch: { z: "\0", a: 1 } },
    { parentId: parent },
  ]);
  await expect(migrationsUpTo({ ...dump, schema: 1000 }, migrationsFolder, first)).rejects.toThrow(
    "later release",
  );
});
