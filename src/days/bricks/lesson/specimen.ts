import { greatest } from 'd3-array';
import { generateBricks } from '../../../core/bricks/generate.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { analyseBricks } from '../../../core/bricks/solve.ts';
import { GROUND, listOf, type StackAnalysis } from '../../../core/bricks/stack.ts';
import { memoEach, memoLast } from '../../../ui/helpers/memo.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { distanceFallen, letterOf } from '../names.ts';

/** The bricks that a step is about, with those that make its best examples. */
export interface Specimen extends StackAnalysis {
  isOwn: boolean;
  /** Few enough to have letters, and for none to be lost among the others. */
  isSmall: boolean;
  letterOf: (brick: Brick) => string | null;
  /** Its letter, or else its line. */
  labelOf: (brick: Brick) => string;
  /** Falls a long way, early in the drop. */
  faller: Brick;
  /** Brings down the most. */
  keystone: Brick;
  /** Has several supporters, if any brick has, and hangs above the ground, if any of those does. */
  bridge: Brick;
}

/** Out of order, with one bridge whose supporters meet at a brick and one whose do not. */
const LESSON_BRICKS = `0,0,3~0,2,3
0,0,1~2,0,1
1,0,8~1,2,8
4,0,2~4,2,2
0,0,5~1,0,5
2,0,3~2,0,4
0,0,6~2,0,6
0,0,10~1,0,10
4,0,6~4,0,8
2,0,9~4,0,9
`;

/** In drop order. An I would read as a word. */
const LETTERS = 'ABCDEFGHJK';
/** An example of falling is taken from these first bricks, which can be seen near the ground. */
const FIRST_TO_LAND = 7;

function specimenOf(
  analysis: StackAnalysis,
  isOwn: boolean,
  letter: Specimen['letterOf'],
): Specimen {
  const { stack, brickLines } = analysis;
  const inOrder = [...stack.dropOrder];
  const bridges = inOrder.filter((brick) => listOf(stack.supporters, brick).length > 1);
  return {
    ...analysis,
    isOwn,
    isSmall: letter(0) !== null,
    letterOf: letter,
    labelOf: (brick) => letter(brick) ?? String(brickLines[brick]),
    faller: greatest(inOrder.slice(0, FIRST_TO_LAND), (brick) => distanceFallen(stack, brick))!,
    keystone: greatest(inOrder, (brick) => stack.fallCount[brick])!,
    bridge:
      bridges.find((brick) => stack.dominator[brick] !== GROUND) ?? bridges[0] ?? inOrder.at(-1),
  };
}

export const smallSpecimen = memoLast(() => {
  const analysis = analyseBricks(LESSON_BRICKS);
  return specimenOf(analysis, false, (brick) => LETTERS[analysis.stack.dropOrder.indexOf(brick)]);
});

/** Not the Real size sample, whose answers may be hidden for an exercise. */
const REAL_SIZE = { count: 1400, width: 10, depth: 10, seed: 22 };

export const realSizeSpecimen = memoLast(() =>
  specimenOf(analyseBricks(generateBricks(REAL_SIZE)), false, () => null),
);

export const ownSpecimen = memoEach((own: Solved<22>) =>
  specimenOf(own.result, true, (brick) => letterOf(own, brick)),
);
