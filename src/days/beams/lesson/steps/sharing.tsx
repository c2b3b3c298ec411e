import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/controls/Button.tsx';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { playBetween } from '../../../../ui/stage/playback.ts';
import { countOf, formatNumber } from '../../../../core/words.ts';
import { sweepAt } from '../../draw/sweep.ts';
import { pickTile, playAfresh, seek, seekEntry } from '../actions.ts';
import { bruteForceDemo, entryInRound } from '../demos/bruteForce.ts';
import { GRAPH, GROUPS, WIRES } from '../demos/graphLayout.ts';
import {
  ALL_IT_FIRES,
  ALONE,
  ITS_GROUP,
  networkDemo,
  scoreDemo,
  SECONDS_A_STAGE,
  type Company,
} from '../demos/network.ts';
import { CIRCUIT } from '../grids.ts';
import { firedBy, splitterName, networkOf, sharesOf } from '../models/network.ts';
import { bruteForceOf, workOf } from '../models/work.ts';
import type { LessonSetting } from '../setting.ts';
import { useBeamLesson } from '../state.ts';
import { Fact, Facts, useStepsDone } from './parts.tsx';
import type { BeamStep } from './step.ts';

function BruteForceCounter(setting: LessonSetting): ReactNode {
  const { result, covered } = setting;
  const count = result.entryScores.length;
  const { place, best } = sweepAt(result, useStepsDone(count));
  const { lit, different } = bruteForceOf(result);
  const again = lit[place] - different[place];
  return (
    <Facts>
      <Fact label="Entries tried">{`${formatNumber(place + 1)} of ${formatNumber(count)}`}</Fact>
      <Fact label="Best so far" covered={covered}>
        {result.entryScores[best]}
      </Fact>
      <Fact label="Tiles lit in all" covered={covered}>
        {lit[place]}
      </Fact>
      <Fact label="Of those, lit again" covered={covered}>
        {`${formatNumber(again)} (${Math.floor((100 * again) / lit[place])}%)`}
      </Fact>
    </Facts>
  );
}

const bruteForce: BeamStep = {
  id: 'brute-force',
  title: 'Part 2: try every entry',
  grid: CIRCUIT,
  demo: bruteForceDemo,
  begin: playAfresh,
  pick: seekEntry,
  Text: ({ result }) => (
    <>
      <p>
        Now the light may come in at any edge tile, heading inward. That makes{' '}
        {formatNumber(result.entryScores.length)} <b>entries</b> here, and part 2 asks for the most
        tiles that one of them energizes.
      </p>
      <p>
        A fresh search for each is enough to solve it. But see how often the same tiles are lit
        again. The next steps save that work.
      </p>
    </>
  ),
  Controls: BruteForceCounter,
};

/** Where each step leaves the animation, so that the next one can carry on from there. */
const STAGES: Partial<Record<string, number>> = { wires: WIRES, graph: GRAPH, groups: GROUPS };

/** What the three steps of the one animation share. */
function stageOf(id: string, company: Company): Omit<BeamStep, 'title' | 'Text'> {
  const stage = STAGES[id]!;
  return {
    id,
    grid: CIRCUIT,
    demo: (setting) => networkDemo(setting, stage, company),
    startsWith({ step, time }) {
      if (step in STAGES) return { time: time ?? GROUPS };
      return { time: step === 'score' ? GROUPS : stage - WIRES };
    },
    begin() {
      const from = useBeamLesson.getState().time ?? GROUPS;
      const seconds = SECONDS_A_STAGE * (Math.abs(stage - from) / WIRES) ** 0.75;
      playBetween(useBeamLesson, from, stage, seconds);
    },
    pick: pickTile,
    Controls: NetworkFacts,
  };
}

function NetworkFacts(setting: LessonSetting): ReactNode {
  const { splitters, members, largest } = networkOf(setting.grid);
  const hasGroups = useBeamLesson(({ time }) => (time ?? GROUPS) > GRAPH);
  return (
    <Facts>
      <Fact label="Tiles">{setting.grid.tiles.length}</Fact>
      <Fact label="Splitters">{splitters.length}</Fact>
      {hasGroups && <Fact label="Groups">{members.length}</Fact>}
      {hasGroups && largest !== undefined && (
        <Fact label="Largest group">{countOf(members[largest].length, 'splitter')}</Fact>
      )}
    </Facts>
  );
}

