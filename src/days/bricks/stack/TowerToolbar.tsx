import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { Stack } from '../../../core/bricks/stack.ts';
import { useBrickView, type BrickView } from '../state/brickView.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented, Select, Switch } from '../../../ui/controls/choices.tsx';
import { clamp } from '../../../ui/maths.ts';
import { useShortcut } from '../../../ui/controls/useShortcut.ts';
import { ZoomButtons } from '../../../ui/canvas/ZoomButtons.tsx';
import { currentFraming, towerZoom } from './camera.ts';
import { showCloseUp } from './follow.ts';
import { towerHeight } from './framing.ts';

const PHASES = [
  { value: 'before', label: 'Before' },
  { value: 'after', label: 'After' },
  { value: 'both', label: 'Side by side' },
] as const;
type Phase = (typeof PHASES)[number]['value'];

const VIEWPOINTS = [
  { value: '3d', label: '3D', angles: null },
  { value: 'front', label: 'Front (x–z)', angles: { azimuth: 0, elevation: 0 } },
  { value: 'side', label: 'Side (y–z)', angles: { azimuth: 90, elevation: 0 } },
  { value: 'top', label: 'Top', angles: { azimuth: 0, elevation: 90 } },
];

function phaseOf({ sideBySide, time }: BrickView): Phase | null {
  return sideBySide ? 'both' : time === null ? 'after' : time === 0 ? 'before' : null;
}

function showPhase(phase: Phase): void {
  const { sideBySide, wholeTower } = useBrickView.getState();
  useBrickView.setState({
    sideBySide: phase === 'both',
    wholeTower: phase === 'both' || (wholeTower && !sideBySide),
    time: phase === 'before' ? 0 : null,
  });
}

function viewpointOf({ angles }: BrickView): string {
  return VIEWPOINTS.find((each) => shallow(each.angles, angles))?.value ?? '3d';
}

function toggleWholeTower(): void {
  if (useBrickView.getState().wholeTower) showCloseUp();
  else towerZoom.fit();
}

function toggleCut(): void {
  const cut = Math.max(1, Math.round(currentFraming().z));
  useBrickView.setState((view) => ({ cut: view.cut === null ? cut : null }));
}

export function TowerToolbar({ stack }: { stack: Stack }): ReactNode {
  const phase = useBrickView(phaseOf);
  const viewpoint = useBrickView(viewpointOf);
  const wholeTower = useBrickView((view) => view.wholeTower);
  useShortcut('w', toggleWholeTower);
  useShortcut('c', toggleCut);
  return (
    <>
      <Segmented label="The drop" options={PHASES} value={phase} onChange={showPhase} />
      <Select
        label="View"
        options={VIEWPOINTS}
        value={viewpoint}
        onChange={(chosen) =>
          useBrickView.setState({
            angles: VIEWPOINTS.find(({ value }) => value === chosen)?.angles,
          })
        }
      />
      <Button aria-pressed={wholeTower} onClick={toggleWholeTower}>
        Whole tower
      </Button>
      <Cut stack={stack} />
      <ZoomButtons view={towerZoom} />
    </>
  );
}

function Cut({ stack }: { stack: Stack }): ReactNode {
  const cut = useBrickView((view) => view.cut);
  const highest = useBrickView((view) => towerHeight(stack, view));
  return (
    <div className="cut">
      <Switch label="Cut" checked={cut !== null} onChange={toggleCut} />
      {cut !== null && (
        <label className="floating row">
          Hide above level
          <input
            type="range"
            min={1}
            max={highest}
            value={cut}
            onChange={({ target }) => useBrickView.setState({ cut: target.valueAsNumber })}
          />
          <span aria-hidden>{clamp(cut, 1, highest)}</span>
        </label>
      )}
    </div>
  );
}
