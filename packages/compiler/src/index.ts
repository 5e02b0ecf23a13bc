export * from "./facts";
export * from "./inquiry";
export * from "./program";
