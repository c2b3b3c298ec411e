import { parseArgs, type ParseArgsConfig } from 'node:util';

/** Something the user can mend, so it is told without a stack trace. */
export class Failure extends Error {}

export class WrongCall extends Failure {}

/** Results. */
export function print(text: string): void {
  console.log(text);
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
