export * from "./connector";
export * from "./session";
