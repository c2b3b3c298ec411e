import type { Analysis } from '../../analyse.ts';
import { CATALOGUES } from '../catalogue.ts';
import type { Comparison, Subject } from './output.ts';

export type { Subject };

/** @throws InputError when the output cannot be read. */
export function compareOutput(analysis: Analysis, subject: Subject, output: string): Comparison {
  return CATALOGUES[analysis.day].compare(analysis, subject, output);
}

/** What a right program prints, in the form that `compareOutput` reads. */
export function rightOutput(analysis: Analysis, subject: Subject): string {
  return CATALOGUES[analysis.day].rightOutput(analysis, subject);
}
