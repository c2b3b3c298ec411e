/** One line of the benchmark's table. */
export interface Row {
  work: string;
  measured: string;
}

export function printHeader() {
  console.log('| Work | Measured |\n| --- | --- |');
}

export function printRow({ work, measured }: Row) {
  console.log(`| ${work} | ${measured} |`);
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
