import type { Command } from "commander";
import {
  addPair,
  type LaunchOptions,
  positiveNumber,
  type ProjectOptions,
  withLaunchOptions,
  withProjectOptions,
} from "../options";
import type { BackfillOptions } from "./backfill";
import type { StateOptions } from "./state";

function addRunsCommands(runs: Command): void {
  withProjectOptions(runs.command("list", { isDefault: true }))
    .description("list runs, newest first")
    .option("--limit <n>", "how many", positiveNumber, 20)
    .action(async (options: ProjectOptions & { limit: number }) => (await import("./runs")).list(options));

  const verbs = [
    ["show", "show a run's values, inputs and outputs"],
    ["logs", "print a run's log"],
    ["resume", "go on with a run that did not succeed, with the same documents and values"],
    ["cancel", "stop a running run"],
    ["abandon", "give up what an interrupted run has left to publish"],
  ] as const;
  for (const [verb, description] of verbs) {
    withProjectOptions(runs.command(verb))
      .description(description)
      .argument("<id>", "a run's id, or last")
      .action(async (id: string, options: ProjectOptions) => (await import("./runs"))[verb](id, options));
  }
}

function addStateCommands(state: Command): void {
  const ofValue = (verb: string): Command =>
    withProjectOptions(state.command(verb))
      .argument("<flow>")
      .argument("<parameter>")
      .option("--per <name=value>", "which of its values, when it keeps several (repeatable)", addPair);

  withProjectOptions(state.command("list", { isDefault: true }))
    .description("list the saved values")
    .argument("[flow]")
    .action(async (flow: string | undefined, options: ProjectOptions) =>
      (await import("./state")).list(flow, options),
    );
  ofValue("history")
    .description("show how a saved value changed")
    .action(async (flow: string, name: string, options: StateOptions) =>
      (await import("./state")).history(flow, name, options),
    );
  ofValue("set")
    .description("set a saved value")
    .argument("<value>")
    .action(async (flow: string, name: string, value: string, options: StateOptions) =>
      (await import("./state")).set(flow, name, value, options),
    );
  ofValue("reset")
    .description("make the next run start from the default")
    .action(async (flow: string, name: string, options: StateOptions) =>
      (await import("./state")).set(flow, name, null, options),
    );
}

/** Each command's code is loaded when it is chosen, so that none slows the start of another. */
export function addLocalCommands(program: Command): void {
  withLaunchOptions(program.command("run"))
    .description("run a flow, task or plan")
    .action(async (name: string, options: LaunchOptions) => (await import("./run")).run(name, options));

  withLaunchOptions(program.command("explain"))
    .description("show every parameter's value and where it came from; writes nothing")
    .option("--sql", "also show the files matched and the SQL")
    .action(async (name: string, options: LaunchOptions) =>
      (await import("./explain")).explain(name, options),
    );

  withProjectOptions(program.command("check"))
    .description("validate every document of the project")
    .action(async (options: ProjectOptions) => (await import("./check")).check(options));

  program
    .command("init")
    .description("write a small project that runs")
    .argument("[dir]", "where to write it")
    .option("--project <dir>", "the same as [dir]", ".")
    .action(async (dir: string | undefined, { project }: ProjectOptions) =>
      (await import("./init")).init(dir ?? project),
    );

  withProjectOptions(program.command("backfill"))
    .description("run a schedule's past ticks, oldest first")
    .argument("<schedule>")
    .requiredOption("--from <day>", "the first day, in the schedule's time zone")
    .requiredOption("--to <day>", "the last day")
    .option("--concurrency <n>", "how many ticks go side by side (default: 1)", positiveNumber)
    .action(async (name: string, options: BackfillOptions) =>
      (await import("./backfill")).backfill(name, options),
    );

  addRunsCommands(program.command("runs").description("list, inspect, resume and cancel runs"));
  addStateCommands(program.command("state").description("see, set and reset saved in-out values"));
}
