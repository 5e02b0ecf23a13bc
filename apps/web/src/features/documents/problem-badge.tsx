import { isError, type Problem } from "@sluice/language";
import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { plural } from "@/lib/format";
import { Badge } from "@/ui/badge";

export function ProblemBadge({ problems = [] }: { problems?: readonly Problem[] }): ReactNode {
  const errors = problems.filter(isError);
  if (problems.length === 0) return null;
  return errors.length > 0 ? (
    <Badge tone="danger" icon={CircleAlert} title={errors[0]?.message}>
      {plural(errors.length, errors.every(({ code }) => code === "conflict") ? "conflict" : "problem")}
    </Badge>
  ) : (
    <Badge tone="warning" icon={TriangleAlert} title={problems[0]?.message}>
      {plural(problems.length, "warning")}
    </Badge>
  );
}
