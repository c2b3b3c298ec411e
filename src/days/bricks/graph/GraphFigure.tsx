import { useEffect, useRef, type ReactNode } from 'react';
import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { ARROWS, TAP_DISTANCE } from '../../../ui/canvas/PanZoom.ts';
import type { Overlay } from '../../../ui/canvas/picture.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { useCanvas, type Watchable } from '../../../ui/canvas/useCanvas.ts';
import { Viewport } from '../../../ui/canvas/Viewport.tsx';
import { usePalette } from '../../../ui/theme/palette.ts';
import { drawGraph } from './drawGraph.ts';
import { brickAt, middleOf, keepingWidth } from './geometry.ts';
import type { GraphLens } from './GraphLens.ts';
import type { GraphScene } from './scene.ts';
import { brickAfterArrow } from './walk.ts';

interface GraphFigureProps {
  label: string;
  lens: GraphLens;
  /** It must also tell when the lens's camera moves. */
  scene: Watchable<GraphScene>;
  selected: Brick | null;
  onPoint: (brick: Brick | null, at?: ViewPoint) => void;
  /** A click or a tap. */
  onPick: (brick: Brick | null) => void;
  /** An arrow key has led to a brick. */
  onWalk: (brick: Brick) => void;
  /** Any other key. Says whether it meant something. */
  onKey: (key: string) => boolean;
}

/** A graph to pan, zoom, point at and walk through. */
export function GraphFigure(props: GraphFigureProps): ReactNode {
  const { label, lens, scene, selected, onPoint, onPick, onWalk, onKey } = props;
  const { panZoom } = lens;
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  useCanvas(
    canvas,
    (pen, surface, shown) => {
      const without: Overlay[] = lens.hasAxes ? [] : ['axes'];
      drawGraph(pen, { ...surface, ...panZoom.projection(surface), palette, without }, shown);
    },
    [scene],
  );

  useEffect(() => {
    let size = panZoom.size();
    const observer = new ResizeObserver(() => {
      const before = size;
      size = panZoom.size();
      if (size.width !== before.width || size.height !== before.height) lens.resize(before);
    });
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, [lens, panZoom]);

  const under = (at: ViewPoint, reach?: number): Brick | null => {
    const { layout, arrivalOf } = scene.getState();
    const brick = brickAt(
      layout,
      keepingWidth(layout, panZoom.size(), panZoom.projection()),
      at,
      reach,
    );
    return brick !== null && arrivalOf?.(brick) === 0 ? null : brick;
  };
  /** Zoomed in, a walk starts in the middle of the view, so that the view keeps its place. */
  const firstWalkedTo = (layout: GraphLayout): Brick | undefined => {
    const { width, height } = panZoom.size();
    const nearest = lens.isZoomedIn() ? under({ x: width / 2, y: height / 2 }, height / 2) : null;
    return nearest ?? layout.order.at(0);
  };
  const walk = (key: string): boolean => {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const { stack, layout } = scene.getState();
    const brick =
      selected === null ? firstWalkedTo(layout) : brickAfterArrow(stack, layout, selected, arrow);
    if (brick === undefined) return true;
    lens.holdStill(() => onWalk(brick));
    panZoom.follow(middleOf(layout, brick));
    return true;
  };
  return (
    <Viewport
      ref={panZoom.attach}
      label={label}
      onPoint={(at) => onPoint(at && under(at), at ?? undefined)}
      onPick={(at, { byTouch }) =>
        lens.holdStill(() => onPick(under(at, byTouch ? TAP_DISTANCE : 0)))
      }
      onKey={(event) => panZoom.handleKey(event) || walk(event.key) || onKey(event.key)}
    >
      <canvas ref={canvas} className="fill" />
    </Viewport>
  );
}
