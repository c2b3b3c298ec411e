// Mistakes in turning the file into a grid.
import { EMPTY } from '../../beams/grid.ts';
import type { Mistake } from '../mistake.ts';
import type { BeamWay } from './BeamProgram.ts';
import { resizing } from './grids.ts';

export const READING_MISTAKES: Mistake<BeamWay>[] = [
  {
    id: 'crlf',
    title: 'The line ending is read as a column',
    explanation: 'A carriage return or line feed stays on each row and acts as an empty tile.',
    fix: 'Trim each line before using it.',
    ways: [
      { misread: resizing(1, 0) },
      { how: 'keeping both characters of a Windows line ending', misread: resizing(2, 0) },
    ],
    special: {
      text: '..\r\n..\r\n',
      first: 'Save this as a file, since copying it may lose its Windows line endings.',
      asFile: true,
    },
  },
  {
    id: 'trailing-blank-line',
    title: 'The final newline is read as a row',
    explanation: 'Splitting on newlines leaves an empty last row, which makes the grid too tall.',
    fix: 'Trim the text before splitting it into rows.',
    ways: [
      { how: 'lighting the empty row', misread: resizing(0, 1) },
      {
        how: 'losing the beams that start in the empty row',
        entries: (entries) => entries.filter(({ heading }) => heading !== 'north'),
      },
    ],
    special: {
      text: '\\-.\n...\n...\n',
      first: 'Save this as a file, since copying it may lose the newline at its end.',
      asFile: true,
    },
  },
  {
    id: 'bom',
    title: 'A byte-order mark is read as the first tile',
    explanation: 'Some editors put an invisible mark first, which pushes row 0 along by one tile.',
    fix: 'Save the file as UTF-8 without the mark, or strip U+FEFF from the text.',
    ways: [
      {
        misread: (grid) => {
          const tiles = grid.tiles.slice().copyWithin(1, 0, grid.width - 1);
          return { ...grid, tiles: tiles.fill(EMPTY, 0, 1) };
        },
      },
    ],
    special: {
      text: '\uFEFF\\..\n...\n...\n',
      first: 'Save this as a file, since copying it loses the invisible mark at its start.',
      asFile: true,
    },
  },
];
