import type { ReactNode } from 'react';
import type { Analysis } from '../../core/analyse.ts';
import type { Comparison } from '../../core/diagnose/compare/output.ts';
import type { Spot } from '../../core/diagnose/mistake.ts';
import { showBrick, showTile } from '../../state/findings.ts';
import { Button } from '../../ui/Button.tsx';

export function showSpot(spot: Spot, among?: Comparison): void {
  if ('brick' in spot) showBrick(spot.brick, among?.wrong);
  else showTile(spot.entry, spot.tile, among && { missing: among.wrong, extra: among.extra });
}

interface SpotNoteProps {
  heading: string;
  spot: Spot;
  result: Analysis;
  /** The other differences, to show along with this one. */
  among?: Comparison;
}

/** A place in the shown input as a link into the view, and what should have happened there. */
export function SpotNote({ heading, spot, result, among }: SpotNoteProps): ReactNode {
  return (
    <div>
      <strong>{heading}</strong>{' '}
      <Button look="link" title="Show it in the view" onClick={() => showSpot(spot, among)}>
        {'tile' in spot && `row ${spot.tile.row}, column ${spot.tile.column}`}
        {'brick' in spot &&
          result.day === 22 &&
          `the brick on line ${result.brickLines[spot.brick]}`}
      </Button>
      <p>{spot.note}</p>
    </div>
  );
}
