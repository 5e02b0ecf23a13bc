export * from "./connector";
export * from "./session";
export * from "./connect";
export { LocalTree } from "./folder/local-tree";
export { notedStaging, noteOwner } from "./leftovers";
export { CacheFolder } from "./cache/cache-folder";
export { SweepShelf } from "./cache/sweep-shelf";
export type { CacheSettings } from "./cache/settings";
export { copyRows } from "./copy-rows";
