import { existsSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@sluice/testing";
import { expect, test } from "vitest";
import { openFileStore } from "../src/local/file-store";
import { storeContract } from "./store-contract";

storeContract("the file store", async () => {
  const directory = join(scratchFolder(), ".sluice");
  let runs = 0;
  return {
    store: await openFileStore(directory),
    another: () => openFileStore(directory),
    newRun: async () => `plan/step ${++runs}`,
  };
});

test("reading creates nothing", async () => {
  const directory = join(scratchFolder(), ".sluice");
  const store = await openFileStore(directory);
  expect(await store.savedValues("orders")).toEqual([]);
  expect(existsSync(directory)).toBe(false);
});

test("the state of a newer release is refused", async () => {
  await expect(openFileStore(scratchFolder({ version: "2" }))).rejects.toThrow(/newer release/);
});
