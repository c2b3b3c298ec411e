import { entryAt } from '../../../core/beams/entries.ts';
import { TILE_CHARACTERS, type TilePosition } from '../../../core/beams/grid.ts';
import { answerQuestion } from '../../../ui/lesson/question.ts';
import { pause, replay } from '../../../ui/stage/playback.ts';
import { placeInSweep } from '../draw/sweep.ts';
import { isSameTile, tileIndex } from '../tiles.ts';
import type { LessonSetting } from './setting.ts';
import { useBeamLesson, type BeamLessonState } from './state.ts';
import type { BeamStep, Picked } from './steps/step.ts';

export function replayWith(change: Partial<BeamLessonState>): void {
  useBeamLesson.setState(change);
  replay(useBeamLesson);
}

/** How most steps begin. */
export function playAfresh(): void {
  replayWith({ picked: null });
}

export function seek(time: number | null, change: Partial<BeamLessonState> = {}): void {
  pause();
  useBeamLesson.setState({ ...change, time });
}

export function shineFrom({ entry }: Picked, { grid }: LessonSetting): void {
  if (entry !== undefined) replayWith({ entry: entryAt(grid, entry) });
}

/** A click outside the grid moves the light. One on a tile gives it the next of `characters`. */
export function shineOrChange(
  characters: string,
): (picked: Picked, setting: LessonSetting) => void {
  return (picked, setting) => {
    const { grid, result, asking } = setting;
    if (asking) return;
    if (!picked.tile) return shineFrom(picked, setting);
    const tile = tileIndex(grid, picked.tile);
    const next = (characters.indexOf(TILE_CHARACTERS[grid.tiles[tile]]) + 1) % characters.length;
    const tiles = grid.tiles.with(tile, TILE_CHARACTERS.indexOf(characters[next]));
    seek(null, { edited: { original: result.grid, copy: { ...grid, tiles } } });
  };
}

/** Judges a click on a tile. `hint` says what is wrong with any but the right one. */
export function answerWithTile(
  tile: TilePosition | undefined,
  right: TilePosition,
  hint: string,
): void {
  if (!tile) return;
  const isRight = isSameTile(tile, right);
  const words = isRight ? 'Right' : `Not that tile. ${hint}`;
  useBeamLesson.setState({ picked: tile });
  answerQuestion({ right: isRight, words });
}

export function seekEntry({ entry }: Picked, { grid }: LessonSetting): void {
  if (entry !== undefined) seek(placeInSweep(grid, entry));
}

/** A second click on the same tile lets it go. */
export function pickTile({ tile }: Picked): void {
  useBeamLesson.setState(({ picked }) => ({
    picked: !tile || isSameTile(tile, picked) ? null : tile,
  }));
}

/** The step begins again, on the other grid. */
export function chooseSize(step: BeamStep, realSize: boolean): void {
  seek(0, { realSize, camera: null, entry: null, picked: null, cursor: null });
  step.begin?.();
}
