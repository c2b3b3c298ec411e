import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBeamView } from '../state/beamView.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { countOf, formatNumber } from '../../../ui/theme/format.ts';
import { describeRange, rankingOf, type Ranking } from '../draw/bars.ts';
import { describeTile } from './describe.ts';
import { EntryList } from './EntryList.tsx';
import { useLight, type Light } from '../state/light.ts';
import { isInside, tileIndex } from '../state/targets.ts';

export function BeamDetails(): ReactNode {
  const light = useLight();
  if (!light) return null;
  return (
    <>
      <SelectedTile light={light} />
      <div>
        <h2>Entries, best first</h2>
        <p className="muted small">{describeBars(rankingOf(light.result))}</p>
      </div>
      <EntryList result={light.result} />
    </>
  );
}

function describeBars({ high, low }: Ranking): string {
  if (!low) return `The bars around the grid show the scores, ${describeRange(high)}.`;
  const long = `${countOf(high.count, 'long bar')}: ${describeRange(high)} tiles`;
  return `${long}. ${formatNumber(low.count)} short: ${describeRange(low)}.`;
}

function SelectedTile({ light: { result, pinned } }: { light: Light }): ReactNode {
  const tile = useBeamView((view) => view.selectedTile);
  if (!tile || !isInside(result.grid, tile)) return null;
  const { title, lines } = describeTile(result, pinned, tile);
  const step = pinned.tileSteps[tileIndex(result.grid, tile)];
  return (
    <section className="card" aria-label="Selected tile">
      <div className="row spread">
        <h2>{title}</h2>
        <IconButton
          icon={X}
          label="Clear selection"
          onClick={() => useBeamView.setState({ selectedTile: null })}
        />
      </div>
      {lines.map((line) => (
        <p key={line} className="muted">
          {line}.
        </p>
      ))}
      {step > 0 && <p>The marked path is its shortest from the entry: {countOf(step, 'step')}.</p>}
    </section>
  );
}
