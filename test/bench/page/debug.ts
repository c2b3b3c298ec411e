import { editor } from '../../browser/debug/support.ts';
import { button, openApp, status, tab } from '../../browser/support/page.ts';
import { median, ms, timeAfterClick, timeRow, withPage } from './measure.ts';

// Each has a bug that passes the puzzle's example.
const PROGRAMS = {
  'Day 16, the first tile ignored': `
from collections import deque
grid = open("input.txt").read().splitlines()
def energized(*start):
    seen, beams = set(), deque([start])
    while beams:
        r, c, dr, dc = beams.popleft()
        if (r, c, dr, dc) in seen or not (0 <= r < len(grid) and 0 <= c < len(grid[0])): continue
        tile = grid[r][c] if seen else "."
        seen.add((r, c, dr, dc))
        exits = [(dr, dc)]
        if tile == "/": exits = [(-dc, -dr)]
        if tile == "\\\\": exits = [(dc, dr)]
        if tile == "|" and dc or tile == "-" and dr: exits = [(dc, dr), (-dc, -dr)]
        beams.extend((r + a, c + b, a, b) for a, b in exits)
    return len({beam[:2] for beam in seen})
print("Part 1:", energized(0, 0, 0, 1))
`,
  'Day 22, bricks not sorted': `
import re
bricks = [[int(n) for n in re.findall(r"\\d+", line)] for line in open("input.txt")]
top, needed = {}, set()
for index, (x1, y1, z1, x2, y2, z2) in enumerate(bricks):
    cells = [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
    floor = max(top.get(cell, (0,))[0] for cell in cells)
    under = {top[cell][1] for cell in cells if cell in top and top[cell][0] == floor}
    if len(under) == 1: needed |= under
    top.update(dict.fromkeys(cells, (floor + 1 + z2 - z1, index)))
print("Part 1:", len(bricks) - len(needed))
`,
};

const SMALLEST = '[aria-label="Smallest failing input"]';

export async function* benchDebug() {
  yield* await withPage(async (page) => {
    await openApp(page);
    await tab(page, 'Debug').click();
    await editor(page).fill('print(1)');
    const start = await timeAfterClick(button(page, 'Find the bug'), '[aria-label="Verdict"]');
    const rows = [timeRow('Debug: loading and starting Python, from a local server', start)];
    for (const [name, source] of Object.entries(PROGRAMS)) {
      await editor(page).fill('');
      await editor(page).fill(source);
      const times = [];
      for (let round = 0; round < 3; round++) {
        times.push(await timeAfterClick(button(page, 'Find the bug'), SMALLEST));
      }
      const lines = (await status(page, 'Smallest failing input').textContent()).trim().split('\n');
      rows.push({
        work: `Debug: ${name}, from Find the bug to the smallest input`,
        measured: `${ms(median(times))}, ${lines.length} lines`,
      });
    }
    return rows;
  });
}
