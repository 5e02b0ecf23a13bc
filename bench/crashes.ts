// The long crash test: `npx tsx bench/crashes.ts [--moments 200] [--seed 1] [--only embedded|postgres]`.
import { parseArgs } from "node:util";
import { crashAndCount } from "../apps/cli/test/crashes";
import { build } from "../apps/cli/test/live-site";
import { startPostgres } from "../packages/testing/src/postgres";
import { startS3 } from "../packages/testing/src/s3";

const { values } = parseArgs({
  options: {
    moments: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
  },
});
const databases = ["embedded", "postgres"].filter((each) => each === (values.only ?? each));

build();
const [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
await Promise.all(
  databases.map(async (database) => {
    const started = Date.now();
    const options = { moments: Number(values.moments), seed: values.seed, shared: database === "postgres" };
    try {
      const report = await crashAndCount({ ...options, postgres, s3 });
      console.log(`${database}: every row once, in ${Math.round((Date.now() - started) / 1000)} s`, report);
    } catch (error) {
      console.error(`${database}:`, error);
      process.exitCode = 1;
    }
  }),
);
await Promise.all([postgres.stop(), s3.stop()]);
