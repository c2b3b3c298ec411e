import { range } from 'd3-array';
import type { CSSProperties, ReactNode } from 'react';
import { GROUND } from '../../../core/bricks/stack.ts';
import { inkOn } from '../../../ui/theme/ramp.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import { useStepUnderWay } from './controls.tsx';
import { squaresOf, topBricksAfter, topOf } from './reasons.ts';
import type { Specimen } from './specimen.ts';
import { landingAt, toldApart } from './staging.ts';
import { hover, useBrickLesson } from './state.ts';

/** The ground from above, each square in the colour of the brick on top. */
export function HeightMap({ specimen: { stack } }: { specimen: Specimen }): ReactNode {
  const { count, width, depth, originX, originY } = stack;
  const landed = useBrickLesson(({ time }) => Math.floor(stepAt(time, count)));
  const step = useStepUnderWay(count);
  const marked = step === 0 ? [] : squaresOf(stack, landingAt(stack, step));
  const [squareTop, squareTopBefore] = [landed, step - 1].map((each) =>
    topBricksAfter(stack, Math.max(0, each)),
  );
  const { colours, shadeOf } = toldApart(stack);

  const cell = (square: number): ReactNode => {
    const brick = squareTop[square];
    const colour = brick === GROUND ? undefined : colours[shadeOf(brick)];
    return (
      <td
        key={square}
        style={colour ? { background: colour, color: inkOn(colour) } : undefined}
        data-marked={marked.includes(square)}
        onPointerEnter={() => hover(brick === GROUND ? null : brick)}
        onPointerLeave={() => hover(null)}
      >
        {topOf(stack, brick)}
        {brick !== squareTopBefore[square] && (
          <small aria-hidden>was {topOf(stack, squareTopBefore[square])}</small>
        )}
      </td>
    );
  };
  return (
    <div
      className="height-map"
      style={{ '--across': width + 1, '--down': depth + 2 } as CSSProperties}
    >
      <table>
        <caption>Height map</caption>
        <tbody>
          {range(depth - 1, -1, -1).map((y) => (
            <tr key={y}>
              <th scope="row">y{originY + y}</th>
              {range(y * width, (y + 1) * width).map(cell)}
            </tr>
          ))}
          <tr>
            <td aria-hidden />
            {range(width).map((x) => (
              <th key={x} scope="col">
                x{originX + x}
              </th>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
