import { TILE_CHARACTERS, type TilePosition } from '../core/beams/grid.ts';
import type { Day } from '../core/samples.ts';
import { offsetOfLine } from '../worker/problem.ts';
import { brickWith, identityOf } from '../days/bricks/state/brickIdentity.ts';
import { record, stepBack, stepForward } from './history.ts';
import { tell } from './messages.ts';
import { catchUp } from './opening.ts';
import { applyPatch, replaceAll, type Patch } from './patch.ts';
import { solveDocument } from './solving.ts';
import {
  dayState,
  getSolved,
  useWorkspace,
  type Provenance,
  type PuzzleDocument,
} from './workspace.ts';

type Edit = { patch: Patch } & Partial<Provenance>;

/** Documents that an edit made, which are in clean form even before the worker has said so. */
const editedDocuments = new WeakSet<PuzzleDocument>();

/** Patches the newest text, which may be some edits ahead of the picture that was clicked. */
function edit(day: Day, make: (cleanText: string, provenance: Provenance) => Edit | null): void {
  const { document, draft } = dayState(day);
  const solved = getSolved(day);
  if (draft || document?.provenance.id !== solved.document.provenance.id) return;
  if (document !== solved.document && !editedDocuments.has(document)) return;
  const rewritten = document === solved.document ? solved.result.cleanText : undefined;
  const made = make(rewritten ?? document.text, document.provenance);
  if (!made) return;
  const { patch, ...changed } = made;
  record(day, {
    patch: rewritten ? replaceAll(document.text, applyPatch(rewritten, patch)) : patch,
    provenance: { ...document.provenance, ...changed, edited: true },
  });
  editedDocuments.add(dayState(day).document!);
  if (rewritten) tell('The input was rewritten in clean form. Undo brings back your text.');
  solveDocument();
}

/** Gives a tile the kind `kind`, or without one the next kind in turn. */
export function changeTile({ row, column }: TilePosition, kind?: number): void {
  edit(16, (text) => {
    const start = row * (getSolved(16).result.grid.width + 1) + column;
    const present = TILE_CHARACTERS.indexOf(text[start]);
    const next = kind ?? (present + 1) % TILE_CHARACTERS.length;
    if (present < 0 || next === present) return null;
    return { patch: { start, length: 1, text: TILE_CHARACTERS[next] } };
  });
}

/** Removes a brick of the shown stack from the input. */
export function disintegrate(brick: number): void {
  const identity = identityOf(getSolved(22).document.provenance.removedBricks, brick);
  edit(22, (text, { removedBricks }) => {
    const position = brickWith(removedBricks, identity);
    if (position === null) return null;
    const start = offsetOfLine(text, position + 1);
    const end = text.indexOf('\n', start) + 1 || text.length;
    return {
      patch: { start, length: end - start, text: '' },
      removedBricks: [...removedBricks, identity].toSorted((a, b) => a - b),
    };
  });
}

export function undo(): void {
  stepBack(useWorkspace.getState().day);
  catchUp();
}

export function redo(): void {
  stepForward(useWorkspace.getState().day);
  catchUp();
}
