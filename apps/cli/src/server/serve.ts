import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createWebServices, issueSetupToken } from "@sluice/api";
import { fail } from "@sluice/language";
import { Inquirer, Worker } from "@sluice/worker";
import { takeOperatorJobs } from "./operator";
import { requestListener, sendText } from "./routes";
import { servicesOf } from "./services";
import { readSettings, type Settings } from "./settings";
import { openSite } from "./site";
import { stopSignal } from "./stop-signal";
import { startWeb } from "./web";

const INQUIRY_SLOTS = 4;

/** Gives the address under which this machine reaches the server. */
async function listen(server: Server, { HOST, PORT }: Settings): Promise<URL> {
  await once(server.listen(PORT, HOST), "listening").catch((error: NodeJS.ErrnoException) =>
    fail({
      code: "cannot_listen",
      message:
        error.code === "EADDRINUSE"
          ? `Port ${PORT} is in use.`
          : `Cannot listen on ${HOST}, port ${PORT} (${error.code}).`,
      hint: "Choose another with PORT or HOST.",
    }),
  );
  const { address, port, family } = server.address() as AddressInfo;
  const local = ["127.0.0.1", "0.0.0.0", "::", "::1"].includes(address);
  return new URL(`http://${local ? "localhost" : family === "IPv6" ? `[${address}]` : address}:${port}`);
}

export async function serve({ apiOnly }: { readonly apiOnly?: boolean }): Promise<void> {
  const settings = readSettings();
  // Libraries read these as they load, and next-auth builds its redirects from the second.
  Object.assign(process.env, { NODE_ENV: settings.SLUICE_DEV ? "development" : "production" });
  if (settings.SLUICE_URL) process.env.AUTH_URL = settings.SLUICE_URL;

  const stopped = stopSignal();
  const stopping = new AbortController();
  const site = await openSite(settings);
  const closers = [(): Promise<void> => site.database.close()];
  try {
    let answer: RequestListener = (_, response) => sendText(response, 503, "Sluice is starting.\n");
    // An upload may take hours, so only the headers have a time limit.
    const server = createServer(
      { requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 65_000 },
      (request, response) => answer(request, response),
    );
    const origin = await listen(server, settings);
    closers.push(async () => server.close().closeAllConnections());

    const inquirer = new Inquirer(site, INQUIRY_SLOTS);
    closers.push(() => inquirer.close());
    const services = servicesOf(site, inquirer, settings);
    const web = apiOnly
      ? undefined
      : await startWeb(createWebServices(services), { server, origin, dev: settings.SLUICE_DEV });
    if (web) closers.push(() => web.close());
    const worker = await Worker.start(site, { ...settings.worker, inquirer });
    closers.push(() => worker.stop(settings.SLUICE_GRACE_SECONDS * 1000));

    if (site.database.embedded) closers.splice(1, 0, await takeOperatorJobs(site, settings));

    const token = await issueSetupToken(site.database.db);
    const address = settings.SLUICE_URL ?? origin.origin;
    const setup = token ? `Create the first admin at ${address}/setup?token=${token}\n` : "";
    process.stdout.write(`Sluice is ready at ${address}\n${setup}`);
    answer = requestListener({ settings, services, worker, web, stopping: stopping.signal });
    await stopped;
    site.logger.info("stopping");
  } finally {
    // The worker goes first, so that people can watch their runs to the end.
    stopping.abort();
    for (const close of closers.reverse()) await close();
  }
  // Next leaves timers and watchers behind.
  process.exit(0);
}
