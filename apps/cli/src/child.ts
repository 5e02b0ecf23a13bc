import { createRequire } from "node:module";
import { answer, clearLeftovers, execute } from "@sluice/runtime";
import { serveParent } from "@sluice/worker/child";

// Sessions load the engine on first use, which a warm child should have behind it.
createRequire(import.meta.url)("@duckdb/node-api");
serveParent({ answer, clearLeftovers, execute });
