import { runCorpus } from "./run-corpus";

runCorpus({ name: "duckdb", keepsFileOrder: true });
