import { Download } from 'lucide-react';
import { useMemo, type ReactNode, type SubmitEvent } from 'react';
import type { Day } from '../../core/days.ts';
import { PARTS } from '../../core/debug/mistake.ts';
import type { Picture } from '../../ui/canvas/picture.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { isHidden } from '../../ui/page/hiddenAnswers.ts';
import { useBackground } from '../background.ts';
import { compose } from '../composition.ts';
import { exportGif, exportPng, exportVideo } from '../exports.ts';
import { filmOf } from '../film.ts';
import { useRunningExport } from '../job.ts';
import { pixelsOf, shapeFor, surfaceOf, useChoices } from './choices.ts';
import { Preview } from './Preview.tsx';
import { Settings } from './Settings.tsx';
import './composer.css';

export interface ComposerProps {
  picture: Picture;
  day: Day;
  /** The title until the user writes another. */
  puzzleName: string;
  onClose: () => void;
}

export function Composer({ picture, day, puzzleName, onClose }: ComposerProps): ReactNode {
  const { format, off, ...choices } = useChoices();
  const { palette, ...background } = useBackground();
  const isRunning = useRunningExport((running) => running !== null);
  const clips = useMemo(() => picture.clips?.() ?? [], [picture]);

  const size = choices.size ?? shapeFor(picture.aspect);
  const title = choices.titles[picture.name] ?? puzzleName;
  const transparent = background.transparent && format === 'image';
  const chosenClip = clips.find(({ name }) => name === choices.clipName) ?? clips.at(0);
  const clip = format === 'image' ? undefined : chosenClip;
  const film = useMemo(
    () => clip && filmOf(picture, clip, choices.seconds ?? clip.seconds),
    [picture, clip, choices.seconds],
  );
  const lastShot = useMemo(() => film?.shotAt(film.seconds) ?? picture, [film, picture]);
  const composition = useMemo(
    () =>
      compose(lastShot, surfaceOf(format, pixelsOf(format, size)), {
        palette,
        transparent,
        aspect: picture.aspect,
        overflows: picture.overflows,
        titles: off.includes('title')
          ? undefined
          : { title, subtitle: `Advent of Code 2023, day ${day}` },
        counter: !off.includes('counter'),
        legend: !off.includes('legend'),
        without: picture.overlays?.filter((overlay) => off.includes(overlay)) ?? [],
        hiddenParts: PARTS.filter(isHidden),
      }),
    [lastShot, format, size, palette, transparent, picture, off, title, day],
  );

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!clip || !film) return exportPng(picture.name, picture, composition);
    const exportFilm = format === 'gif' ? exportGif : exportVideo;
    exportFilm(`${picture.name}-${clip.name}`, film, composition);
  }

  return (
    <Dialog title="Picture or clip" className="composer" onClose={onClose}>
      <Preview composition={composition} still={picture} film={film} frozen={isRunning} />
      <form className="flow" onSubmit={save}>
        <Settings
          picture={picture}
          size={size}
          background={transparent ? 'transparent' : palette.scheme}
          title={title}
          hasCounter={lastShot.counter !== undefined}
          clips={clips}
          clip={clip}
        />
        <footer>
          <Button
            type="submit"
            look="primary"
            icon={Download}
            disabled={format !== 'image' && !clip}
          >
            Save
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
