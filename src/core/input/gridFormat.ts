import type { InputFormat } from './format.ts';
import { cleanGridRows, gridSyntax } from './gridRows.ts';
import { LIMITS } from './limits.ts';
import { looksLikeBrick } from './prose.ts';
import { doubtRaggedRows, doubtRectangle } from './squares.ts';
import { lineAt } from './text.ts';

export const GRID_FORMAT: InputFormat = {
  looksClean: (text) => text.length <= 2 * LIMITS.tiles && /^[./\\|-]+(\n|$)/.test(text),
  mayBeUntidy: () => true,
  likeness,
  syntax: gridSyntax,
  clean: cleanGridRows,
  doubtAccepted: doubtRectangle,
  doubtRefused: doubtRaggedRows,
};

/** The first row decides, unless it is too damaged to tell. */
function likeness(sample: string): number {
  if (/^(?!-\d)[./\\|-]/.test(sample) && !looksLikeBrick(lineAt(sample, 0))) return 1;
  return /[./\\|-]{2}|^\S*[./\\|-]\S*$|^[#<>^v]+$/m.test(sample) ? 0.1 : 0;
}
