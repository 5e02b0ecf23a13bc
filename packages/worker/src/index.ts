export { Inquirer } from "./inquirer";
export type { Site } from "./site";
export { Worker, type WorkerOptions } from "./worker";
