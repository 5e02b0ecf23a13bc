import type { InputRecord, OutputRecord } from "@sluice/documents";
import type { ReactNode } from "react";
import { formatNumber, plural } from "@/lib/format";
import { Badge } from "@/ui/badge";

const NAMES_SHOWN = 200;

export function destinationText({ schema, entity }: OutputRecord): string {
  return schema ? `${schema}/${entity}` : entity;
}

export function InputSummary({
  input: { operator, asset, location, matched, entities },
}: {
  input: InputRecord;
}): ReactNode {
  const isOnlyItself = matched <= 1 && location.endsWith(entities[0]?.name ?? "");
  return (
    <li>
      <code className="line-clamp-4 text-xs/5 wrap-anywhere">{location}</code>
      <p className="text-xs text-muted">
        {operator} · in {asset}
      </p>
      {!isOnlyItself && (
        <details className="text-xs">
          <summary className="w-fit rounded-sm py-1 text-accent-text">
            {plural(matched, "match", "matches")}
          </summary>
          <ul className="font-mono leading-5 wrap-anywhere text-muted">
            {entities.slice(0, NAMES_SHOWN).map(({ name }) => (
              <li key={name}>{name}</li>
            ))}
            {matched > NAMES_SHOWN && (
              <li className="font-sans">and {formatNumber(matched - NAMES_SHOWN)} more</li>
            )}
          </ul>
        </details>
      )}
    </li>
  );
}

export function OutputSummary({ output }: { output: OutputRecord }): ReactNode {
  return (
    <li>
      <code className="text-xs/5 wrap-anywhere">{destinationText(output)}</code>
      <p className="flex items-center gap-2 text-xs text-muted">
        {output.operator} · in {output.asset} <Badge className="border">{output.mode}</Badge>
      </p>
    </li>
  );
}
