import { brickFault, tooManyBricks } from '../bricks/faults.ts';
import { blocksOf, twoInputsFault } from './blocks.ts';
import type { InputError } from './InputError.ts';
import { LIMITS } from './limits.ts';
import type { CleanRows, Rows, RowSyntax } from './rows.ts';
import { BLANKS, errorAt, lineAt, skip } from './text.ts';

const GAP = `[${BLANKS}\\t]*`;
const COMMA = `(?:${GAP}[,;]|[${BLANKS}]*\\t)${GAP}`;
const CUBE = ['-?\\d+', '-?\\d+', '-?\\d+'].join(COMMA);
/** As in `<- A`, `,A` and ` A`. */
const LABEL = `(?:${GAP}(?:<-|[,;])|[ \\t])${GAP}[A-Za-z]\\w*(?![\\w@:])`;
/** To the line's end, with no other brick and no closing quote in it. */
const COMMENT = `[ \\t]+(?:#|//)[^~"'\`\\r\\n]*(?![^\\r\\n])`;
const BRICK = new RegExp(`${CUBE}${GAP}~${GAP}${CUBE}(?:${LABEL}|${COMMENT})?`, 'y');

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
export function cleanBrickRows(text: string, rows: Rows): CleanRows {
  const { starts, ends } = rows;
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
  const clean = new TextDecoder().decode(bytes.subarray(0, length));
  refuseSecondList(text, rows, clean);
  return { text: clean, notices: [...notices], offsetOf: (row) => starts.values[row] };
}

/** People keep the example under their input, and the two together are still a valid pile. */
function refuseSecondList(text: string, rows: Rows, clean: string): void {
  const blocks = blocksOf(rows);
  if (blocks.length === 1) return;
  const cause =
    'A second input seems to start here, after a blank line. Give one only, or remove the blank line.';
  const error = errorAt(text, rows.starts.values[blocks[1].start], cause);
  throw twoInputsFault(error, clean, blocks, 'brick');
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}
