const readline = require('readline');

const grid = [];
const lines = readline.createInterface({ input: process.stdin });
lines.on('line', (line) => grid.push(line));
lines.on('close', () => {
  const seen = new Set();
  const lit = new Set();
  const beams = [[0, 0, 1, 0]];
  for (const [x, y, dx, dy] of beams) {
    const tile = grid[y]?.[x];
    const state = [x, y, Math.abs(dx)].join();
    if (!tile || seen.has(state)) continue;
    seen.add(state);
    lit.add([x, y].join());
    const go = (a, b) => beams.push([x + a, y + b, a, b]);
    if (tile === '/') go(-dy, -dx);
    else if (tile === '\\') go(dy, dx);
    else if (tile === (dx ? '|' : '-')) [1, -1].forEach((side) => go(side * dy, side * dx));
    else go(dx, dy);
  }
  console.log('beams', beams.length);
  console.log('energized', lit.size);
});
