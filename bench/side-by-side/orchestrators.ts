// Prefect and Airflow, each on loopback with its embedded database and no telemetry, ready to run 20 trivial steps.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { freePort, startServer } from "../../packages/testing/src/server-process";
import { python, ROOT } from "./race";

export type Shape = "fan" | "chain";

export interface Orchestrator {
  /** Starts the steps, each of which copies in.csv into out/, and resolves when they are known to have ended. */
  run(shape: Shape): Promise<unknown>;
  stop(): Promise<void>;
}

const NEEDED = ["sqlalchemy<2.1", "greenlet"];
const POLL_MS = 100;

async function json<Reply>(url: string, init?: RequestInit): Promise<Reply> {
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return (await reply.json()) as Reply;
}

async function placeFor(
  interpreter: string,
): Promise<{ home: string; port: string; url: string; base: object }> {
  const [home, port] = [mkdtempSync(join(tmpdir(), "sluice-peer-")), String(await freePort())];
  const base = {
    PATH: `${dirname(interpreter)}:${process.env.PATH}`,
    HOME: home,
    DO_NOT_TRACK: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
  return { home, port, url: `http://127.0.0.1:${port}`, base };
}

export async function prefect(folder: string): Promise<Orchestrator> {
  const interpreter = python("prefect", "prefect=3.6", "lupa", ...NEEDED);
  const { home, port, url, base } = await placeFor(interpreter);
  const env = {
    ...base,
    PREFECT_API_URL: `${url}/api`,
    PREFECT_SERVER_ANALYTICS_ENABLED: "false",
    PREFECT_LOGGING_LEVEL: "WARNING",
  };
  const stopServer = await startServer({
    command: join(dirname(interpreter), "prefect"),
    args: ["server", "start", "--host", "127.0.0.1", "--port", port, "--analytics-off", "--no-ui"],
    folder: home,
    options: { env },
    stopSignal: "SIGTERM",
    probe: () => json(`${url}/api/health`),
  });
  const script = join(ROOT, "bench/peers/steps_prefect.py");
  const client = spawn(interpreter, [script, folder], { env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(client, "exit");
  const answers = createInterface(client.stdout)[Symbol.asyncIterator]();
  return {
    async run(shape) {
      client.stdin.write(`${shape}\n`);
      if ((await answers.next()).done) throw new Error("Prefect's flow failed.");
    },
    async stop() {
      client.stdin.end();
      await exited;
      await stopServer();
    },
  };
}

export async function airflow(folder: string): Promise<Orchestrator> {
  const command = join(dirname(python("airflow", "apache-airflow=3.1", ...NEEDED)), "airflow");
  const { home, port, url, base } = await placeFor(command);
  const env = {
    ...base,
    FOLDER: folder,
    AIRFLOW__API__BASE_URL: url,
    AIRFLOW__CORE__EXECUTION_API_SERVER_URL: `${url}/execution/`,
    AIRFLOW__CORE__DAGS_FOLDER: join(ROOT, "bench/peers/dags"),
    AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION: "False",
    AIRFLOW__CORE__LOAD_EXAMPLES: "False",
    AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS: "True",
    AIRFLOW__CORE__EXECUTOR: "LocalExecutor",
    AIRFLOW__CORE__PARALLELISM: "4",
    // By default the scheduler rests for a second whenever it has found nothing to do.
    AIRFLOW__SCHEDULER__SCHEDULER_IDLE_SLEEP_TIME: "0.05",
  };
  for (const args of [
    ["db", "migrate"],
    ["dags", "reserialize"],
  ])
    execFileSync(command, args, { env, stdio: "pipe" });
  const start = (
    args: string[],
    place: string,
    probe: () => Promise<unknown>,
  ): Promise<() => Promise<void>> =>
    startServer({ command, args, folder: place, options: { env }, stopSignal: "SIGTERM", probe });
  const health = (): Promise<{ scheduler: { status: string } }> => json(`${url}/api/v2/monitor/health`);
  const stopApi = await start(
    ["api-server", "--host", "127.0.0.1", "--port", port, "--workers", "1"],
    home,
    health,
  );
  const stopScheduler = await start(
    ["scheduler", "--skip-serve-logs"],
    mkdtempSync(join(home, "scheduler-")),
    async () => {
      if ((await health()).scheduler.status !== "healthy") throw new Error("The scheduler is not up.");
    },
  ).catch(async (error: unknown) => {
    await stopApi();
    throw error;
  });
  return {
    async run(shape) {
      const { access_token: token } = await json<{ access_token: string }>(`${url}/auth/token`);
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const runs = `${url}/api/v2/dags/${shape}/dagRuns`;
      let run = await json<{ state: string; dag_run_id: string }>(runs, {
        method: "POST",
        headers,
        body: JSON.stringify({ logical_date: null }),
      });
      while (run.state !== "success") {
        if (run.state === "failed") throw new Error("Airflow's run failed.");
        await pause(POLL_MS);
        run = await json(`${runs}/${encodeURIComponent(run.dag_run_id)}`, { headers });
      }
    },
    stop: () => stopScheduler().then(stopApi),
  };
}
