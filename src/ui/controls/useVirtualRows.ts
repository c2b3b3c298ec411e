import { useEffect, useState, type CSSProperties, type RefObject } from 'react';
import { clamp } from '../helpers/maths.ts';

export const ROW_HEIGHT = 26;
/** Browsers cap an element's height, so a longer list scrolls faster than its scroll bar. */
const TALLEST = 8_000_000;

interface VirtualRows {
  /** For the element that holds the rows. */
  style: CSSProperties;
  /** The rows in view. */
  rows: number[];
}

/** The rows of a long list that its scrolling box shows. It keeps row `followed` in view. */
export function useVirtualRows(
  box: RefObject<HTMLElement | null>,
  count: number,
  followed: number | null,
  headerHeight = 0,
): VirtualRows {
  const [{ scrolled, room }, setWindow] = useState({ scrolled: 0, room: 0 });
  const fullHeight = count * ROW_HEIGHT;
  const height = Math.min(fullHeight, TALLEST);
  const speed = height < fullHeight ? (fullHeight - room) / (height - room) : 1;

  useEffect(() => {
    const element = box.current!;
    const measure = (): void =>
      setWindow({ scrolled: element.scrollTop, room: element.clientHeight - headerHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [box, headerHeight]);

  useEffect(() => {
    if (followed === null || room <= 0) return;
    const top = followed * ROW_HEIGHT;
    const before = box.current!.scrollTop * speed;
    const nearest = clamp(before, top + ROW_HEIGHT - room, top);
    // A step to the next row scrolls by a row. A jump lands in the middle, among its neighbours.
    const isJump = Math.abs(nearest - before) > 2 * ROW_HEIGHT;
    const shown = isJump ? top - (room - ROW_HEIGHT) / 2 : nearest;
    box.current!.scrollTo({ top: shown / speed });
  }, [box, followed, room, speed]);

  const top = clamp(scrolled * speed, 0, fullHeight - room);
  const first = Math.floor(top / ROW_HEIGHT);
  const length = Math.min(count - first, Math.ceil(room / ROW_HEIGHT) + 1);
  return {
    style: { height, paddingTop: Math.max(0, top / speed - (top % ROW_HEIGHT)), overflow: 'clip' },
    rows: Array.from({ length }, (_, index) => first + index),
  };
}
