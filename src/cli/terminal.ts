import { writeFileSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';

const STANDARD_OUTPUT = 1;

/** Something the user can mend, so it is told without a stack trace. */
export class Failure extends Error {}

export class WrongCall extends Failure {}

/** Short results. Setting up `process.stdout` would take as long as solving. */
export function print(text: string): void {
  writeFileSync(STANDARD_OUTPUT, `${text}\n`);
}

/** Notices and errors. They quote the user's text, which must not steer the terminal. */
export function tell(text: string): void {
  console.error(
    text.replaceAll('\r\n', '\n').replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD'),
  );
}

export function readCall<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // The rest of Node's message is advice on positional arguments that does not apply here.
    throw new WrongCall((error as Error).message.replace(/\. To specify .*/s, '.'));
  }
}
