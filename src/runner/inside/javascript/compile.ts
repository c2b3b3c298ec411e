// Turns a JavaScript or TypeScript file into the body of a CommonJS module. Lines keep their numbers.
import { parser } from '@lezer/javascript';
import { transform, type Transform } from 'sucrase';

export interface Compiled {
  code: string;
  /** What an ES module imports, which has to run before it. */
  imports: string[];
}

const MODULE_SYNTAX = /^\s*(import[\s{*'"]|export\s)|\bimport\(/m;
const LOOPS = new Set(['ForStatement', 'WhileStatement', 'DoStatement']);
/** Goes before a loop's body, whether or not that has braces. See `Process.checkTime`. */
const TIME_CHECK = ' if (--__process.steps < 0 && __process.checkTime()); else ';

export function compile(source: string, path: string): Compiled {
  const isModule = MODULE_SYNTAX.test(source);
  const adapted = source
    .replace(/^\uFEFF?#!.*/, '')
    .replaceAll('import.meta', '__meta')
    // The imports become calls of `require`, so the module must not have one of its own.
    .replace(/\b(const|let|var) require =/, '$1 __require =');
  const code = toCommonJs(adapted, path, isModule);
  const imports = isModule ? [...code.matchAll(/(?<!=> [\w(]*)\brequire\(['"](.+?)['"]\)/g)] : [];
  return { code: withTimeChecks(code), imports: imports.map(([, name]) => name) };
}

function toCommonJs(source: string, filePath: string, isModule: boolean): string {
  // That transform turns on strict mode, which a plain script may not survive.
  const imports: Transform[] = isModule ? ['imports'] : [];
  const run = (...transforms: Transform[]): string =>
    transform(source, { transforms, disableESTransforms: true }).code;
  try {
    if (!filePath.endsWith('ts')) return run(...imports);
  } catch {
    // Pasted TypeScript can pass for JavaScript. A true error is thrown again below.
  }
  try {
    return run(...imports, 'typescript');
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const stack = `at ${encodeURI(filePath)}:${loc?.line ?? 1}:1`;
    throw Object.assign(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, '')), { stack });
  }
}

function withTimeChecks(code: string): string {
  const bodies: number[] = [];
  parser.parse(code).iterate({
    enter({ name, node }) {
      const body = LOOPS.has(name) && node.getChild('Statement');
      if (body) bodies.push(body.from);
    },
  });
  const cuts = [0, ...bodies.sort((one, other) => one - other)];
  return cuts.map((from, index) => code.slice(from, cuts[index + 1])).join(TIME_CHECK);
}
