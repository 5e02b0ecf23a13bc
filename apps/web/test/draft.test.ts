import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Draft } from "../src/features/designer/editing/draft";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A draft of "a", with a server that takes 100 ms and refuses a stale revision. */
function open() {
  const server = { history: ["a"], reachable: true };
  const stored = () => ({ value: server.history.at(-1)!, revision: server.history.length });
  async function save(value: string, expected: number | null) {
    await new Promise((done) => setTimeout(done, 100));
    if (!server.reachable) throw new TypeError("offline");
    const isStale = expected !== null && expected !== server.history.length;
    if (!isStale) server.history.push(value);
    draft.receive(stored());
    if (isStale) throw new Error("conflict");
    return server.history.length;
  }
  const draft: Draft<string> = new Draft(stored(), save, (error) => error instanceof TypeError);
  return { draft, server, stored };
}
const settle = () => vi.advanceTimersByTimeAsync(2000);

test("a run of typing is one revision and one step back", async () => {
  const { draft, server } = open();
  for (const text of ["ab", "abc"]) draft.change(text, "field");
  await settle();
  expect(server.history).toEqual(["a", "abc"]);
  draft.undo();
  await settle();
  expect(server.history).toEqual(["a", "abc", "a"]);
  draft.redo();
  expect(draft.state().value).toBe("abc");
});

test("a change made during a save is saved too, and the save's own echo is no conflict", async () => {
  const { draft, server } = open();
  draft.change("b");
  const flushed = draft.flush();
  draft.change("c");
  await vi.advanceTimersByTimeAsync(200);
  await flushed;
  expect(server.history).toEqual(["a", "b", "c"]);
  expect(draft.state().status).toBe("saved");
});

test("a saved draft follows others, and cannot undo what they did", async () => {
  const { draft, server, stored } = open();
  draft.change("b");
  await settle();
  server.history.push("theirs");
  draft.receive(stored());
  draft.undo();
  expect(draft.state()).toMatchObject({ value: "theirs", status: "saved" });
});

test("in a conflict nothing is saved until the user has chosen", async () => {
  const { draft, server } = open();
  server.history.push("theirs");
  draft.change("mine");
  await settle();
  draft.change("mine still");
  await settle();
  await expect(draft.flush()).rejects.toThrow("Someone else");
  expect(server.history).toEqual(["a", "theirs"]);

  server.history.push("theirs again");
  draft.keepMine().catch(() => {});
  await settle();
  expect(draft.state()).toMatchObject({ status: "conflict", theirs: { value: "theirs again" } });
  void draft.keepMine();
  await settle();
  expect(server.history).toEqual(["a", "theirs", "theirs again", "mine still"]);
});

test("a deleted document is not brought back unasked", async () => {
  const { draft, server } = open();
  draft.receive(undefined);
  draft.change("b");
  await settle();
  expect(draft.state().status).toBe("conflict");
  expect(server.history).toEqual(["a"]);
});

test("a save that cannot reach the server is tried again", async () => {
  const { draft, server } = open();
  server.reachable = false;
  draft.change("b");
  await settle();
  expect(draft.state().status).toBe("failed");
  server.reachable = true;
  await vi.advanceTimersByTimeAsync(6000);
  expect(server.history).toEqual(["a", "b"]);
});
