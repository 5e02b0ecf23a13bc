import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../connector";
import { copyRows } from "../copy-rows";
import { qualified, type Upload } from "../database/driver";
import type { PostgresLink } from "./link";
import { quoteName } from "./types";

const CHUNK_BYTES = 2 ** 18;

/** The bytes of a file that is still being written. */
async function* follow(file: FileHandle, isComplete: () => boolean): AsyncGenerator<Buffer> {
  for (;;) {
    const wasComplete = isComplete();
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, null);
    if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
    else if (wasComplete) return;
    else await sleep(5);
  }
}

/** The engine writes CSV while the server reads it. The table must have been created in this transaction. */
export async function copyIn(
  link: PostgresLink,
  { table, columns, from }: Upload,
  session: Session,
): Promise<number> {
  const path = join(session.scratch, `upload-${randomUUID()}.csv`);
  const file = await open(path, "w+");
  const cells = columns.map(({ cell }, index) => `${cell} AS c${index}`);
  // Alone on a line and without quotes, \. would end the data.
  const quotes = columns.length === 1 ? ["FORCE_QUOTE *"] : [];
  let isComplete = false;
  const [written, copied] = await Promise.allSettled([
    copyRows(session, `SELECT ${cells.join(", ")} FROM ${from}`, path, [
      "FORMAT csv",
      "HEADER false",
      "USE_TMP_FILE false",
      ...quotes,
    ]).finally(() => (isComplete = true)),
    link.copyIn(
      `COPY ${qualified({ quoteName }, table)} FROM STDIN (FORMAT csv, FREEZE)`,
      follow(file, () => isComplete),
    ),
  ]);
  await file.close();
  await rm(path, { force: true });
  if (written.status === "rejected") throw written.reason;
  if (copied.status === "rejected") throw copied.reason;
  return written.value;
}
