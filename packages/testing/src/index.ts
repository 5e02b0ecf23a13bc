export * from "./describe-with";
export * from "./postgres";
export * from "./programs";
export * from "./scratch";
export * from "./server-process";
