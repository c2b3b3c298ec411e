/** The clean text of an input written on one line, with spaces between its rows. */
export function textOf(rows: string): string {
  return `${rows.replaceAll(' ', '\n')}\n`;
}
