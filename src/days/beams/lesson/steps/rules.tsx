import type { ReactNode } from 'react';
import type { TilePosition } from '../../../../core/beams/grid.ts';
import { tileOfBeam } from '../../../../core/beams/rules.ts';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { formatNumber } from '../../../../core/words.ts';
import { answerWithTile, playAfresh, shineFrom, shineOrChange } from '../actions.ts';
import { endlessDemo, lightDemo } from '../demos/light.ts';
import { EMPTY_GRID, MIRRORS, RING, SPLITTERS } from '../grids.ts';
import { positionOf } from '../models/beam.ts';
import { traceOf, type LessonSetting } from '../setting.ts';
import { Fact, Facts, useStepsDone } from './parts.tsx';
import type { BeamStep } from './step.ts';

function Energized(setting: LessonSetting): ReactNode {
  const { stepEnergized, stepCount } = traceOf(setting);
  const step = useStepsDone(stepCount - 1);
  if (setting.asking) return null;
  return (
    <Facts>
      <Fact label="Energized tiles" covered={setting.covered}>
        {stepEnergized[step]}
      </Fact>
    </Facts>
  );
}

function lastTileOf(setting: LessonSetting): TilePosition {
  return positionOf(setting.grid, tileOfBeam(traceOf(setting).exits.beams[0]));
}

const light: BeamStep = {
  id: 'light',
  title: 'A beam of light',
  grid: EMPTY_GRID,
  demo: lightDemo,
  begin: playAfresh,
  pick: shineFrom,
  Text: () => (
    <>
      <p>
        The puzzle is a grid of tiles. A beam of light comes in at the top left corner and crosses
        each empty tile, <code>.</code>, in a straight line.
      </p>
      <p>
        Every tile that the light touches is <b>energized</b>. Part 1 of the puzzle asks how many
        that makes. Pick a place on any edge to shine the light in from there.
      </p>
    </>
  ),
  Controls: Energized,
};

const mirrors: BeamStep = {
  id: 'mirrors',
  title: 'Mirrors turn it',
  grid: MIRRORS,
  demo: lightDemo,
  begin: playAfresh,
  pick(picked, setting) {
    if (!setting.asking) return shineOrChange('./\\')(picked, setting);
    answerWithTile(picked.tile, lastTileOf(setting), 'Turn at every mirror that you meet');
  },
  Text: () => (
    <p>
      A mirror, <code>/</code> or <code>\</code>, turns the light by a right angle, as a real one
      would. Both of its sides reflect. Beams that cross do not disturb each other.
    </p>
  ),
  Question: () => (
    <Ask question="Follow the light from the arrow. Pick the last tile that it touches before it leaves.">
      It turns at each mirror, and crosses its own path on the way. Now pick any tile to put a
      mirror there, turn it or take it away.
    </Ask>
  ),
  Controls: Energized,
};

const splitters: BeamStep = {
  id: 'splitters',
  title: 'Splitters fork it',
  grid: SPLITTERS,
  demo: lightDemo,
  begin: playAfresh,
  pick: shineOrChange('.|-/\\'),
  Text: () => (
    <p>
      A splitter, <code>|</code> or <code>-</code>, has two flat sides and two points. Light that
      strikes a flat side leaves by both points, as two beams. Light that meets a point passes
      straight through.
    </p>
  ),
  Question: ({ result }) => (
    <Ask
      question="How many tiles does this beam energize? Mirrors and splitters count too."
      count={result.part1}
    >
      {formatNumber(result.part1)}. It passes through the first splitter, and is forked by the other
      two. Those are all the rules: pick any tile to change it.
    </Ask>
  ),
  Controls: Energized,
};

const loops: BeamStep = {
  id: 'loops',
  title: 'It may never stop',
  grid: RING,
  demo: endlessDemo,
  begin: playAfresh,
  pick: shineOrChange('.|-/\\'),
  Text: () => (
    <>
      <p>
        A splitter can feed light into a ring. When the light comes round, it meets the splitter's
        point and passes through, so it circles for ever.
      </p>
      <p>
        A program that follows the light until it leaves will hang. But watch the count: once light
        enters a tile the same way as before, it can find nothing new.
      </p>
    </>
  ),
  Controls: Energized,
};

export const RULE_STEPS = [light, mirrors, splitters, loops];
