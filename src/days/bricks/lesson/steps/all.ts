import type { Solved } from '../../../../workspace/workspace.ts';
import { ownSpecimen, smallSpecimen, type Specimen } from '../specimen.ts';
import type { BrickStep } from '../step.ts';
import { CHAIN_STEPS } from './chains.tsx';
import { dominators } from './dominators.tsx';
import { FALLING_STEPS } from './falling.tsx';
import { SUPPORT_STEPS } from './supports.tsx';
import { TREE_STEPS } from './tree.tsx';

export const STEPS = [
  ...FALLING_STEPS,
  ...SUPPORT_STEPS,
  ...CHAIN_STEPS,
  dominators,
  ...TREE_STEPS,
];

export function stepWith(id: string): BrickStep {
  return STEPS.find((step) => step.id === id)!;
}

export function specimenFor(step: BrickStep, own?: Solved<22>): Specimen {
  return own ? ownSpecimen(own) : (step.specimen ?? smallSpecimen)();
}
