// Only one process can open the embedded database, so while a server has it, commands ask that server to do their work.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { grantAdmin } from "@sluice/api";
import { endAllLeases, withoutValues } from "@sluice/db";
import { ProblemError, problemsOf, type Result } from "@sluice/language";
import type { Site } from "@sluice/worker";
import type { Settings } from "./settings";
import { openSite } from "./site";
import { copyEmbeddedSite } from "./snapshot";

const JOBS = { admin: grantAdmin, copy: copyEmbeddedSite };

type Job = keyof typeof JOBS;
type Input<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1];
type Output<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** Whoever can read this file could also read the key and the database beside it. */
interface Address {
  readonly port: number;
  readonly token: string;
}

function addressFile({ SLUICE_DATA }: Settings): string {
  return join(SLUICE_DATA, "operator.json");
}

/** Takes commands' jobs on a loopback port of its own, which no proxy exposes. Gives the function that stops it. */
export async function takeOperatorJobs(site: Site, settings: Settings): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString("hex");
  async function perform(incoming: IncomingMessage): Promise<Result<unknown>> {
    try {
      const { job, input } = (await json(incoming)) as { job: Job; input: never };
      return { ok: true, value: await JOBS[job](site, input) };
    } catch (error) {
      const { message } = withoutValues(error) as Error;
      return { ok: false, problems: problemsOf(error) ?? [{ code: "unexpected", message }] };
    }
  }
  const server = createServer((incoming, response) => {
    const given = Buffer.from(incoming.headers.authorization ?? "");
    if (given.length === token.length && timingSafeEqual(given, Buffer.from(token)))
      void perform(incoming).then((result) => response.end(JSON.stringify(result)));
    else response.writeHead(403).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address: Address = { port: (server.address() as AddressInfo).port, token };
  await writeFile(addressFile(settings), JSON.stringify(address), { mode: 0o600 });
  return async () => {
    await rm(addressFile(settings), { force: true });
    server.close().closeAllConnections();
  };
}

async function askServer(settings: Settings, job: Job, input: unknown): Promise<Result<unknown>> {
  const { port, token } = JSON.parse(await readFile(addressFile(settings), "utf8")) as Address;
  // Not `fetch`, which gives up after five minutes.
  const sent = request({ host: "127.0.0.1", port, method: "POST", headers: { authorization: token } });
  const [reply] = (await once(sent.end(JSON.stringify({ job, input })), "response")) as [IncomingMessage];
  return (await json(reply)) as Result<unknown>;
}

/** Does a job on the server's own data, here or in the server that has it open. */
export async function operate<Name extends Job>(
  settings: Settings,
  job: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  let site: Site;
  try {
    site = await openSite(settings);
  } catch (error) {
    if (problemsOf(error)?.[0]?.code !== "data_in_use") throw error;
    const result = await askServer(settings, job, input).catch(() => Promise.reject(error as Error));
    if (!result.ok) throw new ProblemError(result.problems);
    return result.value as Output<Name>;
  }
  try {
    if (site.database.embedded) await endAllLeases(site.database.db);
    return (await JOBS[job](site, input as never)) as Output<Name>;
  } finally {
    await site.database.close();
  }
}
