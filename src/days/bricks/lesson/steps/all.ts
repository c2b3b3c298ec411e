import type { Solved } from '../../../../workspace/workspace.ts';
import { ownSpecimen, smallSpecimen, type Specimen } from '../specimen.ts';
import type { BrickStep } from '../step.ts';
import { chain, shortcuts } from './chains.tsx';
import { dominators } from './dominators.tsx';
import { drop, heights, snapshot, sort } from './falling.tsx';
import { safe, supports } from './supports.tsx';
import { answers, fullSize, tree } from './tree.tsx';

export const STEPS: BrickStep[] = [
  snapshot,
  drop,
  sort,
  heights,
  supports,
  safe,
  chain,
  shortcuts,
  dominators,
  tree,
  answers,
  fullSize,
];

export function stepWith(id: string): BrickStep {
  return STEPS.find((step) => step.id === id) ?? STEPS[0];
}

export function specimenFor(step: BrickStep, own?: Solved<22>): Specimen {
  return own ? ownSpecimen(own) : (step.specimen ?? smallSpecimen)();
}
