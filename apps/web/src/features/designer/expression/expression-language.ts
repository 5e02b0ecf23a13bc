import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { bracketMatching } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { type CompletionScope, completions } from "@sluice/compiler";
import { KEYWORDS, printText, type Token, tokenizeExpression, typeName } from "@sluice/language";
import type { References } from "@/features/parameters/references";

const mark = (name: string): Decoration => Decoration.mark({ class: name });
const KEYWORD = mark("font-semibold text-muted");
const FUNCTION = mark("text-accent-text");
const MARKS: Partial<Record<Token["kind"], Decoration>> = {
  string: mark("text-success"),
  pattern: mark("text-success"),
  number: mark("text-warning"),
  comment: mark("text-muted italic"),
  macroInput: mark("rounded-sm bg-subtle px-0.5"),
};

function markOf({ kind, text }: Token, next: Token | undefined): Decoration | undefined {
  if (kind !== "word") return MARKS[kind];
  if (KEYWORDS.has(text.toUpperCase())) return KEYWORD;
  return next?.text === "(" ? FUNCTION : undefined;
}

const highlighting = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    tokenizeExpression(doc.toString()).flatMap(
      (token, index, all) => markOf(token, all[index + 1])?.range(token.span.start, token.span.end) ?? [],
    ),
  ),
);

export interface Vocabulary extends Omit<CompletionScope, "parameters"> {
  readonly references?: References;
}

const AFTER_SELECTOR = /\$\{?([\w.]+)\}?\s*(?:==?|<>|!=|IN\s*\((?:[^()]*,)?)\s*('[^']*)?$/i;

/** A selector that is being compared can only equal one of its choices. */
function selectorChoices(
  context: CompletionContext,
  references: References | undefined,
): CompletionResult | null {
  const [, name, typed = ""] =
    AFTER_SELECTOR.exec(context.state.sliceDoc(Math.max(0, context.pos - 500), context.pos)) ?? [];
  const choices = name === undefined ? undefined : references?.meaningOf(name).parameter?.declaration.choices;
  return choices
    ? {
        from: context.pos - typed.length,
        options: choices.map((choice) => ({ label: printText(choice), detail: name })),
      }
    : null;
}

function complete(context: CompletionContext, { references, ...scope }: Vocabulary): CompletionResult | null {
  const choices = selectorChoices(context, references);
  // The reference field completes what starts with a dollar sign.
  if (choices || context.matchBefore(/\$\{?[\w.]*/)) return choices;
  const { span, options } = completions(context.state.doc.toString(), context.pos, {
    ...scope,
    parameters: [],
  });
  if (span.start === context.pos && !context.explicit && !context.matchBefore(/[\w"]\./)) return null;
  return {
    from: span.start,
    to: span.end,
    filter: false,
    options: options.slice(0, 100).map(({ label, insert, detail }) => ({ label, apply: insert, detail })),
  };
}

/** Colours by the compiler's own tokens, and completes from its catalogue. */
export function expressionLanguage(vocabulary: () => Vocabulary): Extension {
  const data = [{ autocomplete: (context: CompletionContext) => complete(context, vocabulary()) }];
  return [highlighting, bracketMatching(), EditorState.languageData.of(() => data)];
}

/** For a field whose whole text is a column's name or a pattern. */
export function columnSuggestions(columns: () => Vocabulary["columns"] | undefined): Extension {
  function autocomplete({ state }: CompletionContext): CompletionResult | null {
    const options = columns()?.map(({ name, type }) => ({ label: name, detail: typeName(type) }));
    return options && !/[*?$`/]/.test(state.doc.toString())
      ? { from: 0, to: state.doc.length, options }
      : null;
  }
  const data = [{ autocomplete }];
  return EditorState.languageData.of(() => data);
}
