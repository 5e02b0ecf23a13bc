export { now } from "./columns";
export * from "./documents";
export * from "./people";
export * from "./runs";
