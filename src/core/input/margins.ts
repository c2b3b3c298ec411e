// Marks that mail, editors, source code and spreadsheets put on every line. They are overwritten
// with spaces, so that everything else keeps its line and column.

import { errorAt, LINE_SAMPLE } from './text.ts';

interface Margin {
  notice: string;
  /** The text without this margin, or the same text if it has none. `head` is its start. */
  blank: (text: string, head: string) => string;
}

/** Enough of a text to hold a preamble and two rows. */
const HEAD = 20 * LINE_SAMPLE;

const QUOTING = /^[ \t]*>(?:[ >]{0,20} |>*$)/gm;
/** Glued to a row, `>` could be the puzzle's arrow diagram, unless every line has it. */
const LINE_MARK = /^\s*(>|(?:\/\/|#|--?|\*|\||;)(?= \S)|(?:\/\/|#|\|)(?=-?\d+,))/;

const LINE_NUMBER = /^[ \t]*(\d{1,7})(?::|[.)]?(?=[ \t]|$)(?:[ \t]+[|│](?=[ \t\d]|$))?|[|│])/gm;
const ROW = /[ \t]*(?:[./\\|-]+(?!\S)|-?\d+(?:[ \t]*[,;\t][ \t]*-?\d+){2} *~)/;
const NUMBERED_ROWS = new RegExp(`(?:${LINE_NUMBER.source}${ROW.source}.*\\s+){2}`, 'm');

const STRING_MARGIN = /^[ \t]*\||(?<=""")\|/gm;

/** A cell that holds part of a brick, a quoted row with more cells after it, or empty cells. */
const QUOTED_CELLS =
  /"-?\d+~-?\d+"|^"[^"\n]+"[,;](?:[,;]|""|"?[a-z]\w*"?$)|^(?:""[,;]|[,;]{2})[",;]*$/im;

const spaces = (mark: string): string => ' '.repeat(mark.length);

const MARGINS: Margin[] = [
  {
    notice: 'Skipped the > that quotes each line.',
    blank: (text, head) => (/^[ \t]*>[ >]* \S/m.test(head) ? text.replace(QUOTING, spaces) : text),
  },
  { notice: 'Skipped the mark that starts each line.', blank: blankLineMarks },
  {
    notice: 'Skipped the line numbers.',
    blank: (text, head) => (NUMBERED_ROWS.test(head) ? blankLineNumbers(text) : text),
  },
  {
    notice: "Skipped the string's | margin.",
    blank: (text) =>
      /"""\s*\.(strip|trim)Margin/.test(text.slice(-HEAD))
        ? text.replace(STRING_MARGIN, spaces)
        : text,
  },
  {
    notice: 'Skipped the quotes around cells.',
    blank: (text, head) =>
      QUOTED_CELLS.test(head + text.slice(-LINE_SAMPLE)) ? text.replaceAll('"', ' ') : text,
  },
];

export function blankMargins(given: string): { text: string; notices: string[] } {
  // A byte-order mark would hide the first line's margin.
  let text = given.replace(/^\ufeff/, ' ');
  const notices = [];
  for (const { notice, blank } of MARGINS) {
    const blanked = blank(text, text.slice(0, HEAD));
    if (blanked !== text) notices.push(notice);
    text = blanked;
  }
  return { text, notices };
}

/** Comment marks and bullets count only when two or more lines, and all of them, have the same. */
function blankLineMarks(text: string, head: string): string {
  const mark = LINE_MARK.exec(head)?.[1].replace(/[*|]/, '\\$&');
  if (mark === undefined || !/\S[ \t]*[\r\n]\s*\S/.test(head)) return text;
  // A dash that is glued to a brick is a minus sign.
  const glued = mark.startsWith('-') ? '' : '|-?\\d+,';
  const marked = `${mark}${mark === '>' ? '' : `(?=\\s|$${glued})`}`;
  if (new RegExp(`^[ \\t]*(?!${marked})\\S`, 'm').test(text)) return text;
  return text.replace(new RegExp(`^[ \\t]*${marked}`, 'gm'), spaces);
}

function blankLineNumbers(text: string): string {
  let previous: number | undefined;
  return text.replace(LINE_NUMBER, (margin: string, digits: string, offset: number) => {
    const number = Number(digits);
    if (previous !== undefined && number !== previous + 1) {
      const cause = `The line numbers go from ${previous} to ${number}. Rows may be missing or doubled.`;
      throw errorAt(text, offset + margin.indexOf(digits), cause);
    }
    previous = number;
    return spaces(margin);
  });
}
