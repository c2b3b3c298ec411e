import { useCallback, type ReactNode } from 'react';
import type { Stack } from '../../core/bricks/stack.ts';
import { selectBrick } from './state/brickIdentity.ts';
import { useBrickView } from './state/brickView.ts';
import { useSolved, type Solved } from '../../workspace/workspace.ts';
import { Switch } from '../../ui/controls/choices.tsx';
import { ColourChoice } from '../../ui/controls/ColourChoice.tsx';
import { formatNumber } from '../../ui/theme/format.ts';
import { Legend } from '../../ui/stage/Legend.tsx';
import { usePalette } from '../../ui/theme/palette.ts';
import { StageLayout } from '../../ui/stage/StageLayout.tsx';
import { TabList, TabPanel } from '../../ui/controls/Tabs.tsx';
import { Timeline } from '../../ui/stage/Timeline.tsx';
import { ZoomButtons } from '../../ui/canvas/ZoomButtons.tsx';
import { graphLegend } from './graph/drawGraph.ts';
import { graphCamera } from './graph/graphCamera.ts';
import { GraphView } from './graph/GraphView.tsx';
import { COLOUR_OPTIONS, colourOf } from './colouring.ts';
import { BrickTable } from './table/BrickTable.tsx';
import { timelineOf } from './stack/drop.ts';
import { CLOSE_UP_LEVELS } from './stack/framing.ts';
import { TowerToolbar } from './stack/TowerToolbar.tsx';
import { TowerView } from './stack/TowerView.tsx';
import { useColouring } from './state/useColouring.ts';

const TABS = [
  { value: 'stack', label: 'Stack' },
  { value: 'graph', label: 'Support graph' },
  { value: 'table', label: 'Table' },
] as const;
const VIEWS = { stack: TowerView, graph: GraphView, table: BrickTable };

export function BrickStage(): ReactNode {
  const solved = useSolved(22);
  const { stack } = solved.result;
  const tab = useBrickView((view) => view.tab);
  const View = VIEWS[tab];
  const toolbar = (
    <>
      <TabList
        label="Views"
        options={TABS}
        value={tab}
        onChange={(chosen) => useBrickView.setState({ tab: chosen })}
      />
      {tab === 'stack' && <TowerToolbar stack={stack} />}
      {tab === 'graph' && (
        <>
          <DominatorSwitch />
          <ZoomButtons view={graphCamera} />
        </>
      )}
    </>
  );
  return (
    <StageLayout
      toolbar={toolbar}
      legend={<Colours solved={solved} />}
      timeline={tab === 'stack' && <DropTimeline stack={stack} />}
    >
      <TabPanel tab={tab}>
        <View solved={solved} />
      </TabPanel>
    </StageLayout>
  );
}

function DominatorSwitch(): ReactNode {
  const checked = useBrickView((view) => view.showDominators);
  // The two layouts have nothing in common for the camera to keep.
  const onChange = (showDominators: boolean): void =>
    useBrickView.setState({ showDominators, graphCamera: null });
  return <Switch label="Dominator tree" checked={checked} onChange={onChange} />;
}

function Colours({ solved }: { solved: Solved<22> }): ReactNode {
  const colour = useBrickView((view) => colourOf(solved, view.colour));
  const showsTree = useBrickView((view) => view.tab === 'graph' && view.showDominators);
  const palette = usePalette();
  const { legend } = useColouring(solved);
  return (
    <>
      <ColourChoice
        options={COLOUR_OPTIONS}
        value={colour}
        onChange={(chosen) => {
          // A selection would hide the colours just asked for.
          selectBrick(null);
          useBrickView.setState({ colour: chosen });
        }}
      />
      <Legend {...(showsTree ? graphLegend(solved, palette) : legend)} />
    </>
  );
}

/** Moving the timeline leaves Side by side, which shows only its ends. */
const dropTime = {
  getState: useBrickView.getState,
  subscribe: useBrickView.subscribe,
  setState: ({ time }: { time: number | null }): void =>
    useBrickView.setState({ time, sideBySide: false }),
};

function DropTimeline({ stack }: { stack: Stack }): ReactNode {
  const followDrop = useBrickView((view) => view.followDrop);
  const describe = useCallback(
    (landed: number) => `${formatNumber(landed)} of ${formatNumber(stack.count)} landed`,
    [stack.count],
  );
  return (
    <Timeline view={dropTime} describe={describe} {...timelineOf(stack)}>
      {stack.settledHeight > CLOSE_UP_LEVELS && (
        <Switch
          label="Follow"
          checked={followDrop}
          onChange={(on) => useBrickView.setState({ followDrop: on })}
        />
      )}
    </Timeline>
  );
}
