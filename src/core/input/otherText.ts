import type { InputError } from './InputError.ts';
import { errorAt, lineAt, LINE_SAMPLE, skipSpace } from './text.ts';

/** Patterns that a file's opening may match, each with what to tell the user. */
type Explanations = [RegExp, string][];

const OTHER_FILES: Explanations = [
  [
    // One control character is a stray, and so are the escapes that colour a terminal.
    /(?:(?![\t-\r\x85]|.\[\d)\p{Cc}.*){2}/su,
    'This is a binary file, or UTF-16 without a byte-order mark. Save the input as plain text.',
  ],
  [
    /^<(!doctype|\?xml|!--|html|head|body|title|div|pre|h1|p)\b/i,
    'This is an HTML page, not a puzzle input. Copy the input itself, or save it as plain text.',
  ],
];

const OTHER_TEXTS: Explanations = [
  [
    /\b(log|sign)(ged|ed)?[ -]?(in|out)\b/i,
    'This is a log-in message, not a puzzle input. Log in and download the input again.',
  ],
  [
    /^(HTTP\S* )?[45]\d\d [a-z]|\b(error|not found|forbidden|bad request|endpoint)\b/i,
    'This is an error message, not a puzzle input. Download the input again.',
  ],
  [
    /^[xy]\s+0123?\s/,
    "This is the puzzle's side view. Paste the list of bricks, written x,y,z~x,y,z.",
  ],
];

function explain(text: string, explanations: Explanations): InputError | undefined {
  const start = skipSpace(text, 0);
  const opening = text.slice(start, start + LINE_SAMPLE);
  const found = explanations.find(([pattern]) => pattern.test(opening));
  return found && errorAt(text, start, found[1]);
}

/** Refuses files in which anything that looks like a row is there by chance. */
export function refuseOtherFiles(text: string): void {
  const error = explain(text, OTHER_FILES);
  if (error) throw error;
}

/** Says what a text without a single row is instead. */
export function noRowsFault(text: string): InputError {
  const start = skipSpace(text, 0);
  const cause =
    lineAt(text, start) === ''
      ? 'The input is empty.'
      : 'This is neither a day 16 grid of . / \\ | and - nor a list of day 22 bricks, x,y,z~x,y,z.';
  return explain(text, OTHER_TEXTS) ?? errorAt(text, start, cause);
}
