import type { DataType } from "@sluice/language";
import { unified } from "../expression/coerce";
import { convert } from "../expression/convert";
import type { Operand } from "../expression/operand";
import { BOOLEAN, INTEGER, STRING } from "../expression/types";
import type { FunctionEntry } from "./definition";

/** For a function that looks for a value in a list: gives the value and the elements one type. */
function searching(returns: DataType): FunctionEntry["compile"] {
  return ([list, value], context, emit) => {
    const element = list!.type.kind === "LIST" ? list!.type.element : STRING;
    const [, sought] = unified(
      [{ sql: "NULL", type: element, label: "an element of the list" }, value!],
      context,
    ) as [Operand, Operand];
    return emit([convert(list!, { kind: "LIST", element: sought.type }, context), sought], returns);
  };
}

export const LIST_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "ARRAY",
    aliases: ["LIST"],
    description: "A list of the values. `[1, 2]` is short for it.",
    takes: { "value...": "same" },
    returns: "list",
    example: ["ARRAY('a', 'b')", '["a","b"]'],
  },
  {
    name: "ARRAY_LENGTH",
    aliases: ["ARRAYLEN", "CARDINALITY", "SIZE"],
    description: "The number of elements.",
    takes: { list: "list" },
    returns: "INTEGER",
    example: ["ARRAY_LENGTH([4, 5, 6])", "3"],
  },
  {
    name: "ELEMENT_AT",
    description:
      "The element at a position, counting from 1, or from the end if negative. Null if there is none.",
    takes: { list: "list", position: "whole" },
    returns: "element",
    example: ["ELEMENT_AT([4, 5, 6], -1)", "6"],
  },
  {
    name: "ARRAY_CONTAINS",
    description: "Whether the list has the value.",
    takes: { list: "list", value: "any" },
    returns: "BOOLEAN",
    compile: searching(BOOLEAN),
    example: ["ARRAY_CONTAINS([4, 5], 5)", "true"],
  },
  {
    name: "ARRAY_POSITION",
    description: "Where the value first is, counting from 1, or 0.",
    takes: { list: "list", value: "any" },
    returns: "INTEGER",
    compile: searching(INTEGER),
    example: ["ARRAY_POSITION(['a', 'b'], 'b')", "2"],
  },
  {
    name: "ARRAY_JOIN",
    aliases: ["ARRAY_TO_STRING"],
    description: "The elements that are not null as one text.",
    takes: { list: "list", separator: "fixedText" },
    returns: "STRING",
    compile: ([list, separator], context, emit) =>
      emit([convert(list!, { kind: "LIST", element: STRING }, context), separator!], STRING),
    example: ["ARRAY_JOIN([1, NULL, 3], '+')", "1+3"],
  },
  {
    name: "ARRAY_SORT",
    description: "The elements in rising order, nulls last.",
    takes: { list: "list" },
    returns: "same",
    example: ["ARRAY_SORT([3, 1, 2])", "[1,2,3]"],
  },
  {
    name: "ARRAY_DISTINCT",
    aliases: ["ARRAYUNIQUE"],
    description: "The first of each value, in their order.",
    takes: { list: "list" },
    returns: "same",
    example: ["ARRAY_DISTINCT([3, 1, 3])", "[3,1]"],
  },
  {
    name: "ARRAY_REVERSE",
    description: "The list backwards.",
    takes: { list: "list" },
    returns: "same",
    example: ["ARRAY_REVERSE([1, 2])", "[2,1]"],
  },
  {
    name: "ARRAY_SLICE",
    description: "The elements from one position to another, both included.",
    takes: { list: "list", from: "whole", to: "whole" },
    returns: "same",
    example: ["ARRAY_SLICE([4, 5, 6, 7], 2, 3)", "[5,6]"],
  },
  {
    name: "ARRAY_CONCAT",
    description: "One list after the other.",
    takes: { list: "list", other: "list" },
    returns: "same",
    compile: (args, context, emit) => {
      const lists = unified(args, context);
      return emit(lists, lists[0]!.type);
    },
    example: ["ARRAY_CONCAT([1], [2, 3])", "[1,2,3]"],
  },
  {
    name: "ARRAY_MIN",
    description: "The smallest element.",
    takes: { list: "list" },
    returns: "element",
    example: ["ARRAY_MIN([3, 1, 2])", "1"],
  },
  {
    name: "ARRAY_MAX",
    description: "The largest element.",
    takes: { list: "list" },
    returns: "element",
    example: ["ARRAY_MAX([3, 1, 2])", "3"],
  },
];
