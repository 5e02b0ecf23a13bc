import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/ui/button";
import { formatNumber } from "./format";

/** The first rows of a long list, and the button that shows more of them. */
export function useShowMore<Item>(items: readonly Item[], step = 50): [readonly Item[], ReactNode] {
  const [count, setCount] = useState(step);
  const shown = useMemo(() => items.slice(0, count), [items, count]);
  const button = items.length > count && (
    <div className="flex items-center justify-center gap-3 text-muted">
      {formatNumber(count)} of {formatNumber(items.length)}
      <Button size="sm" className="text-fg" onClick={() => setCount(count * 2)}>
        Show more
      </Button>
    </div>
  );
  return [shown, button];
}
