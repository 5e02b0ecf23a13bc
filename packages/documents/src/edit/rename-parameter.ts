import { fail, NAME } from "@sluice/language";
import { envName } from "@sluice/parameters";
import { valueAt, withValue } from "../collections";
import { namesOf, type ParameterId, parameterKey } from "../references/declared";
import { type Mention, mentionsOf, placeOfMention } from "../references/mentions";
import { withDependants } from "../references/where-used";
import { type Document, documentId } from "../schema/document";
import type { Workspace } from "../workspace";
import { applyRewrites, type Edit, type Rewrite } from "./rewrite";

export function requireName(name: string): void {
  if (NAME.test(name)) return;
  fail({
    code: "bad_name",
    message: `"${name}" cannot be a name. A name is a letter or _, then letters, digits and _.`,
  });
}

/** Replaces the last part of the name, so `$a`, `${plan.a}` and `load.a` each keep their form. */
export function renamed(mention: Mention, to: string): Rewrite {
  const { document, field, span } = mention;
  const written = span ? field.text.slice(span.start, span.end) : field.text;
  return { document, field, span, text: written.replace(/\w+(?=\}?$)/, to.replace(/^env\./, "")) };
}

/** Overrides bind by name, so a name that is shared within one run would change what they set. */
function refuseTakenName(workspace: Workspace, id: ParameterId, to: string): void {
  const taken = (where: string): never =>
    fail({ code: "duplicate_name", message: `${where} already has a parameter named ${to}.` });
  if (id.document === undefined) {
    if (workspace.environment.some(({ name }) => name === to)) taken("The environment");
    return;
  }
  const dependants = new Set(withDependants(workspace, [id.document]));
  for (const document of workspace.documents) {
    if (
      !dependants.has(documentId(document)) ||
      document.kind === "asset" ||
      document.kind === "connection" ||
      document.kind === "schedule"
    )
      continue;
    const { reached } = namesOf(workspace, document);
    const reaches = reached.get(id.name)?.some((each) => parameterKey(each) === parameterKey(id));
    if (reaches && reached.has(to)) taken(`The ${document.kind} ${document.name}`);
  }
}

function rewriteOf(mention: Mention, to: string): Rewrite {
  const { kind, document, field, means, name } = mention;
  const rewrite = renamed(mention, to);
  const at = placeOfMention(mention);
  if (kind === "override" && valueAt(document, [...field.path.slice(0, -1), rewrite.text]) !== undefined) {
    fail({
      code: "duplicate_name",
      message: `There is already an override of ${rewrite.text} here.`,
      hint: "Remove it first.",
      at,
    });
  }
  if (means.length === 1) return rewrite;
  if (mention.span || field.path.includes("forEach")) {
    fail({
      code: "shared_name",
      message: `${name} stands for several parameters here, and would no longer reach them all.`,
      at,
    });
  }
  return { ...rewrite, beside: true };
}

/** A captured column is named after its parameter, and keeps that name so that no result changes. */
function keepCapturedColumn(document: Document, { field: { path }, name }: Mention, to: string): Document {
  const where = [...path.slice(0, -2), "captureAs"];
  const columns = new Map(Object.entries((valueAt(document, where) ?? {}) as Record<string, string>));
  const column = columns.get(name) ?? name;
  columns.delete(name);
  if (column !== to) columns.set(to, column);
  return withValue(document, where, columns.size > 0 ? Object.fromEntries(columns) : undefined);
}

/** Renames a parameter in its declaration and in every reference and override, so that no run's result changes. */
export function renameParameter(workspace: Workspace, id: ParameterId, newName: string): Edit {
  const inEnvironment = id.document === undefined;
  const to = inEnvironment ? envName(newName) : newName;
  if (!inEnvironment) requireName(to);
  const mentions = mentionsOf(workspace, id);
  const exists = inEnvironment
    ? workspace.environment.some(({ name }) => name === id.name)
    : mentions.some(({ kind }) => kind === "declaration");
  if (!exists)
    fail({
      code: "unknown_parameter",
      message: `No parameter is named ${id.name}.`,
      at: { document: id.document },
    });
  if (to === id.name) return applyRewrites(workspace, []);
  refuseTakenName(workspace, id, to);

  const captures = mentions.filter(({ field }) => field.path.at(-2) === "capture");
  const edit = applyRewrites(
    workspace,
    mentions.map((mention) => rewriteOf(mention, to)),
    (document, original) =>
      captures
        .filter((each) => each.document === original)
        .reduce((result, each) => keepCapturedColumn(result, each, to), document),
  );
  if (inEnvironment) {
    const environment = workspace.environment.map((each) =>
      each.name === id.name ? { ...each, name: to } : each,
    );
    return { ...edit, workspace: { ...edit.workspace, environment } };
  }
  const dependants = new Set(withDependants(workspace, [id.document]));
  const warnings = workspace.documents.flatMap((each) =>
    each.kind === "task" && each.parameterFile && dependants.has(documentId(each))
      ? `The task ${each.name} reads the parameter file ${each.parameterFile.name}. If that sets ${id.name}, rename it there too.`
      : [],
  );
  return { ...edit, warnings };
}
