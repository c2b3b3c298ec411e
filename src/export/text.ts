import { prepareCanvas } from '../ui/canvas/pen.ts';

let ruler: CanvasRenderingContext2D | undefined;

export function textWidth(text: string, font: string): number {
  ruler ??= prepareCanvas(document.createElement('canvas'), { width: 1, height: 1, scale: 1 });
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** Fills each row with as many items as fit, and at least one. */
export function inRows<Item>(items: Item[], fits: (row: Item[]) => boolean): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && fits([...row, item])) row.push(item);
    else rows.push([item]);
  }
  return rows;
}
