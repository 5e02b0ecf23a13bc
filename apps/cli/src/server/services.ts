import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Services } from "@sluice/api";
import { LocalTree } from "@sluice/connectors";
import { fail } from "@sluice/language";
import { expandText, textValue } from "@sluice/parameters";
import { sampleProject } from "@sluice/runtime";
import type { Inquirer, Site } from "@sluice/worker";
import { paths } from "../paths";
import type { Settings } from "./settings";

export function servicesOf(
  site: Site,
  { inquire }: Inquirer,
  { uploadLimitBytes, oidc }: Settings,
): Services {
  const { version } = JSON.parse(readFileSync(join(paths.root, "package.json"), "utf8")) as {
    version: string;
  };
  return {
    ...site,
    version,
    uploadLimitBytes,
    oidc,
    inquire,
    sampleProject,
    now: () => new Date(),
    async placeInFolder({ workspaceId, workspace, asset, path }) {
      const folder = expandText(asset.path, (name) =>
        textValue(
          workspace.environment.find((each) => each.name === name)?.value ??
            fail({
              code: "unknown_parameter",
              message: `The folder of ${asset.name} needs ${name}, which is missing or secret.`,
            }),
        ),
      );
      return new LocalTree(asset.name, folder, site.foldersOf(workspaceId)).locate(path);
    },
  };
}
