import * as z from "zod";
import { documentSchema } from "./schema/document";

/** The JSON Schema that editors check and complete a project's YAML with. */
export function documentJsonSchema(): object {
  const schema = z.toJSONSchema(documentSchema, {
    io: "input",
    target: "draft-7",
    reused: "ref",
    // An editor reads 5432 and true as a number and a boolean, where Sluice reads the text that was typed.
    override({ jsonSchema }) {
      if (jsonSchema.type === "string" && !jsonSchema.enum && jsonSchema.const === undefined) {
        Object.assign(jsonSchema, { type: ["string", "number", "boolean", "null"] });
      }
    },
  });
  return { title: "Sluice document", ...schema };
}
