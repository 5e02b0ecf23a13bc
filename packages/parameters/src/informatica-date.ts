const INFORMATICA_DATE = /^(\d\d?)\/(\d\d?)\/(\d{4})(?: +(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?))?$/;

/** `MM/DD/YYYY [HH24:MI:SS.US]` as ISO 8601, at either end of a range too. Other text comes back as it is. */
export function fromInformaticaDate(text: string): string {
  const two = (digits = ""): string => digits.padStart(2, "0");
  const side = (written: string): string => {
    const [, month, day, year, hour, rest] = INFORMATICA_DATE.exec(written.trim()) ?? [];
    return year ? `${year}-${two(month)}-${two(day)}${hour ? `T${two(hour)}${rest}` : ""}` : written;
  };
  return text.split("..").map(side).join("..");
}
