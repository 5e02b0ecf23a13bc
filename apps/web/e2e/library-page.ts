import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

/** Drags the mouse over the first place where a text box has `part`. */
export async function dragOver(box: Locator, part: string) {
  await expect(box).toContainText(part);
  const [first, last] = await box.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const boxes: DOMRect[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (let at = 0; at < node.textContent!.length; at++) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        boxes.push(range.getBoundingClientRect());
      }
    }
    const start = element.textContent.indexOf(wanted);
    return [boxes[start]!, boxes[start + wanted.length - 1]!];
  }, part);
  const { mouse } = box.page();
  await mouse.move(first!.left + 1, first!.y + first!.height / 2);
  await mouse.down();
  await mouse.move(last!.right - 1, last!.y + last!.height / 2, { steps: 4 });
  await mouse.up();
}

/** Waits for the grid to hold these lines of CSV, header first. */
export async function expectRows(page: Page, ...lines: string[]) {
  const read = () =>
    page.getByRole("region", { name: "Preview" }).evaluate((preview) => {
      const rows = [...preview.querySelectorAll("[role=row]")];
      if (rows.length === 0) return [preview.textContent];
      return rows.map((row) =>
        [...row.querySelectorAll("[role=columnheader] span[title]:not([role]), [role=cell]")]
          .map((cell) => cell.textContent)
          .join(","),
      );
    });
  await expect.poll(read, { intervals: [50] }).toEqual(lines);
}

export function controlsOn(page: Page) {
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    button: (name: string, within: Page | Locator = page) =>
      within.getByRole("button", { name, exact: true }),
    text: (name: string, within: Page | Locator = page) => within.getByRole("textbox", { name, exact: true }),
    field: (name: string) => dialog.getByLabel(name, { exact: true }),
    menuItem: (name: string) => page.getByRole("menuitem", { name }).click(),
    saved: () => expect(page.getByRole("status", { name: "Save status" })).toHaveText("Saved"),
  };
}
