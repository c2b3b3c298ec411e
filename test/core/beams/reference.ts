// The puzzle's rules followed to the letter, sharing no code with the solver.

const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
type Heading = keyof typeof STEPS;
type Beam = { row: number; column: number; heading: Heading };

const SLASH = { north: 'east', east: 'north', south: 'west', west: 'south' } as const;
const BACKSLASH = { north: 'west', west: 'north', south: 'east', east: 'south' } as const;

function turn(tile: string, heading: Heading): Heading[] {
  const isLevel = heading === 'east' || heading === 'west';
  if (tile === '/') return [SLASH[heading]];
  if (tile === '\\') return [BACKSLASH[heading]];
  if (tile === '|' && isLevel) return ['north', 'south'];
  if (tile === '-' && !isLevel) return ['east', 'west'];
  return [heading];
}

/** Where a beam is one step later, inside the grid or not. */
export function nextBeams(rows: string[], { row, column, heading }: Beam): Beam[] {
  return turn(rows[row][column], heading).map((to) => ({
    row: row + STEPS[to][0],
    column: column + STEPS[to][1],
    heading: to,
  }));
}

/** Every beam that follows from one, with the step at which it first does. */
export function referenceTrace(rows: string[], start: Beam) {
  const beams = [{ ...start, step: 0 }];
  const key = ({ row, column, heading }: Beam) => `${row} ${column} ${heading}`;
  const seen = new Set([key(start)]);
  for (const beam of beams) {
    for (const next of nextBeams(rows, beam)) {
      if (rows[next.row]?.[next.column] === undefined || seen.has(key(next))) continue;
      seen.add(key(next));
      beams.push({ ...next, step: beam.step + 1 });
    }
  }
  return beams;
}

export function referenceGrid(text: string) {
  const rows = text.trimEnd().split('\n');
  const [width, height] = [rows[0].length, rows.length];
  const side = (length: number, entry: (index: number) => Beam) =>
    Array.from({ length }, (_, index) => entry(index));
  const entries = [
    ...side(width, (column) => ({ row: 0, column, heading: 'south' })),
    ...side(height, (row) => ({ row, column: 0, heading: 'east' })),
    ...side(width, (column) => ({ row: height - 1, column, heading: 'north' })),
    ...side(height, (row) => ({ row, column: width - 1, heading: 'west' })),
  ];
  const tileEntryCounts = Array.from({ length: width * height }, () => 0);
  const scores = entries.map((entry) => {
    const lit = new Set(referenceTrace(rows, entry).map(({ row, column }) => row * width + column));
    for (const tile of lit) tileEntryCounts[tile]++;
    return lit.size;
  });
  const part2 = scores.reduce((most, score) => Math.max(most, score));
  const best = entries[scores.indexOf(part2)];
  return { part1: scores[width], part2, best, scores, tileEntryCounts };
}

/** Each set of beams that all lead into each other: its number of beams, and its tiles. */
export function referenceLoops(text: string) {
  const rows = text.trimEnd().split('\n');
  const width = rows[0].length;
  const headings = Object.keys(STEPS) as Heading[];
  const id = ({ row, column, heading }: Beam) =>
    (row * width + column) * 4 + headings.indexOf(heading);
  const reached = Array.from({ length: rows.length * width * 4 }, (_, beam) => {
    const start = {
      row: Math.floor(beam / 4 / width),
      column: (beam >> 2) % width,
      heading: headings[beam % 4],
    };
    return new Set(referenceTrace(rows, start).map(id));
  });
  return reached
    .map((beams, beam) => [...beams].filter((other) => reached[other].has(beam)))
    .filter((loop, beam) => loop.length > 1 && beam === Math.min(...loop))
    .map((loop) => {
      const tiles = new Set(loop.map((beam) => beam >> 2));
      const hasSplitter = [...tiles].some((tile) => '|-'.includes(rows.join('')[tile]));
      return { size: loop.length, tiles, hasSplitter };
    });
}
