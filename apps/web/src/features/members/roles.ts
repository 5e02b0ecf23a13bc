import { type Role, ROLES } from "@sluice/api/shared";
import { capitalize } from "@/lib/format";

export const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: capitalize(value) }));

export const ROLE_POWERS: Readonly<Record<Role, string>> = {
  viewer: "Sees documents, parameters and runs, but no data.",
  runner: "Also starts, cancels and resumes runs.",
  editor: "Also edits documents, and previews and downloads data.",
  admin: "Also manages members, connections and environment parameters.",
};
