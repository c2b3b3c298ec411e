import { readFile } from 'node:fs/promises';

const text = await readFile(new URL('./input.txt', import.meta.url), 'utf8');
const bricks = text
  .trim()
  .split('\n')
  .map((line) => line.split(/[,~]/))
  .sort((a, b) => (a[2] < b[2] ? -1 : a[2] > b[2] ? 1 : 0))
  .map((fields) => fields.map(Number));

const tops = {};
const needed = new Set();
bricks.forEach(([x1, y1, z1, x2, y2, z2], id) => {
  const keys = [];
  for (let x = x1; x <= x2; x++) for (let y = y1; y <= y2; y++) keys.push(x * 10 + y);
  const floor = Math.max(...keys.map((key) => tops[key]?.z ?? 0));
  const below = new Set(keys.filter((key) => tops[key]?.z === floor).map((key) => tops[key].id));
  if (below.size === 1) needed.add([...below][0]);
  for (const key of keys) tops[key] = { z: floor + 1 + z2 - z1, id };
});
console.log(`\x1b[32mSolution:\x1b[0m ${bricks.length - needed.size}`);
