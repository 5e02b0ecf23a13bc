import { fail, type FieldPath, type Place, soleReference } from "@sluice/language";
import { type Declaration, entityQuery, type ParameterType, resolve } from "@sluice/parameters";
import { ANY_TIME } from "../check/check";
import { valueAt, withValue } from "../collections";
import { placeIn } from "../parse-document";
import { type Declared, namesOf, type ParameterId, parameterKey } from "../references/declared";
import { isLocationRole, referencesIn } from "../references/fields";
import { type Mention, mentionsIn, mentionsOf } from "../references/mentions";
import { type Usage, usageOf } from "../references/where-used";
import { type Document, documentId } from "../schema/document";
import { documentScope, type Scoped } from "../scope";
import { withDocuments, type Workspace } from "../workspace";
import { requireName } from "./rename-parameter";
import { applyRewrites, type Change, type Edit } from "./rewrite";

/** The type of parameter that the field at `path` can be bound to. */
function bindingType(path: FieldPath): ParameterType | undefined {
  const key = String(path.at(-1));
  return isLocationRole(key) || key === "condition" ? (key.toUpperCase() as ParameterType) : undefined;
}

function requireBindingType(path: FieldPath): ParameterType {
  return (
    bindingType(path) ??
    fail({
      code: "wrong_binding",
      message: "Only an asset, connection, schema, entity or condition can be bound to a parameter.",
    })
  );
}

function isBinding({ kind, field, span, means }: Mention): boolean {
  const whole = span !== undefined && field.text.slice(span.start, span.end) === field.text.trim();
  return (
    kind === "use" &&
    field.role !== "value" &&
    whole &&
    means[0]?.declaration?.type === (bindingType(field.path) ?? "none")
  );
}

function bindingAt(workspace: Workspace, document: Document, path: FieldPath): Mention | undefined {
  return mentionsIn(workspace, document).find(
    (each) => isBinding(each) && each.field.path.join() === path.join(),
  );
}

/** The parameter that a field is bound to. */
export function boundParameter(
  workspace: Workspace,
  document: Scoped,
  path: FieldPath,
): Declared | undefined {
  return bindingAt(workspace, document, path)?.means[0];
}

/** The parameters that a field can be bound to: those of its type that it can see. */
export function assignableParameters(workspace: Workspace, document: Scoped, path: FieldPath): Declared[] {
  const { operator } = placeIn(document, path);
  const own = (
    operator === undefined ? [] : (valueAt(document, [...path.slice(0, 2), "parameters"]) ?? [])
  ) as Declaration[];
  const visible = new Map(namesOf(workspace, document).visible);
  for (const declaration of own)
    visible.set(declaration.name, {
      name: declaration.name,
      document: documentId(document),
      operator,
      declaration,
    });
  return [...visible.values()].filter(({ declaration }) => declaration?.type === requireBindingType(path));
}

/** A new parameter for a field, with a free name and the field's present value as its default. */
export function suggestParameter(workspace: Workspace, document: Scoped, path: FieldPath): Declaration {
  const stem = [placeIn(document, path).operator ?? path.at(-2), path.at(-1)].filter(Boolean).join("_");
  const { reached } = namesOf(workspace, document);
  let name = stem;
  for (let count = 2; reached.has(name); count++) name = `${stem}_${count}`;
  const query = path.at(-1) === "entity" ? valueAt(document, [...path.slice(0, -1), "sql"]) : undefined;
  const present = typeof query === "string" ? `sql: ${query}` : ((valueAt(document, path) ?? "") as string);
  const type = requireBindingType(path);
  return { name, type, default: boundParameter(workspace, document, path)?.declaration?.default ?? present };
}

function editOf(workspace: Workspace, document: Document, changes: Change[], warnings: string[] = []): Edit {
  return { workspace: withDocuments(workspace, [document]), documents: [document], changes, warnings };
}

function uncreatedTargetWarnings(workspace: Workspace, document: Scoped, name: string, at: Place): string[] {
  const creator = mentionsIn(workspace, document).find(
    (each) =>
      each.name === name &&
      isBinding(each) &&
      each.field.role === "entity" &&
      valueAt(document, [...each.field.path.slice(0, -1), "mode"]) === "create",
  );
  const creates = valueAt(document, [...(at.path ?? []).slice(0, -1), "mode"]) === "create";
  return creator && !creates
    ? [`${name} names a target that is yet to be created, so it has no columns to offer here.`]
    : [];
}

