// Turns a JavaScript or TypeScript file into the body of a CommonJS module. Lines keep their numbers.
import { parser } from '@lezer/javascript';
import { sort } from 'd3-array';
import { transform, type Transform } from 'sucrase';

type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

export interface Compiled {
  code: string;
  /** What an ES module imports, which has to run before it. */
  imports: string[];
}

const MODULE_SYNTAX = /^\s*(import[\s{*'"]|export\s)|\bimport\(/m;
const LOOPS = new Set(['ForStatement', 'WhileStatement', 'DoStatement']);
const MAKERS = new Set(['ArrayExpression', 'ObjectExpression', 'NewExpression']);
const HOLDS_VALUES = /^(ArgList|ReturnStatement|VariableDeclaration|PropertyDeclaration)$/;
const PART_OF_VALUE = /^(Property|(Array|Object|Conditional|Binary|Member|Call)Expression)$/;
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
  return { code: withChecks(code), imports: imports.map(([, name]) => name) };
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

/** The parser takes some patterns for literals, as in `[a.x, a.y] = b`, but none in these places. */
function isValue(node: SyntaxNode): boolean {
  const { parent, to } = node;
  if (!parent) return false;
  if (HOLDS_VALUES.test(parent.name)) return true;
  if (parent.name === 'AssignmentExpression') return to === parent.to;
  return PART_OF_VALUE.test(parent.name) && isValue(parent);
}

/** Has loops look at the clock, and passes what takes memory through `made`: see memory.ts. */
function withChecks(code: string): string {
  const insertions: [at: number, text: string][] = [];
  parser.parse(code).iterate({
    enter({ name, node }) {
      const body = LOOPS.has(name) && node.getChild('Statement');
      if (body) insertions.push([body.from, TIME_CHECK]);
      const isAppending = name === 'UpdateOp' && code.startsWith('+=', node.from);
      const counted = isAppending
        ? node.parent!.lastChild
        : MAKERS.has(name) && isValue(node) && node;
      if (counted) insertions.push([counted.from, ' __made('], [counted.to, ')']);
    },
  });
  const sorted = sort(insertions, ([at]) => at);
  const pieces = sorted.map(([at, text], index) => code.slice(sorted[index - 1]?.[0], at) + text);
  return pieces.join('') + code.slice(sorted.at(-1)?.[0]);
}
