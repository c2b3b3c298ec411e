/** Text that is not a valid puzzle input. `line` and `column` count from 1 in the text as given. */
export class InputError extends Error {
  override name = 'InputError';
  line?: number;
  column?: number;

  constructor(message: string, line?: number, column?: number) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** The message with its place: "Line 3, column 7: …". */
export function describeInputError(error: Pick<InputError, 'message' | 'line' | 'column'>): string {
  const { message, line, column } = error;
  if (line === undefined) return message;
  return `Line ${line}${column === undefined ? '' : `, column ${column}`}: ${message}`;
}
