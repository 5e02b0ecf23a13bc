import {
  documentId,
  findRunnable,
  nextTicks,
  resolveLaunch,
  type ScheduleDocument,
  tickLaunch,
  withDocuments,
  type Workspace,
} from "@sluice/documents";
import { attempt, type Problem } from "@sluice/language";
import { expandText } from "@sluice/parameters";
import { frameOf } from "@/features/parameters/references";

/** Warns of targets that would create the same destination at the next two ticks, so that the second must fail. */
export function createdTwice(workspace: Workspace, schedule: ScheduleDocument, now: string): Problem[] {
  const flow = findRunnable(workspace, schedule.run);
  if (flow?.kind !== "flow") return [];
  return flow.operators.flatMap((target): Problem[] => {
    if (target.type !== "target" || target.mode !== "create" || target.when === "manual") return [];
    const place = [target.schema, target.entity].filter(Boolean).join("/");
    const names = attempt(() =>
      nextTicks(schedule, now, 2).map((tick) => {
        const { lookupFrom } = resolveLaunch(
          tickLaunch(withDocuments(workspace, [schedule]), schedule, tick),
        );
        return expandText(place, lookupFrom(frameOf(workspace, flow, target.name)));
      }),
    );
    if (!names.ok || !names.value[0] || names.value[0] !== names.value[1]) return [];
    return [
      {
        code: "created_twice",
        severity: "warning",
        message: `Each tick would create ${names.value[0]}, and fail once it exists.`,
        hint: "Let the target replace it, or put a timestamp into its name.",
        at: { document: documentId(flow), operator: target.name },
      },
    ];
  });
}
