import { type Driver, qualified } from "../database/driver";
import { isFault } from "../database/faults";
import type { PostgresLink } from "./link";
import { quoteName, quoteText } from "./types";

export const transactions: Driver<PostgresLink>["transactions"] = {
  current: async (link) => (await link.rows("SELECT txid_current()"))[0]![0]!,
  async outcome(link, id, table) {
    try {
      const [[status] = []] = await link.rows(`SELECT txid_status(${quoteText(id)})`);
      if (status === "aborted") return "undone";
      // A server that crashed can give the id to another transaction, so one of the rows must vouch for it.
      const wrote = `xmin = ${quoteText(String(BigInt(id) % 2n ** 32n))}::xid`;
      const rows = await link.rows(`SELECT 1 FROM ${qualified({ quoteName }, table)} WHERE ${wrote} LIMIT 1`);
      return status === "committed" && rows.length > 0 ? "published" : "unknown";
    } catch (error) {
      if (isFault(error, "denied", "refused")) return "unknown";
      throw error;
    }
  },
};
