/** One line of the benchmark's table. A row without a target is only for information. */
export interface Row {
  work: string;
  measured: string;
  target?: string;
  met?: boolean;
}

export function printHeader() {
  console.log('| Work | Target | Measured | Met |\n| --- | --- | --- | --- |');
}

export function printRow({ work, target = '', measured, met }: Row) {
  const verdict = met === undefined ? '' : met ? 'yes' : '**no**';
  console.log(`| ${work} | ${target} | ${measured} | ${verdict} |`);
}

/** The median of some ratios, and a text that gives it with their range. */
export function summarise(ratios: number[], decimals: number) {
  const sorted = ratios.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1];
  const [middle, low, high] = [median, sorted[0], sorted.at(-1)].map((ratio) =>
    ratio.toFixed(decimals),
  );
  return { median, text: `${middle}× (${low}–${high})` };
}
