export * from "./declaration";
export * from "./name-pattern";
export * from "./resolution";
export * from "./scope";
export * from "./sql-parts";
