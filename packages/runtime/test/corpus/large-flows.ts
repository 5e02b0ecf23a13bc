import type { Case } from "./case";

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const wide = (cell: (index: number) => string | number) => times(300, cell).join(",");
const isChanged = (index: number) => index > 0 && index <= 140 && index % 2 === 0;

export const largeFlows: Case[] = [
  {
    name: "2,000 operators, each on the one before, keep their order and first names",
    input: { op0: ["id,n", "2,0", "1,5"] },
    operators: times(1998, (index) => {
      const keys =
        index % 2 === 0
          ? 'type: expression, columns: [{ name: n, expression: "(n + 1) % 1000" }]'
          : `type: filter, condition: ${index === 1997 ? "op0.n" : "n"} >= 0`;
      return `name: op${index + 1}, input: op${index}, ${keys}`;
    }),
    rows: { op1998: ["id,n", "2,999", "1,4"] },
  },
  {
    name: "rows that are doubled and merged forty times are not computed 2⁴⁰ times",
    input: { op0: ["k", "b", "a"] },
    operators: times(
      40,
      (index) => `name: op${index + 1}, type: intersect, inputs: [op${index}, op${index}]`,
    ),
    rows: { op40: ["k", "b", "a"] },
  },
  {
    name: "hundreds of columns pass through a long chain, which changes some of them",
    input: {
      op0: [
        wide((index) => `c${index}`),
        wide((index) => (index % 7 ? index : "")),
        wide(() => -1),
        wide((index) => index),
      ],
    },
    operators: times(140, (index) => {
      const keys =
        index % 2
          ? "type: filter, condition: c1 > 0"
          : `type: expression, columns: [{ name: c${index + 2}, expression: c1 }]`;
      return `name: op${index + 1}, input: op${index}, ${keys}`;
    }),
    rows: {
      op140: [
        wide((index) => `c${index}`),
        wide((index) => (isChanged(index) ? 1 : index % 7 ? index : "")),
        wide((index) => (isChanged(index) ? 1 : index)),
      ],
    },
  },
  {
    name: "a union takes hundreds of inputs",
    input: { one: ["n", "1", "2"] },
    operators: [`name: all, type: union, inputs: [${times(300, () => "one").join(", ")}]`],
    rows: { all: ["n", ...times(300, () => ["1", "2"]).flat()] },
  },
  {
    name: "hundreds of columns can each use the one before",
    input: { start: ["c0", "0"] },
    operators: [
      `name: counted, type: expression, input: start, columns: [${times(299, (index) => `{ name: c${index + 1}, expression: "(c${index} + 1) % 1000" }`).join(", ")}]`,
    ],
    rows: { counted: [wide((index) => `c${index}`), wide((index) => index)] },
  },
];
