import { describeCron } from "@sluice/documents";
import { attempt } from "@sluice/language";

export type Period = "minutes" | "hour" | "day" | "week" | "month";

/** The common cron patterns, as a form has them. A period reads only the parts that it needs. */
export interface Rhythm {
  readonly period: Period;
  /** Minutes between two ticks. */
  readonly interval: number;
  readonly minute: number;
  readonly hour: number;
  /** Sunday is 0. */
  readonly weekdays: readonly number[];
  /** A day of the month, or `L` for its last. */
  readonly day: string;
}

export const DAILY: Rhythm = { period: "day", interval: 15, minute: 0, hour: 6, weekdays: [1], day: "1" };
/** Only these divide an hour evenly. */
export const INTERVALS = [1, 2, 5, 10, 15, 20, 30];
export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export function cronOf({ period, interval, minute, hour, weekdays, day }: Rhythm): string {
  if (period === "minutes") return interval === 1 ? "* * * * *" : `*/${interval} * * * *`;
  if (period === "hour") return `${minute} * * * *`;
  const days = weekdays.toSorted((a, b) => a - b).join();
  return `${minute} ${hour} ${period === "month" ? day : "*"} * ${period === "week" ? days : "*"}`;
}

const isBelow = (part: number, limit: number): boolean => Number.isInteger(part) && part >= 0 && part < limit;

/** Undefined for a pattern that the form cannot show. */
export function rhythmOf(cron: string): Rhythm | undefined {
  const parts = cron.trim().replace(/ 1-5$/, " 1,2,3,4,5").split(/\s+/);
  const [minute = "", hour = "", day = "", , weekdays = ""] = parts;
  const time = { minute: Number(minute), hour: Number(hour) };
  const candidates: Rhythm[] = [
    { ...DAILY, period: "minutes", interval: minute === "*" ? 1 : Number(minute.slice(2)) },
    { ...DAILY, period: "hour", minute: time.minute },
    { ...DAILY, ...time },
    { ...DAILY, ...time, period: "week", weekdays: weekdays.split(",").map(Number) },
    { ...DAILY, ...time, period: "month", day },
  ];
  return candidates.find(
    (each) =>
      cronOf(each) === parts.join(" ") &&
      INTERVALS.includes(each.interval) &&
      isBelow(each.minute, 60) &&
      isBelow(each.hour, 24) &&
      each.weekdays.every((weekday) => isBelow(weekday, 7)) &&
      /^(L|[1-9]|[12]\d|3[01])$/.test(each.day),
  );
}

export function clockOf({ hour, minute }: Rhythm): string {
  return [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
}

const list = new Intl.ListFormat("en-GB");

/** `Every weekday at 06:00`. A pattern that cannot be read stays as it is. */
export function cronInWords(cron: string): string {
  const rhythm = rhythmOf(cron);
  if (!rhythm) {
    const words = attempt(() => describeCron(cron));
    return words.ok ? words.value.replace(/^At every/, "Every").replace(/\.$/, "") : cron;
  }
  const { period, interval, minute, weekdays, day } = rhythm;
  if (period === "minutes") return interval === 1 ? "Every minute" : `Every ${interval} minutes`;
  if (period === "hour") return minute === 0 ? "Every hour, on the hour" : `Every hour at ${minute} past`;
  const days = {
    day: "Every day",
    week:
      weekdays.join() === "1,2,3,4,5"
        ? "Every weekday"
        : `Every ${list.format(weekdays.map((each) => WEEKDAYS[each]!))}`,
    month: day === "L" ? "On the last day of each month" : `On day ${day} of each month`,
  };
  return `${days[period]} at ${clockOf(rhythm)}`;
}
