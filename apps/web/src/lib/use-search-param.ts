import { useSearchParams } from "next/navigation";
import { useState } from "react";

/** State that lives in the address, so that a tab, a filter or a search can be shared. */
export function useSearchParam(name: string, fallback = ""): [string, (value: string) => void] {
  const inAddress = useSearchParams().get(name) ?? fallback;
  // The router follows the address a moment later, which is too late for a text box.
  const [state, setState] = useState({ inAddress, value: inAddress });
  if (state.inAddress !== inAddress) setState({ inAddress, value: inAddress });
  function set(value: string): void {
    setState({ inAddress, value });
    const url = new URL(location.href);
    if (value === fallback) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
    history.replaceState(null, "", url);
  }
  return [state.value, set];
}
