import { styleText } from "node:util";
import { formatProblem, isError, type Problem } from "@sluice/language";

export const EXIT = { succeeded: 0, failed: 1, cancelled: 1, refused: 2 } as const;

/** Text from data and documents must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replaceAll(/(?![\n\t])\p{Cc}/gu, (mark) =>
    JSON.stringify(mark)
      .slice(1, -1)
      .replace(/\p{Cc}/u, "?"),
  );
}

function styled(style: Parameters<typeof styleText>[0], text: string, stream: NodeJS.WriteStream): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}

/** `2024-03-31 22:30:00Z`. */
export function timeText(instant: string): string {
  return `${instant.slice(0, 10)} ${instant.slice(11, 19)}Z`;
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** A message, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A message in the colour of its meaning, where the terminal has colours. */
export function tellIn(colour: "green" | "yellow" | "red", text: string): void {
  process.stderr.write(`${styled(colour, printable(text), process.stderr)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printProblems(problems: readonly Problem[]): void {
  for (const [text, problem] of new Map(problems.map((each) => [formatProblem(each), each])))
    tellIn(isError(problem) ? "red" : "yellow", text);
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const cells = rows.map((row) => row.map((cell) => cell.replaceAll(/\s*\n\s*/g, " ")));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, Math.min(cell.length, 60))));
  for (const row of cells)
    print(
      row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join("  ")
        .trimEnd(),
    );
}
