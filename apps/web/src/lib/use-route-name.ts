import { useParams } from "next/navigation";

/** The `[name]` of the address, decoded: Next hands it over as it is in the URL. */
export function useRouteName(): string {
  return decodeURIComponent(useParams<{ name: string }>().name);
}
