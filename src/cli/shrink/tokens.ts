// Keeps Advent of Code session tokens from a program, so that a post which slips past the guard is
// made in nobody's name. They are emptied, not removed, since many programs read one at the start.

/** Every token is hexadecimal, and starts with "Salted__". */
const TOKEN = /53616c7465645f5f[\da-f]{32,}/gi;
const TOKEN_NAME =
  /(aoc|advent).*(session|token|cookie)|^[._]?(session|cookie|token)([_-]?(id|cookie|token|key))?(\.txt)?$/i;
const SOURCE_EXTENSION = /.\.(?!txt$)\w+$/;
const SETTING = /^((?:export )?(\w+) *= *).*$/gm;

export function withoutTokens(fileName: string, text: string): string {
  if (TOKEN_NAME.test(fileName) && !SOURCE_EXTENSION.test(fileName)) return '';
  const emptied = (line: string, start: string, name: string): string =>
    TOKEN_NAME.test(name) ? start : line;
  const settled = fileName.startsWith('.env') ? text.replace(SETTING, emptied) : text;
  // As long as before, in case the file is a built program.
  return settled.replace(TOKEN, (token) => '0'.repeat(token.length));
}

export function environmentWithoutTokens(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const entries = Object.entries(environment);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, TOKEN_NAME.test(name) ? '' : value?.replace(TOKEN, '')]),
  );
}
