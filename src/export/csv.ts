import { csvFormatRow } from 'd3-dsv';

/** A table as lines of CSV, made one row at a time. */
export function* csvLines(
  header: string[],
  rowCount: number,
  rowAt: (index: number) => (string | number)[],
): Generator<string> {
  yield `${csvFormatRow(header)}\n`;
  for (let index = 0; index < rowCount; index++)
    yield `${csvFormatRow(rowAt(index).map(String))}\n`;
}
