import { ArrowDown, ArrowUp } from 'lucide-react';
import { useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { orderBy } from '../../../core/orderBy.ts';
import { selectBrick, useSelectedBrick } from '../state/brickIdentity.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { useExportable } from '../../../ui/canvas/picture.ts';
import { ROW_HEIGHT, rowAfterKey, useVirtualRows } from '../../../ui/controls/useVirtualRows.ts';
import { handleSelectionKey, pickBrick } from '../state/actions.ts';
import { useDerived, type Derivation } from '../../../ui/useDerived.ts';
import { useColouring } from '../state/useColouring.ts';
import { COLUMNS, type Column } from './columns.ts';
import { tablePicture } from './tablePicture.ts';

interface Sorting {
  column: Column;
  sign: 1 | -1;
}

const ORDER: Derivation<Int32Array, Int32Array> = {
  here: orderBy,
  there: (api, keys) => api.orderBy(keys),
};
const GRID_COLUMNS = { gridTemplateColumns: COLUMNS.map(({ weight }) => `${weight}fr`).join(' ') };

export function BrickTable({ solved }: { solved: Solved<22> }): ReactNode {
  const { count } = solved.result.stack;
  const [sorting, setSorting] = useState<Sorting>({ column: COLUMNS[0], sign: 1 });
  const keys = useMemo(
    () =>
      new Int32Array(count).map((_, brick) => sorting.sign * sorting.column.sortKey(solved, brick)),
    [solved, count, sorting],
  );
  const order = useDerived(ORDER, keys, count);
  const selected = useSelectedBrick();
  const selectedRow = useMemo(() => order?.indexOf(selected ?? -1) ?? -1, [order, selected]);
  const { colours, shadeOf } = useColouring(solved);
  const box = useRef<HTMLDivElement>(null);
  const { style, rows } = useVirtualRows(
    box,
    count,
    selectedRow < 0 ? null : selectedRow,
    ROW_HEIGHT,
  );
  const bricks = order ? rows.map((row) => order[row]) : [];
  useExportable(tablePicture(solved, bricks));
  const id = useId();

  const sortBy = (column: Column): void => {
    setSorting({ column, sign: column === sorting.column && sorting.sign > 0 ? -1 : 1 });
    box.current?.scrollTo({ top: 0 });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rowAfterKey(event.key, selectedRow, count);
    if (row !== null && order) selectBrick(order[row]);
    else if (!handleSelectionKey(event.key)) return;
    event.preventDefault();
  };
  return (
    <div
      ref={box}
      className="brick-table"
      role="grid"
      aria-label="Bricks"
      aria-rowcount={count + 1}
      aria-busy={!order}
      aria-activedescendant={bricks.includes(selected ?? -1) ? id + selected : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <TableHead sorting={sorting} onSort={sortBy} />
      <div role="rowgroup" style={style}>
        {bricks.map((brick, at) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the table holds the focus and takes the keys
          <div
            key={brick}
            id={id + brick}
            className="list-row"
            style={GRID_COLUMNS}
            role="row"
            aria-rowindex={rows[at] + 2}
            aria-selected={brick === selected}
            onClick={() => pickBrick(brick)}
          >
            {COLUMNS.map(({ title, text }, column) => (
              <span key={title} role="gridcell">
                {column === 0 && <i style={{ background: colours[shadeOf(brick)] }} />}
                {text(solved, brick)}
              </span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function TableHead({
  sorting,
  onSort,
}: {
  sorting: Sorting;
  onSort: (column: Column) => void;
}): ReactNode {
  const [direction, Arrow] =
    sorting.sign > 0 ? (['ascending', ArrowUp] as const) : (['descending', ArrowDown] as const);
  return (
    <div className="list-row table-head" style={GRID_COLUMNS} role="row" aria-rowindex={1}>
      {COLUMNS.map((column) => (
        <span
          key={column.title}
          role="columnheader"
          aria-sort={column === sorting.column ? direction : undefined}
        >
          <button type="button" onClick={() => onSort(column)}>
            {column.title}
            {column === sorting.column && <Arrow size={13} aria-hidden />}
          </button>
        </span>
      ))}
    </div>
  );
}
