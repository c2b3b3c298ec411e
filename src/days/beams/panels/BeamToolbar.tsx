import { Pencil, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeEntry } from '../../../core/beams/entries.ts';
import { TILE_CHARACTERS } from '../../../core/beams/grid.ts';
import { useBeamView } from '../state/beamView.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented } from '../../../ui/controls/choices.tsx';
import { useShortcut } from '../../../ui/controls/useShortcut.ts';
import { ZoomButtons } from '../../../ui/canvas/ZoomButtons.tsx';
import { goToBest, goToEntry } from '../state/actions.ts';
import { gridCamera } from '../draw/camera.ts';
import { KIND_NAMES } from './describe.ts';
import type { Light } from '../state/light.ts';
import { toggleEditing, usePointer } from '../state/pointer.ts';
import { timeIn } from '../draw/scene.ts';
import { indexOfEntry } from '../state/targets.ts';

const CYCLE = -1;
const BRUSHES = [
  { value: CYCLE, label: 'Cycle' },
  ...KIND_NAMES.map((name, kind) => ({ value: kind, label: TILE_CHARACTERS[kind], name })),
];

export function BeamToolbar({ light }: { light: Light }): ReactNode {
  const { result } = light;
  const editing = usePointer((pointer) => pointer.editing);
  const brush = usePointer((pointer) => pointer.brush);
  useShortcut('b', () => goToBest(result));
  useShortcut('e', toggleEditing);
  return (
    <>
      <Readout light={light} />
      <div className="row">
        <Button onClick={() => goToEntry(result.grid, indexOfEntry(result.grid, null))}>
          First entry
        </Button>
        <Button icon={Star} onClick={() => goToBest(result)}>
          Best entry
        </Button>
        <Button icon={Pencil} aria-pressed={editing} onClick={toggleEditing}>
          Edit tiles
        </Button>
        {editing && (
          <div className="brushes floating">
            <Segmented
              label="A click on a tile gives"
              options={BRUSHES}
              value={brush ?? CYCLE}
              onChange={(kind) => usePointer.setState({ brush: kind === CYCLE ? undefined : kind })}
            />
          </div>
        )}
      </div>
      <ZoomButtons view={gridCamera} />
    </>
  );
}

function Readout({ light }: { light: Light }): ReactNode {
  const { entry, stepEnergized } = light.preview ?? light.pinned;
  const count = useBeamView(({ time }) => stepEnergized[Math.floor(timeIn(light, time))]);
  return (
    <p className="readout" data-preview={light.preview && ''}>
      <output aria-label="Energized tiles">{count}</output>{' '}
      <span className="muted">{count === 1 ? 'tile' : 'tiles'} lit from</span>{' '}
      <output aria-label="Entry">{describeEntry(entry)}</output>
    </p>
  );
}
