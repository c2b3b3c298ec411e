import { ArrowDown, ArrowUp, X } from 'lucide-react';
import {
  useId,
  useMemo,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { orderBy } from '../../../core/orderBy.ts';
import { useExportable } from '../../../ui/canvas/picture.ts';
import { useListKeys } from '../../../ui/controls/useListKeys.ts';
import { ROW_HEIGHT, useVirtualRows } from '../../../ui/controls/useVirtualRows.ts';
import { Cover } from '../../../ui/page/Spoiler.tsx';
import { useDerived, type Derivation } from '../../../ui/helpers/useDerived.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { colourBricks } from '../colouring.ts';
import { handleSelectionKey, pickBrick, selectBrick } from '../state/actions.ts';
import { useSelectedBrick } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import { useCovered } from '../state/covered.ts';
import { useYours } from '../state/findings.ts';
import { useColouring, useEmphasis } from '../state/useColouring.ts';
import { tableColumnsOf, type TableColumn } from './columns.ts';
import { tablePicture } from './tablePicture.ts';
import './table.css';

const ORDER: Derivation<Int32Array, Int32Array> = {
  here: orderBy,
  there: (api, keys) => api.orderBy(keys),
};

export function BrickTable({ solved }: { solved: Solved<22> }): ReactNode {
  const { count } = solved.result.stack;
  const hidesFalls = useCovered() !== 'nothing';
  const yours = useYours();
  const columns = useMemo(
    () => tableColumnsOf(solved, hidesFalls, yours),
    [solved, hidesFalls, yours],
  );
  const sortId = useBrickView((view) => view.tableSort);
  const descending = useBrickView((view) => view.tableDescending);
  const sorted = columns.find(({ id, isHidden }) => id === sortId && !isHidden) ?? columns[0];
  const keys = useMemo(
    () => new Int32Array(count).map((_, brick) => (descending ? -1 : 1) * sorted.sortKey(brick)),
    [count, sorted, descending],
  );
  const order = useDerived(ORDER, keys, count);
  const selected = useSelectedBrick();
  const selectedRow = useMemo(() => order?.indexOf(selected ?? -1) ?? -1, [order, selected]);
  const box = useRef<HTMLDivElement>(null);
  const { style, rows } = useVirtualRows(
    box,
    count,
    selectedRow < 0 ? null : selectedRow,
    ROW_HEIGHT,
  );
  const bricks: Brick[] = order ? rows.map((row) => order[row]) : [];
  const { colours, shadeOf } = useColouring(solved);
  const emphasis = useEmphasis();
  useExportable(
    tablePicture(columns, bricks, (palette) => colourBricks(solved, emphasis, palette)),
  );
  const id = useId();

  const sortBy = (column: TableColumn): void => {
    useBrickView.setState({
      tableSort: column.id,
      tableDescending: column === sorted && !descending,
    });
    box.current?.scrollTo({ top: 0 });
  };
  const onListKey = useListKeys(order?.length ?? 0, selectedRow, rows, (row) => {
    selectBrick(order![row]);
    box.current?.focus();
  });
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    // On a heading, Backspace must not reach a brick that the user is not looking at.
    const isOnRows = event.target === event.currentTarget;
    if (isOnRows && handleSelectionKey(event.key)) event.preventDefault();
    else onListKey(event);
  };
  const widths = columns.map(({ weight }) => `minmax(0, ${weight}fr)`).join(' ');
  return (
    <div
      ref={box}
      className="brick-table"
      style={{ '--columns': widths } as CSSProperties}
      role="grid"
      aria-label="Bricks"
      aria-rowcount={count + 1}
      aria-busy={!order}
      aria-activedescendant={bricks.includes(selected ?? -1) ? id + selected : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div className="list-row table-head" role="row" aria-rowindex={1}>
        {columns.map((column) => (
          <Heading
            key={column.id}
            column={column}
            direction={column !== sorted ? undefined : descending ? 'descending' : 'ascending'}
            onSort={() => sortBy(column)}
          />
        ))}
      </div>
      <div role="rowgroup" style={style}>
        {bricks.map((brick, at) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the table holds the focus and takes the keys
          <div
            key={brick}
            id={id + brick}
            className="list-row"
            style={{ '--colour': colours[shadeOf(brick)] } as CSSProperties}
            role="row"
            aria-rowindex={rows[at] + 2}
            aria-selected={brick === selected}
            onClick={() => pickBrick(brick)}
          >
            {columns.map((column) => (
              <Cell key={column.id} column={column} brick={brick} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

interface HeadingProps {
  column: TableColumn;
  direction?: 'ascending' | 'descending';
  onSort: () => void;
}

function Heading({ column, direction, onSort }: HeadingProps): ReactNode {
  const Arrow = direction === 'descending' ? ArrowDown : ArrowUp;
  return (
    <span role="columnheader" aria-sort={direction} data-numeric={column.isNumeric}>
      <button
        type="button"
        disabled={column.isHidden}
        onClick={({ currentTarget }) => {
          // Safari gives a clicked button no focus, which would leave the keys with the rows.
          currentTarget.focus();
          onSort();
        }}
      >
        {column.title}
        {direction && <Arrow size={13} aria-hidden />}
      </button>
    </span>
  );
}

function Cell({ column, brick }: { column: TableColumn; brick: Brick }): ReactNode {
  const { id, isNumeric, isHidden, text, share, isWrong } = column;
  const wrong = isWrong?.(brick);
  const style = { '--share': isHidden ? 0 : share?.(brick) } as CSSProperties;
  return (
    <span
      role="gridcell"
      data-column={id}
      data-numeric={isNumeric}
      data-wrong={wrong}
      style={style}
    >
      {wrong && <X size={12} role="img" aria-label="Wrong:" />}
      {isHidden ? <Cover /> : text(brick)}
    </span>
  );
}
