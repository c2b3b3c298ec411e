import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/Button.tsx';
import { ZOOM_STEP, type Zoomable } from './PanZoom.ts';

export function ZoomButtons({ view }: { view: Zoomable }): ReactNode {
  return (
    <div className="zoom-buttons">
      <IconButton icon={ZoomIn} label="Zoom in" onClick={() => view.zoomBy(ZOOM_STEP)} />
      <IconButton icon={ZoomOut} label="Zoom out" onClick={() => view.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon={Maximize} label="Fit" onClick={() => view.fit()} />
    </div>
  );
}
