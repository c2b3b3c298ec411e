import { useMemo } from 'react';
import { watchAll, type Watchable } from '../../../ui/canvas/useCanvas.ts';
import { memoLast } from '../../../ui/helpers/memo.ts';
import { usePalette } from '../../../ui/theme/palette.ts';
import { getSolved, type Solved } from '../../../workspace/workspace.ts';
import type { StackScene } from '../stack/scene.ts';
import { sceneOf, type Situation } from '../stack/viewScene.ts';
import { useBrickView } from './brickView.ts';
import { useCollapse } from './collapse.ts';
import { coveredNow, useCovered } from './covered.ts';
import { useHover } from './hover.ts';
import { useSite } from './site.ts';

/** For an action or an export. */
export function situationNow(solved: Solved<22> = getSolved(22)): Situation {
  const [view, site] = [useBrickView.getState(), useSite.getState()];
  return { solved, view, site, covered: coveredNow(), ...useCollapse.getState() };
}

/** The scene on screen. The time, the camera and the hover change it without a render. */
export function useLiveScene(solved: Solved<22>): Watchable<StackScene> {
  const [palette, covered, site] = [usePalette(), useCovered(), useSite()];
  return useMemo(() => {
    const latest = memoLast(
      (view: Situation['view'], collapsing: object, hovered: Situation['hovered']) =>
        sceneOf({ solved, view, covered, site, hovered, ...collapsing }, palette),
    );
    return {
      getState: () =>
        latest(useBrickView.getState(), useCollapse.getState(), useHover.getState().brick),
      subscribe: (listener) => watchAll([useBrickView, useCollapse, useHover], listener),
    };
  }, [solved, palette, covered, site]);
}
