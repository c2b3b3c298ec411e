/** Day 22 cube by cube, straight from the rules. Takes clean text; throws if it breaks a rule. */
export function referenceBricks(text: string) {
  const bricks = text.replace(/\n$/, '').split('\n').map(cubesOf);
  const owner = new Map<string, number>();
  bricks.forEach((cubes, brick) => {
    for (const cube of cubes) {
      if (owner.has(cube.join())) throw new Error('overlap');
      owner.set(cube.join(), brick);
    }
  });
  const under = (brick: number) => {
    const found = bricks[brick].map(([x, y, z]) => owner.get([x, y, z - 1].join()) ?? brick);
    return [...new Set(found)].filter((other) => other !== brick).sort((a, b) => a - b);
  };
  const lowestZ = (brick: number) => bricks[brick][0][2];
  const upwards = [...bricks.keys()].sort((a, b) => lowestZ(a) - lowestZ(b));
  for (const brick of upwards) {
    while (lowestZ(brick) > 1 && under(brick).length === 0) {
      for (const cube of bricks[brick]) owner.delete(cube.join());
      for (const cube of bricks[brick]) cube[2]--;
      for (const cube of bricks[brick]) owner.set(cube.join(), brick);
    }
  }
  const supporters = bricks.map((_, brick) => under(brick));
  const falling = bricks.map((_, removed) => {
    const gone = new Set([removed]);
    for (const brick of upwards) {
      if (lowestZ(brick) > 1 && supporters[brick].every((other) => gone.has(other)))
        gone.add(brick);
    }
    return [...gone].slice(1).sort((a, b) => a - b);
  });
  return {
    part1: falling.filter((others) => others.length === 0).length,
    part2: falling.reduce((sum, others) => sum + others.length, 0),
    settledZ: bricks.map((_, brick) => lowestZ(brick)),
    supporters,
    falling,
  };
}

/** The brick's cubes, lowest first. */
function cubesOf(line: string) {
  if (!/^-?\d+,-?\d+,\d+~-?\d+,-?\d+,\d+$/.test(line)) throw new Error('not a brick');
  const [from, to] = line.split('~').map((end) => end.split(',').map(Number));
  const low = from.map((value, axis) => Math.min(value, to[axis]));
  const extent = from.map((value, axis) => Math.abs(value - to[axis]));
  if (extent.filter(Boolean).length > 1) throw new Error('diagonal');
  if (low[2] < 1) throw new Error('below ground');
  return Array.from({ length: Math.max(...extent) + 1 }, (_, step) =>
    low.map((value, axis) => (extent[axis] > 0 ? value + step : value)),
  );
}
