import { fail, type FieldPath, LIMITS, type Place, type Span } from "@sluice/language";
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { DOCUMENT_TOO_LARGE } from "../parse-document";

export interface YamlValue {
  readonly json: unknown;
  /** Keys with nothing after their colon. */
  readonly blanks: readonly FieldPath[];
}

export const TOO_DEEP = {
  code: "limit",
  message: `This is nested deeper than the limit of ${LIMITS.nesting}.`,
};

function refuse(node: ParsedNode, code: string, message: string, hint?: string): never {
  return fail({ code, message, hint, at: { span: { start: node.range[0], end: node.range[1] } } });
}

/**
 * Turns nodes into JSON in which every scalar is text. The library's own conversion compares keys
 * in quadratic time and cannot say where an alias or a key went wrong.
 */
export function readNode(root: ParsedNode): YamlValue {
  const anchors = new Map<string, { value: unknown; size: number }>();
  const blanks: FieldPath[] = [];
  let size = 0;

  function readMap(node: YAMLMap.Parsed, path: FieldPath): unknown {
    const entries = new Map<string, unknown>();
    const merged: [string, unknown][] = [];
    for (const { key, value } of node.items) {
      if (!isScalar(key))
        return refuse(
          node,
          "yaml_syntax",
          "A key must be plain text.",
          "Put text that starts with { or [ in quotes.",
        );
      const name = String(key.value);
      size += name.length;
      if (!value) {
        refuse(
          key,
          "yaml_syntax",
          `${name} is read as a key, and has no value.`,
          "Inside { … } a comma ends a value, so put text with commas in quotes. A key needs a colon and a space after it.",
        );
      }
      if (entries.has(name)) {
        refuse(
          key,
          "duplicate_key",
          `The key ${name} is given twice.`,
          name === "kind" ? "Put a line with --- between two documents." : undefined,
        );
      }
      const child = read(value, [...path, name]);
      if (child === "" && isScalar(value) && value.type === "PLAIN") blanks.push([...path, name]);
      if (name === "<<" && key.type === "PLAIN" && typeof child === "object") {
        for (const each of [child].flat().toReversed()) merged.push(...Object.entries(each ?? {}));
      } else entries.set(name, child);
    }
    return Object.fromEntries([...merged, ...entries]);
  }

  function read(node: ParsedNode, path: FieldPath): unknown {
    if (path.length > LIMITS.nesting) refuse(node, TOO_DEEP.code, TOO_DEEP.message);
    const before = size++;
    let value: unknown;
    if (isAlias(node)) {
      const anchored =
        anchors.get(node.source) ??
        refuse(
          node,
          "yaml_syntax",
          `*${node.source} is read as an alias, and no anchor has that name.`,
          `If it is text, put it in quotes: "*${node.source}".`,
        );
      size += anchored.size;
      value = anchored.value;
    } else if (isMap(node)) value = readMap(node, path);
    else if (isSeq(node)) value = node.items.map((item, index) => read(item, [...path, index]));
    else {
      value = node.source;
      size += node.source.length;
    }
    if (size > LIMITS.documentBytes)
      refuse(node, "limit", DOCUMENT_TOO_LARGE.message, "An alias counts as all that it repeats.");
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  return { json: read(root, []), blanks };
}

/** Quotes, escapes and indentation shift offsets, so the span's text is looked for in the source instead. */
function offsetOfSpan(text: string, node: Scalar.Parsed, { start, end }: Span): number {
  const written = text.slice(node.range[0], node.range[1]);
  const verbatim = written.indexOf(node.source);
  if (verbatim >= 0) return node.range[0] + verbatim + start;
  const [word] = node.source.slice(start, end).split(/\s/);
  if (!word) return node.range[0];
  let offset = -1;
  for (let earlier = node.source.slice(0, start).split(word).length; earlier > 0; earlier--) {
    offset = written.indexOf(word, offset + 1);
    if (offset < 0) return node.range[0];
  }
  return node.range[0] + offset;
}

/** Where a field is written, or else the nearest thing around it that is. */
export function offsetOf(text: string, root: ParsedNode, { path = [], span }: Place, onKey: boolean): number {
  let node = root;
  let start = root.range[0];
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    const child = isSeq(node) ? node.items[Number(step)] : pair?.value;
    if (!child) return start;
    node = child;
    start = (pair?.key ?? child).range[0];
  }
  if (onKey || !isScalar(node) || node.source === "") return start;
  return span ? offsetOfSpan(text, node, span) : node.range[0];
}
