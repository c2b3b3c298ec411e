const grid = require('fs').readFileSync(process.argv[2], 'utf8').trim().split('\n');
const lit = new Set();

function follow(row, col, down, right) {
  const tile = grid[row]?.[col];
  if (tile === undefined) return;
  lit.add(row * 1000 + col);
  if (tile === '/') [down, right] = [-right, -down];
  if (tile === '\\') [down, right] = [right, down];
  if (tile === (right ? '|' : '-')) {
    [down, right] = [right, down];
    follow(row - down, col - right, -down, -right);
  }
  follow(row + down, col + right, down, right);
}

follow(0, 0, 0, 1);
console.log('Part 1', lit.size);
