import { KEYWORDS, tokenizeExpression, typeName, type Span, type Token } from "@sluice/language";
import { FUNCTION_NAMES, functionNamed } from "../functions/catalogue";
import type { FunctionDefinition } from "../functions/definition";
import { spellName } from "./columns";
import type { ExpressionScope, VisibleColumn } from "./scope";

export interface Completion {
  readonly kind: "column" | "parameter" | "function" | "keyword";
  readonly label: string;
  /** What takes the place of the span. */
  readonly insert: string;
  /** A type or a signature. */
  readonly detail?: string;
  readonly description?: string;
}

export interface CompletionScope {
  readonly columns: readonly Pick<VisibleColumn, "name" | "type" | "through">[];
  readonly parameters: readonly {
    readonly name: string;
    readonly type?: string;
    readonly description?: string;
  }[];
  /** Leaves out the functions that it would refuse. */
  readonly mode?: ExpressionScope["mode"];
}

export interface Completions {
  /** The part of the text that is being typed. */
  readonly span: Span;
  /** Best first. */
  readonly options: readonly Completion[];
}

/** What could be typed at `offset`. The text need not parse. */
export function completions(text: string, offset: number, scope: CompletionScope): Completions {
  const before = text.slice(0, offset);
  const tokens = tokenizeExpression(before);
  const last = tokens.at(-1);
  const typing = last?.span.end === offset ? last.text : "";
  const offer = (written: string, typed: string, options: Completion[], closer = ""): Completions => {
    const rest = closer && text.startsWith(closer, offset) ? 1 : 0;
    return { span: { start: offset - written.length, end: offset + rest }, options: ranked(options, typed) };
  };

  const inQuotes = /^['`]/.test(typing);
  const reference = (inQuotes ? /(?<!\$)\$\{([\w.]*)$/ : /\$\{?([\w.]*)$/).exec(before.slice(-300));
  if (reference) return offer(reference[0], reference[1]!, parameterOptions(scope), "}");
  if (inQuotes || last?.kind === "comment" || /^\d/.test(typing)) return offer("", "", []);

  const written = /^["\p{L}_]/u.test(typing) ? typing : "";
  const typed = written.replaceAll('"', "");
  const [qualifier, dot] = tokens.slice(0, written ? -1 : undefined).slice(-2);
  if (qualifier && dot?.text === ".") return offer(written, typed, qualifiedOptions(qualifier, scope), '"');
  const columns = scope.columns.map(({ name, type }) => columnOption(name, typeName(type)));
  if (written.startsWith('"')) return offer(written, typed, columns, '"');
  const keywords = [...KEYWORDS].map((word): Completion => ({ kind: "keyword", label: word, insert: word }));
  return offer(written, typed, [
    ...columns,
    ...parameterOptions(scope),
    ...functionOptions(scope),
    ...keywords,
  ]);
}

/** The function whose parentheses hold `offset`, and which of its arguments is there, from 0. */
export function callAt(
  text: string,
  offset: number,
): { definition: FunctionDefinition; argument: number } | undefined {
  const open: { definition?: FunctionDefinition; argument: number }[] = [];
  const tokens = tokenizeExpression(text.slice(0, offset));
  tokens.forEach((token, index) => {
    if (token.text === "(" || token.text === "[")
      open.push({ definition: functionNamed(tokens[index - 1]?.text ?? ""), argument: 0 });
    else if (token.text === ")" || token.text === "]") open.pop();
    else if (token.text === "," && open.length > 0) open.at(-1)!.argument++;
  });
  const call = open.findLast(({ definition }) => definition);
  return call?.definition && { definition: call.definition, argument: call.argument };
}

function columnOption(name: string, detail: string): Completion {
  return { kind: "column", label: name, insert: spellName(name), detail };
}

function qualifiedOptions(qualifier: Token, { columns }: CompletionScope): Completion[] {
  const key = qualifier.text.replaceAll('"', "").toLowerCase();
  return columns.flatMap(({ name, type, through = [] }) => {
    if (type.kind === "RECORD" && name.toLowerCase() === key)
      return type.fields.map((field) => columnOption(field.name, typeName(field.type)));
    const passage = through.find(({ operator }) => operator.toLowerCase() === key);
    return passage ? [columnOption(passage.name, typeName(type))] : [];
  });
}

function parameterOptions({ parameters }: CompletionScope): Completion[] {
  return parameters.map(({ name, type, description }) => ({
    kind: "parameter",
    label: name,
    insert: `\${${name}}`,
    detail: type,
    description,
  }));
}

function functionOptions({ mode }: CompletionScope): Completion[] {
  return FUNCTION_NAMES.flatMap((name): Completion[] => {
    const { category, signature, description, takes } = functionNamed(name)!;
    if (category === "Windows" ? mode && mode !== "window" : category === "Aggregates" && mode === "scalar")
      return [];
    const insert = Object.keys(takes).length === 0 ? `${name}()` : `${name}(`;
    return [{ kind: "function", label: name, insert, detail: signature.replace(/^\w+/, name), description }];
  });
}

/** Those that start with what was typed, then those that hold it. */
function ranked(options: readonly Completion[], typed: string): Completion[] {
  const place = ({ label }: Completion): number => label.toLowerCase().indexOf(typed.toLowerCase());
  return [
    ...options.filter((option) => place(option) === 0),
    ...options.filter((option) => place(option) > 0),
  ];
}
