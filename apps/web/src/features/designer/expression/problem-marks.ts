import type { Extension, Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { isError, type Problem, type Span } from "@sluice/language";

/** Underlines each problem's part of the text. */
export function problemMarks(
  problems: readonly Problem[],
  spanOf: (problem: Problem, doc: Text) => Span | undefined = ({ at }) => at?.span,
): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const marks = problems.flatMap((problem) => {
      const span = spanOf(problem, doc);
      // The problems may be a key press older than the text, and one at its very end has no width.
      const end = Math.min(span?.end ?? 0, doc.length);
      if (!span || end === 0) return [];
      const colour = isError(problem) ? "decoration-danger" : "decoration-warning";
      const mark = Decoration.mark({
        class: `underline decoration-wavy decoration-1 underline-offset-3 [text-decoration-skip-ink:none] ${colour}`,
        attributes: { title: problem.message, "data-problem": "" },
      });
      return mark.range(Math.min(span.start, end - 1), end);
    });
    return Decoration.set(marks, true);
  });
}
