import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isSpark = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith("/spark.test.ts"));

/** The tests on Spark take as long as all the others, so they start first and run beside them. */
class SparkFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => isSpark(b) - isSpark(a));
  }
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["test/build-command.ts"],
    setupFiles: ["test/seed.ts"],
    sequence: { sequencer: SparkFirst },
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
