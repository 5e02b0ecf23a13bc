import type { Visit } from "../access/authorize";
import { identify } from "../access/tokens";
import type { Services } from "../services";
import { WORKSPACE_HEADER } from "../shared";

/** Set by the server itself on every request, whatever the client sent. */
export const ADDRESS_HEADER = "x-sluice-address";

export function bearerToken(headers: Headers): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

export async function visitOf(
  services: Services,
  request: Request,
  token: string | undefined,
): Promise<Visit> {
  const { headers, signal, url } = request;
  return {
    services,
    identity: token === undefined ? undefined : await identify(services, token),
    // A link cannot carry a header.
    workspaceName: headers.get(WORKSPACE_HEADER) || new URL(url).searchParams.get("workspace") || undefined,
    address: headers.get(ADDRESS_HEADER) ?? "",
    signal,
  };
}
