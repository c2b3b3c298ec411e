import { closesRows, type Preamble } from './frame.ts';
import type { InputError } from './InputError.ts';
import { IntList } from '../IntList.ts';
import { isProse } from './prose.ts';
import { countLineEnds, errorAt, lineAt, skip, skipSpace } from './text.ts';

/** How one day's rows are written. */
export interface RowSyntax {
  /** Where the row at `offset` ends, or `offset` if none starts there. */
  rowEnd: (text: string, offset: number) => number;
  /** Explains why the line at `offset` is not a row. */
  fault: (text: string, offset: number) => InputError;
}

/** Where the rows lie in the text as given, and what stood between them. */
export interface Rows {
  starts: IntList;
  ends: IntList;
  /** Where the text after the rows, and after their closing quote, begins. */
  end: number;
  /** The line ends between each row and the next. */
  gapLineEnds: IntList;
  /** The gaps that are mere spaces within a line, and those that hold a row of bare commas. */
  spaces: Gaps;
  emptyRows: Gaps;
  hasEscapedLineEnds: boolean;
  /** Whether commas stand between rows without quotes. */
  hasCommas: boolean;
  /** Whether the rows are strings with commas or plus signs between them. */
  isList: boolean;
}

interface Gaps {
  count: number;
  /** The row after the first such gap. */
  firstRow: number;
}

const BACKSLASH = 0x5c;
/** `\n` or `\r\n` as source code spells it, and a backslash that continues the line. */
const ESCAPED_LINE_END = /(?:(?:\\r)?\\n|\\r)(?:\\(?=[\r\n]))?/y;
const COMMAS = /[,;][,; \t]{0,200}(?<=[,;])(?!\S)/y;
const ROW_CHARACTER = /[\d./\\|-]/;

export function findRows(text: string, preamble: Preamble, syntax: RowSyntax): Rows {
  return new RowFinder(text, preamble).findAll(syntax);
}

class RowFinder implements Rows {
  starts = new IntList();
  ends = new IntList();
  end = -1;
  spaces = { count: 0, firstRow: 0 };
  gapLineEnds = new IntList();
  emptyRows = { count: 0, firstRow: 0 };
  hasEscapedLineEnds = false;
  hasCommas = false;
  isList = false;
  private readonly text: string;
  private readonly preamble: Preamble;
  /** From one string's closing quote to the next one's opening quote. */
  private readonly nextString: RegExp;

  constructor(text: string, preamble: Preamble) {
    this.text = text;
    this.preamble = preamble;
    const { quote, isRaw } = preamble;
    const prefix = isRaw ? '(?:[rRb]{1,2}#*|@|String\\.raw)' : '[bu]?';
    this.nextString = new RegExp(`${quote}#*\\s*(?:[,+\\\\]\\s*)?${prefix}${quote}`, 'y');
  }

  findAll(syntax: RowSyntax): Rows {
    const { text, preamble } = this;
    let start = preamble.start;
    while (this.end < 0) {
      const end = syntax.rowEnd(text, start);
      if (end === start) throw this.notARow(start, syntax);
      this.starts.push(start);
      this.ends.push(end);
      const next = this.crossGap(end);
      const isGlued = next === end && this.end < 0;
      if (isGlued) throw syntax.fault(text, start);
      start = next;
    }
    return this;
  }

  /** Moves past whatever parts two rows. Sets `end` if no row follows. */
  private crossGap(start: number): number {
    const { text } = this;
    const { quote } = this.preamble;
    let offset = start;
    let escapes = 0;
    let strings = 0;
    let emptyRows = 0;
    for (;;) {
      const spaceStart = offset;
      offset = skipSpace(text, offset);
      let next = this.skipEscape(offset);
      if (next > offset) escapes++;
      else if (quote !== '' && text.startsWith(quote, offset)) {
        next = this.skipToNextString(offset);
        strings++;
      } else if (quote === '' && (text[offset] === ',' || text[offset] === ';')) {
        next = skip(COMMAS, text, offset);
        this.hasCommas = true;
        if (countLineEnds(text, spaceStart, offset) > 0) emptyRows++;
      }
      if (next === offset) break;
      offset = next;
    }
    this.end = this.endAt(offset);
    if (this.end >= 0) return offset;
    const lineEnds = Math.max(escapes, countLineEnds(text, start, offset)) - emptyRows;
    this.gapLineEnds.push(lineEnds);
    if (emptyRows > 0) this.note(this.emptyRows);
    if (lineEnds + strings === 0) this.note(this.spaces);
    return offset;
  }

  private skipEscape(offset: number): number {
    if (this.text.charCodeAt(offset) !== BACKSLASH) return offset;
    // Outside quotes, a `\n` that turns up after the first row is a mirror and a stray letter.
    const isExpected = this.hasEscapedLineEnds || this.preamble.quote || this.starts.length === 1;
    const end = isExpected ? skip(ESCAPED_LINE_END, this.text, offset) : offset;
    this.hasEscapedLineEnds ||= end > offset;
    return end;
  }

  private skipToNextString(offset: number): number {
    const end = skip(this.nextString, this.text, offset);
    this.isList ||= /[,+]/.test(this.text.slice(offset, end));
    return end;
  }

  /** Where the text after the rows begins, if the rows end at `offset`; otherwise -1. */
  private endAt(offset: number): number {
    const { text, preamble } = this;
    if (preamble.quote !== '') {
      if (offset === text.length) {
        const cause = 'The string has no closing quote. The input may have been cut off.';
        throw errorAt(text, this.ends.values[this.ends.length - 1], cause);
      }
      if (!text.startsWith(preamble.quote, offset)) return -1;
      return skip(/#*/y, text, offset + preamble.quote.length);
    }
    if (offset === text.length) return offset;
    return !ROW_CHARACTER.test(text[offset]) && closesRows(text, offset, preamble) ? offset : -1;
  }

  private note(gaps: Gaps): void {
    if (gaps.count++ === 0) gaps.firstRow = this.starts.length;
  }

  private notARow(offset: number, syntax: RowSyntax): InputError {
    if (!isProse(lineAt(this.text, offset).trim())) return syntax.fault(this.text, offset);
    const cause = 'There is other text among or after the rows. Give one input and nothing else.';
    return errorAt(this.text, offset, cause);
  }
}

/** One day's rows in clean form. */
export interface CleanRows {
  text: string;
  notices: string[];
  /** Where a column of a clean row, both from 0, lies in the text as given. */
  offsetOf: (row: number, column: number) => number;
}
