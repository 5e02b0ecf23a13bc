import { availableParallelism, homedir, totalmem } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { OidcSettings } from "@sluice/api";
import { fail, LIMITS, ProblemError } from "@sluice/language";
import type { WorkerOptions } from "@sluice/worker";
import * as z from "zod";

const MB = 2 ** 20;

function whole(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  const error = `must be a whole number ${range}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}

const webAddress = z.url({
  protocol: /^https?$/,
  error: "must be an address such as https://sluice.example.com",
});

function isPrivateChannel(address: string): boolean {
  return /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/.test(address);
}

const variables = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: whole(0, 65_535).default(3000),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "must start with postgres://" }).optional(),
  SLUICE_URL: webAddress.transform((url) => new URL(url).origin).optional(),
  SLUICE_DATA: z
    .string()
    .default(join(homedir(), ".sluice"))
    .transform((path) => resolve(path)),
  SLUICE_KEY: z.string().trim().min(32, "must have at least 32 characters").optional(),
  SLUICE_ALLOWED_ROOTS: z
    .string()
    .transform((list) => list.split(delimiter).filter(Boolean))
    .refine(
      (roots) => roots.every((root) => isAbsolute(root)),
      `must be absolute paths with ${delimiter} between them`,
    )
    .default([]),
  SLUICE_SLOTS: whole(0, 1000).default(Math.min(8, Math.max(2, availableParallelism()))),
  SLUICE_MEMORY_MB: whole(64).optional(),
  SLUICE_UPLOAD_MB: whole(1).default(LIMITS.uploadBytes / MB),
  SLUICE_GRACE_SECONDS: whole(0).default(8),
  SLUICE_LEASE_SECONDS: whole(1, 3600).default(15),
  SLUICE_KEEP_DAYS: whole(0, 36_500).default(90),
  SLUICE_TRUST_PROXY: z.stringbool("must be true or false").default(false),
  SLUICE_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
  SLUICE_OIDC_ISSUER: webAddress
    .refine(isPrivateChannel, "must start with https://, unless the provider is on this machine")
    .optional(),
  SLUICE_OIDC_CLIENT_ID: z.string().optional(),
  SLUICE_OIDC_CLIENT_SECRET: z.string().optional(),
  SLUICE_OIDC_NAME: z.string().default("single sign-on"),
  SLUICE_DEV: z.stringbool("must be true or false").default(false),
});

export type Settings = z.output<typeof variables> & {
  readonly memoryLimitBytes: number;
  readonly uploadLimitBytes: number;
  readonly oidc?: OidcSettings;
  readonly worker: WorkerOptions;
  /** What child processes inherit: no key, no database and no cloud credentials. */
  readonly childEnvironment: Readonly<Record<string, string | undefined>>;
};

const INHERITED = /^(PATH|TMPDIR|LANG|LC_ALL|NODE_EXTRA_CA_CERTS|SLUICE_CACHE.*|SLUICE_SPARK_.*)$/;

/** Runs share half of the machine's, or the container's, memory. */
function memoryForEach(slots: number): number {
  const total = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(256, Math.floor(total / 2 / Math.max(1, slots) / MB));
}

function oidcOf(given: z.output<typeof variables>): OidcSettings | undefined {
  const {
    SLUICE_OIDC_ISSUER: issuer,
    SLUICE_OIDC_CLIENT_ID: clientId,
    SLUICE_OIDC_CLIENT_SECRET: clientSecret,
  } = given;
  if (issuer && clientId && clientSecret)
    return { name: given.SLUICE_OIDC_NAME, issuer, clientId, clientSecret };
  if (!issuer && !clientId && !clientSecret) return undefined;
  return fail({
    code: "bad_setting",
    message:
      "Single sign-on needs all of SLUICE_OIDC_ISSUER, SLUICE_OIDC_CLIENT_ID and SLUICE_OIDC_CLIENT_SECRET.",
  });
}

/** An empty variable counts as unset, since Compose passes unset ones that way. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const given = Object.entries(environment).filter(([, value]) => value);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    throw new ProblemError(
      error.issues.map(({ path, message }) => ({
        code: "bad_setting",
        message: `${String(path[0])} ${message}.`,
      })),
    );
  }
  return {
    ...data,
    oidc: oidcOf(data),
    memoryLimitBytes: (data.SLUICE_MEMORY_MB ?? memoryForEach(data.SLUICE_SLOTS)) * MB,
    uploadLimitBytes: data.SLUICE_UPLOAD_MB * MB,
    worker: {
      slots: data.SLUICE_SLOTS,
      leaseMs: data.SLUICE_LEASE_SECONDS * 1000,
      keepRunsMs: data.SLUICE_KEEP_DAYS * 86_400_000 || undefined,
    },
    childEnvironment: Object.fromEntries(given.filter(([name]) => INHERITED.test(name))),
  };
}
