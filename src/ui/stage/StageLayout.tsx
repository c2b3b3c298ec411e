import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEmbedded } from '../../workspace/links.ts';
import type { Zoomable } from '../canvas/PanZoom.ts';
import { ZoomButtons } from '../canvas/ZoomButtons.tsx';
import { PopoverButton } from '../controls/PopoverButton.tsx';

interface StageLayoutProps {
  /** At the toolbar's start: a readout, or the tabs of a day's views. */
  toolbar?: ReactNode;
  /** One `Segmented`. On a narrow stage it floats over the top of the picture. */
  choice?: ReactNode;
  /** Up to three buttons, each with an icon, which is all that a narrow stage shows of them. */
  actions?: ReactNode;
  /** The other controls, one a row under View. They are mounted only while that is open. */
  view?: ReactNode;
  /** What the zoom buttons work on. */
  zoom?: Zoomable;
  /** The tools of something under way, such as editing. They float over the picture, where there is room. */
  tools?: ReactNode;
  /** The picture. It gets all the room left, as a positioned box. */
  children: ReactNode;
  legend?: ReactNode;
  /** For a picture that fills its corners, where the legend would otherwise float. */
  legendBelow?: boolean;
  timeline?: ReactNode;
}

/** A picture and its controls. An embedded one goes without those that change what it is of. */
export function StageLayout(props: StageLayoutProps): ReactNode {
  const { toolbar, choice, actions, view, zoom, tools, children, legend, timeline } = props;
  return (
    <div className="stage-layout">
      <div className="stage-toolbar">
        <div className="stage-lead">{toolbar}</div>
        {choice && <div className="stage-choice">{choice}</div>}
        {!isEmbedded && (
          <div className="stage-actions">
            {actions}
            {view && (
              <PopoverButton icon={SlidersHorizontal} label="View">
                {view}
              </PopoverButton>
            )}
          </div>
        )}
      </div>
      {tools && !isEmbedded && <div className="stage-tools floating">{tools}</div>}
      <div className="stage-picture">
        {children}
        {zoom && <ZoomButtons view={zoom} />}
      </div>
      <div className="stage-legend" data-below={props.legendBelow || undefined}>
        {legend}
      </div>
      {timeline}
    </div>
  );
}
