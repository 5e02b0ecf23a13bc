import { closeSync, openSync, writeFileSync } from "node:fs";

const BUFFER_BYTES = 2 ** 20;

/** Lines on this machine's disk. */
export interface Spooled {
  readonly path: string;
  readonly rows: number;
  readonly longestLine: number;
}

/** Writes the lines that `produce` gives. The writes block, so the sender can never get ahead of the disk. */
export async function spool(
  path: string,
  produce: (take: (line: Buffer) => void) => Promise<void>,
): Promise<Spooled> {
  const file = openSync(path, "w");
  const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  let [used, rows, longestLine] = [0, 0, 0];
  const flush = (): void => {
    writeFileSync(file, buffer.subarray(0, used));
    used = 0;
  };
  try {
    await produce((line) => {
      rows++;
      longestLine = Math.max(longestLine, line.length);
      if (used + line.length > BUFFER_BYTES) flush();
      if (line.length > BUFFER_BYTES) return writeFileSync(file, line);
      buffer.set(line, used);
      used += line.length;
    });
    flush();
    return { path, rows, longestLine };
  } finally {
    closeSync(file);
  }
}
