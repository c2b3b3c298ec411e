import type { ReactNode } from 'react';
import type { Size } from '../../ui/canvas/pen.ts';
import type { Clip, Picture } from '../../ui/canvas/picture.ts';
import { Segmented, Select, Switch } from '../../ui/controls/choices.tsx';
import { NumberField } from '../../ui/controls/NumberField.tsx';
import { BACKGROUNDS, chooseBackground, type Background } from '../background.ts';
import {
  changeChoices,
  LEAST_SIDE,
  LONGEST_SIDE,
  pixelsOf,
  switchTrimming,
  useChoices,
  type Shape,
  type Trimming,
} from './choices.ts';

const FORMATS = [
  { value: 'image', label: 'Image' },
  { value: 'video', label: 'Video' },
  { value: 'gif', label: 'GIF' },
] as const;

const SHAPES = [
  { value: 'wide', label: '16:9' },
  { value: 'square', label: 'Square' },
  { value: 'portrait', label: 'Portrait' },
] as const;

const TRIMMING_LABELS: Record<Trimming, string> = {
  title: 'Title',
  counter: 'Counter',
  legend: 'Legend',
  axes: 'Axes',
  entryBars: 'Entry bars',
};

const LONGEST_CLIP_SECONDS = 120;

/** The choices as they take effect, with the picture's defaults filled in. */
interface SettingsProps {
  picture: Picture;
  size: Shape | Size;
  background: Background;
  title: string;
  hasCounter: boolean;
  clips: Clip[];
  clip?: Clip;
}

export function Settings(props: SettingsProps): ReactNode {
  const { picture, size, background, title, hasCounter, clips, clip } = props;
  const { format, seconds, titles, off } = useChoices();
  const pixels = pixelsOf(format, size);
  const sides = { min: LEAST_SIDE, max: LONGEST_SIDE };
  const trimmings: Trimming[] = ['title', 'counter', 'legend', ...(picture.overlays ?? [])];
  return (
    <>
      <Segmented
        label="Format"
        options={FORMATS}
        value={format}
        onChange={(chosen) => changeChoices({ format: chosen })}
      />
      {clip && (
        <>
          <Select
            label="Clip"
            options={clips.map(({ name, label }) => ({ value: name, label }))}
            value={clip.name}
            onChange={(clipName) => changeChoices({ clipName })}
          />
          <NumberField
            label="Seconds"
            value={seconds ?? clip.seconds}
            min={1}
            max={LONGEST_CLIP_SECONDS}
            step={0.1}
            onChange={(chosen) => changeChoices({ seconds: chosen })}
          />
        </>
      )}
      {!clip && format !== 'image' && (
        <p role="alert">
          Nothing moves in this view. Choose Image, or close this and go to a view with a timeline.
        </p>
      )}
      <hr />
      <Segmented
        label="Shape"
        options={SHAPES}
        value={typeof size === 'string' ? size : null}
        onChange={(shape) => changeChoices({ size: shape })}
      />
      <div className="composer-pair">
        <NumberField
          label="Width"
          value={pixels.width}
          {...sides}
          onChange={(width) => changeChoices({ size: { ...pixels, width } })}
        />
        <NumberField
          label="Height"
          value={pixels.height}
          {...sides}
          onChange={(height) => changeChoices({ size: { ...pixels, height } })}
        />
      </div>
      <Segmented
        label="Background"
        options={BACKGROUNDS.filter(({ value }) => format === 'image' || value !== 'transparent')}
        value={background}
        onChange={chooseBackground}
      />
      <hr />
      <div className="composer-pair">
        {trimmings
          .filter((trimming) => hasCounter || trimming !== 'counter')
          .map((trimming) => (
            <Switch
              key={trimming}
              label={TRIMMING_LABELS[trimming]}
              checked={!off.includes(trimming)}
              onChange={(on) => switchTrimming(trimming, on)}
            />
          ))}
      </div>
      {!off.includes('title') && (
        <input
          type="text"
          aria-label="Title text"
          placeholder="Your title"
          maxLength={80}
          value={title}
          onChange={({ target }) =>
            changeChoices({ titles: { ...titles, [picture.name]: target.value } })
          }
        />
      )}
    </>
  );
}
