// What surrounds the rows: titles, shell prompts, Markdown fences and the source code that held them.

import { noRowsFault } from './otherText.ts';
import { isPrompt, isProse, looksLikeBrick } from './prose.ts';
import { errorAt, lineAt, LINE_SAMPLE, skip, skipSpace } from './text.ts';

export interface SkippedLine {
  kind: 'prose' | 'rule' | 'fence' | 'code' | 'prompt' | 'cells';
  offset: number;
  text: string;
}

/** What stands before the first row. */
export interface Preamble {
  skipped: SkippedLine[];
  /** Where the first row starts. */
  start: number;
  /** The mark that opens the string holding the first row, or nothing. */
  quote: string;
  /** Whether backslashes in that string stand for themselves. */
  isRaw: boolean;
}

/** A longer preamble is some other document. */
const MOST_SKIPPED_LINES = 100;

const FENCE = /^(`{3,}|~{3,})\s*([a-z][\w+#-]*)?$/i;
const RULE = /^(-{3,}|={3,}|\*{3,}|_{3,})$/;
const OPENING_BRACKETS = /^(\w+\s*=\s*)?[[({]+$/;
/** With the end of a raw string in C++. */
const CLOSING_BRACKETS = /^(\)"|[\])};,\s])+$/;
/** As in `""".strip().split("\n")` and `""".stripMargin`. */
const METHOD_CALLS = /\.[a-z]\w+(\((["']\\n["'])?\))?/gi;
/** A spreadsheet's empty row. */
const EMPTY_CELLS = /^[,;][,;\s]*$/;
/** Code such as `input = [` or `{"rows":`, which holds no row: no string, and no tile but a dot. */
const CODE = /(?:[^"'`./\\|-]|\b\.\b|["']\w+["'](?=:))*?(?:[=([{:,]|\b(?:return|default))\s*/;
const QUOTE = /(?<prefix>[rRbu]{1,2}#*|@|String\.raw|)(?<quote>"""|'''|```|["'`])(?!\w+["']:)/;
const STRING_START = new RegExp(`^(?<code>|${CODE.source})${QUOTE.source}`);
/** What may stand between a quote and the first row: line ends, real, continued or escaped. */
const STRING_PADDING = /(\\(?=[\r\n]))?\s*(\\[rn]){0,9}/y;
const ROW_START = /[./\\|-]+(?:[\s"'`]|\\[rn]|$)|-?\d+\s*[,;\t]/y;

/** Reads down to the first line that is, or may have been, a row. */
export function readPreamble(text: string): Preamble {
  const skipped: SkippedLine[] = [];
  let offset = skipSpace(text, 0);
  while (offset < text.length && skipped.length < MOST_SKIPPED_LINES) {
    const line = lineAt(text, offset);
    const mayOpenString = !FENCE.test(line.trim()) && !isPrompt(line);
    const preamble = mayOpenString ? openString(text, offset, skipped) : undefined;
    if (preamble) return preamble;
    const next = skipSpace(text, offset + line.length);
    const kind = kindOf(line) ?? ruleKind(line.trim(), lineAt(text, next), skipped);
    if (!kind) return { skipped, start: offset, quote: '', isRaw: false };
    skipped.push({ kind, offset, text: line.trim() });
    offset = next;
  }
  throw noRowsFault(text);
}

function kindOf(line: string): SkippedLine['kind'] | undefined {
  const trimmed = line.trim();
  if (line.length === LINE_SAMPLE) return undefined;
  if (FENCE.test(trimmed)) return 'fence';
  if (isPrompt(trimmed)) return 'prompt';
  if (EMPTY_CELLS.test(trimmed)) return 'cells';
  if (OPENING_BRACKETS.test(trimmed)) return 'code';
  return isProse(trimmed) ? 'prose' : undefined;
}

/** Dashes are also tiles, so right above a grid they are a rule only under a title. */
function ruleKind(line: string, nextLine: string, above: SkippedLine[]): 'rule' | undefined {
  if (!RULE.test(line)) return undefined;
  const isUnderTitle = above.findLast(({ kind }) => kind !== 'rule')?.kind === 'prose';
  const nextRow = /^[./\\|-]+(?![./\\|\d-])/.exec(nextLine)?.[0];
  const isAboveGrid = nextRow !== undefined && !isProse(nextLine.trim());
  const isLastLine = nextLine === '';
  return isUnderTitle || !(isAboveGrid || isLastLine) ? 'rule' : undefined;
}

function openString(text: string, offset: number, above: SkippedLine[]): Preamble | undefined {
  const match = STRING_START.exec(lineAt(text, offset));
  if (!match?.groups) return undefined;
  const { code, prefix, quote } = match.groups;
  const start = skipSpace(text, skip(STRING_PADDING, text, offset + match[0].length));
  const isCode = !looksLikeBrick(code) && !/^\d/.test(code);
  const isBareQuote = code === '' && !isProse(lineAt(text, offset));
  if (!isCode || !(isBareQuote || skip(ROW_START, text, start) > start)) return undefined;
  const skipped = [...above];
  if (code !== '') skipped.push({ kind: 'code', offset, text: code.trim() });
  return { skipped, start, quote, isRaw: /[r@]/i.test(prefix) || quote === '```' };
}

/** Whether the line at `offset` closes a fence or a bracket or is a prompt, and so ends the rows. */
export function closesRows(text: string, offset: number, { skipped }: Preamble): boolean {
  const line = lineAt(text, offset).trim();
  const closesBracket = CLOSING_BRACKETS.test(line) && skipped.some(opensBracket);
  return closesBracket || FENCE.test(line) || isPrompt(line);
}

function opensBracket(line: SkippedLine): boolean {
  return /[[({]$/.test(line.text);
}

/** Reads what follows the rows. Words count only after a fence: they may say "100 more items". */
export function readClosing(text: string, start: number): SkippedLine[] {
  const skipped: SkippedLine[] = [];
  for (let offset = skipSpace(text, start); offset < text.length;) {
    const line = lineAt(text, offset);
    const kind = CLOSING_BRACKETS.test(line.replace(METHOD_CALLS, ')')) ? 'code' : kindOf(line);
    const isLoose = kind === 'prose' && !skipped.some((above) => above.kind === 'fence');
    if (!kind || isLoose || skipped.length === MOST_SKIPPED_LINES) {
      throw errorAt(text, offset, 'There is more after the end of the input. Give one input only.');
    }
    skipped.push({ kind, offset, text: line.trim() });
    offset = skipSpace(text, offset + line.length);
  }
  return skipped;
}
