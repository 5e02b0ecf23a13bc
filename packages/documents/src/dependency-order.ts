export interface DependencyOrder<Item> {
  /** All that was reached, each after what it depends on unless they share a cycle. */
  readonly order: readonly Item[];
  /** The first cycle met, with its first item repeated at the end. */
  readonly cycle?: readonly Item[];
}

/** Walks depth first without recursion, so a chain of any length is fine. */
export function dependencyOrder<Item>(
  roots: Iterable<Item>,
  dependenciesOf: (item: Item) => readonly Item[],
): DependencyOrder<Item> {
  const order: Item[] = [];
  const states = new Map<Item, "open" | "done">();
  const trail: { item: Item; pending: Iterator<Item> }[] = [];
  let cycle: Item[] | undefined;

  const enter = (item: Item): void => {
    if (!states.has(item)) {
      states.set(item, "open");
      trail.push({ item, pending: dependenciesOf(item).values() });
    } else if (states.get(item) === "open" && !cycle) {
      const items = trail.map((each) => each.item);
      cycle = [...items.slice(items.indexOf(item)), item];
    }
  };

  for (const root of roots) {
    enter(root);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const next = top.pending.next();
      if (next.done) {
        trail.pop();
        states.set(top.item, "done");
        order.push(top.item);
      } else enter(next.value);
    }
  }
  return { order, cycle };
}
