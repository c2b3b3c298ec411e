import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateGrid } from '../../src/core/beams/generate.ts';
import { generateBricks } from '../../src/core/bricks/generate.ts';

/** Enough that the processor cannot learn their branches by heart. */
const GENERATED = 16;
/** Anything shorter is one of the puzzle's examples. */
const REAL_SIZE = 5000;

/** Real-size inputs: look-alikes, or that day's `.txt` files in a folder. */
export function realSizeInputs(day: 16 | 22, folder?: string): string[] {
  if (folder === undefined) {
    return Array.from({ length: GENERATED }, (_, seed) =>
      day === 16
        ? generateGrid({ width: 110, height: 110, seed })
        : generateBricks({ count: 1200 + 20 * seed, width: 10, depth: 10, seed }),
    );
  }
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', ''))
    .filter((text) => text.length > REAL_SIZE && text.includes('~') === (day === 22));
}

/** Calls `work` with the paths of temporary files that hold the texts. */
export function withFiles<Result>(texts: string[], work: (files: string[]) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  try {
    const files = texts.map((_, index) => join(folder, `${index}.txt`));
    files.forEach((file, index) => writeFileSync(file, texts[index]));
    return work(files);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
