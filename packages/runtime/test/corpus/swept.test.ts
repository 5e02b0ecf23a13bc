import { beforeAll, vi } from "vitest";
import { runCorpus } from "./run-corpus";

beforeAll(() => void vi.stubEnv("SLUICE_CACHE", "always"));

// No case uses the swept name, so all of its work is done for the sweep and read back.
runCorpus({
  name: "duckdb",
  keepsFileOrder: true,
  skipsLargeFlows: true,
  randomFlows: 10,
  swept: [{ name: "unused", count: 2, values: ["a", "b"] }],
});
