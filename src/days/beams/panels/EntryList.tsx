import { useId, useRef, type ReactNode } from 'react';
import type { GridResult } from '../../../core/analyse.ts';
import { describeEntry, entryAt } from '../../../core/beams/entries.ts';
import { useBeamView } from '../state/beamView.ts';
import { formatNumber } from '../../../core/words.ts';
import { useListKeys } from '../../../ui/controls/useListKeys.ts';
import { useVirtualRows } from '../../../ui/controls/useVirtualRows.ts';
import { goToEntry } from '../state/actions.ts';
import { barLength, rankingOf, rowOfEntry } from '../draw/bars.ts';
import { rankOf } from './describe.ts';
import { pointAt, usePointer } from '../state/pointer.ts';
import { indexOfEntry } from '../state/targets.ts';

/** Every entry, best first. Pointing previews one and picking pins it, as on the grid. */
export function EntryList({ result }: { result: GridResult }): ReactNode {
  const { grid, entryScores, rankedEntries } = result;
  const ranking = rankingOf(result);
  const chosen = useBeamView((view) => view.entry);
  const pinnedRow = rowOfEntry(result, indexOfEntry(grid, chosen));
  const pointed = usePointer((pointer) => pointer.target.entry);
  const box = useRef<HTMLDivElement>(null);
  // Until the user picks an entry, the list shows its top.
  const { style, rows } = useVirtualRows(box, entryScores.length, chosen ? pinnedRow : 0);
  const id = useId();
  const onKeyDown = useListKeys(entryScores.length, chosen ? pinnedRow : -1, rows, (row) =>
    goToEntry(grid, rankedEntries[row]),
  );
  return (
    <div
      ref={box}
      className="entry-list"
      role="listbox"
      aria-label="Ranked entries"
      aria-activedescendant={rows.includes(pinnedRow) ? id + pinnedRow : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerLeave={() => pointAt({})}
    >
      <div style={style}>
        {rows.map((row) => {
          const entry = rankedEntries[row];
          return (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list holds the focus and takes the keys
            <div
              key={row}
              id={id + row}
              className="list-row"
              role="option"
              aria-selected={row === pinnedRow}
              aria-posinset={row + 1}
              aria-setsize={entryScores.length}
              data-pointed={entry === pointed || undefined}
              onPointerMove={() => entry !== pointed && pointAt({ entry })}
              onClick={() => goToEntry(grid, entry)}
            >
              <span className="muted">{rankOf(result, entry)}</span>
              <span>{describeEntry(entryAt(grid, entry)).replace('heading ', '')}</span>
              <i style={{ width: `${barLength(ranking, entryScores[entry]) * 100}%` }} />
              <span>{formatNumber(entryScores[entry])}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
