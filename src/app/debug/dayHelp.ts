import type { Day } from '../../core/days.ts';
import type { Part } from '../../core/debug/mistake.ts';
import type { Desk } from './desk.ts';

/** Something that a program can print for comparing. */
interface OutputKind {
  value: Desk['list'];
  label: string;
  placeholder: string;
  /** The answers that it gives away. */
  parts: Part[];
  /** Lines that print it, to adapt. */
  python: string;
  javascript: string;
}

interface DayHelp {
  /** Found in nearly every program for this day, and in hardly any for another. */
  mark: RegExp;
  invitation: string;
  earliest: string;
  outputs: OutputKind[];
}

/** What Debug says about each day. */
export const DAY_HELP: Record<Day, DayHelp> = {
  16: {
    mark: /beam|mirror|energi[sz]|['"]\\\\['"]/i,
    invitation: 'Paste your program’s energized map',
    earliest: 'First along the beam:',
    outputs: [
      {
        value: 'settled',
        label: 'Energized map',
        placeholder: '######....\n.#...#....\n# for an energized tile, . for a dark one',
        parts: [1, 2],
        python: `for r in range(height):\n    print("".join("#" if (r, c) in lit else "." for c in range(width)))`,
        javascript: `for (const [r, row] of grid.entries())\n  console.log([...row].map((_, c) => (lit.has(r + "," + c) ? "#" : ".")).join(""));`,
      },
    ],
  },
  22: {
    mark: /brick|['"/[,]~|~['"\],]/i,
    invitation: 'Paste where your program put the bricks, or how many fall with each',
    earliest: 'The lowest is',
    outputs: [
      {
        value: 'settled',
        label: 'Settled bricks',
        placeholder:
          '1,0,1~1,2,1\n0,0,2~2,0,2\nThe two ends of each brick, in any order and notation',
        parts: [],
        python: `for brick in settled:\n    print(brick)`,
        javascript: `for (const brick of settled) console.log(JSON.stringify(brick));`,
      },
      {
        value: 'falls',
        label: 'Fall counts',
        placeholder: '6\n0\nA count for every brick, best after its id or its ends',
        parts: [1, 2],
        python: `for brick in settled:\n    print(brick, count_falling(brick))`,
        javascript: `for (const brick of settled) console.log(JSON.stringify(brick), countFalling(brick));`,
      },
    ],
  },
};
