import { PUZZLES } from '../puzzles.ts';
import { BRICK_FORMAT } from './brickFormat.ts';
import { GRID_FORMAT } from './gridFormat.ts';

export const EVERY_PUZZLE = [
  { ...PUZZLES[16], format: GRID_FORMAT },
  { ...PUZZLES[22], format: BRICK_FORMAT },
];
