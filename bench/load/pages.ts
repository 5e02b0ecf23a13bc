import type { Page, Request } from "@playwright/test";

export interface Screen {
  /** Inside the workspace. FLOW and RUN stand for any flow's name and any run's id. */
  readonly path: string;
  /** Matches once the page shows its data. */
  readonly shows: string;
  /** The link that leads to it from the screen before. */
  readonly link: string;
}

const inSidebar = (path: string): string => `nav a[href$="${path}"]`;

/** In the order of a tour. */
export const SCREENS: Record<string, Screen> = {
  flows: { path: "/flows", shows: 'tbody a[href*="/flows/flow_"]', link: inSidebar("/flows") },
  "a flow": { path: "/flows/FLOW", shows: ".react-flow__node", link: 'tbody a[href*="/flows/flow_"]' },
  runs: { path: "/runs", shows: 'tbody a[href*="/runs/"]', link: inSidebar("/runs") },
  "a run": {
    path: "/runs/RUN",
    shows: '[role=status][aria-label="Status"]',
    link: 'tbody a[href*="/runs/"]',
  },
  parameters: { path: "/parameters", shows: 'tbody a[href*="/flows/"]', link: inSidebar("/parameters") },
  home: { path: "", shows: 'main a[href*="/runs/"]', link: inSidebar("/w/dev") },
};

/** Runs in each document. `shown` gives the time from the last click, or from the navigation, to the frame that has the selector. */
export const STOPWATCH = `{
  let started = 0;
  addEventListener("click", (event) => (started = event.timeStamp), true);
  window.shown = (path, selector) => new Promise((resolve) => {
    const look = () => {
      if (!new RegExp(path).test(location.pathname) || !document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true });
    look();
  });
}`;

function shown({ path, shows }: Screen): string {
  return `shown(${JSON.stringify(`^/w/dev${path.replace(/FLOW|RUN/, "[^/]+")}$`)}, ${JSON.stringify(shows)})`;
}

/** Types the address, with scripts in the browser's cache. */
export async function load(page: Page, screen: Screen, named: (text: string) => string): Promise<number> {
  await page.goto(named(`/w/dev${screen.path}`), { waitUntil: "commit" });
  return page.evaluate(shown(screen));
}

export function follow(page: Page, screen: Screen): Promise<number> {
  return page.evaluate(`document.querySelector(${JSON.stringify(screen.link)}).click(), ${shown(screen)}`);
}

export interface Sent {
  readonly url: string;
  readonly init: {
    readonly method: string;
    readonly headers: Record<string, string>;
    readonly body?: string;
  };
}

/** What a page asks of the server, in waves: each wave began only after a request of the one before had ended. */
export async function record(page: Page, open: () => Promise<unknown>): Promise<Sent[][]> {
  const waves: Sent[][] = [];
  const waveOf = new Map<Request, number>();
  let next = 0;
  const began = (request: Request): void => {
    const url = request.url();
    // Scripts come from the browser's cache, and a watch waits for a change.
    if (/\/_next\/static\/|icon\.svg/.test(url) || /"version":/.test(request.postData() ?? "")) return;
    waveOf.set(request, next);
    const init = {
      method: request.method(),
      headers: request.headers(),
      body: request.postData() ?? undefined,
    };
    (waves[next] ??= []).push({ url, init });
    if (request.isNavigationRequest()) next++;
  };
  const ended = (request: Request): void => {
    if (waveOf.has(request)) next = Math.max(next, waveOf.get(request)! + 1);
  };
  page.on("request", began).on("requestfinished", ended);
  await open();
  await page.waitForTimeout(700);
  page.off("request", began).off("requestfinished", ended);
  return waves;
}
