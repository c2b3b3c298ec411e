import { gridFault } from '../beams/faults.ts';
import { TILE_CHARACTERS } from '../beams/grid.ts';
import { blocksOf, twoInputsFault } from './blocks.ts';
import type { Preamble, SkippedLine } from './frame.ts';
import { InputError } from './InputError.ts';
import { LIMITS } from './limits.ts';
import { couldBeGridRow } from './prose.ts';
import type { CleanRows, Rows, RowSyntax } from './rows.ts';
import { SMALLEST_PUZZLE } from './squares.ts';
import { errorAt, excerpt, lineAt, lineNumber, skip } from './text.ts';

const BACKSLASH = 0x5c;
const LINE_FEED = 0x0a;
const IS_TILE = new Uint8Array(128).map((_, code) =>
  Number(TILE_CHARACTERS.includes(String.fromCharCode(code))),
);
const TILES = /[./\\|-]*/y;

export function gridSyntax(text: string, start: number): RowSyntax {
  if (text.length > LIMITS.tiles) refuseTooManyTiles(fewestTiles(text, start));
  return { rowEnd, fault: strayFault };
}

function rowEnd(text: string, start: number): number {
  const end = skip(TILES, text, start);
  const isEscape = end > start && text[end - 1] === '\\' && /[nr]/.test(text.charAt(end));
  return isEscape ? end - 1 : end;
}

/** A quick count that is too low if anything, to refuse a huge grid before listing its rows. */
function fewestTiles(text: string, start: number): number {
  // Stops at the first word, which may be a method's name, dot and all.
  const wordStart = text.slice(start).search(/[a-mo-qs-z]/i);
  const end = wordStart < 0 ? text.length : start + wordStart - '.r'.length;
  let count = 0;
  for (let offset = start; offset < end && count <= LIMITS.tiles; offset++) {
    const code = text.charCodeAt(offset);
    // A lone backslash may be an escape, and a pair may be one mirror.
    if (code === BACKSLASH && text.charCodeAt(++offset) !== BACKSLASH) offset--;
    else if (code < IS_TILE.length) count += IS_TILE[code];
  }
  return count;
}

function refuseTooManyTiles(tiles: number): void {
  if (tiles > LIMITS.tiles) {
    throw new InputError('The grid has more tiles than the limit, which is 4,096×4,096 in all.');
  }
}

