export * from "./closest";
export * from "./data-type";
export * from "./expression-tree";
export * from "./limits";
export * from "./problem";
export * from "./template";
