import { notOnSpark } from "./refusal";

/** The code points of Unicode 14 and 15, which DuckDB's patterns know and those of Java 17 do not. */
const NEWER_THAN_JAVA = `
  61D 870-88E 890-891 898-89F 8B5 8C8-8D2 C3C C5D CDD CF3 ECE 170D 1715 171F 180F 1AC1-1ACE 1B4C
  1B7D-1B7E 1DFA 20C0 2C2F 2C5F 2E53-2E5D 9FFD-9FFF A7C0-A7C1 A7D0-A7D1 A7D3 A7D5-A7D9 A7F2-A7F4 FBC2
  FD40-FD4F FDCF FDFE-FDFF 10570-1057A 1057C-1058A 1058C-10592 10594-10595 10597-105A1 105A3-105B1
  105B3-105B9 105BB-105BC 10780-10785 10787-107B0 107B2-107BA 10EFD-10EFF 10F70-10F89 11070-11075 110C2
  1123F-11241 116B9 11740-11746 11AB0-11ABF 11B00-11B09 11F00-11F10 11F12-11F3A 11F3E-11F59 12F90-12FF2
  1342F 13439-13455 16A70-16ABE 16AC0-16AC9 1AFF0-1AFF3 1AFF5-1AFFB 1AFFD-1AFFE 1B11F-1B122 1B132 1B155
  1CF00-1CF2D 1CF30-1CF46 1CF50-1CFC3 1D1E9-1D1EA 1D2C0-1D2D3 1DF00-1DF1E 1DF25-1DF2A 1E030-1E06D 1E08F
  1E290-1E2AE 1E4D0-1E4F9 1E7E0-1E7E6 1E7E8-1E7EB 1E7ED-1E7EE 1E7F0-1E7FE 1F6DC-1F6DF 1F774-1F776
  1F77B-1F77F 1F7D9 1F7F0 1F979 1F9CC 1FA75-1FA77 1FA7B-1FA7C 1FA87-1FA88 1FAA9-1FAAF 1FAB7-1FABD 1FABF
  1FAC3-1FAC5 1FACE-1FACF 1FAD7-1FADB 1FAE0-1FAE8 1FAF0-1FAF8 2A6DE-2A6DF 2B735-2B739 31350-323AF`;
/** Those whose category or script changed meanwhile. */
const CHANGED = ["1734", "16FE2", "16FE3"];

const spelled = new Map<string, string>();

function newerMembers(property: RegExp): string {
  const ranges: [number, number][] = [];
  for (const range of [...CHANGED, ...NEWER_THAN_JAVA.trim().split(/\s+/)]) {
    const [first = 0, last = first] = range.split("-").map((hex) => parseInt(hex, 16));
    for (let code = first; code <= last; code++) {
      if (!property.test(String.fromCodePoint(code))) continue;
      const open = ranges.at(-1);
      if (open?.[1] === code - 1) open[1] = code;
      else ranges.push([code, code]);
    }
  }
  return ranges.map((ends) => ends.map((code) => `\\x{${code.toString(16)}}`).join("-")).join("");
}

/** The members of a Java class that holds a category, such as `Lu`, or a script, such as `Greek`. */
export function unicodeMembers(name: string): string {
  if (!/^(?:[LMNPSZ][a-z]?|(?!Any)[A-Z][a-z]{2,})$/.test(name)) notOnSpark(`A pattern with \\p{${name}}`);
  if (!spelled.has(name)) {
    const isScript = name.length > 2;
    const newer = newerMembers(new RegExp(String.raw`\p{${isScript ? "Script=" : ""}${name}}`, "u"));
    const changed = CHANGED.map((hex) => `\\x{${hex}}`).join("");
    const known = String.raw`[\p{${isScript ? "Is" : ""}${name}}&&[^${changed}]]`;
    // Java tries each range in turn, so it is first asked whether it lacks the character.
    spelled.set(name, known + (newer && String.raw`[[\p{Cn}${changed}]&&[${newer}]]`));
  }
  return spelled.get(name)!;
}
