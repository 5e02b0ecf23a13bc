import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** 32 MB and three passes. Each hash records its own cost, so this can rise later. */
const COST = [2 ** 15, 8, 3];

function derive(password: string, salt: string, [N, r, p]: readonly number[]): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, 32, { N, r, p, maxmem: 256 * 1024 * 1024 }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return ["scrypt", salt, (await derive(password, salt, COST)).toString("hex"), ...COST].join("$");
}

/** Takes as long without a stored hash, so that timing does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  if (!stored) return hashPassword(password).then(() => false);
  const [, salt = "", key = "", ...cost] = stored.split("$");
  return timingSafeEqual(await derive(password, salt, cost.map(Number)), Buffer.from(key, "hex"));
}
