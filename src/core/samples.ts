import type { Day, SampleName } from './days.ts';
import { PUZZLES } from './puzzles.ts';

export function sampleText(day: Day, name: SampleName): string {
  return PUZZLES[day].samples[name]();
}
