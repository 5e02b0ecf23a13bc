// Times the designer in Chromium, on a production build: edit to preview, a long flow's canvas, a wide grid.
// Usage: tsx bench/browser.ts [WORD]     WORD picks the workloads whose name has it.
import { appendFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { dirname, join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { apiOf, signIn } from "../apps/web/e2e/fixtures";
import { ADMIN, startSluice } from "../apps/web/e2e/server";
import type { Operator } from "../packages/documents/src";
import config from "../playwright.config";

const WORKSPACE = "bench";
const EDITS = 20;
const FRAMES = 120;

interface Bench {
  readonly page: Page;
  readonly storage: string;
  /** Saves a flow that starts from `file`, and opens it. */
  open(file: string, steps: readonly object[], query: string): Promise<void>;
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function report(what: string, ms: readonly number[]): void {
  const sorted = ms.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0).padStart(5);
  console.log(
    `${what.padEnd(52)} ${ms.length === 1 ? `${at(1)} ms` : `${at(0.5)} ms median, ${at(0.95)} ms at the 95th percentile`}`,
  );
}

async function timed(what: string, work: () => Promise<unknown>): Promise<void> {
  const started = performance.now();
  await work();
  report(what, [performance.now() - started]);
}

function writeOrders(path: string, bytes: number): void {
  const row = (n: number): string =>
    `${n},2024-0${(n % 9) + 1}-1${n % 10},${["EU", "US", "APAC"][n % 3]},customer ${(n * 7919) % 5000},SKU-${n % 700},${n % 9},${(n * 37) % 900}.${(n % 90) + 10},${n % 2 === 0}\n`;
  const block = times(200_000, row).join("");
  writeFileSync(path, "id,day,region,customer,product,quantity,price,paid\n");
  while (statSync(path).size < bytes) appendFileSync(path, block);
}

/** From the key press that changes the filter `id >= N` to the painted frame whose first cell is N. */
async function editsToPreview(page: Page): Promise<number[]> {
  const condition = page.getByRole("textbox", { name: "Condition", exact: true });
  const took = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    // Every edit differs, so that no answer comes from the browser's cache.
    const least = String(edit * 7);
    await condition.selectText();
    const watch = await page.evaluateHandle(
      (wanted) => ({
        painted: new Promise<number>((resolve) => {
          let started = Number.NaN;
          addEventListener("beforeinput", (event) => (started = event.timeStamp), {
            once: true,
            capture: true,
          });
          const observer = new MutationObserver(() => {
            if (document.querySelector("[role=table] [role=cell]")?.textContent !== wanted) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        }),
      }),
      least,
    );
    await page.keyboard.insertText(`id >= ${least}`);
    took.push(await watch.evaluate(({ painted }) => painted));
  }
  return took;
}

/** The time between frames while `move` is called once for each. */
async function frameTimes(page: Page, move: (frame: number) => Promise<unknown>): Promise<number[]> {
  const recorder = await page.evaluateHandle(() => {
    const state = { stamps: [] as number[], on: true };
    void (async () => {
      while (state.on) state.stamps.push(await new Promise(requestAnimationFrame));
    })();
    return state;
  });
  for (let frame = 0; frame < FRAMES; frame++) await move(frame);
  const stamps = await recorder.evaluate((state) => Object.assign(state, { on: false }).stamps);
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]!);
}

const FILTER = { type: "filter", condition: "id >= 0" };
const firstCell = (page: Page): Promise<void> => page.getByRole("cell").first().waitFor();

const WORKLOADS: Record<string, (bench: Bench) => Promise<void>> = {
  async preview(bench) {
    const { page, storage } = bench;
    writeOrders(join(storage, "orders.csv"), 2 ** 30);
    const total = { type: "expression", columns: [{ name: "total", expression: "price * quantity" }] };
    await timed("1 GB CSV: open the recipe", () =>
      bench.open("orders.csv", [total, FILTER], "?tab=recipe").then(() => firstCell(page)),
    );
    await page.getByRole("button", { name: "Edit step_2" }).click();
    report("1 GB CSV: edit to preview", await editsToPreview(page));
  },

  async canvas(bench) {
    const { page, storage } = bench;
    writeOrders(join(storage, "few.csv"), 1000);
    const steps = times(199, (index) =>
      index % 2 === 0
        ? FILTER
        : { type: "expression", columns: [{ name: "quantity", expression: `quantity % ${index + 7}` }] },
    );
    const node = page.locator(".react-flow__node").first();
    await timed("200 operators: open the canvas", () =>
      bench.open("few.csv", steps, "").then(() => node.waitFor()),
    );
    const pane = (await page.getByRole("region", { name: "Canvas" }).boundingBox())!;
    const [x, y] = [pane.x + pane.width / 2, pane.y + pane.height * 0.8];
    await page.mouse.move(x, y);
    await page.mouse.down({ button: "middle" });
    report(
      "200 operators: a frame while panning",
      await frameTimes(page, (frame) => page.mouse.move(x + 200 * Math.sin(frame / 10), y - (frame % 40))),
    );
    await page.mouse.up({ button: "middle" });

    await page.goto(`${page.url().split("?")[0]}?operator=step_199`);
    await firstCell(page);
    report("200 operators: edit the last to its preview", await editsToPreview(page));
    const selected = page.locator(".react-flow__node.selected");
    await selected.hover();
    const box = (await selected.boundingBox())!;
    await page.mouse.down();
    report(
      "200 operators: a frame while dragging one",
      await frameTimes(page, (frame) => page.mouse.move(box.x + (frame % 60), box.y + (frame % 40))),
    );
    await page.mouse.up();
  },

  async grid(bench) {
    const { page, storage } = bench;
    const line = (n: number): string =>
      [n, ...times(499, (index) => (index % 2 ? (n * index) % 997 : `text ${(n + index) % 50}`))].join(",");
    writeFileSync(
      join(storage, "wide.csv"),
      [["id", ...times(499, (index) => `column_${index}`)].join(","), ...times(20_000, line), ""].join("\n"),
    );
    await timed("500 columns: open the recipe", () =>
      bench.open("wide.csv", [FILTER], "?tab=recipe").then(() => firstCell(page)),
    );
    await page.getByRole("button", { name: "Edit step_1" }).click();
    report("500 columns: edit to preview", await editsToPreview(page));
    await page.getByRole("table", { name: "Rows" }).hover();
    report(
      "500 columns: a frame while scrolling across",
      await frameTimes(page, () => page.mouse.wheel(100, 0)),
    );
    report(
      "500 columns: a frame while scrolling down",
      await frameTimes(page, () => page.mouse.wheel(0, 15)),
    );
  },
};

const { setupLink, data, stop } = await startSluice();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage({ baseURL: setupLink.origin, viewport: { width: 1920, height: 1080 } });
  const api = apiOf(page.request, WORKSPACE);
  await api.account.setUp.mutate({ token: setupLink.searchParams.get("token")!, ...ADMIN });
  await signIn(page.request, ADMIN);
  await api.workspaces.create.mutate({ name: WORKSPACE });
  await page.request.put(`/api/files/upload?workspace=${WORKSPACE}&asset=files&path=marker`, { data: "x" });
  const marker = readdirSync(data, { recursive: true, encoding: "utf8" }).find((path) =>
    path.endsWith("/marker"),
  )!;

  for (const [name, workload] of Object.entries(WORKLOADS)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    await workload({
      page,
      storage: dirname(join(data, marker)),
      async open(entity, steps, query) {
        const operators = [{ type: "source", asset: "files", entity }, ...steps].map(
          (keys, index) =>
            ({
              name: `step_${index}`,
              ...keys,
              ...(index > 0 && { input: `step_${index - 1}` }),
            }) as Operator,
        );
        await api.documents.save.mutate({
          document: { kind: "flow", name, operators },
          expectedRevision: null,
        });
        await page.goto(`/w/${WORKSPACE}/flows/${name}${query}`);
      },
    });
  }
  console.log(`${availableParallelism()} cores, load average ${loadavg()[0]!.toFixed(1)}`);
} finally {
  await browser.close();
  await stop();
}