const wires: BeamStep = {
  ...stageOf('wires', ALONE),
  title: 'The grid is made of wires',
  Text: () => (
    <>
      <p>
        From a splitter's point, light has only one way to go until it meets the next splitter or
        the border. Call that stretch a <b>wire</b>.
      </p>
      <p>
        Once light reaches a splitter, both its wires are lit. Light that strikes a flat side leaves
        by both. Light that passes through comes in by one and leaves by the other. Pick a splitter
        to see its two.
      </p>
    </>
  ),
};

function WhoFires({ grid }: LessonSetting): ReactNode {
  const network = networkOf(grid);
  const first = network.members[network.largest!][0];
  const fired = [...firedBy(network, first)].map((splitter) => splitterName(network, splitter));
  return (
    <Ask
      question={`Light reaches ${fired[0]}. How many splitters fire in all, ${fired[0]} included?`}
      count={fired.length}
    >
      {fired.length}: {fired.join(', ')}. Only the arrows were needed, not the tiles. Pick any dot
      to see all that it sets off.
    </Ask>
  );
}

const graph: BeamStep = {
  ...stageOf('graph', ALL_IT_FIRES),
  title: 'The wires make a graph',
  Text: () => (
    <p>
      Say that a splitter <b>fires</b> when light reaches it. It then fires the splitters at the
      ends of its wires. So draw each splitter as a dot, and each wire that ends at another as an
      arrow.
    </p>
  ),
  Question: WhoFires,
};

const groups: BeamStep = {
  ...stageOf('groups', ITS_GROUP),
  title: 'Loops become groups',
  Text: () => (
    <>
      <p>
        Where arrows lead round in a loop, firing one splitter fires them all. Merge each such{' '}
        <b>group</b> into one disc, and no loop is left.
      </p>
      <p>
        Groups are known as <i>strongly connected components</i>, and Tarjan's algorithm finds them
        in one pass. At real size, one of them is a giant.
      </p>
    </>
  ),
};

function ScoreSum(setting: LessonSetting): ReactNode {
  const { result, grid, covered } = setting;
  const network = networkOf(grid);
  const entry = entryInRound(setting, useStepsDone(result.entryScores.length));
  const { wayIn, core } = sharesOf(network, entry);
  const { apart, shared } = workOf(result);
  return (
    <>
      <div className="row spread">
        <Facts>
          <Fact label="Way in" covered={covered}>
            {wayIn}
          </Fact>
          <Fact label="+ Shared core" covered={covered}>
            {core === 0 ? 'not reached' : core}
          </Fact>
          <Fact label="= Score" covered={covered}>
            {wayIn + core}
          </Fact>
        </Facts>
        {!covered && (
          <Button icon={Star} onClick={() => seek(null)}>
            Best entry
          </Button>
        )}
      </div>
      {!covered && (
        <p className="muted">
          Scoring every entry this way lights {countOf(shared, 'tile')} in all. A search for each
          lights {formatNumber(apart)}.
        </p>
      )}
    </>
  );
}

const score: BeamStep = {
  id: 'score',
  title: 'Light the core once',
  grid: CIRCUIT,
  demo: scoreDemo,
  begin: () => seek(null),
  pick: seekEntry,
  Text({ grid }) {
    const { reachesCore } = networkOf(grid);
    return (
      <>
        <p>
          Entries that fire the largest group all light the same tiles: that group's wires, and all
          that they lead to. Call those tiles the <b>shared core</b>. Here{' '}
          {formatNumber(reachesCore.filter(Boolean).length)} of {formatNumber(reachesCore.length)}{' '}
          entries reach it.
        </p>
        <p>
          So count the core once, and add what each entry lights on its <b>way in</b>. The largest
          sum is part 2. Pick a place on the edge to try others.
        </p>
      </>
    );
  },
  Controls: ScoreSum,
};

export const SHARING_STEPS = [bruteForce, wires, graph, groups, score];
