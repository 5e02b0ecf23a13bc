// Many tests run the built command.
export { build as default } from "../apps/cli/test/live-site";
