import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** Fields that few need. They start in view if any is in use. */
export function MoreOptions({
  label = "More options",
  inUse,
  children,
}: {
  label?: string;
  inUse: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(inUse);
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className="border-t pt-3"
    >
      <summary className="flex w-fit list-none items-center gap-1 rounded-sm py-0.5 font-medium text-muted hover:text-fg">
        <ChevronRight className={open ? "rotate-90" : undefined} />
        {label}
      </summary>
      {open && <div className="mt-3 flex flex-col gap-4">{children}</div>}
    </details>
  );
}
