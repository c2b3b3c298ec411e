import type { ReactNode } from 'react';
import { gridCamera, middleOf } from '../../days/beams/draw/camera.ts';
import type { Analysis } from '../../core/analyse.ts';
import type { Comparison } from '../../core/debug/compare/output.ts';
import type { Spot } from '../../core/debug/mistake.ts';
import { showBrick, showTile } from '../../workspace/findings.ts';
import { Button } from '../../ui/controls/Button.tsx';

/** In pixels. */
const READABLE_TILE = 30;

export function showSpot(spot: Spot, among?: Comparison): void {
  if ('brick' in spot) showBrick(spot.brick, among?.wrong);
  else showTile(spot.entry, spot.tile, among && { missing: among.wrong, extra: among.extra });
}

/** Shows a spot, and if it is a tile, close enough to read. */
export function zoomToSpot(spot: Spot, among?: Comparison): void {
  showSpot(spot, among);
  if ('tile' in spot) gridCamera.zoomTo(middleOf(spot.tile), READABLE_TILE);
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
  const goThere = (): void => {
    zoomToSpot(spot, among);
    // On a phone the picture is a scroll away.
    document.querySelector('main')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div>
      <strong>{heading}</strong>{' '}
      <Button look="link" title="Show it in the view" onClick={goThere}>
        {'tile' in spot && `row ${spot.tile.row}, column ${spot.tile.column}`}
        {'brick' in spot &&
          result.day === 22 &&
          `the brick on line ${result.brickLines[spot.brick]}`}
      </Button>
      <p>{spot.note}</p>
    </div>
  );
}
