// Solves one file in a process of its own, so that the peak memory is that input's alone.
import { readFileSync } from 'node:fs';
import { loadLibrary } from './solvers.js';

const { solve } = await loadLibrary();
const peakMegabytes = () => (process.resourceUsage().maxRSS * 1024) / 1e6;

const idleMegabytes = peakMegabytes();
const text = readFileSync(process.argv[2], 'utf8');

function timeSolve() {
  const start = performance.now();
  solve(text);
  return performance.now() - start;
}

const firstMs = timeSolve();
const megabytes = peakMegabytes();
const bestMs = Math.min(firstMs, timeSolve(), timeSolve());
console.log(
  JSON.stringify({ firstMs, bestMs, megabytes, addedMegabytes: megabytes - idleMegabytes }),
);
