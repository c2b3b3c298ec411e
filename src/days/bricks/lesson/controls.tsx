import type { ReactNode } from 'react';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { formatBrick } from '../../../core/bricks/stack.ts';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { stepAt } from '../../../workspace/viewFields.ts';
import type { Specimen } from './specimen.ts';
import { brickIn, hover, select, useBrickLesson } from './state.ts';

const MOST_LINES = 10;

/** The timeline's step that is under way or has just ended. Before the first it is 0. */
export function useStepUnderWay(length: number): number {
  return useBrickLesson(({ time }) => Math.ceil(stepAt(time, length)));
}

export function useSelected({ stack }: Specimen): Brick | null {
  return useBrickLesson(({ selected }) => brickIn(stack, selected));
}

interface LinesProps {
  specimen: Specimen;
  order: Brick[];
  /** The one to mark, if not the selected one. */
  current?: Brick;
}

/** The input's lines. Of a long input, those round the marked one. */
export function Lines({ specimen, order, current }: LinesProps): ReactNode {
  const selected = useSelected(specimen);
  const hovered = useBrickLesson((state) => state.hovered);
  const marked = current ?? selected;
  const first = Math.floor(Math.max(0, order.indexOf(marked ?? -1)) / MOST_LINES) * MOST_LINES;
  return (
    <div className="brick-lines" role="group" aria-label="Lines of the input">
      {order.slice(first, first + MOST_LINES).map((brick) => (
        <button
          key={brick}
          type="button"
          aria-pressed={brick === marked}
          data-pointed={brick === hovered}
          onClick={() => select(brick)}
          onPointerEnter={() => hover(brick)}
          onPointerLeave={() => hover(null)}
        >
          <b>{specimen.labelOf(brick)}</b> <code>{formatBrick(specimen.stack, brick)}</code>
        </button>
      ))}
    </div>
  );
}

interface ChooserProps {
  specimen: Specimen;
  onPick: (brick: Brick) => void;
}

/** Picks a brick without the pictures. */
export function Chooser({ specimen, onPick }: ChooserProps): ReactNode {
  const { stack, brickLines, isSmall, labelOf } = specimen;
  const selected = useSelected(specimen);
  if (!isSmall) {
    const pickLine = (line: number): void => {
      if (brickLines.includes(line)) onPick(brickLines.indexOf(line));
    };
    const value = selected === null ? undefined : brickLines[selected];
    return (
      <NumberField
        label="Pick the brick on line"
        min={1}
        max={brickLines[stack.count - 1]}
        value={value}
        onChange={pickLine}
      />
    );
  }
  const byLetter = [...stack.dropOrder].sort((one, other) =>
    labelOf(one).localeCompare(labelOf(other)),
  );
  return (
    <div className="brick-chooser" role="group" aria-label="Pick a brick">
      {byLetter.map((brick) => (
        <button
          key={brick}
          type="button"
          aria-label={`Brick ${labelOf(brick)}`}
          aria-pressed={brick === selected}
          onClick={() => onPick(brick)}
          onPointerEnter={() => hover(brick)}
          onPointerLeave={() => hover(null)}
        >
          {labelOf(brick)}
        </button>
      ))}
    </div>
  );
}
