import type { DebugHelp } from '../../ui/day/debugHelp.ts';

export const debugHelp: DebugHelp = {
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
};
