import { runnerMayOverride } from "@sluice/api/shared";
import type { Problem } from "@sluice/language";
import { type Conflict, type ExplainedParameter, ownerName } from "@sluice/parameters";
import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { ResourceContext } from "@/features/parameters/controls/helper";
import { LosingValues, originOf } from "@/features/parameters/explanation-table";
import type { Settable } from "@/features/parameters/settable";
import { ValueField } from "@/features/parameters/value-control";
import { ParameterName, SourceBadge, TypeName, ValueText } from "@/features/parameters/value-text";
import { problemText } from "@/lib/errors";
import { useMembership } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";

/** The text to start from. A run's value is never expanded, so one with references starts as what they came to. */
function textInForce({ written, value, source }: ExplainedParameter): string | undefined {
  const isPlain = source === "environment" || !written?.includes("${");
  return (isPlain ? written : value) ?? undefined;
}

interface RunValueProps {
  settable: Settable;
  /** Undefined while the field is left alone. */
  override: string | undefined;
  conflict?: Conflict;
  problem?: Problem;
  resource: ResourceContext;
  onChange: (value: string | undefined) => void;
}

/** One parameter of the run form: the value in force, why, and a control to give this run another. */
export function RunValue({
  settable: { key, declaration, entries },
  override,
  conflict,
  problem,
  resource,
  onChange,
}: RunValueProps): ReactNode {
  const [parameter] = entries;
  const allowed = useMembership().can("editor") || entries.every(runnerMayOverride);
  const touched = override !== undefined;
  const varies = entries.some(({ value }) => value !== parameter.value);
  const value = override ?? (varies ? undefined : textInForce(parameter));
  const placeholder = value === "" ? "Empty text" : varies ? "Several values" : "Set when it runs";
  const origin = touched || varies ? undefined : originOf(parameter);
  return (
    <div role="group" aria-label={`Parameter ${key}`} className="flex flex-col gap-1">
      <ValueField
        label={<ParameterName name={parameter.name} />}
        labelNote={<TypeName declaration={declaration} />}
        aside={
          <>
            {origin && <span className="mr-1 max-w-56 truncate text-xs text-muted">{origin}</span>}
            {touched && (
              <Button
                variant="ghost"
                size="sm"
                icon={RotateCcw}
                className="-my-1 h-6"
                aria-label={`Reset ${key}`}
                onClick={() => onChange(undefined)}
              >
                Reset
              </Button>
            )}
            {conflict ? (
              <Badge tone="warning">Conflict</Badge>
            ) : (
              (touched || !varies) && <SourceBadge source={touched ? "run" : parameter.source} />
            )}
          </>
        }
        hint={
          allowed
            ? declaration.description
            : "It takes an editor to change this, since it decides what is read, written or executed."
        }
        error={problemText(problem)}
        declaration={declaration}
        resource={resource}
        disabled={!allowed}
        value={value}
        placeholder={placeholder}
        className={touched ? "border-accent-text" : "bg-canvas text-muted"}
        onChange={onChange}
      />
      {!varies && <LosingValues parameter={parameter} />}
      {conflict && (
        <ul aria-label={`Values of ${key}`} className="flex flex-col gap-1">
          {conflict.values.map(({ value: text, owner }, index) => (
            <li key={index} className="flex items-center gap-2 text-xs text-muted">
              <ValueText text={text} className="text-fg" /> in {ownerName(owner)}
              {allowed && (
                <Button
                  size="sm"
                  className="ml-auto h-6 text-fg"
                  aria-label={`Use ${text} everywhere`}
                  onClick={() => onChange(text)}
                >
                  Use everywhere
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
