import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import {
  isProjectFile,
  loadProject,
  type Project,
  type ProjectFile,
  type Workspace,
} from "@sluice/documents";
import { fail, isError, ProblemError } from "@sluice/language";
import { type FileStore, type Host, openFileStore, secretVariable } from "@sluice/runtime";
import type { ProjectOptions } from "./options";

export interface ProjectFolder extends Project {
  readonly directory: string;
}

export interface LocalHost extends Host {
  readonly store: FileStore;
}

export function stateDirectory(project: string): string {
  return resolve(project, ".sluice");
}

export function workDirectory(project: string): string {
  return join(stateDirectory(project), "work");
}

function textOf(bytes: Buffer, file: string): string {
  if (!isUtf8(bytes))
    fail({ code: "wrong_encoding", message: `${file} is not UTF-8 text.`, hint: "Save it as UTF-8." });
  return bytes.toString();
}

export function readProjectFiles(directory: string): ProjectFile[] {
  const definitions = join(directory, "definitions");
  const nested = existsSync(definitions)
    ? readdirSync(definitions, { recursive: true, encoding: "utf8" })
    : [];
  return [...readdirSync(directory), ...nested.map((name) => `definitions/${name.replaceAll(sep, "/")}`)]
    .filter((path) => isProjectFile(path) && statSync(join(directory, path)).isFile())
    .map((path) => ({ path, text: textOf(readFileSync(join(directory, path)), path) }));
}

export function openProject({ project, env }: ProjectOptions): ProjectFolder {
  const directory = resolve(project);
  const files = statSync(directory, { throwIfNoEntry: false })?.isDirectory()
    ? readProjectFiles(directory)
    : [];
  if (files.length === 0) {
    fail({
      code: "no_project",
      message: `${directory} is not a project folder: it has no .yaml file, and none under definitions/.`,
      hint: "Name another with --project, or start one with: sluice init",
    });
  }
  return { ...loadProject(files, { env }), directory };
}

/** For commands that would take a document that cannot be read for one that is not there. */
export function openWholeProject(options: ProjectOptions): ProjectFolder {
  const project = openProject(options);
  if (project.problems.some(isError)) throw new ProblemError(project.problems);
  return project;
}

/** The secrets of a workspace that this process has been given. */
export function secretsOf({ environment }: Pick<Workspace, "environment">): Map<string, string> {
  return new Map(
    environment.flatMap(({ name, secret }) => {
      const value = secret ? process.env[secretVariable(name)] : undefined;
      return value === undefined ? [] : [[name, value] as const];
    }),
  );
}

/** The first Ctrl-C stops the work cleanly. A second one ends the process, which the journal makes safe. */
function cancelSignal(): AbortSignal {
  const cancel = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => cancel.abort());
  return cancel.signal;
}

export async function localHost(
  project: string,
  workspace: Pick<Workspace, "environment">,
): Promise<LocalHost> {
  const state = stateDirectory(project);
  return {
    baseDirectory: resolve(project),
    workDirectory: workDirectory(project),
    secrets: secretsOf(workspace),
    store: await openFileStore(state),
    signal: cancelSignal(),
  };
}
