import type { DataType } from "@sluice/language";

const NUMBERS: readonly DataType["kind"][] = ["TINYINT", "INTEGER", "LONG", "DECIMAL", "FLOAT", "DOUBLE"];
const TIMES: readonly DataType["kind"][] = ["DATE", "DATETIME", "TIMESTAMP"];

export const isNumber = ({ kind }: DataType): boolean => NUMBERS.includes(kind);
export const isTime = ({ kind }: DataType): boolean => TIMES.includes(kind);
