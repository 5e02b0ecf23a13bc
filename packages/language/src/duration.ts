import { fail } from "./problem";

const MILLISECONDS: Readonly<Record<string, number>> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
  w: 604_800_000,
};

/** `30 seconds`, `2h` or `500 ms` in milliseconds. A bare number is seconds. */
export function parseDuration(text: string): number {
  const [, amount, unit = "s"] =
    /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d|(?:millisecond|second|minute|hour|day|week)s?)?$/.exec(text.trim()) ?? [];
  if (amount === undefined) {
    fail({
      code: "bad_duration",
      message: `${text} is not a duration.`,
      hint: "Write it like 30 seconds or 2 hours.",
    });
  }
  return Math.round(Number(amount) * (/^(ms|milli)/.test(unit) ? 1 : (MILLISECONDS[unit.charAt(0)] ?? 1)));
}
