export * from "./database";
export * from "./keys";
export * from "./open";
export * from "./queue";
export * from "./saved-values";
export * from "./schema";
export * from "./signals";
export * from "./stored-workspace";
