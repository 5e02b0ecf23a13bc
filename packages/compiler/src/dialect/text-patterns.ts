// Regular expressions by which every engine takes text apart, where their own functions would disagree.

export const WORD_OR_GAP = String.raw`[\pL\pM\pN'’]+|[^\pL\pM\pN'’]+`;

/** What a reader takes for one character: a line end, a flag, or a letter or emoji with all that is joined to it. */
export const CHARACTER_WITH_MARKS = String.raw`(?s)\r\n|(?:[\x{1F1E6}-\x{1F1FF}]{2}|.)(?:[\pM\x{1160}-\x{11FF}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]|\x{200D}.?)*`;

export const BASE64 = "^[A-Za-z0-9+/]*={0,2}$";
