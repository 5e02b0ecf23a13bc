import { ensureBuilt } from "./checkout.js";

ensureBuilt({ web: true });
