import { expect, test } from 'vitest';
import { PART_1_ENTRY } from '../../../src/core/beams/entries.ts';
import { parseGrid } from '../../../src/core/beams/parse.ts';
import { traceBeam } from '../../../src/core/beams/trace.ts';
import { byStep } from '../../../src/days/beams/draw/colouring.ts';
import { LOOKS } from '../../../src/days/beams/draw/look.ts';

test('the legend of a very short beam names each step once', () => {
  const grid = parseGrid('..\n..\n');
  const { legend } = byStep(grid, traceBeam(grid, PART_1_ENTRY)).shadesIn(LOOKS.dark);
  expect(legend.ramp.labels).toEqual(['0', '1']);
});
