import type { Rule } from "@sluice/documents";
import { compileRegex, fail, parseTemplate } from "@sluice/language";
import { spell } from "@sluice/parameters";
import type { Context } from "../relation/context";
import type { Picked } from "./pick";

const PLACEHOLDER = /%MACRO_INPUT%|\$(\d)/gi;

/** Fills in a new name: `%MACRO_INPUT%` is the old one, and `$1` what a group or a `*` matched. */
export function nameFrom({ lookup }: Context, template: string, { field, regex }: Picked): string {
  const groups = regex?.exec(field.name) ?? [field.name];
  const filled = (placeholder: string, group?: string): string => {
    if (group === undefined) return field.name;
    if (Number(group) < groups.length) return groups[Number(group)] ?? "";
    return fail({
      code: "bad_rule",
      message: `${placeholder} stands for nothing, since the match has ${groups.length - 1} groups.`,
      hint: "Each * of a wildcard is a group, and so is each (…) of a pattern.",
    });
  };
  return parseTemplate(template)
    .map((part) =>
      part.kind === "text" ? part.text.replaceAll(PLACEHOLDER, filled) : spell(lookup(part.name)),
    )
    .join("");
}

/** The name after a `rename`, which replaces the part that was matched, unless it uses the whole old name. */
export function renamed(context: Context, template: string, picked: Picked): string {
  const replacement = nameFrom(context, template, picked);
  const { field, regex } = picked;
  if (!regex || /%MACRO_INPUT%/i.test(template)) return replacement;
  const [, before = "", matched = ""] = compileRegex(`^((?s:.*?))(${regex.source})`).exec(field.name) ?? [];
  return before + replacement + field.name.slice(before.length + matched.length);
}

export const CASES: Record<NonNullable<Rule["case"]>, (name: string) => string> = {
  lower: (name) => name.toLowerCase(),
  upper: (name) => name.toUpperCase(),
  snake: (name) =>
    name
      .replaceAll(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, "_")
      .split(/[^\p{L}\p{M}\p{N}]+/u)
      .filter(Boolean)
      .join("_")
      .toLowerCase() || name,
};
