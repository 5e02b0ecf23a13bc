import { skipToken, useQuery } from "@tanstack/react-query";
import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { ValueText } from "@/features/parameters/value-text";
import { useTRPC } from "@/lib/api";
import { formatTime } from "@/lib/format";
import { useSearchParam } from "@/lib/use-search-param";
import { useShowMore } from "@/lib/use-show-more";
import { Field } from "@/ui/field";
import { Select } from "@/ui/input";
import { Section } from "@/ui/page";
import { EmptyState, Loaded, Loading } from "@/ui/states";
import { Table, Td, Th, Tr } from "@/ui/table";
import { shortId, STATUS_LOOKS } from "../run-status";
import { useRuns } from "../runs-table";
import { compareRuns, type Difference } from "./differences";
import type { RunRecord } from "./use-run";

function Differences({
  title,
  differences,
  other,
}: {
  title: string;
  differences: readonly Difference[];
  other: string;
}): ReactNode {
  const [shown, showMore] = useShowMore(differences, 20);
  const cell = (text: string | undefined): ReactNode => (
    <Td>{text === undefined ? <span className="text-muted">–</span> : <ValueText text={text} />}</Td>
  );
  return (
    <Section title={title} description={differences.length === 0 && "The same in both runs."}>
      {differences.length > 0 && (
        <Table
          label={`${title} that differ`}
          head={
            <>
              <Th>What</Th>
              <Th className="w-[30%]">This run</Th>
              <Th className="w-[30%]">Run {shortId(other)}</Th>
            </>
          }
        >
          {shown.map(({ subject, here, there }) => (
            <Tr key={subject}>
              <Td className="wrap-anywhere">{subject}</Td>
              {cell(here)}
              {cell(there)}
            </Tr>
          ))}
        </Table>
      )}
      {showMore}
    </Section>
  );
}

/** It starts with the run of the same target that came before this one. */
export function Compare({ run }: { run: RunRecord }): ReactNode {
  const siblings = useRuns({ target: run.target, limit: 100 });
  const others = siblings.data?.filter(({ id }) => id !== run.id) ?? [];
  const [chosen, choose] = useSearchParam("with");
  const id = chosen || (others.find(({ position }) => position < run.position) ?? others.at(-1))?.id;
  const other = useQuery(useTRPC().runs.get.queryOptions(id ? { id } : skipToken));
  if (!id && siblings.isPending) return <Loading />;
  if (!id) {
    return (
      <EmptyState icon={GitCompareArrows} title="Nothing to compare with yet">
        Run {run.target} once more to see which values, documents and inputs differ.
      </EmptyState>
    );
  }
  const options = others.map((each) => ({
    value: each.id,
    label: `${shortId(each.id)} · ${formatTime(each.queuedAt)} · ${STATUS_LOOKS[each.status].label}`,
  }));
  return (
    <>
      <Field label="Compare with" className="max-w-md">
        <Select value={id} options={options} onChange={choose} />
      </Field>
      <Loaded query={other}>
        {(record) =>
          Object.entries(compareRuns(run, record)).map(([title, differences]) => (
            <Differences key={title} title={title} differences={differences} other={id} />
          ))
        }
      </Loaded>
    </>
  );
}
