import type { Workspace } from "@sluice/documents";
import { didYouMean } from "@sluice/language";
import { envName } from "@sluice/parameters";
import { notFound } from "../errors";

/** Gives the names with their `env.` prefix, and refuses one that the workspace lacks. */
export function existingNames({ environment }: Workspace, typed: readonly string[]): string[] {
  const known = new Set(environment.map((each) => each.name));
  const names = [...new Set(typed.map((each) => envName(each)))];
  const unknown = names.find((each) => !known.has(each));
  if (unknown) notFound(`No environment parameter is named ${unknown}.`, didYouMean(unknown, known));
  return names;
}
