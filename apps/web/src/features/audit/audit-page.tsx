"use client";

import type { ApiOutputs } from "@sluice/api";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC, useTRPCClient } from "@/lib/api";
import { capitalize, formatTime } from "@/lib/format";
import { useDebounced } from "@/lib/use-debounced";
import { useSearchParam } from "@/lib/use-search-param";
import { useMembership } from "@/lib/workspace";
import { Button } from "@/ui/button";
import { SearchInput, Select } from "@/ui/input";
import { Link } from "@/ui/link";
import { Card } from "@/ui/page";
import { EmptyState, Loaded } from "@/ui/states";
import { Table, Td, Th, Tr } from "@/ui/table";

type Entry = ApiOutputs["audit"]["list"]["items"][number];

const AREAS: Readonly<Record<string, string>> = {
  account: "Account",
  document: "Document",
  environment: "Environment parameter",
  file: "File",
  member: "Member",
  output: "Output",
  run: "Run",
  saved: "Saved value",
  schedule: "Schedule",
  token: "Token",
  workspace: "Workspace",
};

const AREA_OPTIONS = [
  { value: "all", label: "All actions" },
  ...Object.entries(AREAS).map(([value, label]) => ({ value, label })),
];

function inWords(action: string): string {
  const [area = "", verb = ""] = action.split(".");
  return `${AREAS[area] ?? capitalize(area)}: ${verb.replaceAll("_", " ")}`;
}

function Details({ details }: Pick<Entry, "details">): ReactNode {
  const { href } = useMembership();
  const { run, ...rest } = details ?? {};
  const facts = Object.entries(rest)
    .filter(([, value]) => value !== null && value !== "")
    .map(([key, value]) => {
      const label = key.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return `${label}: ${[value].flat().join(", ")}`;
    });
  return (
    <>
      {typeof run === "string" && (
        <Link className="link mr-2" href={href(`/runs/${run}`)}>
          Open the run
        </Link>
      )}
      {facts.join(" · ")}
    </>
  );
}

export function AuditPage(): ReactNode {
  const [search, setSearch] = useSearchParam("q");
  const [area, setArea] = useSearchParam("action", "all");
  const filter = {
    search: useDebounced(search).trim() || undefined,
    action: area === "all" ? undefined : `${area}.`,
  };
  const client = useTRPCClient();
  const log = useInfiniteQuery({
    queryKey: useTRPC().audit.list.infiniteQueryKey(filter),
    queryFn: ({ pageParam }) => client.audit.list.query({ ...filter, cursor: pageParam }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor ?? undefined,
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput label="Search people and subjects" value={search} onChange={setSearch} />
        <Select aria-label="Action" value={area} onChange={setArea} options={AREA_OPTIONS} className="w-52" />
      </div>
      <Loaded query={log}>
        {({ pages }) =>
          pages[0]?.items.length === 0 ? (
            <Card>
              <EmptyState icon={ScrollText} title="No entry matches">
                Try fewer letters, or all actions.
              </EmptyState>
            </Card>
          ) : (
            <Table
              label="Audit log"
              head={
                <>
                  <Th>When</Th>
                  <Th>Who</Th>
                  <Th>Action</Th>
                  <Th>Subject</Th>
                  <Th>Details</Th>
                </>
              }
            >
              {pages
                .flatMap(({ items }) => items)
                .map(({ id, at, actor, action, subject, details }) => (
                  <Tr key={id}>
                    <Td className="whitespace-nowrap text-muted">
                      <time dateTime={at}>{formatTime(at)}</time>
                    </Td>
                    <Td>{actor}</Td>
                    <Td className="font-medium whitespace-nowrap">{inWords(action)}</Td>
                    <Td className="min-w-40 wrap-anywhere">{subject}</Td>
                    <Td className="max-w-80 wrap-anywhere text-muted">
                      <Details details={details} />
                    </Td>
                  </Tr>
                ))}
            </Table>
          )
        }
      </Loaded>
      {log.hasNextPage && (
        <Button
          className="self-center"
          loading={log.isFetchingNextPage}
          onClick={() => void log.fetchNextPage()}
        >
          Show older entries
        </Button>
      )}
    </>
  );
}
