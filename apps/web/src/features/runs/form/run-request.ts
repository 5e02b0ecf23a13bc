import type { ApiInputs, ApiOutputs } from "@sluice/api";
import { createLaunch, explainLaunch, type Workspace } from "@sluice/documents";
import { attempt } from "@sluice/language";
import { type Explanation, runLayer } from "@sluice/parameters";

export type RunRequest = Omit<ApiInputs["runs"]["start"], "idempotencyKey">;

/** What the server will make of a request, worked out here so that it keeps up with typing. */
export function explainRequest(workspace: Workspace, request: RunRequest, now: string): Explanation {
  const { target, overrides = [], referenceTime = now, engine, saved, parameterFile } = request;
  const explained = attempt(() => {
    const layers = overrides.length > 0 ? [runLayer(overrides.map(({ name, value }) => [name, value]))] : [];
    return explainLaunch(
      createLaunch(workspace, target, { referenceTime, layers, engine, saved, parameterFile }),
    );
  });
  return explained.ok ? explained.value : { parameters: [], conflicts: [], problems: explained.problems };
}

/** The overrides and engine that an earlier run was started with. */
export function requestLike({ target, layers, engine }: ApiOutputs["runs"]["get"]["launch"]): RunRequest {
  const overrides = layers.flatMap(({ source, settings }) =>
    source === "run"
      ? settings.flatMap(({ name, text }) => (text === undefined ? [] : { name, value: text }))
      : [],
  );
  return { target, overrides: overrides.length > 0 ? overrides : undefined, engine };
}

/** With one override set or removed. A form that nobody touched has no `overrides` at all. */
export function withRunOverride(request: RunRequest, name: string, value: string | undefined): RunRequest {
  const overrides = (request.overrides ?? []).filter((each) => each.name !== name);
  if (value !== undefined) overrides.push({ name, value });
  return { ...request, overrides: overrides.length > 0 ? overrides : undefined };
}
