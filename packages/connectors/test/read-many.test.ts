import { expect, test } from "vitest";
import { read, refusal } from "./read-harness";

const nameOf = (index: number, extension = "csv") => `f${String(index).padStart(4, "0")}.${extension}`;
const filesOf = (count: number, text: (index: number) => string, extension?: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [nameOf(index, extension), text(index)]));
const plain = (index: number) => `id,note\n${index},n${index}\n`;

test("many small files keep their rows, order and names, however each is spelt", async () => {
  const spellings: [string, (string | null)[]][] = [
    ["#,é\n", ["é"]],
    ['#,"a, ""b"""', ['a, "b"']],
    ['#,"two\nlines"\n', ["two\nlines"]],
    ["#,\n\n#,x\n,\n", [null, "x"]],
    ["#,a\r\n#,b\n", ["a", "b"]],
    ["", []],
    [`#,${"long".repeat(5000)}\n`, ["long".repeat(5000)]],
  ];
  const spellingOf = (index: number) => spellings[index % 20] ?? spellings[0]!;
  const files = filesOf(300, (index) => `id,note\n${spellingOf(index)[0].replaceAll("#", String(index))}`);
  const { rows, columns } = await read(files, { fileColumn: "file" });
  expect(columns).toEqual(["id LONG", "note STRING", "file STRING"]);
  expect(rows).toEqual(
    Object.keys(files).flatMap((name, index) => spellingOf(index)[1].map((note) => [`${index}`, note, name])),
  );
});

test("many small files are read from several packs", async () => {
  const { rows } = await read(
    filesOf(250, (index) => `id,note\n${`${index},${"x".repeat(95)}\n`.repeat(100)}`),
    { fileColumn: "file", query: "SELECT count(*), bool_and(id = CAST(file[2:5] AS INT)) FROM v" },
  );
  expect(rows).toEqual([["25000", "true"]]);
});

test.each([
  ["1,a\n2\n", "Line 3 of f0222.csv has 1 cell"],
  ['1,"a\n', "A quote on line 2 of f0222.csv is never closed"],
  ["1,a\n1.5,b\n", '"1.5" on line 3 of f0222.csv'],
])("a fault in one of many small files is placed: %j", async (body, message) => {
  const files = {
    ...filesOf(300, plain),
    [nameOf(222)]: `id,note\n${body}`,
    [nameOf(223)]: 'id,note\n1,b"\n',
  };
  expect(await refusal(read(files, { columns: [{ name: "id", type: "LONG" }] }))).toContain(message);
});

test("thousands of small files that cannot be packed keep their order", async () => {
  const { rows } = await read(filesOf(2100, (index) => `{"id":${index}}\n{"id":-1}\n`, "jsonl"));
  expect(rows.flat()).toEqual(Array.from({ length: 2100 }, (_, index) => [`${index}`, "-1"]).flat());
});

test("cells of many lines that look like rows are read whole", async () => {
  const text = (index: number) => `${`a "b", ${index}\n`.repeat(70)}.`;
  const lines = Array.from(
    { length: 6000 },
    (_, index) => `${index},"${text(index).replaceAll('"', '""')}"\n`,
  );
  const { rows } = await read(`id,text\n${lines.join("")}`);
  expect(rows.every(([id, cell], index) => id === `${index}` && cell === text(index))).toBe(true);
  expect(rows).toHaveLength(6000);
});

test.each([
  ['{"n":2,"s":"b","late":true}', ["n LONG", "s STRING", "late BOOLEAN"], ["2", "b", "true"]],
  ['{"s":"b","n":2}', ["n LONG", "s STRING"], ["2", "b"]],
  ['{"n":2.50,"s":"b"}', ["n DECIMAL(18,2)", "s STRING"], ["2.50", "b"]],
  ['{"n":0.1234567890123456789,"s":"b"}', ["n DECIMAL(38,19)", "s STRING"], ["0.1234567890123456789", "b"]],
  ['{"n":2,"s":{"x":1.10}}', ["n LONG", "s STRING"], ["2", '{"x":1.10}']],
])("a late JSON record that is unlike the first ones counts: %s", async (late, columns, last) => {
  const found = await read({ "in.jsonl": `${'{"n":1,"s":"a"}\n'.repeat(500)}${late}\n` });
  expect([found.columns, found.rows.at(-1)]).toEqual([columns, last]);
});

test.each([
  ["13.02.2024", "1.3.2024", "DATE", "2024-03-01"],
  ["13.02.2024", "30.02.2024", "STRING", "30.02.2024"],
  ["13.02.2024", "13.02.2024 7:05", "DATETIME", "2024-02-13 07:05:00"],
  ["02/13/2024 10:00", "03/04/2024 23:59", "DATETIME", "2024-03-04 23:59:00"],
  ["13/02/2024", "02/13/2024", "STRING", "02/13/2024"],
  ["01/01/2024", "03/04/2024", "STRING", "03/04/2024"],
  ["1,25", "-7,5", "DECIMAL(18,2)", "-7.50"],
  ["1,25", "1,255", "DECIMAL(18,3)", "1.255"],
  ["1,25", "1.25", "STRING", "1.25"],
  ["1,25", "01,25", "STRING", "01,25"],
])("after many of %s, %s makes the column a %s", async (usual, late, type, value) => {
  const text = `id;v\n${`1;${usual}\n`.repeat(50_000)}2;${late}\n`;
  const { columns, rows } = await read(text, { query: "SELECT CAST(v AS VARCHAR) FROM v WHERE id = 2" });
  expect([columns[1], rows]).toEqual([`v ${type}`, [[value]]]);
});

test("many files of one column read as each does alone", async () => {
  const odd = ["id\n7\n\n8\n", "id\n\nname,n\nx,1\ny,2\n", "id\n", "id\n9"];
  const texts = [...Array.from({ length: 250 }, (_, n) => `id\n${n}\n`), ...odd, "id\n5\n"];
  const files = Object.fromEntries(texts.map((text, n) => [`${1000 + n}.csv`, text]));
  const { rows, columns } = await read(files);
  expect(columns).toEqual(["id LONG", "name STRING", "n LONG"]);
  const values = rows.map(([id, name]) => id ?? name);
  expect(values.slice(0, 250)).toEqual(Array.from({ length: 250 }, (_, n) => String(n)));
  expect(values.slice(250)).toEqual(["7", null, "8", "x", "y", "9", "5"]);
});
