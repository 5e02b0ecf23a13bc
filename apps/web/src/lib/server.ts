import type { WebServices } from "@sluice/api";
import { getToken } from "next-auth/jwt";
import { headers } from "next/headers";

export const SESSION_COOKIE = "sluice.session";

/** `sluice serve` builds the services once, outside Next's bundle, and leaves them here. */
export function services(): WebServices {
  const found = (globalThis as Record<symbol, WebServices | undefined>)[Symbol.for("sluice.web")];
  if (!found) throw new Error("The web app has to be started with `sluice serve`.");
  return found;
}

/** The database session that this request's cookie holds. */
export async function currentSession(): Promise<string | undefined> {
  const token = await getToken({
    req: { headers: await headers() },
    secret: services().authSecret,
    cookieName: SESSION_COOKIE,
  });
  return typeof token?.session === "string" ? token.session : undefined;
}

/** The API as the signed-in user, or nothing if there is none. */
export async function signedInCaller(): Promise<Awaited<ReturnType<WebServices["caller"]>> | undefined> {
  const session = await currentSession();
  return (await services().userOf(session)) && services().caller(session);
}

export async function forwardToApi(request: Request): Promise<Response> {
  return services().handle(request, await currentSession());
}

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;
