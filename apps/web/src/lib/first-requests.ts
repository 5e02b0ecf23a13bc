/** What every page of a workspace needs, as plain addresses, so that the browser can fetch it while it still loads scripts. */
export function firstRequests(workspace: string): string[] {
  return ["account.me", "workspaces.get"].map((procedure) => `/api/trpc/${procedure}?workspace=${workspace}`);
}
