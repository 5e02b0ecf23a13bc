import { useMemo, useState } from "react";
import { useSearchParam } from "@/lib/use-search-param";

export interface Selection {
  readonly selected: readonly string[];
  /** With one node selected, it or the part of it that the address names, such as `split.branch`. */
  readonly part: string | undefined;
  readonly select: (names: readonly string[]) => void;
}

/** The selected nodes of a canvas. A single one is kept in the address under `key`, so that it can be linked to. */
export function useSelection(key: string, nodes: readonly { readonly name: string }[]): Selection {
  const [one, setOne] = useSearchParam(key);
  const [several, setSeveral] = useState<readonly string[]>([]);
  const selected = useMemo(
    () => (one ? [one.split(".")[0]!] : several).filter((name) => nodes.some((node) => node.name === name)),
    [one, several, nodes],
  );
  function select(names: readonly string[]): void {
    setOne(names.length === 1 ? names[0]! : "");
    setSeveral(names.length === 1 ? [] : names);
  }
  return { selected, select, part: selected.length === 1 ? one || selected[0] : undefined };
}
