import { type Candidate, type ExplainedParameter, ownerName } from "@sluice/parameters";
import type { ReactNode } from "react";
import { PlaceLinks } from "@/features/shell/place-link";
import { Table, Td, Th, Tr } from "@/ui/table";
import { ExplainedValue, ParameterName, SourceBadge, TypeName, ValueText } from "./value-text";
import { sourceText } from "./wording";

/** The values that lost, strongest first, and those that `overridableBy` shut out. */
export function LosingValues({ parameter }: { parameter: ExplainedParameter }): ReactNode {
  const line = (verb: string) => (candidate: Candidate, index: number) => (
    <li key={`${verb}${index}`}>
      {verb} <ValueText text={candidate.value} className="text-fg" /> · {sourceText(candidate)}
    </li>
  );
  if (parameter.shadowed.length + parameter.passedOver.length === 0) return null;
  return (
    <ul className="text-xs/5 text-muted">
      {parameter.shadowed.map(line("Replaces"))}
      {parameter.passedOver.map(line("Not allowed to be"))}
    </ul>
  );
}

/** Who gave the winning value: the layer's origin, or the owners whose default it is. */
export function originOf({ source, origin, owners }: ExplainedParameter): string | undefined {
  return source === "default" ? [...new Set(owners.map(ownerName))].join(", ") : origin;
}

/** Each value, the source that won, what it shadowed and where it is used. */
export function ExplanationTable({ parameters }: { parameters: readonly ExplainedParameter[] }): ReactNode {
  const hasSteps = parameters.some(({ step }) => step !== undefined);
  return (
    <Table
      label="Values"
      head={
        <>
          {hasSteps && <Th>Step</Th>}
          <Th>Parameter</Th>
          <Th>Value</Th>
          <Th>Why</Th>
          <Th>Used in</Th>
        </>
      }
    >
      {parameters.map((parameter, index) => (
        <Tr key={index} className="*:py-2.5 *:align-top">
          {hasSteps && <Td>{parameter.step ?? <span className="text-muted">Plan</span>}</Td>}
          <Td className="whitespace-nowrap">
            <ParameterName name={parameter.name} className="mr-2 wrap-normal" />
            <TypeName declaration={parameter.declaration} />
          </Td>
          <Td className="min-w-40">
            <ExplainedValue parameter={parameter} />
            {parameter.state === "resolved" &&
              parameter.written !== null &&
              parameter.written !== parameter.value && (
                <p className="text-xs/5 text-muted">
                  Written as <ValueText text={parameter.written} />
                </p>
              )}
          </Td>
          <Td>
            <SourceBadge source={parameter.source} />{" "}
            <span className="ml-1 text-xs text-muted">{originOf(parameter)}</span>
            <LosingValues parameter={parameter} />
          </Td>
          <Td>
            <PlaceLinks places={parameter.usedIn} none="Not used" />
          </Td>
        </Tr>
      ))}
    </Table>
  );
}
