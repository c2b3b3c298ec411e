import { brickFault, tooManyBricks } from '../bricks/faults.ts';
import type { InputError } from './InputError.ts';
import { LIMITS } from './limits.ts';
import type { CleanRows, Rows, RowSyntax } from './rows.ts';
import { BLANKS, errorAt, lineAt, skip } from './text.ts';

const GAP = `[${BLANKS}\\t]*`;
const COMMA = `(?:${GAP}[,;]|[${BLANKS}]*\\t)${GAP}`;
const CUBE = ['-?\\d+', '-?\\d+', '-?\\d+'].join(COMMA);
const BRICK = new RegExp(`${CUBE}${GAP}~${GAP}${CUBE}(?:${GAP}<-${GAP}[A-Za-z]\\w*)?`, 'y');

const [TAB, LINE_FEED, COMMA_CODE, MINUS, ZERO, NINE, SEMICOLON, TILDE] = Array.from(
  '\t\n,-09;~',
  (character) => character.charCodeAt(0),
);
const SEPARATORS = [COMMA_CODE, COMMA_CODE, TILDE, COMMA_CODE, COMMA_CODE, LINE_FEED];

export function brickSyntax(): RowSyntax {
  let count = 0;
  const rowEnd = (text: string, start: number): number => {
    const end = skip(BRICK, text, start);
    if (end > start && ++count > LIMITS.bricks) throw tooManyBricks();
    return end;
  };
  return { rowEnd, fault };
}

function fault(text: string, start: number): InputError {
  const { message, index } = brickFault(lineAt(text, start));
  return errorAt(text, start + index, message);
}

/** Rewrites each brick from its six numbers. */
export function cleanBrickRows(text: string, { starts, ends }: Rows): CleanRows {
  const bytes = new Uint8Array(ends.values[ends.length - 1] - starts.values[0] + 1);
  const notices = new Set<string>();
  let length = 0;
  for (let row = 0; row < starts.length; row++) {
    let offset = starts.values[row];
    for (let field = 0; field < SEPARATORS.length; field++) {
      let code = text.charCodeAt(offset);
      let separator = 0;
      for (; code !== MINUS && !isDigit(code); code = text.charCodeAt(++offset)) {
        if (code === SEMICOLON || code === COMMA_CODE || code === TILDE) separator = code;
        if (code === TAB) separator ||= TAB;
      }
      if (separator === SEMICOLON) notices.add('Read semicolons as commas.');
      if (separator === TAB) notices.add('Read tabs as commas.');
      do bytes[length++] = code;
      while (isDigit((code = text.charCodeAt(++offset))));
      bytes[length++] = SEPARATORS[field];
    }
    if (offset < ends.values[row]) notices.add('Skipped the labels, such as "<- A".');
  }
  return {
    text: new TextDecoder().decode(bytes.subarray(0, length)),
    notices: [...notices],
    offsetOf: (row) => starts.values[row],
  };
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}
