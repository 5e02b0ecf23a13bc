import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { attempt, type Reference, type Result } from "@sluice/language";
import { valueReferences } from "@sluice/parameters";
import type { References } from "./references";

/** How a field writes its references: `$name` counts only in an expression, and none counts in a SQL comment. */
export type Syntax = "template" | "expression" | "sql";

const TYPE_WRITTEN_IN = { template: "STRING", expression: "CONDITION", sql: "SQL" } as const;

export function referencesIn(text: string, syntax: Syntax): Result<Reference[]> {
  return attempt(() => valueReferences({ name: "text", type: TYPE_WRITTEN_IN[syntax] }, text));
}

const chip = Decoration.mark({ class: "rounded-sm bg-accent-soft px-0.5 py-px text-accent-text" });
const brokenChip = Decoration.mark({
  class:
    "rounded-sm bg-danger-soft px-0.5 py-px text-danger underline decoration-wavy decoration-1 underline-offset-2",
  attributes: { "data-broken": "" },
});

export function referenceChips(references: References, syntax: Syntax): Extension {
  // Outer, so that syntax colours inside a reference do not cut its chip in pieces.
  return EditorView.outerDecorations.compute(["doc"], ({ doc }) => {
    const found = referencesIn(doc.toString(), syntax);
    const marks = (found.ok ? found.value : []).map(({ name, span }) =>
      (references.meaningOf(name).problem ? brokenChip : chip).range(span.start, span.end),
    );
    return Decoration.set(marks, true);
  });
}

function suggestions(current: () => References | undefined, syntax: Syntax): CompletionSource {
  return (context) => {
    const typed = context.matchBefore(syntax === "expression" ? /\$+\{?[\w.]*/ : /\$+\{[\w.]*/);
    const opening = typed && /^\$\{?(?!\$)/.exec(typed.text)?.[0];
    const references = current();
    if (!typed || !opening || !references) return null;
    const options = references.names.map((name): Completion => {
      const { value, parameter } = references.meaningOf(name);
      return {
        label: name,
        detail: value?.text?.slice(0, 40) ?? parameter?.declaration.description,
        boost: name.startsWith("SYS.") ? -2 : name.startsWith("env.") ? -1 : 0,
        apply(view, _completion, _from, to) {
          const rest = (opening === "${" && /^[\w.]*\}/.exec(view.state.sliceDoc(to, to + 200))?.[0]) || "";
          const insert = opening === "$" && !name.includes(".") ? `$${name}` : `\${${name}}`;
          view.dispatch({
            changes: { from: typed.from, to: to + rest.length, insert },
            selection: { anchor: typed.from + insert.length },
            userEvent: "input.complete",
          });
        },
      };
    });
    return { from: typed.from + opening.length, options, validFor: /^[\w.]*$/ };
  };
}

const completing = [autocompletion({ icons: false }), keymap.of([{ key: "Tab", run: acceptCompletion }])];

/** Further sources of completions can be added as language data, as this one is. */
export function referenceSuggestions(current: () => References | undefined, syntax: Syntax): Extension {
  const data = [{ autocomplete: suggestions(current, syntax) }];
  return [completing, EditorState.languageData.of(() => data)];
}
