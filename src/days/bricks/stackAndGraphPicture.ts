import { clipTo } from '../../ui/canvas/pen.ts';
import type { Picture } from '../../ui/canvas/picture.ts';

/** A still of the Both tab: the stack, and the graph beside or below it. Clips film the stack. */
export function stackAndGraphPicture(stack: Picture, graph: Picture): Picture {
  return {
    name: 'stack-and-graph',
    overlays: stack.overlays,
    overflows: true,
    columns: stack.columns,
    clips: () => stack.clips!(),
    legend: (palette) => graph.legend(palette),
    size: () => ({ width: 2 * stack.size().width, height: stack.size().height }),
    async draw(pen, frame): Promise<void> {
      const [across, down] = frame.width >= frame.height ? [2, 1] : [1, 2];
      const half = {
        width: Math.floor(frame.width / across),
        height: Math.floor(frame.height / down),
      };
      await stack.draw(pen, { ...frame, ...half });
      pen.save();
      pen.translate((across - 1) * half.width, (down - 1) * half.height);
      clipTo(pen, { x: 0, y: 0, ...half });
      await graph.draw(pen, { ...frame, ...half });
      pen.restore();
    },
  };
}
