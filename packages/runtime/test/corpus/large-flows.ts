import type { Case } from "./case";

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** With `shrink` 10, each has a tenth of the size. */
export function largeFlows(shrink: number): Case[] {
  const [steps, doublings, width, links] = [2000 / shrink - 2, 40 / shrink, 300 / shrink, 140 / shrink];
  const isChanged = (index: number) => index > 0 && index <= links && index % 2 === 0;
  const wide = (cell: (index: number) => string | number) => times(width, cell).join(",");
  return [
    {
      name: `${steps + 2} operators, each on the one before, keep their order and first names`,
      input: { op0: ["id,n", "2,0", "1,5"] },
      operators: times(steps, (index) => {
        const keys =
          index % 2 === 0
            ? 'type: expression, columns: [{ name: n, expression: "(n + 1) % 1000" }]'
            : `type: filter, condition: ${index === steps - 1 ? "op0.n" : "n"} >= 0`;
        return `name: op${index + 1}, input: op${index}, ${keys}`;
      }),
      rows: { [`op${steps}`]: ["id,n", `2,${steps / 2}`, `1,${(steps / 2 + 5) % 1000}`] },
    },
    {
      name: `rows that are doubled and merged ${doublings} times are not computed 2^${doublings} times`,
      input: { op0: ["k", "b", "a"] },
      operators: times(
        doublings,
        (index) => `name: op${index + 1}, type: intersect, inputs: [op${index}, op${index}]`,
      ),
      rows: { [`op${doublings}`]: ["k", "b", "a"] },
    },
    {
      name: `${width} columns pass through a long chain, which changes some of them`,
      input: {
        op0: [
          wide((index) => `c${index}`),
          wide((index) => (index % 7 ? index : "")),
          wide(() => -1),
          wide((index) => index),
        ],
      },
      operators: times(links, (index) => {
        const keys =
          index % 2
            ? "type: filter, condition: c1 > 0"
            : `type: expression, columns: [{ name: c${index + 2}, expression: c1 }]`;
        return `name: op${index + 1}, input: op${index}, ${keys}`;
      }),
      rows: {
        [`op${links}`]: [
          wide((index) => `c${index}`),
          wide((index) => (isChanged(index) ? 1 : index % 7 ? index : "")),
          wide((index) => (isChanged(index) ? 1 : index)),
        ],
      },
    },
    {
      name: `a union takes ${width} inputs`,
      input: { one: ["n", "1", "2"] },
      operators: [`name: all, type: union, inputs: [${times(width, () => "one").join(", ")}]`],
      rows: { all: ["n", ...times(width, () => ["1", "2"]).flat()] },
    },
    {
      name: `${width} columns can each use the one before`,
      input: { start: ["c0", "0"] },
      operators: [
        `name: counted, type: expression, input: start, columns: [${times(width - 1, (index) => `{ name: c${index + 1}, expression: "(c${index} + 1) % 1000" }`).join(", ")}]`,
      ],
      rows: { counted: [wide((index) => `c${index}`), wide((index) => index)] },
    },
  ];
}
