export const TABLE = {
  "s STRING": ["a,b", "", null, "12", " Straße ΟΔΟΣ 😀é\n", 'it\'s "\\n" ${env:HOME} 5%\v', "-1.50"],
  "n LONG": [3, -2, null, 0, 7, 3, 12],
  "t TINYINT": [-128, 127, null, 1, 2, 5, 0],
  "m DECIMAL(5,2)": ["1.00", "-999.99", null, "0.50", "2.55", "-0.05", "0.00"],
  "x DOUBLE": [0.5, -2, null, 3, 12345678.125, -0.25, 1024.75],
  "b BOOLEAN": [true, false, null, true, false, true, null],
  "d DATE": ["2024-02-29", "1969-12-31", null, "2000-01-01", "2021-01-03", "1900-01-31", "2024-12-30"],
  "w DATETIME": [
    "2024-02-29T10:00:00.5",
    "1969-12-31T23:59:59.999999",
    null,
    "2000-01-01T00:00:00",
    "2024-03-31T02:30:00",
    "1500-03-01T12:00:00",
    "2024-10-27T02:30:00",
  ],
  "i TIMESTAMP": [
    "2024-02-29T02:00:00Z",
    "1969-12-31T23:59:59Z",
    null,
    "2000-01-01T00:00:00Z",
    "2024-03-31T01:00:00Z",
    "2024-10-27T00:59:59.25Z",
    "2050-07-01T00:00:00Z",
  ],
};

const NUMBERS = ["n", "t", "m", "x", "2", "n / 2", "-1.5"];
const WHOLES = ["n", "n", "2", "-1", "0", "-9"];
const TIMES = ["d", "w", "i"];

/** What each kind of argument is tried with. */
export const ARGUMENTS: Partial<Record<string, string[]>> = {
  any: ["s", "n", "t", "m", "x", "b", "d", "w", "i", "'1'", "NULL"],
  text: ["s", "s", "s", "n", "'a'", "','", "''", "'2'", "NULL"],
  number: NUMBERS,
  double: NUMBERS,
  whole: WHOLES,
  long: WHOLES,
  boolean: ["b", "n > 0"],
  time: TIMES,
  date: TIMES,
  wallClock: TIMES,
  instant: TIMES,
  list: ["SPLIT(s, ',')", "[n, m]", "[d]", "[n, 3, NULL]"],
  fixedText: ["'yyyy-MM-dd'", "'0.00'", "'9,999'"],
  fixedWhole: ["1", "-1", "0", "2"],
  pattern: ["`{alpha}`", "','", "`{digit}+`", "`{any}{end}`"],
  regex: ["'(a)|b'", String.raw`'\s(\S)'`, "'(.)$'"],
  group: ["0", "1"],
  unit: ["'week'", "'month'", "'second'", "'year'", "'quarter'", "'hour'", "'day'"],
  zone: ["'Asia/Tokyo'", "'Europe/Rome'"],
};

const REGEXES =
  String.raw`.$ ^.+$ \bS \Be\b \s$ [\s,] [^\S] (?i)STRA (?s)é. [a&&b] [[a] \pL\p{Lu} \d{2} a{ (?P<x>a), []a] \x{1F600} \W\w`.split(
    " ",
  );
const CASTS = ["LONG", "DECIMAL(4,1)", "DOUBLE", "BOOLEAN"];
const TIME_TEXTS = [
  "2024-03-01",
  " 2024-03-01T10:00 ",
  "2024-03-01 10:00:00.1234567",
  "2024-03-01T10:00:00+02:00",
  "2024-03-01 10:00:00+0530",
  "2024-03-01T10:00Z",
  "2024-03-01 10:00-03",
  "2023-02-29",
  "2024-03-01 24:00:00",
  "2024-03-01 23:59:60",
];

