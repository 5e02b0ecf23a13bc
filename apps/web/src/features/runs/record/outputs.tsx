import { downloadUrl } from "@sluice/api/shared";
import type { OutputRecord } from "@sluice/documents";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/lib/api";
import { plural } from "@/lib/format";
import { useMembership } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { Button, buttonClass } from "@/ui/button";
import { DataGrid } from "@/ui/data-grid";
import { Card } from "@/ui/page";
import { Loaded } from "@/ui/states";
import { destinationText } from "../locations";

const PREVIEW_ROWS = 200;

function Preview({ run, operator }: { run: string; operator: string }): ReactNode {
  const query = useQuery(
    useTRPC().inquiries.output.queryOptions(
      { run, operator, rows: PREVIEW_ROWS },
      { refetchOnWindowFocus: false },
    ),
  );
  return (
    <div className="border-t">
      <Loaded query={query}>
        {(table) => (
          <>
            <DataGrid label={`Rows of ${operator}`} table={table} className="max-h-72" />
            <p className="-mt-px border-t px-3 py-1.5 text-xs text-muted relative">
              {table.more ? "The first " : ""}
              {plural(table.rows.length, "row")} at this destination now. A later run may have changed them.
            </p>
          </>
        )}
      </Loaded>
    </div>
  );
}

export function Output({
  run,
  output,
  openAtFirst,
}: {
  run: string;
  output: OutputRecord;
  openAtFirst: boolean;
}): ReactNode {
  const { name: workspace, can } = useMembership();
  const [open, setOpen] = useState(openAtFirst);
  const { operator, published } = output;
  const readable = published && can("editor");
  return (
    <Card className="overflow-hidden">
      <div className="flex flex-wrap items-center gap-2 px-3 py-2">
        <div className="min-w-48 flex-1">
          <code className="text-xs font-semibold wrap-anywhere">{destinationText(output)}</code>
          <p className="text-xs text-muted">
            {operator} · in {output.asset} · {output.mode} · {plural(output.rows, "row")}
          </p>
        </div>
        {!published && <Badge tone="warning">Not published</Badge>}
        {readable && (
          <>
            <Button
              variant="ghost"
              size="sm"
              icon={ChevronRight}
              aria-expanded={open}
              aria-label={`Preview ${operator}`}
              className="aria-expanded:bg-transparent aria-expanded:*:rotate-90"
              onClick={() => setOpen(!open)}
            >
              Preview
            </Button>
            <a
              download
              href={downloadUrl({ workspace, run, operator })}
              aria-label={`Download ${operator}`}
              className={buttonClass({ size: "sm" })}
            >
              <Download />
              Download
            </a>
          </>
        )}
      </div>
      {readable && open && <Preview run={run} operator={operator} />}
    </Card>
  );
}
