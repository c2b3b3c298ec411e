import type { Size } from '../../ui/canvas/pen.ts';
import type { Clip, Drawing, Picture, Shot } from '../../ui/canvas/picture.ts';
import { usePlayback } from '../../ui/stage/playback.ts';
import type { Palette } from '../../ui/theme/palette.ts';
import { compose, type Composition } from '../composition.ts';
import { legendHeight } from '../drawLegend.ts';
import { exportPng, exportSvg, exportVideo } from '../exports.ts';
import { filmOf } from '../film.ts';
import { MARGIN } from '../layout.ts';

// The menu's exports: the view at its size on screen, over its legend.

export interface MenuChoices {
  scale: number;
  palette: Palette;
  transparent: boolean;
}

/** Pixels that encoders and players can be relied on to take along the longer side. */
const LONGEST_VIDEO_SIDE = 2560;
/** A subject is not trimmed to less than this a side, so that its labels and legend have room. */
const LEAST_TRIMMED_SIDE = 560;

export function savePng(picture: Picture, choices: MenuChoices): void {
  exportPng(picture.name, picture, overLegend(picture, trimmedSize(picture), choices));
}

export function saveSvg(picture: Picture, choices: MenuChoices): void {
  exportSvg(picture.name, picture, overLegend(picture, trimmedSize(picture), choices));
}

export function saveColumns(picture: Picture, columns: Drawing, choices: MenuChoices): void {
  const shot: Shot = {
    draw: (pen, frame) => columns.draw(pen, frame),
    legend: (palette) => picture.legend(palette),
  };
  exportPng(`${picture.name}-columns`, shot, overLegend(shot, columns.size(), choices));
}

/** At the timeline's speed. */
export function saveVideo(picture: Picture, clip: Clip, choices: MenuChoices): void {
  const film = filmOf(picture, clip, clip.seconds / usePlayback.getState().speed);
  const opaque = { ...choices, transparent: false };
  const composition = overLegend(film.shotAt(film.seconds), trimmedSize(picture), opaque);
  const { width, height } = composition;
  const scale = Math.min(choices.scale, LONGEST_VIDEO_SIDE / Math.max(width, height));
  const toEvenPixels = (length: number): number => (2 * Math.round((length * scale) / 2)) / scale;
  const even = { width: toEvenPixels(width), height: toEvenPixels(height), scale };
  exportVideo(picture.name, film, { ...composition, ...even });
}

/** Without the empty sides that a window leaves round a subject of fixed shape. */
function trimmedSize(picture: Picture): Size {
  const { width, height } = picture.size();
  const { aspect } = picture;
  if (!aspect) return { width, height };
  return {
    width: Math.max(Math.min(width, height * aspect), LEAST_TRIMMED_SIDE),
    height: Math.max(
      Math.min(height, width / aspect),
      LEAST_TRIMMED_SIDE / Math.max(1, aspect),
      200,
    ),
  };
}

function overLegend(shot: Shot, size: Size, { scale, ...background }: MenuChoices): Composition {
  const width = Math.ceil(size.width);
  const legend = shot.legend?.(background.palette);
  const height = Math.ceil(size.height) + (legend ? legendHeight(legend, width - 2 * MARGIN) : 0);
  const trimmings = { ...background, legend: true, counter: false, hiddenParts: [] };
  return compose(shot, { width, height, scale }, trimmings);
}
