import { readLines } from './util';

interface Brick {
  from: number[];
  to: number[];
  above: Brick[];
  below: Brick[];
}

const bricks: Brick[] = readLines('day22').map((line) => {
  const [from, to] = line.split('~').map((end) => end.split(',').map(Number));
  return { from, to, above: [], below: [] };
});
bricks.sort((a, b) => a.from[2] - b.from[2]);

const overlap = (a: Brick, b: Brick): boolean =>
  [0, 1].every((axis) => a.from[axis] <= b.to[axis] && b.from[axis] <= a.to[axis]);

bricks.forEach((brick, index) => {
  const under = bricks.slice(0, index).filter((other) => overlap(brick, other));
  const floor = Math.max(0, ...under.map((other) => other.to[2]));
  brick.to[2] += floor + 1 - brick.from[2];
  brick.below = under.filter((other) => other.to[2] === floor);
  for (const other of brick.below) other.above.push(brick);
});

const isSafe = ({ above }: Brick): boolean =>
  above.length === 0 || above.some(({ below }) => below.length > 1);
console.log('Part 1:', bricks.filter(isSafe).length);
