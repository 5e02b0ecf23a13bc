export { ANY_MOMENT, checkDeclaration, checkWrittenValue, defaultOf } from "./check-declaration";
export * from "./declaration";
export { expandText } from "./expand-text";
export * from "./name-pattern";
export { comparableText, parseValue, spell, valueDataType } from "./parse-value";
export { capturedRangeType } from "./paths/range-matcher";
export * from "./paths/resolve-name";
export * from "./resolution";
export * from "./resolve-sql";
export { conflictProblem, ownerName } from "./resolver/explain";
export * from "./resolver/resolve";
export { valueReferences } from "./resolver/written-value";
export * from "./scope";
export * from "./sql-parts";
export * from "./system";
export { familyOf, typeOf, TYPES } from "./types/catalogue";
export type { TypeDefinition, TypeProperty } from "./types/type-definition";
export * from "./value";
export * from "./environment/plan-import";
export * from "./environment/transfer";
export * from "./in-out";
export * from "./parameter-file/layer";
export {
  parseParameterFile,
  type FileEntry,
  type FileSection,
  type ParameterFile,
} from "./parameter-file/parse";
export type { FileReader } from "./parameter-file/sections";
export * from "./parameter-file/template";
export { resolveQueryPath } from "./paths/query-path";
