import { refuseFile, type FileSection, type ParameterFile } from "./parse";

/** Who reads a parameter file: a task, or a flow that is run with one. */
export interface FileReader {
  readonly task: string;
  readonly folder?: string;
  /** The plan that it runs in. */
  readonly plan?: string;
}

const POWERCENTER_PREFIX = /^(?:wf|wt|st):\s*/;

function sectionFor(
  file: ParameterFile,
  name: string,
  prefixes: readonly string[],
  reader: FileReader,
): FileSection[] {
  const endings = ["", ...prefixes].map((prefix) => prefix + name.toLowerCase());
  const named = file.sections.filter(({ parts }) => endings.includes(parts.at(-1) ?? ""));
  const { folder = "", plan = "" } = reader;
  const context = new Set([folder, ...folder.split("/"), plan].map((part) => part.trim().toLowerCase()));
  context.delete("");
  const fit = ({ parts }: FileSection): number =>
    parts.slice(0, -1).filter((part) => context.has(part.replace(POWERCENTER_PREFIX, ""))).length;
  const closest = named.reduce((most, section) => Math.max(most, fit(section)), 0);
  const winners = named.filter((section) => fit(section) === closest);
  if (winners.length > 1) {
    const listed = winners.slice(0, 5).map(({ heading, line }) => `${heading} (line ${line})`);
    const message = `Several headings apply to ${name}: ${listed.join(", ")}.`;
    refuseFile(
      file.name,
      winners[1]?.line,
      message,
      "Put its folder or plan in the heading that is meant for it.",
    );
  }
  return winners;
}

/** The sections that apply, strongest first: the task's, the plan's, the lines above any heading, `[Global]`. */
export function sectionsFor(file: ParameterFile, reader: FileReader): FileSection[] {
  return [
    ...sectionFor(file, reader.task, ["st:"], reader),
    ...(reader.plan === undefined ? [] : sectionFor(file, reader.plan, ["wf:", "wt:"], reader)),
    ...file.sections.filter(({ parts }) => parts.length === 0),
    ...file.sections.filter(({ parts }) => parts.length === 1 && parts[0] === "global"),
  ];
}
