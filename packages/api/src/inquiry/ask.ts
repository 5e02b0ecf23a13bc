import type { Answer, InquiryKind, Question } from "@sluice/compiler";
import * as z from "zod";
import type { MemberContext } from "../access/authorize";

export const rowCount = z.int().min(1).max(10_000).default(100);

export function ask<Kind extends InquiryKind>(
  { services, workspace, signal }: MemberContext,
  kind: Kind,
  question: Question<Kind>,
): Promise<Answer<Kind>> {
  return services.inquire(kind, question, { workspaceId: workspace.id, signal });
}
