export * from "./connector";
export * from "./session";
export * from "./connect";
export { LocalTree } from "./folder/local-tree";
export { notedStaging, noteOwner } from "./leftovers";
