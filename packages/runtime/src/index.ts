export * from "./context";
export * from "./store";
