/** For reading. An answer that gets submitted stays bare. */
export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** "1 brick", "1,400 bricks". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}
