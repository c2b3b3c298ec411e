import type { ReactNode } from 'react';
import { isUntouchedSample, useShownDay, useWorkspace } from '../workspace/workspace.ts';
import { aboutDay } from './dayViews.ts';

export function useShowsSample(): boolean {
  return useShownDay(
    ({ document, draft }) =>
      !draft && document !== undefined && isUntouchedSample(document.provenance),
  );
}

/** Says what the puzzle is and what to do, for as long as a sample is shown. */
export function Welcome(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  return useShowsSample() && <p className="welcome">{aboutDay(day).welcome}</p>;
}
