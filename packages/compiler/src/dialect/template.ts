import type { Dialect, Primitives, Template } from "./dialect";

/** SQL up to this length is written out again. Longer SQL is bound to a name, or nesting would multiply it. */
const REPEATABLE_LENGTH = 160;
const PLACEHOLDER = /@(\d+|\*)/g;
const QUOTED_TEXT = /^(?:'[^']*(?:''[^']*)*'|"[^"]*")$/;

/** Marks SQL that the engine cannot plan inside the body of a binding. Operands are then written out again. */
export const UNBINDABLE = "/* outer */";

export function isVolatile(sql: string): boolean {
  return /\b(?:random|rand|uuid)\(\)/.test(sql);
}

/** A name for the value of this SQL. Other SQL gets another, so that an inner binding hides no outer one. */
export function variableFor(sql: string): string {
  let hash = 0;
  for (let index = 0; index < sql.length; index++) hash = (Math.imul(hash, 31) + sql.charCodeAt(index)) | 0;
  return `_v${sql.length.toString(36)}_${(hash >>> 0).toString(36)}`;
}

function bindWhere(
  needsName: (sql: string, index: number) => boolean,
  dialect: Dialect,
  operands: readonly string[],
  body: (...operands: string[]) => string,
): string {
  const names = operands.map((sql, index) => (needsName(sql, index) ? variableFor(index + sql) : sql));
  const bindings = operands.flatMap((sql, index) =>
    names[index] === sql ? [] : { name: names[index]!, sql },
  );
  const inner = body(...names);
  if (bindings.length === 0) return inner;
  return inner.includes(UNBINDABLE) ? body(...operands) : dialect.bind(bindings, inner);
}

function isCostly(sql: string): boolean {
  return (sql.length > REPEATABLE_LENGTH || isVolatile(sql)) && !QUOTED_TEXT.test(sql);
}

/** Lets `body` use each operand as often as it likes. They are all evaluated before it. */
export function share(
  dialect: Dialect,
  operands: readonly string[],
  body: (...operands: string[]) => string,
): string {
  return bindWhere(isCostly, dialect, operands, body);
}

/** As `share`, but `body` gets only plain names and constants. */
export function shareByName(
  dialect: Dialect,
  operands: readonly string[],
  body: (...operands: string[]) => string,
): string {
  return bindWhere((sql) => sql.includes("("), dialect, operands, body);
}

/** Puts operands into a template. They are not scanned again, so their text cannot act as a placeholder. */
export function fill(dialect: Dialect, template: Template, operands: readonly string[]): string {
  const uses = Array.from(template.matchAll(PLACEHOLDER), ([, index]) => Number(index));
  return bindWhere(
    (sql, index) => uses.indexOf(index) !== uses.lastIndexOf(index) && isCostly(sql),
    dialect,
    operands,
    (...names) =>
      template.replace(PLACEHOLDER, (_, index: string) =>
        index === "*" ? names.join(", ") : names[Number(index)]!,
      ),
  );
}

export function primitive(dialect: Dialect, name: keyof Primitives, ...operands: string[]): string {
  return fill(dialect, dialect.primitives[name], operands);
}
