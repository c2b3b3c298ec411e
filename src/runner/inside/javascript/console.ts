// Node's `console`, near enough for the hunt to find numbers and for people to read their output.
import type { Process } from './Process.ts';

const DEEPEST = 3;
const MOST_ITEMS = 100;

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function: ${value.name}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (depth > DEEPEST) return '[…]';

  const inner = (item: unknown): string => inspect(item, depth + 1);
  const list = <Item>(items: Item[], show: (item: Item) => string): string => {
    const shown = items.slice(0, MOST_ITEMS).map(show);
    if (items.length > MOST_ITEMS) shown.push(`... ${items.length - MOST_ITEMS} more items`);
    return shown.length > 0 ? ` ${shown.join(', ')} ` : '';
  };
  if (value instanceof Map) {
    return `Map(${value.size}) {${list([...value], ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  if (value instanceof Set) return `Set(${value.size}) {${list([...value], inner)}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${list(Array.from(value as ArrayLike<unknown>), inner)}]`;
  }
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

export function format(...values: unknown[]): string {
  const show = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));
  const [first, ...rest] = values;
  if (typeof first !== 'string') return values.map(show).join(' ');
  const filled = first.replace(/%[sdifoOjc]/g, (mark) => {
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return mark === '%c' ? '' : show(value);
  });
  return [filled, ...rest.map(show)].join(' ');
}

export function consoleOf(process: Process): object {
  const log = (...values: unknown[]): void => process.print('output', `${format(...values)}\n`);
  const error = (...values: unknown[]): void => process.print('errors', `${format(...values)}\n`);
  const starts = new Map<string, number>();
  const timeEnd = (label = 'default'): void =>
    log(`${label}: ${(performance.now() - starts.get(label)!).toFixed(3)}ms`);
  return {
    log,
    info: log,
    debug: log,
    group: log,
    dir: (value: unknown) => log(value),
    table: (value: unknown) => log(value),
    error,
    warn: error,
    trace: error,
    assert: (holds: unknown, ...values: unknown[]) => holds || error('Assertion failed', ...values),
    time: (label = 'default') => starts.set(label, performance.now()),
    timeEnd,
    timeLog: timeEnd,
    clear() {},
    count() {},
    groupEnd() {},
  };
}
