import {
  attempt,
  expressionReferences,
  type FieldPath,
  parseTemplate,
  type Reference,
  sqlReferences,
} from "@sluice/language";
import { type Declaration, entityQuery, type ParameterType } from "@sluice/parameters";
import type * as z from "zod";
import { remembered } from "../collections";
import { type Document, documentSchema } from "../schema/document";
import { type FieldRole, fieldRoles } from "../schema/fields";
import { type Operator, operatorSchema } from "../schema/flow";
import { childSchema, narrowed } from "../schema/navigate";

/** One piece of a document's text that can mention a parameter, an operator or another document. */
export interface Field {
  /**
   * The schema's role, or a part of a declaration or an override: `declared` is a declaration's name,
   * `overridden` an override's key, `watched` an entry of `per` or `regardlessOf`, `value` a value as written.
   */
  readonly role:
    | Exclude<FieldRole, "overrides" | "sweep" | "declarations">
    | "declared"
    | "overridden"
    | "watched"
    | "value";
  readonly path: FieldPath;
  readonly text: string;
  readonly address?: boolean;
  /** Of a value in a declaration. */
  readonly declaration?: Declaration;
  /** Of a value in an override: the name that it is given to. */
  readonly overridden?: string;
}

function addDeclaration(declaration: Declaration, path: FieldPath, fields: Field[]): void {
  const { name, default: text } = declaration;
  fields.push({ role: "declared", path: [...path, "name"], text: name, declaration });
  if (text !== undefined) fields.push({ role: "value", path: [...path, "default"], text, declaration });
  for (const key of ["choices", "per", "regardlessOf"] as const) {
    const role = key === "choices" ? "value" : "watched";
    declaration[key]?.forEach((each, index) =>
      fields.push({ role, path: [...path, key, index], text: each, declaration }),
    );
  }
}

function walk(outer: z.core.$ZodType | undefined, value: unknown, path: FieldPath, fields: Field[]): Field[] {
  const schema = narrowed(outer, value);
  if (!schema || value === undefined) return fields;
  const { role, address } = fieldRoles.get(schema) ?? {};

  if (role === "declarations") {
    (value as Declaration[]).forEach((each, index) => addDeclaration(each, [...path, index], fields));
  } else if (role === "overrides" || role === "sweep") {
    for (const [overridden, given] of Object.entries(value as Record<string, unknown>)) {
      const here = [...path, overridden];
      fields.push({ role: "overridden", path: here, text: overridden });
      if (typeof given === "string") fields.push({ role: "value", path: here, text: given, overridden });
      else if (Array.isArray(given)) {
        given.forEach((text: string, index) =>
          fields.push({ role: "value", path: [...here, index], text, overridden }),
        );
      } else walk(childSchema(schema, overridden), given, here, fields);
    }
  } else if (role) fields.push({ role, path, text: value as string, address });
  else if (typeof value === "object" && value !== null) {
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      walk(childSchema(schema, key), child, [...path, key], fields);
    }
  }
  return fields;
}

/** The one walk over a document that scopes, checks, where-used and every edit are built on. */
export const fieldsOf = remembered((document: Document): readonly Field[] =>
  walk(documentSchema, document, [], []),
);

/** As `fieldsOf`, with paths that start at the operator. */
export const operatorFields = remembered((operator: Operator): readonly Field[] =>
  walk(operatorSchema, operator, [], []),
);

export const LOCATION_ROLES = ["asset", "connection", "schema", "entity"] as const;
export type LocationRole = (typeof LOCATION_ROLES)[number];

export function isLocationRole(role: string): role is LocationRole {
  return (LOCATION_ROLES as readonly string[]).includes(role);
}

export type Syntax = "template" | "expression" | "sql" | "name" | "none";

/** How a field writes its references. An override's depends on the `type` of the parameter that it sets. */
export function syntaxOf({ role, text, declaration }: Field, type = declaration?.type): Syntax {
  if (role === "value") return valueSyntax(text, type);
  if (role === "expression" || role === "condition") return "expression";
  if (role === "sql") return "sql";
  if (role === "parameter") return "name";
  return role === "template" || role === "match" || role === "column" || isLocationRole(role)
    ? "template"
    : "none";
}

function valueSyntax(text: string, type: ParameterType | undefined): Syntax {
  if (type === "CONDITION") return "expression";
  return type === "SQL" || (type && entityQuery({ type, text }) !== undefined) ? "sql" : "template";
}

/** Never throws: text that cannot be read is for the checks to report. */
export function referencesIn(text: string, syntax: Syntax): readonly Reference[] {
  if (syntax === "name") return [{ kind: "reference", name: text, span: { start: 0, end: text.length } }];
  if (syntax === "none" || !text.includes("$")) return [];
  const found = attempt(() => {
    if (syntax === "expression") return expressionReferences(text);
    if (syntax === "sql") return sqlReferences(text);
    return parseTemplate(text).filter((part) => part.kind === "reference");
  });
  return found.ok ? found.value : [];
}

export const referencesOf = remembered((field: Field): readonly Reference[] =>
  referencesIn(field.text, syntaxOf(field)),
);
