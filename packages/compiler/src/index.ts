export * from "./facts";
export * from "./inquiry";
export * from "./program";
export * from "./dialect/dialect";
export * from "./dialect/duckdb";
export * from "./dialect/failure";
export * from "./expression/scope";
