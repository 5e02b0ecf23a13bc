"use client";

import { defaultKeymap, history, historyKeymap, insertNewline } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder as placeholderText, tooltips } from "@codemirror/view";
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { cn } from "./cn";
import { useFieldControl } from "./field";
import { controlClass } from "./input";

const theme = EditorView.theme({
  "&": { height: "100%", minHeight: "inherit", maxHeight: "inherit" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--font-mono)",
    fontSize: "12px",
    lineHeight: "20px",
    fontVariantLigatures: "none",
    overflow: "auto",
    flex: "1",
  },
  ".cm-content": { padding: "5px 0", caretColor: "var(--color-fg)" },
  ".cm-line": { padding: "0 10px" },
  ".cm-placeholder": { color: "var(--color-muted)" },
  ".cm-gutters": {
    background: "var(--color-canvas)",
    color: "var(--color-muted)",
    borderColor: "var(--color-line)",
  },
  ".cm-tooltip": {
    border: "1px solid var(--color-line-strong)",
    borderRadius: "8px",
    background: "var(--color-raised)",
    color: "var(--color-fg)",
    boxShadow: "var(--shadow-overlay)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    padding: "4px",
    fontFamily: "var(--font-mono)",
    fontSize: "12px",
    maxHeight: "240px",
    maxWidth: "440px",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "6px 8px", borderRadius: "6px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--color-accent-soft)",
    color: "var(--color-fg)",
  },
  ".cm-completionDetail": {
    marginLeft: "12px",
    fontFamily: "var(--font-sans)",
    fontStyle: "normal",
    color: "var(--color-muted)",
  },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700" },
});

/** As in a text box, Enter submits the form. Shift+Enter breaks the line. */
const enterSubmits = keymap.of([
  {
    key: "Enter",
    run: (view) => {
      view.dom.closest("form")?.requestSubmit();
      return true;
    },
    shift: insertNewline,
  },
]);

const fromProps = Annotation.define<true>();
const settings = new Compartment();

export interface CodeEditorProps {
  value: string;
  onChange: (value: string) => void;
  /** Memoise them: each new value reconfigures the editor. */
  extensions?: Extension;
  multiline?: boolean;
  placeholder?: string;
  disabled?: boolean;
  /** Needed outside a `Field`. */
  "aria-label"?: string;
  /** Receives the editor, to insert at the cursor or read the selection. */
  viewRef?: RefObject<EditorView | null>;
  className?: string;
}

/** CodeMirror as a controlled text control. */
export function CodeEditor({
  value,
  onChange,
  extensions,
  multiline,
  placeholder,
  disabled,
  viewRef,
  className,
  ...own
}: CodeEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const control = { ...useFieldControl(own), "aria-label": own["aria-label"] };
  const attributes = JSON.stringify(control);
  const changed = useEffectEvent(onChange);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current!,
      extensions: [
        settings.of([]),
        theme,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        tooltips({ position: "fixed" }),
        EditorView.lineWrapping,
        // Otherwise a carriage return in a value would be rewritten.
        EditorState.lineSeparator.of("\n"),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromProps)))
            changed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    if (viewRef) viewRef.current = editor;
    return () => editor.destroy();
  }, [viewRef]);

  useEffect(() => {
    view.current!.dispatch({
      effects: settings.reconfigure([
        extensions ?? [],
        multiline ? [] : enterSubmits,
        placeholder ? placeholderText(placeholder) : [],
        EditorState.readOnly.of(!!disabled),
        EditorView.contentAttributes.of({
          tabindex: "0",
          ...(JSON.parse(attributes) as Record<string, string>),
        }),
      ]),
    });
  }, [extensions, multiline, placeholder, disabled, attributes, viewRef]);

  useEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() !== value)
      view.current!.dispatch({
        changes: { from: 0, to: doc.length, insert: value },
        // Not to be undone, or Ctrl+Z would blank a field that has just opened.
        annotations: [fromProps.of(true), Transaction.addToHistory.of(false)],
      });
  }, [value, viewRef]);

  return (
    <div
      ref={parent}
      className={cn(
        controlClass,
        "max-h-72 px-0 outline-accent-text focus-within:outline-2",
        multiline && "min-h-20",
        disabled && "bg-subtle",
        control["aria-invalid"] && "border-danger",
        className,
      )}
    />
  );
}
