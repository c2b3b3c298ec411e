import { useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { useListBox, type AriaListBoxOptions } from 'react-aria';
import { useListState, type Collection, type Key, type Node } from 'react-stately';
import { clamp } from '../helpers/maths.ts';

type KeyboardDelegate = AriaListBoxOptions<never>['keyboardDelegate'];

const PAGE_ROWS = 10;

/**
 * react-aria's keys for a list of `count` rows, of which `row` is selected, or none at -1. The list
 * keeps the focus itself and does its own scrolling, so react-aria is given no element. Without a
 * selection, a key starts where that last was, or else at the top of the rows in view.
 */
export function useListKeys(
  count: number,
  row: number,
  rowsInView: number[],
  select: (row: number) => void,
): (event: KeyboardEvent<HTMLElement>) => void {
  const rows = useMemo(() => numberedRows(count), [count]);
  const [lastRow, setLastRow] = useState(row);
  if (row >= 0 && row !== lastRow) setLastRow(row);
  const leftAt = Math.min(lastRow, count - 1);
  const startRow = rowsInView.includes(leftAt) ? leftAt : (rowsInView[0] ?? 0);
  const state = useListState({
    collection: rows,
    selectionMode: 'single',
    selectionBehavior: 'replace',
    selectedKeys: [],
    disallowEmptySelection: true,
    onSelectionChange: ([key]) => select(Number(key)),
  });
  const { listBoxProps } = useListBox(
    { 'aria-label': 'Rows', keyboardDelegate: movesIn(count, startRow) },
    state,
    useRef(null),
  );
  return (event) => {
    if (count === 0) return;
    state.selectionManager.setFocusedKey(row);
    listBoxProps.onKeyDown?.(event);
  };
}

function movesIn(count: number, startRow: number): KeyboardDelegate {
  const moveBy = (rows: number) => (key: Key) =>
    Number(key) < 0 ? startRow : clamp(Number(key) + rows, 0, count - 1);
  return {
    getFirstKey: () => 0,
    getLastKey: () => count - 1,
    getKeyAbove: moveBy(-1),
    getKeyBelow: moveBy(1),
    getKeyPageAbove: moveBy(-PAGE_ROWS),
    getKeyPageBelow: moveBy(PAGE_ROWS),
  };
}

/** Rows whose keys are their numbers. A row's node is made only when asked for, as there may be a million. */
function numberedRows(count: number): Collection<Node<never>> {
  const nodeOf = (key: Key): Node<never> => ({
    type: 'item',
    key,
    index: Number(key),
    value: null,
    level: 0,
    hasChildNodes: false,
    childNodes: [],
    rendered: null,
    textValue: '',
  });
  return {
    size: count,
    at: nodeOf,
    getItem: nodeOf,
    getKeys: () => Array.from({ length: count }).keys(),
    *[Symbol.iterator]() {
      for (const key of this.getKeys()) yield nodeOf(key);
    },
    getKeyBefore: (key) => (Number(key) > 0 ? Number(key) - 1 : null),
    getKeyAfter: (key) => (Number(key) < count - 1 ? Number(key) + 1 : null),
    getFirstKey: () => 0,
    getLastKey: () => count - 1,
  };
}
