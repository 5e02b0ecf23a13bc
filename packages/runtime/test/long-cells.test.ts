import { expect, test } from "vitest";
import { chain, project } from "./project";

test("a large file whose cells hold many lines that look like rows is read whole", async () => {
  const rows = Array.from({ length: 6000 }, (_, n) => `${n},"${`a ""b"", ${n}\n`.repeat(70)}."\n`);
  const it = project([chain("f", {})], { "in.csv": `id,text\n${rows.join("")}` });
  expect((await it.succeed("f")).outputs[0]?.rows).toBe(6000);
});
