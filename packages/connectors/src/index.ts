export * from "./connector";
export * from "./session";
export * from "./connect";