export const EDGES = [
  ...REGEXES.map((regex) => `REGEXP_REPLACE(s, '${regex}', '<$0>1\\')`),
  ...CASTS.flatMap((type) => ["s", "m", "x", "b"].map((column) => `TRY_CAST(${column} AS ${type})`)),
  ...["1e3", " +7 ", "1.", ".5", "1e-1", "9223372036854775808", "1.25", "Yes"].flatMap((text) =>
    CASTS.map((type) => `TRY_CAST(IIF(b, '${text}', NULL) AS ${type})`),
  ),
  ...TIME_TEXTS.flatMap((text) =>
    ["DATE", "TIMESTAMP"].map((type) => `TRY_CAST(IIF(b, '${text}', NULL) AS ${type})`),
  ),
  ...["1/2/2024 3:04", "31/02/2024 00:00", " 01/12/2024  23:59", "01/12/2024 24:00"].map(
    (text) => `TRY_TO_DATE(IIF(b, '${text}', s), 'dd/MM/yyyy HH:mm')`,
  ),
  ...["20240301", "2024111", "202411"].map((text) => `TRY_TO_DATE(IIF(b, '${text}', s), 'yyyyMMdd')`),
  ...String.raw`s || '''\"' ; s LIKE '%\n%' ; s LIKE '_,%' ; s LIKE '%5%' ; s < 'b' ; s > '￥' ; s IN ('12', NULL) ; n BETWEEN 0 AND m
    n + m ; m * m * n ; n / 7 ; m / 3 ; n % 2 ; m % 0.3 ; x % 2 ; -t ; 1 / n ; IIF(n = 0, 0, 1 / n) ; CAST(m AS LONG)
    n * 9223372036854775807 ; m * 99999999999999999999999999999999999.9 ; 0.1234567890123456789 * 0.1234567890123456789 * n
    CAST(n AS DECIMAL(38,20)) + 0.00000000000000000001 ; m * 0.00000001 ; ROUND(m, 1) ; ROUND(x / 3, 2) ; ROUND(1.005e0 * n, 2) ; TRUNC(x / 3, 2) ; TRUNC(m, 1)
    FLOOR(x * 1e20) ; CEIL(x) ; d + n ; d - DATE '2000-01-01' ; w + INTERVAL 1 MONTH ; i > w ; d = w ; NOT b OR n > 0
    TO_CHAR(w, 'Dy, Month d, yy HH:MI:SS AM %') ; TO_CHAR(i, 'yyyyMMdd"T"HHmmss.SSS XXX') ; TO_CHAR(x, '$9,990.00') ; CAST(CAST(s AS BINARY) AS STRING)`
    .split(/ ; |\n/)
    .map((text) => text.trim()),
];

export const AGGREGATES = [
  "FIRST(s ORDER BY b DESC)",
  "LAST(s ORDER BY b NULLS FIRST)",
  "LAST(n)",
  "FIRST(n) FILTER (WHERE n < 0)",
  "ANY_VALUE(b ORDER BY d DESC)",
  "LISTAGG(DISTINCT n, ',')",
  "LISTAGG(s, ',') FILTER (WHERE n > 99)",
  "ARRAY_AGG(DISTINCT b)",
  "ARRAY_AGG(m ORDER BY n DESC)",
  "COUNT(*) FILTER (WHERE b)",
  "COUNT(DISTINCT n)",
  "SUM(DISTINCT n)",
  "AVG(m)",
  "AVG(DISTINCT n)",
  "MIN_BY(s, b)",
  "MAX_BY(s, b)",
  "MAX(s)",
];

export const WINDOWS = [
  "SUM(m) OVER (ORDER BY b)",
  "AVG(m) OVER (ORDER BY n ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)",
  "COUNT(*) FILTER (WHERE b) OVER ()",
  "FIRST(s) OVER (PARTITION BY b)",
  "LISTAGG(n, '-') OVER (ORDER BY d DESC)",
  "LAG(s, 2, 'none') OVER ()",
  "ROW_NUMBER() OVER (ORDER BY n DESC)",
  "FILL_DOWN(b) OVER ()",
  "LAST_VALUE(n) OVER (PARTITION BY b ORDER BY d)",
  "RANK() OVER (ORDER BY b NULLS FIRST)",
];

export const REFUSED = [
  ["SIN(x)", "The function SIN"],
  ["CAST(n AS FLOAT)", "The type FLOAT"],
  ["REGEXP_REPLACE(s, 'a*', '-')", "REGEXP_REPLACE with a pattern that can match an empty text"],
  ["REGEXP_LIKE(s, '[[:alpha:]]')", "A pattern with [:alpha:]"],
  ["REGEXP_LIKE(s, '(?i)é')", "A pattern with é in any case"],
  ["COUNT(DISTINCT n) OVER ()", "DISTINCT in a window"],
] as const;
