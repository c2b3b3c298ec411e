import type { ReactNode } from 'react';
import type { Day } from '../../core/days.ts';
import type { Differences } from '../../core/debug/compare/output.ts';
import type { Spot } from '../../core/debug/mistake.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { moveSheet } from '../../ui/page/sheet.ts';
import { useDayViews } from '../dayViews.ts';

interface SpotNoteProps {
  day: Day;
  heading: string;
  spot: Spot;
  /** The other differences, to show along with this one. */
  among?: Differences;
}

/** A place in the shown input as a link into the view, and what should have happened there. */
export function SpotNote({ day, heading, spot, among }: SpotNoteProps): ReactNode {
  const { findings } = useDayViews(day);
  const goThere = (): void => {
    moveSheet('half');
    findings.show(spot, among);
    findings.zoomTo?.(spot);
  };
  return (
    <div>
      <strong>{heading}</strong>{' '}
      <Button look="link" title="Show it in the view" onClick={goThere}>
        {findings.placeOf(spot)}
      </Button>
      <p>{spot.note}</p>
    </div>
  );
}
