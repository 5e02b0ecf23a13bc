import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@sluice/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { liveSite } from "../../../../apps/cli/test/live-site";
import { sparkSettings } from "../../src/spark/settings";

const patiently = { timeout: 100_000, interval: 100 };
const source = (name: string) => ({ name, type: "source", asset: "place", entity: "in.csv" });

function onSpark(name: string, operators: { name: string; [key: string]: unknown }[]) {
  const target = {
    name: "out",
    type: "target",
    input: "last",
    asset: "place",
    entity: "out.csv",
    mode: "replace",
  };
  return [
    { kind: "flow", name: `${name}_flow`, operators: [source("a"), ...operators, target] },
    { kind: "task", name, type: "flow", flow: `${name}_flow`, engine: "spark" },
  ];
}

const DOCUMENTS = [
  ...onSpark("total", [
    { name: "last", type: "aggregate", input: "a", columns: [{ name: "n", expression: "SUM(n)" }] },
  ]),
  // It hashes 2,500 million pairs.
  ...onSpark("endless", [
    source("b"),
    { name: "checked", type: "check", input: "a", condition: "n >= 0" },
    { name: "last", type: "join", left: "checked", right: "b", condition: "SHA256(a.n || b.n) = ''" },
  ]),
];

export function testServer(): void {
  test(
    "a server runs tasks on Spark, shows their progress and cancels them",
    { timeout: 240_000 },
    async () => {
      const site = await liveSite({ SLUICE_SPARK_URL: process.env.SLUICE_SPARK_URL! });
      onTestFinished(() => site.close());
      const shared = join(site.files, "shared");
      mkdirSync(shared);
      writeFiles(site.files, { "in.csv": `n\n${Array.from({ length: 50_000 }, (_, n) => n).join("\n")}\n` });
      await site.start("serve").ready;
      await site.save([site.place, ...DOCUMENTS]);
      const start = async (target: string) => (await site.call("/runs", { target })).id;

      // On the server's own cluster.
      expect(await site.ended(await start("total"))).toMatchObject({ status: "succeeded" });
      expect(readFileSync(join(site.files, "out.csv"), "utf8")).toBe("n\n1249975000\n");

      // On the workspace's.
      const { address, token } = sparkSettings(process.env);
      const [host, port] = address.split(":");
      await site.save([
        { kind: "asset", name: "cluster", type: "spark", host, port, sharedFolder: shared },
        { kind: "connection", name: "signed", asset: "cluster", password: token },
      ]);
      const id = await start("endless");
      await vi.waitFor(async () => {
        const { run } = await site.call(`/runs/${id}/watch`);
        expect(run).toMatchObject({ status: "running" });
        expect(run.progress.fraction).toBeGreaterThan(0.6);
      }, patiently);
      expect(readdirSync(shared)).toHaveLength(1);
      await site.call(`/runs/${id}/cancel`, {});
      expect(await site.ended(id)).toMatchObject({ status: "cancelled" });
      await vi.waitFor(() => expect(readdirSync(shared)).toEqual([]), patiently);
      expect(readFileSync(join(site.files, "out.csv"), "utf8")).toBe("n\n1249975000\n");
      expect(JSON.stringify([await site.call(`/runs/${id}`), await site.call("/audit")])).not.toContain(
        token,
      );
      expect(site.faults).toEqual([]);
    },
  );
}
