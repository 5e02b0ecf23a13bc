export * from "./connector";
