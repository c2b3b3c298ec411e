/** A repair that the user may choose: what to call it, and the whole text afterwards. */
export interface Mend {
  label: string;
  text: string;
}

/** Text that is not a valid puzzle input. `line` and `column` count from 1 in the text as given. */
export class InputError extends Error {
  override name = 'InputError';
  line?: number;
  column?: number;
  /** Inputs that the text may have been meant as. */
  mends?: Mend[];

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
