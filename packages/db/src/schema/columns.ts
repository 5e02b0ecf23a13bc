import { sql } from "drizzle-orm";
import { customType } from "drizzle-orm/pg-core";

/** A moment, as an ISO instant. */
export const instant = customType<{ data: string; driverData: string }>({
  dataType: () => "timestamp (3) with time zone",
  fromDriver: (stored) => new Date(stored).toISOString(),
});

/** Users' text, kept as a JSON string because `text` refuses NUL and alters half a surrogate pair. */
export const anyText = customType<{ data: string; driverData: string }>({
  dataType: () => "text",
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (stored) => JSON.parse(stored) as string,
});

/** The database's clock, which all processes share. */
export const now = sql`now()`;
