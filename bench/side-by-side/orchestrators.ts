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
const PREFECT_FLOWS = join(ROOT, "bench/peers/steps_prefect.py");
const JSON_BODY = { "content-type": "application/json" };

/** For when a second process does not start, so that the first is not left running. */
const stopping =
  (stop: () => Promise<void>) =>
  async (error: unknown): Promise<never> => {
    await stop();
    throw error;
  };

async function json<Reply>(url: string, init?: RequestInit, retries = 5): Promise<Reply> {
  const reply = await fetch(url, init);
  // Prefect answers so while SQLite is locked, and its own client asks again.
  if (reply.status === 503 && retries > 0) return pause(POLL_MS).then(() => json(url, init, retries - 1));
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

async function prefectServer(folder: string): Promise<{
  interpreter: string;
  api: string;
  env: NodeJS.ProcessEnv;
  stop: () => Promise<void>;
}> {
  const interpreter = python("prefect", "prefect=3.6", "lupa", ...NEEDED);
  const { home, port, url, base } = await placeFor(interpreter);
  const api = `${url}/api`;
  const env = {
    ...base,
    FOLDER: folder,
    PREFECT_API_URL: api,
    PREFECT_SERVER_ANALYTICS_ENABLED: "false",
    PREFECT_LOGGING_LEVEL: "WARNING",
    // The least that it takes. By default it asks for work every ten seconds.
    PREFECT_RUNNER_POLL_FREQUENCY: "1",
  };
  const stop = await startServer({
    command: join(dirname(interpreter), "prefect"),
    args: ["server", "start", "--host", "127.0.0.1", "--port", port, "--analytics-off", "--no-ui"],
    folder: home,
    options: { env },
    stopSignal: "SIGTERM",
    probe: () => json(`${api}/health`),
  });
  return { interpreter, api, env, stop };
}

/** Runs are started through the server, as on Sluice and Airflow. */
export async function prefectDeployment(folder: string): Promise<Orchestrator> {
  const { interpreter, api, env, stop } = await prefectServer(folder);
  const deployment = (shape: Shape): Promise<{ id: string }> =>
    json(`${api}/deployments/name/${shape}/steps`);
  const stopRunner = await startServer({
    command: interpreter,
    args: [PREFECT_FLOWS, "serve"],
    folder: mkdtempSync(join(tmpdir(), "sluice-peer-")),
    options: { env, cwd: dirname(PREFECT_FLOWS) },
    stopSignal: "SIGTERM",
    probe: () => deployment("chain"),
  }).catch(stopping(stop));
  return {
    async run(shape) {
      const start = `${api}/deployments/${(await deployment(shape)).id}/create_flow_run`;
      let run = await json<{ id: string; state_type: string }>(start, {
        method: "POST",
        headers: JSON_BODY,
        body: "{}",
      });
      while (run.state_type !== "COMPLETED") {
        if (["FAILED", "CRASHED"].includes(run.state_type)) throw new Error("Prefect's run failed.");
        await pause(POLL_MS);
        run = await json(`${api}/flow_runs/${run.id}`);
      }
    },
    stop: () => stopRunner().then(stop),
  };
}

/** Prefect's quickest way: a Python process that is already up calls the flow, and the server only keeps the record. */
export async function prefectCall(folder: string): Promise<Orchestrator> {
  const { interpreter, env, stop } = await prefectServer(folder);
  const client = spawn(interpreter, [PREFECT_FLOWS, "call"], { env, stdio: ["pipe", "pipe", "inherit"] });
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
      await stop();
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
  ).catch(stopping(stopApi));
  return {
    async run(shape) {
      const { access_token: token } = await json<{ access_token: string }>(`${url}/auth/token`);
      const headers = { authorization: `Bearer ${token}`, ...JSON_BODY };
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
