// The least that a Node script can do: open DuckDB, run a statement and print its result.
const { DuckDBInstance } = require("@duckdb/node-api");

async function main() {
  const connection = await (await DuckDBInstance.create()).connect();
  console.log(String((await connection.runAndReadAll(process.argv[2])).getRows()));
}

void main();
