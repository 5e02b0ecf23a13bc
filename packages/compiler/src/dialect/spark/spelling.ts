import type { Template } from "../dialect";

export const DOUBLE_TEXT: Template = String.raw`CASE
  WHEN isnan(@0) THEN 'nan'
  WHEN @0 = 0 OR abs(@0) >= 1e-3 AND abs(@0) < 1e7 THEN CAST(@0 AS STRING)
  WHEN abs(@0) >= 1e-4 AND abs(@0) < 1e16 THEN regexp_replace(CAST(CAST(CAST(@0 AS STRING) AS DECIMAL(38,21)) AS STRING), '(\\.\\d+?)0*$', '$1')
  WHEN abs(@0) = double('inf') THEN if(@0 > 0, 'inf', '-inf')
  WHEN @0 IS NOT NULL THEN regexp_replace(CASE
    WHEN double(format_string('%.14e', @0)) = @0 THEN format_string('%.14e', @0)
    WHEN double(format_string('%.15e', @0)) = @0 THEN format_string('%.15e', @0)
    ELSE format_string('%.16e', @0) END, '\\.?0*e', 'e') END`.replace(/\s+/g, " ");

/** Of a DATE or a DATETIME. Spark alone gives a sign to a year outside 0 to 9999. */
export const TIME_TEXT: Template = String.raw`CASE
  WHEN year(@0) > 0 THEN trim(LEADING '+' FROM CAST(@0 AS STRING))
  ELSE format_string('%04d', 1 - year(@0)) || regexp_replace(CAST(@0 AS STRING), '^-?\\d+(-\\d\\d-\\d\\d)', '$1 (BC)') END`.replace(
  /\s+/g,
  " ",
);

export function timeOfDay(wallClock: string): string {
  return `substring_index(CAST(${wallClock} AS STRING), ' ', -1)`;
}
