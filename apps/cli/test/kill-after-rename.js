// Every step that changes a run's state for good ends in a rename, so dying after each tries every state.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

let left = Number(process.env.KILL_AFTER_RENAME);
const count = () => --left === 0 && process.kill(process.pid, "SIGKILL");
const { renameSync } = fs;
const { rename } = fs.promises;

fs.renameSync = (from, to) => {
  renameSync(from, to);
  count();
};
fs.promises.rename = async (from, to) => {
  await rename(from, to);
  count();
};
syncBuiltinESMExports();
