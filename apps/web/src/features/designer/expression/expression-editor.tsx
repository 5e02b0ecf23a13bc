"use client";

import type { EditorView } from "@codemirror/view";
import {
  callAt,
  compileCondition,
  compileExpression,
  duckdb,
  type ExpressionScope,
  type VisibleColumn,
} from "@sluice/compiler";
import { attempt, isError, type Problem } from "@sluice/language";
import { Maximize2 } from "lucide-react";
import { type ReactNode, type RefObject, useMemo, useRef, useState } from "react";
import { ReferenceField } from "@/features/parameters/reference-field";
import { type References, useReferences } from "@/features/parameters/references";
import { problemText } from "@/lib/errors";
import { useLatest } from "@/lib/use-latest";
import { Button, IconButton } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { expressionLanguage } from "./expression-language";
import { problemMarks } from "./problem-marks";
import { VocabularyTabs } from "./vocabulary-tabs";

export type EditorColumn = Omit<VisibleColumn, "sql">;

export interface ExpressionEditorProps {
  value: string;
  onChange: (value: string) => void;
  columns: readonly EditorColumn[];
  mode?: ExpressionScope["mode"];
  /** It must give true or false. */
  condition?: boolean;
  /** From compiling the whole flow. Without them, the editor checks the text by itself. */
  problems?: readonly Problem[];
  placeholder?: string;
  disabled?: boolean;
  "aria-label"?: string;
}

function check(
  { value, columns, mode = "scalar", condition }: ExpressionEditorProps,
  references: References | undefined,
): readonly Problem[] {
  if (!references || value.trim() === "") return [];
  const scope = {
    dialect: duckdb,
    columns: columns.map((column) => ({ ...column, sql: duckdb.quoteName(column.name) })),
    lookup: references.lookup,
    referenceTime: new Date().toISOString(),
    mode,
    rowOrder: () => [],
  };
  const result = attempt(() => (condition ? compileCondition : compileExpression)(value, scope));
  return result.ok ? [] : result.problems.filter(({ code }) => code !== "pending_value");
}

/** The notes under a reference field already tell these, and offer to add the parameter. */
export function isAboutReference({ code }: Problem): boolean {
  return code === "unknown_parameter" || code === "bad_reference";
}

type TextProps = ExpressionEditorProps & {
  large?: boolean;
  viewRef?: RefObject<EditorView | null>;
  trailing?: ReactNode;
};

function ExpressionText({ large, ...props }: TextProps): ReactNode {
  const { columns, mode, condition: _condition, problems: given, ...field } = props;
  const references = useReferences();
  const problems = (given ?? check(props, references)).filter((problem) => !isAboutReference(problem));
  const vocabulary = useLatest({ columns, mode, references });
  const language = useMemo(() => expressionLanguage(vocabulary), [vocabulary]);
  const extensions = [language, problemMarks(problems)];
  const call = problems.length > 0 ? callAt(props.value, props.value.length) : undefined;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <ReferenceField
        {...field}
        syntax="expression"
        multiline={large}
        extensions={extensions}
        className={large ? "min-h-28" : undefined}
      />
      {call && <code className="text-xs text-muted">{call.definition.signature}</code>}
      {props.value.trim() !== "" &&
        problems.map((problem, index) => (
          <p
            key={index}
            role="alert"
            className={`text-xs wrap-anywhere ${isError(problem) ? "text-danger" : "text-warning"}`}
          >
            {problemText(problem)}
          </p>
        ))}
    </div>
  );
}

function Builder({ onClose, ...props }: ExpressionEditorProps & { onClose: () => void }): ReactNode {
  const view = useRef<EditorView>(null);
  const noun = props.condition ? "Condition" : "Expression";

  function insert(text: string, cursorFromEnd = 0): void {
    const editor = view.current!;
    const { from, to } = editor.state.selection.main;
    const spaced = /[^\s(]/.test(editor.state.sliceDoc(Math.max(0, from - 1), from)) ? ` ${text}` : text;
    editor.dispatch({
      changes: { from, to, insert: spaced },
      selection: { anchor: from + spaced.length - cursorFromEnd },
    });
    editor.focus();
  }

  return (
    <Dialog
      size="lg"
      title={`${noun} builder`}
      description="Type, or add from the lists below. Changes apply as you make them."
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className="min-h-40">
        <ExpressionText {...props} large aria-label={noun} viewRef={view} />
      </div>
      <VocabularyTabs columns={props.columns} mode={props.mode} onInsert={insert} />
    </Dialog>
  );
}

/** An expression or a condition, with a button that opens it in the builder. It needs a `ReferenceScope`. */
export function ExpressionEditor(props: ExpressionEditorProps): ReactNode {
  const [building, setBuilding] = useState(false);
  const label = `Open the ${props.condition ? "condition" : "expression"} builder`;
  return (
    <>
      <ExpressionText
        {...props}
        trailing={
          !props.disabled && (
            <IconButton size="md" icon={Maximize2} label={label} onClick={() => setBuilding(true)} />
          )
        }
      />
      {building && <Builder {...props} onClose={() => setBuilding(false)} />}
    </>
  );
}
