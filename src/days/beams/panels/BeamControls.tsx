import { CornerDownRight, Crop, Pencil, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GridResult } from '../../../core/analyse.ts';
import { TILE_CHARACTERS } from '../../../core/beams/grid.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented, Switch } from '../../../ui/controls/choices.tsx';
import { ColourChoice } from '../../../ui/controls/ColourChoice.tsx';
import { useShortcut } from '../../../ui/controls/useShortcut.ts';
import { useIsHidden } from '../../../ui/page/hiddenAnswers.ts';
import { chooseColour, dismiss, goToEntry, showLoops } from '../state/actions.ts';
import { useBeamView, type BeamView } from '../state/beamView.ts';
import { chooseBrush, keepRegion, setEditing } from '../state/edits.ts';
import { usePointer, type Brush } from '../state/pointer.ts';
import { indexOfEntry } from '../state/targets.ts';
import type { Traces } from '../viewScene.ts';
import { KIND_NAMES } from './describe.ts';

const COLOURS: { value: BeamView['colour']; label: string }[] = [
  { value: 'step', label: 'Arrival step' },
  { value: 'energized', label: 'Energized or not' },
  { value: 'headings', label: 'Headings' },
  { value: 'entries', label: 'All entries' },
  { value: 'difference', label: 'Difference from part 1' },
];

const BRUSHES: { value: Brush; label: string; name?: string }[] = [
  { value: 'cycle', label: 'Cycle' },
  ...KIND_NAMES.map((name, kind) => ({ value: kind, label: TILE_CHARACTERS[kind], name })),
  { value: 'region', label: 'Region' },
];

export function BeamActions({ result: { grid, best } }: { result: GridResult }): ReactNode {
  const editing = usePointer((pointer) => pointer.editing);
  const goToBest = (): void => goToEntry(grid, indexOfEntry(grid, best));
  const hidden = useIsHidden(2);
  useShortcut('b', () => hidden || goToBest());
  useShortcut('e', () => setEditing(!editing));
  return (
    <>
      <Button icon={CornerDownRight} onClick={() => goToEntry(grid, indexOfEntry(grid, null))}>
        First entry
      </Button>
      <Button icon={Star} disabled={hidden} onClick={goToBest}>
        Best entry
      </Button>
      <Button icon={Pencil} aria-pressed={editing} onClick={() => setEditing(!editing)}>
        Edit tiles
      </Button>
    </>
  );
}

export function ViewChoices(): ReactNode {
  const colour = useBeamView((view) => view.colour);
  const comparing = useBeamView((view) => view.findings !== null);
  const loops = useBeamView((view) => view.showLoops);
  return (
    <>
      <ColourChoice
        options={COLOURS}
        value={colour}
        comparing={comparing}
        onChange={chooseColour}
      />
      <Switch label="Loops" checked={loops} onChange={showLoops} />
    </>
  );
}

export function Brushes({ traces: { result, pinned } }: { traces: Traces }): ReactNode {
  const brush = usePointer((pointer) => pointer.brush);
  const region = usePointer((pointer) => pointer.region);
  useShortcut('escape', dismiss);
  return (
    <div className="brushes">
      <Segmented label="Brush" options={BRUSHES} value={brush} onChange={chooseBrush} />
      {brush === 'region' &&
        (region ? (
          <Button
            icon={Crop}
            look="primary"
            onClick={() => keepRegion(result.grid, pinned, region)}
          >
            Keep only this region
          </Button>
        ) : (
          <p className="muted small">Drag over the tiles to keep.</p>
        ))}
    </div>
  );
}