/** Binds a field to a parameter: one of `assignableParameters` by name, or a new one, which the document then declares. */
export function assignParameter(
  workspace: Workspace,
  document: Scoped,
  path: FieldPath,
  parameter: string | Declaration,
): Edit {
  const type = requireBindingType(path);
  const at = placeIn(document, path);
  const before = (valueAt(document, path) ?? "") as string;
  const name = typeof parameter === "string" ? parameter : parameter.name;
  if (
    type === "ENTITY" &&
    soleReference(before) === undefined &&
    referencesIn(before, "template").length > 0
  ) {
    fail({
      code: "wrong_binding",
      message: `The entity ${before} has parameters inside its name, so it cannot also be bound to one.`,
      at,
    });
  }

  let result = withValue(document, path, `\${${name}}`);
  if (type === "ENTITY") result = withValue(result, [...path.slice(0, -1), "sql"], undefined);
  if (typeof parameter !== "string") {
    requireName(name);
    if (namesOf(workspace, document).reached.has(name))
      fail({ code: "duplicate_name", message: `A parameter is already named ${name}.`, at });
    result = withValue(
      result,
      ["parameters"],
      [...((valueAt(document, ["parameters"]) ?? []) as Declaration[]), parameter],
    );
  }
  if (!boundParameter(workspace, result, path)) {
    fail({
      code: "wrong_binding",
      message: `${name} is not a parameter of type ${type} that can be used here.`,
      at,
    });
  }
  return editOf(
    workspace,
    result,
    [{ at, before, after: `\${${name}}` }],
    uncreatedTargetWarnings(workspace, document, name, at),
  );
}

/** The value in force in the mention's document, as written, so that its own references live on. */
function valueInForce(workspace: Workspace, { document, name, means: [meant] }: Mention): string {
  const { parameters } = resolve(documentScope(workspace, document as Scoped), { referenceTime: ANY_TIME });
  const isOwner = (owner: Omit<ParameterId, "name">): boolean =>
    owner.document === meant?.document &&
    (!meant?.document?.startsWith("flow/") || owner.operator === meant.operator);
  return parameters.find((each) => each.name === name && each.owners.some(isOwner))?.written ?? "";
}

function unbound<Holder extends Document>(
  document: Holder,
  { field: { path, role } }: Mention,
  value: string,
): Holder {
  const query = role === "entity" ? entityQuery({ type: "ENTITY", text: value }) : undefined;
  if (query !== undefined)
    return withValue(withValue(document, path, undefined), [...path.slice(0, -1), "sql"], query);
  return withValue(document, path, value === "" && role !== "condition" ? undefined : value);
}

function unbinding(mention: Mention, after: string): Change {
  return { at: placeIn(mention.document, mention.field.path), before: mention.field.text, after };
}

/** Unbinds one field, which keeps the parameter's value as its own. The parameter stays. */
export function removeParameter(workspace: Workspace, document: Scoped, path: FieldPath): Edit {
  const binding = bindingAt(workspace, document, path);
  if (!binding)
    return fail({
      code: "wrong_binding",
      message: "This field is not bound to a parameter.",
      at: placeIn(document, path),
    });
  const value = valueInForce(workspace, binding);
  const overrides = binding.means
    .flatMap((id) => mentionsOf(workspace, id))
    .filter(({ kind }) => kind === "override");
  const holders = new Set(overrides.map((each) => `${each.document.kind} ${each.document.name}`));
  const warnings = [...holders].map(
    (holder) => `The override of ${binding.name} in the ${holder} will no longer reach this field.`,
  );
  return editOf(workspace, unbound(document, binding, value), [unbinding(binding, value)], warnings);
}

export interface Deletion extends Edit {
  /** References that block runs until a parameter of that name is declared again. */
  readonly broken: readonly Usage[];
  /** Overrides that are left with nothing to set. They stay, for the same reason. */
  readonly orphaned: readonly Usage[];
}

/** Deletes declarations. `changes` lists the bound fields, which keep the value as their own. */
export function deleteParameters(workspace: Workspace, ids: readonly ParameterId[]): Deletion {
  const keys = new Set(ids.map(parameterKey));
  const mentions = [...new Set(ids.flatMap((id) => mentionsOf(workspace, id)))].filter(({ means }) =>
    means.every((each) => keys.has(parameterKey(each))),
  );
  const bindings = mentions
    .filter(isBinding)
    .map((mention) => ({ mention, value: valueInForce(workspace, mention) }));
  const declarations = mentions.filter(({ kind }) => kind === "declaration");
  const deleted = new Set(declarations.map(({ field }) => field.declaration));

  const edit = applyRewrites(workspace, [], (document) => {
    let result = document;
    for (const { mention, value } of bindings)
      if (mention.document === document) result = unbound(result, mention, value);
    for (const { field } of declarations.filter((each) => each.document === document)) {
      const list = field.path.slice(0, -2);
      const kept = (valueAt(document, list) as Declaration[]).filter((each) => !deleted.has(each));
      result = withValue(result, list, kept.length > 0 ? kept : undefined);
    }
    return result;
  });
  const environment = workspace.environment.filter(({ name }) => !keys.has(parameterKey({ name })));
  const left = mentions
    .filter((each) => each.kind !== "declaration" && !isBinding(each) && !deleted.has(each.field.declaration))
    .map(usageOf);
  return {
    ...edit,
    workspace: { ...edit.workspace, environment },
    changes: bindings.map(({ mention, value }) => unbinding(mention, value)),
    broken: left.filter(({ kind }) => kind === "use"),
    orphaned: left.filter(({ kind }) => kind === "override"),
  };
}
