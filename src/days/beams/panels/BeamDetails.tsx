import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryAt, entryIndex } from '../../../core/beams/entries.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Card } from '../../../ui/controls/Card.tsx';
import { useIsAnyHidden, useIsHidden } from '../../../ui/page/hiddenAnswers.ts';
import { countOf, formatNumber } from '../../../core/words.ts';
import { describeRange, rankingOf, type Ranking } from '../draw/bars.ts';
import { dismiss, goToEntry, startSweep } from '../state/actions.ts';
import { useBeamView } from '../state/beamView.ts';
import { entriesAt } from '../state/targets.ts';
import { useTraces } from '../state/useTraces.ts';
import { isInside, tileIndex } from '../tiles.ts';
import type { Traces } from '../viewScene.ts';
import { describeTile } from './describe.ts';
import { EntryList } from './EntryList.tsx';

export function BeamDetails(): ReactNode {
  const traces = useTraces();
  const [hidden, secondHidden] = [useIsAnyHidden(), useIsHidden(2)];
  if (!traces) return null;
  return (
    <>
      <SelectedTile traces={traces} />
      <div>
        <div className="row spread">
          <h2>Entries, best first</h2>
          <Button
            icon={Radar}
            title="Try every entry in turn"
            disabled={secondHidden}
            onClick={startSweep}
          >
            Sweep
          </Button>
        </div>
        <p className="muted small">
          {hidden
            ? 'The scores would give an answer away, so they are hidden too.'
            : describeScores(rankingOf(traces.result))}
        </p>
      </div>
      {!hidden && <EntryList result={traces.result} />}
    </>
  );
}

function describeScores({ high, low }: Ranking): string {
  if (!low) return `Tiles lit: ${describeRange(high)}.`;
  const many = `${describeRange(high)} from ${countOf(high.count, 'entry', 'entries')}`;
  return `Tiles lit: ${many}, and ${describeRange(low)} from the other ${formatNumber(low.count)}.`;
}

function SelectedTile({ traces }: { traces: Traces }): ReactNode {
  const { grid } = traces.result;
  const tile = useBeamView((view) => view.selectedTile);
  if (!tile || !isInside(grid, tile)) return null;
  const { title, lines } = describeTile(traces, tile);
  const index = tileIndex(grid, tile);
  const step = traces.pinned.tileSteps[index];
  const pinned = entryIndex(grid, traces.pinned.entry);
  const others = entriesAt(grid, tile).filter((entry) => entry !== pinned);
  const actions = others.map((entry) => (
    <Button key={entry} onClick={() => goToEntry(grid, entry)}>
      Shine {entryAt(grid, entry).heading} from here
    </Button>
  ));
  return (
    <Card
      label="Selected tile"
      title={title}
      subject={index}
      onClose={dismiss}
      actions={actions.length > 0 && actions}
    >
      {lines.map((line) => (
        <p key={line} className="muted">
          {line}.
        </p>
      ))}
      {step > 0 && <p>The marked path is the quickest way there: {countOf(step, 'step')}.</p>}
    </Card>
  );
}
