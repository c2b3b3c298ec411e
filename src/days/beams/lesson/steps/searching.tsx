import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryAt } from '../../../../core/beams/entries.ts';
import { Button } from '../../../../ui/controls/Button.tsx';
import { Segmented } from '../../../../ui/controls/choices.tsx';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { answerWithTile, playAfresh, replayWith, seek, shineFrom } from '../actions.ts';
import { memoryDemo, orderDemo, searchDemo } from '../demos/search.ts';
import { CIRCUIT, CROSSING, SMALL_MAZE } from '../grids.ts';
import { searchOf, traceOf, type LessonSetting } from '../setting.ts';
import { Fact, Facts, useStepsDone } from './parts.tsx';
import { Pseudocode, TodoList } from './Pseudocode.tsx';
import type { BeamStep } from './step.ts';

const ORDERS = [
  { value: 'depth', label: 'Depth first' },
  { value: 'breadth', label: 'Breadth first' },
] as const;

const MEMORIES = [
  { value: 'tiles', label: 'Tiles only' },
  { value: 'pairs', label: 'Tile and heading' },
] as const;

function SearchFacts({
  children,
  ...setting
}: LessonSetting & { children?: ReactNode }): ReactNode {
  const { moments } = searchOf(setting);
  const { energized } = moments[useStepsDone(moments.length - 1)];
  return (
    <Facts>
      <Fact label="Marked tiles" covered={setting.covered}>
        {energized}
      </Fact>
      {children}
    </Facts>
  );
}

function RunLine(setting: LessonSetting): ReactNode {
  const length = searchOf(setting).moments.length - 1;
  const step = useStepsDone(length);
  return (
    <Button icon={StepForward} onClick={() => seek(step < length ? step + 1 : 0)}>
      {step < length ? 'Run a line' : 'Start again'}
    </Button>
  );
}

const search: BeamStep = {
  id: 'search',
  title: 'Mark where it has been',
  grid: SMALL_MAZE,
  demo: searchDemo,
  pick({ entry }, { grid }) {
    if (entry !== undefined) seek(0, { entry: entryAt(grid, entry) });
  },
  Text: () => (
    <p>
      Keep a list of beams to follow: <code>0,0→</code> comes into row 0, column 0 with the{' '}
      <b>heading</b> east. Give each tile four marks, one for each heading. Drop a beam whose mark
      is already set, and the list must run out.
    </p>
  ),
  Readout: TodoList,
  Controls: (setting) => (
    <>
      <div className="row spread">
        <RunLine {...setting} />
        <SearchFacts {...setting} />
      </div>
      <Pseudocode {...setting} />
    </>
  ),
};

const order: BeamStep = {
  id: 'order',
  title: 'Any order will do',
  grid: CIRCUIT,
  demo: orderDemo,
  begin: playAfresh,
  pick: shineFrom,
  Text: () => (
    <>
      <p>
        Take the newest beam, and the list is a <b>stack</b>: the search follows one branch to its
        end, depth first. Take the oldest, and it is a <b>queue</b>: all branches grow together,
        breadth first.
      </p>
      <p>Try both. The colours change, but the marked tiles do not.</p>
    </>
  ),
  Readout: TodoList,
  Controls: (setting) => (
    <>
      <div className="lesson-choices">
        <Segmented
          label="Order"
          options={ORDERS}
          value={setting.order}
          onChange={(chosen) => replayWith({ order: chosen })}
        />
      </div>
      <SearchFacts {...setting} />
    </>
  ),
};

const memory: BeamStep = {
  id: 'memory',
  title: 'Why the heading matters',
  grid: CROSSING,
  demo: memoryDemo,
  startsWith: () => ({ memory: 'tiles' }),
  begin: playAfresh,
  pick(picked, setting) {
    if (!setting.asking) return shineFrom(picked, setting);
    const lost = searchOf(setting).tasks.find(({ isLost }) => isLost)!;
    answerWithTile(picked.tile, lost, 'Look for the first tile that the light meets twice');
  },
  Text: () => (
    <p>
      Four marks a tile may seem wasteful. Why not keep just one, and drop any beam that comes to a
      tile that is already energized?
    </p>
  ),
  Question: () => (
    <Ask question="With one mark a tile, this beam stops too early. Pick the tile where it stops.">
      The beam only crosses its own path there. It has another heading, so it would go on to light
      all the red tiles.
    </Ask>
  ),
  Readout: TodoList,
  Controls: (setting) =>
    !setting.asking && (
      <>
        <div className="lesson-choices">
          <Segmented
            label="Remember"
            options={MEMORIES}
            value={setting.memory}
            onChange={(chosen) => replayWith({ memory: chosen })}
          />
        </div>
        <SearchFacts {...setting}>
          <Fact label="Right count" covered={setting.covered}>
            {traceOf(setting).energized}
          </Fact>
        </SearchFacts>
      </>
    ),
};

export const SEARCH_STEPS = [search, order, memory];
