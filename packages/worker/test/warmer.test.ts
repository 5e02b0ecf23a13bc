import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Warmer } from "../src/warmer";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv("SLUICE_CACHE", "");
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function setUp() {
  const asked: { target: string; signal: AbortSignal }[] = [];
  const warmer = new Warmer(async (_kind, question: any, { signal }) => {
    asked.push({ target: question.launch.target, signal });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return null as never;
  });
  const ran = (target: string, ...sizes: (number | undefined)[]) =>
    warmer.note({ workspaceId: "w", launch: { target } as never }, {
      status: "succeeded",
      inputs: sizes.map((bytes) => ({ entities: [{ name: "in", bytes }] })),
    } as never);
  return { asked, warmer, ran };
}

test("an idle worker warms each flow that read only files, and large ones, once", async () => {
  const { asked, warmer, ran } = setUp();
  ran("large", 1e8);
  ran("large", 1e8);
  ran("small", 1e3);
  ran("with_a_table", 1e8, undefined);
  for (let spell = 0; spell < 2; spell++) {
    warmer.resume();
    await vi.runAllTimersAsync();
  }
  expect(asked.map(({ target }) => target)).toEqual(["large"]);
});

test("a run stops the warming, which goes on afterwards", async () => {
  const { asked, warmer, ran } = setUp();
  ran("large", 1e8);
  warmer.resume();
  await vi.advanceTimersToNextTimerAsync();
  warmer.pause();
  await vi.runAllTimersAsync();
  warmer.resume();
  await vi.runAllTimersAsync();
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});
