import { type Db, signInAttempts } from "@sluice/db";
import { fail } from "@sluice/language";
import { eq, lte, sql } from "drizzle-orm";
import { digestOf } from "./tokens";

const WINDOW_MINUTES = 15;

/**
 * Counts an attempt before the password is checked, so that parallel guesses cannot outrun the limit.
 * Gives the function that takes it back when the password was right.
 */
export async function countAttempt(
  db: Db,
  { email, address, now }: { email: string; address: string; now: Date },
): Promise<() => Promise<void>> {
  // The tightest comes first and stops the others' counts, so one address cannot lock a person out everywhere.
  const limits = [
    { key: digestOf(`pair ${address} ${email}`), most: 10 },
    { key: digestOf(`address ${address}`), most: 200 },
    { key: digestOf(`email ${email}`), most: 100 },
  ];
  const expiresAt = new Date(now.getTime() + WINDOW_MINUTES * 60_000).toISOString();
  const { key: keyColumn, count } = signInAttempts;
  await db.delete(signInAttempts).where(lte(signInAttempts.expiresAt, now.toISOString()));
  for (const { key, most } of limits) {
    const [row] = await db
      .insert(signInAttempts)
      .values({ key, count: 1, expiresAt })
      .onConflictDoUpdate({ target: keyColumn, set: { count: sql`${count} + 1` } })
      .returning();
    if (row!.count > most) {
      fail({
        code: "too_many_attempts",
        message: `There have been too many failed sign-ins. Try again in ${WINDOW_MINUTES} minutes.`,
      });
    }
  }
  return async () => {
    for (const { key } of limits) {
      await db
        .update(signInAttempts)
        .set({ count: sql`${count} - 1` })
        .where(eq(keyColumn, key));
    }
  };
}
