import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { Select, Switch } from '../../../ui/controls/choices.tsx';
import { ColourChoice } from '../../../ui/controls/ColourChoice.tsx';
import { clamp } from '../../../ui/helpers/maths.ts';
import { formatNumber } from '../../../core/words.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { colourOf, colourOptions } from '../colouring.ts';
import { VIEWPOINT_OPTIONS, viewpointOf, VIEWPOINTS } from '../stack/viewpoints.ts';
import { heightOf } from '../stack/viewScene.ts';
import { chooseColour, toggleXray } from '../state/actions.ts';
import { useBrickView } from '../state/brickView.ts';
import { cutAt, lookFrom, toggleCut } from '../state/camera.ts';
import { useCovered } from '../state/covered.ts';

export function ColourChooser({ solved }: { solved: Solved<22> }): ReactNode {
  const covered = useCovered();
  return (
    <ColourChoice
      options={colourOptions(covered)}
      value={useBrickView((view) => colourOf(solved, view.colour, covered))}
      comparing={useBrickView((view) => view.findings !== null)}
      onChange={chooseColour}
    />
  );
}

export function StackChoices(): ReactNode {
  return (
    <>
      <Select
        label="View"
        options={VIEWPOINT_OPTIONS}
        value={useBrickView((view) => viewpointOf(view.angles))}
        onChange={(chosen) => lookFrom(VIEWPOINTS[chosen].angles)}
      />
      <Switch label="X-ray" checked={useBrickView((view) => view.xray)} onChange={toggleXray} />
      <Switch
        label="Cut"
        checked={useBrickView((view) => view.cut !== null)}
        onChange={toggleCut}
      />
    </>
  );
}

export function CutSlider({ solved }: { solved: Solved<22> }): ReactNode {
  const cut = useBrickView((view) => view.cut ?? 1);
  const highest = useBrickView((view) => heightOf(solved.result.stack, view));
  return (
    <>
      <label className="row">
        Hide above level
        <input
          type="range"
          min={1}
          max={highest}
          value={cut}
          onChange={({ target }) => cutAt(target.valueAsNumber)}
        />
        <span className="cut-level" aria-hidden>
          {formatNumber(clamp(cut, 1, highest))}
        </span>
      </label>
      <IconButton icon={X} label="Show all levels" onClick={toggleCut} />
    </>
  );
}
