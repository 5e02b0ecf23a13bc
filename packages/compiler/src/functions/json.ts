import { primitive } from "../dialect/template";
import { refuse } from "../expression/operand";
import { BOOLEAN, STRING } from "../expression/types";
import type { FunctionEntry } from "./definition";

const ORDER = `'{"id": 7, "lines": [{"price": 1.10}]}'`;
const ROOT = ["'$'"];

export const JSON_FUNCTIONS: readonly FunctionEntry[] = [
  {
    name: "JSON_VALUE",
    aliases: ["GET_JSON_OBJECT", "JSON_EXTRACT_STRING"],
    description: "The value at a path, as text without quotes, or null. A number keeps every digit.",
    takes: { json: "json", path: "path" },
    returns: "STRING",
    example: [`JSON_VALUE(${ORDER}, '$.lines[0].price')`, "1.10"],
  },
  {
    name: "JSON_QUERY",
    aliases: ["JSON_EXTRACT"],
    description: "The part at a path, as JSON. Numbers keep every digit.",
    takes: { json: "json", path: "path" },
    returns: "STRING",
    example: [`JSON_QUERY('{"a": {"b": [1, 2]}}', '$.a')`, '{"b":[1,2]}'],
  },
  {
    name: "JSON_EXISTS",
    description: "Whether there is anything at a path.",
    takes: { json: "json", path: "path" },
    returns: "BOOLEAN",
    example: [`JSON_EXISTS(${ORDER}, '$.customer')`, "false"],
  },
  {
    name: "JSON_KEYS",
    description: "The keys of an object.",
    takes: { json: "json", "path?": "path" },
    defaults: ROOT,
    returns: "LIST<STRING>",
    example: [`JSON_KEYS(${ORDER})`, '["id","lines"]'],
  },
  {
    name: "JSON_LENGTH",
    aliases: ["JSON_ARRAY_LENGTH"],
    description: "The number of elements of an array.",
    takes: { json: "json", "path?": "path" },
    defaults: ROOT,
    returns: "INTEGER",
    example: [`JSON_LENGTH(${ORDER}, '$.lines')`, "1"],
  },
  {
    name: "JSON_ELEMENTS",
    description: "The elements of an array as a list of texts, which a `flatten` operator turns into rows.",
    takes: { json: "json", "path?": "path" },
    defaults: ROOT,
    returns: "LIST<STRING>",
    example: [`JSON_ELEMENTS('[1, "a"]')`, '["1","a"]'],
  },
  {
    name: "IS_JSON",
    aliases: ["JSON_VALID"],
    description: "Whether the text is JSON.",
    takes: { text: "text" },
    returns: "BOOLEAN",
    compile: ([text], { dialect }) => ({ sql: primitive(dialect, "isJson", text!.sql), type: BOOLEAN }),
    example: ["IS_JSON('{a')", "false"],
  },
  {
    name: "TO_JSON",
    description: "A value, list or record as JSON.",
    takes: { value: "any" },
    returns: "STRING",
    compile: ([value], { dialect }) => ({ sql: dialect.toJson(value!.sql, value!.type), type: STRING }),
    example: ["TO_JSON(ARRAY(1, 2))", "[1,2]"],
  },
  {
    name: "RECORD",
    aliases: ["NAMED_STRUCT"],
    description: "A record of named values. More pairs may follow.",
    takes: { name: "fixedText", "value...": "any" },
    returns: "any",
    compile: (args, { dialect }) => {
      const seen = new Set<string>();
      const fields = args.flatMap((key, index) => {
        if (index % 2 === 1) return [];
        const [name, value] = [key.constant?.text, args[index + 1]];
        if (!name || !value || seen.has(name.toLowerCase()))
          refuse(
            key,
            "wrong_arguments",
            "RECORD needs a different written name before each value.",
            "Write RECORD('id', id, 'total', total).",
          );
        seen.add(name.toLowerCase());
        return [{ name, sql: value.sql, type: value.type }];
      });
      return {
        sql: dialect.record(fields),
        type: { kind: "RECORD", fields: fields.map(({ name, type }) => ({ name, type })) },
      };
    },
    example: ["TO_JSON(RECORD('id', 7, 'name', 'Ada'))", '{"id":7,"name":"Ada"}'],
  },
];
