const fs = require('fs');
const path = require('path');

console.time('day 22');
const bricks = fs
  .readFileSync(path.join(__dirname, 'input.txt'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.match(/\d+/g).map(Number))
  .sort((a, b) => a[2] - b[2]);

const tops = new Map();
const holds = bricks.map(([x1, y1, z1, x2, y2, z2], id) => {
  const cells = [];
  for (let x = x1; x <= x2; x++) for (let y = y1; y <= y2; y++) cells.push(`${x},${y}`);
  const under = cells.map((cell) => tops.get(cell) ?? { z: 0, id: -1 });
  const floor = Math.max(...under.map(({ z }) => z));
  for (const cell of cells) tops.set(cell, { z: floor + 1 + z2 - z1, id });
  return under.filter(({ z }) => z === floor).map(({ id }) => id);
});

const falls = holds.map((_, removed) => {
  const gone = new Set([removed]);
  holds.forEach((below, id) => below.every((each) => gone.has(each)) && gone.add(id));
  return gone.size - 1;
});
console.log({ part1: falls.filter((n) => n === 0).length, part2: falls.reduce((a, b) => a + b) });
console.timeEnd('day 22');
