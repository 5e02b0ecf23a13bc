import fc from "fast-check";

const ROWS = Number(process.env.SPARK_ROWS ?? 60);
const oneOf = (words: string) => fc.constantFrom(...words.split("|"));
const column = <T>(values: fc.Arbitrary<T>) => fc.sample(fc.option(values, { freq: 20 }), ROWS);
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((each) => each.join(""));

const ODD = oneOf(
  "a|a|B| |-|'|’|é|e\u0301|ß|Σ|ǅ|İ|한|\u1112\u1161|😀|👩‍💻|👍🏽|🇮🇹|\r\n|\u001f|\u007f|\\|\"|%|+|*|~|/|7|[|]",
);
const text = fc.string({ unit: ODD, maxLength: 7 });

export function texts() {
  return { "s STRING": column(text), "t STRING": column(text) };
}

const { json } = fc.letrec<{ json: string }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    oneOf(
      String.raw`1.10|-0|7|1E5|12345678901234567890123|true|null|"null"|""|"\u00e9\/\ud83d\ude00"|"[1, ]"`,
    ),
    text.map((each) => JSON.stringify(each)),
    joined(
      oneOf("[|[ "),
      fc.array(tie("json"), { minLength: 1, maxLength: 3 }).map(String),
      oneOf("]|]|,\n]"),
    ),
    joined(oneOf('{"a":|{ "é😀" : '), tie("json"), oneOf(',"b c":|,"z":'), tie("json"), oneOf("}|} |,}")),
    oneOf("[]|{}"),
  ),
}));

/** `j` is JSON, and `s` nearly so. */
export function jsonTexts() {
  const noise = oneOf(String.raw`||,|"|'|]|[|}|:|0|.|e|-|\|nan| 1|\ud800|` + "\t");
  const damaged = fc.tuple(json, fc.nat(), noise, fc.nat(1)).map(([whole, place, added, cut]) => {
    const characters = Array.from(whole);
    return characters.toSpliced(place % (characters.length + 1), cut, added).join("");
  });
  return { "j STRING": column(json), "s STRING": column(damaged) };
}

export function timeTexts() {
  const [day, month] = [oneOf("1|05|29|31|0"), oneOf("Feb|FEB|dec|May|March|february|Sept")];
  const [hour, half] = [oneOf("0|1|09|12|13|24"), oneOf(" AM| pm| PM| XM")];
  const offset = oneOf("Z|+02|-0530|-00:30|+14:00");
  return {
    "s STRING": column(
      fc.oneof(
        joined(day, oneOf("-"), month, oneOf("-00|-24|-68|-69")),
        joined(month, oneOf(" |  "), day, oneOf(", 2024 |, 1900 "), hour, oneOf(":00|:7|:60"), half),
        joined(oneOf("Mon|sun|Xyz"), oneOf(" 2023 | 2024 "), oneOf("0|1|060|366|367")),
        joined(oneOf("2024-02-29 "), hour, oneOf(":00:59|:00:60"), oneOf(".5 |.025 "), offset),
        joined(oneOf("20240301 |2024111 "), hour, half),
      ),
    ),
  };
}

/** Every half hour of nights in which some zone's clocks are changed. */
export function clockChanges() {
  const days = [
    "2024-03-10",
    "2024-03-31",
    "2024-04-07",
    "2024-10-06",
    "2024-10-27",
    "2024-11-03",
    "2011-12-30",
  ];
  const times = ["00:30", "01:00", "01:30", "02:00", "02:30", "03:00"];
  return { "w DATETIME": days.flatMap((day) => times.map((time) => `${day}T${time}:00`)) };
}

export function numbers() {
  const digits = (count: number) =>
    fc.string({ unit: oneOf("0|1|2|3|4|5|6|7|8|9"), minLength: count, maxLength: count });
  const decimal = (whole: number, scale: number) =>
    joined(oneOf("|-"), digits(whole), oneOf("."), digits(scale));
  return {
    "x DOUBLE": column(
      fc.tuple(decimal(1, 17), fc.integer({ min: -9, max: 15 })).map((parts) => parts.join("e")),
    ),
    "n LONG": column(digits(3).map((last) => `1700000000${last}`)),
    "m DECIMAL(9,2)": column(decimal(4, 2)),
    "big DECIMAL(38,20)": column(decimal(12, 20)),
  };
}
