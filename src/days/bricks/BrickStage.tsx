import { Columns3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Zoomable } from '../../ui/canvas/PanZoom.ts';
import type { Picture } from '../../ui/canvas/picture.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Segmented, Switch } from '../../ui/controls/choices.tsx';
import { TabList, TabPanel } from '../../ui/controls/Tabs.tsx';
import { StageLayout } from '../../ui/stage/StageLayout.tsx';
import { useSolved, type Solved } from '../../workspace/workspace.ts';
import { BuildTools, EditBricksButton } from './build/BuildTools.tsx';
import { graphCamera } from './graph/graphCamera.ts';
import { GraphView } from './graph/GraphView.tsx';
import { BrickLegend } from './panels/BrickLegend.tsx';
import { BrickTimeline } from './panels/BrickTimeline.tsx';
import { ColourChooser, CutSlider, StackChoices } from './panels/viewControls.tsx';
import { CLOSE_UP_LEVELS } from './stack/scene.ts';
import { StackView } from './stack/StackView.tsx';
import { showDominators, showTab } from './state/actions.ts';
import { useBrickView } from './state/brickView.ts';
import { stackZoom, toggleWholeTower } from './state/camera.ts';
import { phaseOf, showPhase } from './state/playing.ts';
import { useSite } from './state/site.ts';
import { BrickTable } from './table/BrickTable.tsx';

const TABS = [
  { value: 'stack', label: 'Stack' },
  { value: 'graph', label: 'Support graph' },
  { value: 'both', label: 'Both' },
  { value: 'table', label: 'Table' },
] as const;
const VIEWS = { stack: StackView, graph: GraphView, both: StackAndGraph, table: BrickTable };
const bothZooms: Zoomable = {
  zoomBy: (factor) => [stackZoom, graphCamera].forEach((each) => each.zoomBy(factor)),
  fit: () => [stackZoom, graphCamera].forEach((each) => each.fit()),
};
const ZOOMS = { stack: stackZoom, graph: graphCamera, both: bothZooms, table: undefined };

const PHASES = [
  { value: 'before', label: 'Before' },
  { value: 'after', label: 'After' },
  { value: 'both', label: 'Side by side' },
] as const;

export function BrickStage(): ReactNode {
  const solved = useSolved(22);
  const tab = useBrickView((view) => view.tab);
  const isCut = useBrickView((view) => view.cut !== null);
  const isBuilding = useSite((site) => site !== null);
  const isWide = useBrickView(
    (view) =>
      view.sideBySide || (view.wholeTower && solved.result.stack.snapshotHeight > CLOSE_UP_LEVELS),
  );
  const [hasStack, hasGraph] = ['stack', 'graph'].map((each) => tab === each || tab === 'both');
  const View = VIEWS[tab];
  return (
    <StageLayout
      toolbar={<TabList label="Views" options={TABS} value={tab} onChange={showTab} />}
      choice={tab === 'stack' ? <PhaseChoice /> : tab === 'graph' && <DominatorSwitch />}
      actions={
        hasStack && (
          <>
            <WholeTowerButton />
            <EditBricksButton />
          </>
        )
      }
      view={
        <>
          <ColourChooser solved={solved} />
          {hasStack && <StackChoices />}
          {hasStack && hasGraph && <DominatorSwitch />}
        </>
      }
      zoom={ZOOMS[tab]}
      tools={
        hasStack &&
        (isBuilding || isCut) && (
          <>
            {isBuilding && <BuildTools />}
            {isCut && <CutSlider solved={solved} />}
          </>
        )
      }
      legend={<BrickLegend solved={solved} hasStack={hasStack} hasGraph={hasGraph} />}
      legendBelow={hasStack && (isWide || hasGraph)}
      timeline={hasStack && <BrickTimeline solved={solved} />}
    >
      <TabPanel tab={tab}>
        <View solved={solved} />
      </TabPanel>
    </StageLayout>
  );
}

function StackAndGraph({ solved }: { solved: Solved<22> }): ReactNode {
  const [graph, setGraph] = useState<Picture | null>(null);
  return (
    <div className="fill stack-and-graph">
      <div>
        <StackView solved={solved} graph={graph} />
      </div>
      <div>
        <GraphView solved={solved} offerToStack={setGraph} />
      </div>
    </div>
  );
}

function PhaseChoice(): ReactNode {
  const phase = useBrickView(phaseOf);
  return <Segmented label="The drop" options={PHASES} value={phase} onChange={showPhase} />;
}

function WholeTowerButton(): ReactNode {
  const wholeTower = useBrickView((view) => view.wholeTower);
  return (
    <Button icon={Columns3} aria-pressed={wholeTower} onClick={toggleWholeTower}>
      Whole tower
    </Button>
  );
}

function DominatorSwitch(): ReactNode {
  const checked = useBrickView((view) => view.showDominators);
  return <Switch label="Dominator tree" checked={checked} onChange={showDominators} />;
}
