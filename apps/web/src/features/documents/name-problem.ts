import { datasetSchema, type Document } from "@sluice/documents";

/** Why a new document cannot have this name. `holder` is the document that has it already. */
export function nameProblem(name: string, holder: Document | undefined): string | undefined {
  if (name === "") return "Enter a name.";
  if (holder) return `Another ${holder.kind} has this name.`;
  return datasetSchema.shape.name.safeParse(name).error?.issues[0]?.message;
}
