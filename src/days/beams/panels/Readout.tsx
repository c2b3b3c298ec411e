import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { describeEntry, entryAt, entryIndex } from '../../../core/beams/entries.ts';
import { Cover } from '../../../ui/page/Spoiler.tsx';
import { stepAt } from '../../../workspace/viewFields.ts';
import { sweepAt } from '../draw/sweep.ts';
import { useBeamView } from '../state/beamView.ts';
import { useHidesScore } from '../state/useHidesScore.ts';
import type { Traces } from '../viewScene.ts';

/** The beam in the picture and its count. It never shows a preview's. */
export function Readout({ traces: { result, pinned } }: { traces: Traces }): ReactNode {
  const { grid, entryScores } = result;
  const [entry, count] = useBeamView(
    useShallow(({ sweep, time }) => {
      const swept = sweep ? sweepAt(result, time).entry : undefined;
      if (swept !== undefined) return [swept, entryScores[swept]];
      const step = Math.floor(stepAt(time, pinned.stepCount - 1));
      return [entryIndex(grid, pinned.entry), pinned.stepEnergized[step]];
    }),
  );
  const hidden = useHidesScore(result)(entry);
  return (
    <p className="readout">
      <output aria-label="Energized tiles">{hidden ? <Cover /> : count}</output>{' '}
      <span className="muted">{count === 1 && !hidden ? 'tile' : 'tiles'} lit from</span>{' '}
      <output aria-label="Entry">{describeEntry(entryAt(grid, entry))}</output>
    </p>
  );
}
