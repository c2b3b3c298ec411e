import * as fs from 'fs';

enum Dir {
  Up,
  Right,
  Down,
  Left,
}
type Beam = [row: number, col: number, dir: Dir];

const grid = fs.readFileSync('./input.txt').toString().trimEnd().split('\n');
const last = grid.length - 1;

function turns(tile: string, dir: Dir): Dir[] {
  const isLevel = dir === Dir.Left || dir === Dir.Right;
  if (tile === '/') return [dir ^ 1];
  if (tile === '\\') return [3 - dir];
  if (tile === '|' && isLevel) return [Dir.Up, Dir.Down];
  if (tile === '-' && !isLevel) return [Dir.Left, Dir.Right];
  return [dir];
}

function energized(start: Beam): number {
  const seen = new Map<string, Dir[]>();
  const beams = [start];
  for (const [row, col, dir] of beams) {
    const before = seen.get(`${row},${col}`) ?? [];
    if (!grid[row]?.[col] || before.includes(dir)) continue;
    seen.set(`${row},${col}`, [...before, dir]);
    for (const next of turns(grid[row][col], dir)) {
      beams.push([row + [-1, 0, 1, 0][next], col + [0, 1, 0, -1][next], next]);
    }
  }
  return seen.size;
}

const starts = grid.flatMap((_, i): Beam[] => [
  [0, i, Dir.Down],
  [i, 0, Dir.Right],
  [last, i, Dir.Up],
  [i, last - 1, Dir.Left],
]);
console.log(energized([0, 0, Dir.Right]));
console.log(Math.max(...starts.map(energized)));