function strayFault(text: string, start: number): InputError {
  const offset = skip(TILES, text, start);
  const { message } = gridFault(String.fromCodePoint(text.codePointAt(offset) ?? LINE_FEED));
  const isDiagram =
    /^[#<>^v]/.test(text[offset]) && /^[#<>^v2-4./\\|-]+\s*$/.test(lineAt(text, start));
  const hint = " If this is the puzzle's diagram of the beam, paste the grid above it instead.";
  return errorAt(text, offset, isDiagram ? message + hint : message);
}

export function cleanGridRows(text: string, rows: Rows, preamble: Preamble): CleanRows {
  refuseSpacesInRows(text, rows);
  const isDoubled = !preamble.isRaw && hasDoubledBackslashes(text, preamble, rows);
  const clean = joinRows(text, rows, isDoubled);
  const width = clean.indexOf('\n');
  refuseSkippedRows(text, preamble.skipped, width);
  const notices = checkBlocks(text, rows, clean, width);
  const offsetOf = (row: number, column: number): number => {
    let offset = rows.starts.values[row];
    for (let tile = 0; tile < column; tile++) offset += isDoubled && text[offset] === '\\' ? 2 : 1;
    return offset;
  };
  if (isDoubled) notices.push('Read each pair of backslashes as one, as in source code.');
  return { text: clean, notices, offsetOf };
}

/** Spaces part rows only when the whole grid is on one line, and not when they part every tile. */
function refuseSpacesInRows(text: string, { starts, ends, spaces }: Rows): void {
  if (spaces.count === 0) return;
  const firstWidth = ends.values[0] - starts.values[0];
  const lastWidth = ends.values[starts.length - 1] - starts.values[starts.length - 1];
  if (spaces.count === starts.length - 1 && Math.max(firstWidth, lastWidth) > 1) return;
  const cause = 'There is a space within a row. Write one row a line, with nothing between tiles.';
  throw errorAt(text, ends.values[spaces.firstRow - 1], cause);
}

/** Doubled means that all backslashes come in pairs, and that halving them evens out the rows. */
function hasDoubledBackslashes(text: string, preamble: Preamble, rows: Rows): boolean {
  const { starts, ends } = rows;
  let firstPair = -1;
  let [width, halvedWidth, steps, halvedSteps] = [0, 0, 0, 0];
  for (let row = 0; row < starts.length; row++) {
    const end = ends.values[row];
    let halved = 0;
    for (let offset = starts.values[row]; offset < end; offset++, halved++) {
      if (text.charCodeAt(offset) !== BACKSLASH) continue;
      if (firstPair < 0) firstPair = offset;
      if (++offset === end || text.charCodeAt(offset) !== BACKSLASH) return false;
    }
    if (end - starts.values[row] !== width) steps++;
    if (halved !== halvedWidth) halvedSteps++;
    width = end - starts.values[row];
    halvedWidth = halved;
  }
  if (firstPair < 0) return false;
  if (steps > 1 || halvedSteps > 1) return halvedSteps < steps;
  // Both readings give a rectangle, so only the surroundings can tell.
  if (rows.hasEscapedLineEnds || (rows.isList && preamble.quote !== '`')) return true;
  if (preamble.quote === '') return false;
  const cause = 'These two backslashes could be one mirror or two. Give the grid without quotes.';
  throw errorAt(text, firstPair, cause);
}

function joinRows(text: string, { starts, ends }: Rows, isDoubled: boolean): string {
  let characters = 0;
  for (let row = 0; row < starts.length; row++) characters += ends.values[row] - starts.values[row];
  if (!isDoubled) refuseTooManyTiles(characters);
  const bytes = new Uint8Array(characters + starts.length);
  let length = 0;
  for (let row = 0; row < starts.length; row++) {
    for (let offset = starts.values[row]; offset < ends.values[row]; offset++) {
      const code = text.charCodeAt(offset);
      if (isDoubled && code === BACKSLASH) offset++;
      bytes[length++] = code;
    }
    bytes[length++] = LINE_FEED;
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** A line above the rows, with no fence between, must not pass for one of them. */
function refuseSkippedRows(text: string, skipped: SkippedLine[], width: number): void {
  const fence = skipped.findLastIndex(({ kind }) => kind === 'fence');
  for (const line of skipped.slice(fence + 1)) {
    const isRule = line.kind === 'rule' && line.text.length === width;
    if (isRule || (line.kind === 'prose' && couldBeGridRow(line.text, width))) {
      const cause = `${excerpt(line.text)} could be a title or a row of the grid. Remove it, or repair the row.`;
      throw errorAt(text, line.offset, cause);
    }
  }
}

/** A blank line under a whole square starts a second grid. Anywhere else it earns a notice. */
function checkBlocks(text: string, rows: Rows, clean: string, width: number): string[] {
  const blocks = blocksOf(rows);
  if (blocks.length === 1) return [];
  const { start } = blocks[1];
  const isSquare = width >= SMALLEST_PUZZLE && start === width;
  if (isSquare && rows.starts.length - start >= SMALLEST_PUZZLE) {
    const cause = 'A second grid seems to start here. Give one only, or remove the blank line.';
    throw twoInputsFault(errorAt(text, rows.starts.values[start], cause), clean, blocks, 'row');
  }
  const line = lineNumber(text, rows.starts.values[start]);
  return [`Read the rows from line ${line}, after a blank line, as part of the same input.`];
}
