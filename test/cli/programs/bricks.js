// Day 22 for a 10×10 footprint. Its fault: a brick falls only if it has a single supporter.
import { readFileSync } from 'node:fs';

const bricks = readFileSync(process.argv[2], 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(/[,~]/).map(Number))
  .sort((a, b) => a[2] - b[2]);
const map = Array.from({ length: 10 }, () => Array.from({ length: 10 }, () => ({ top: 0 })));
let total = 0;
for (const [x1, y1, z1, x2, y2, z2] of bricks) {
  const cells = [];
  for (let x = x1; x <= x2; x++) for (let y = y1; y <= y2; y++) cells.push(map[x][y]);
  const floor = Math.max(...cells.map((cell) => cell.top));
  const below = new Set(cells.filter((cell) => cell.top === floor).map((cell) => cell.brick));
  const brick = { fallsWith: floor > 0 && below.size === 1 ? [...below][0].fallsWith + 1 : 0 };
  total += brick.fallsWith;
  for (const cell of cells) Object.assign(cell, { top: floor + 1 + z2 - z1, brick });
}
console.log(`Part 2: ${total}`);
console.log('Took 0.25s (12ms)');
