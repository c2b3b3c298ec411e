import type { ReactNode } from 'react';

interface StageLayoutProps {
  /** Controls above the picture. An embedded picture goes without them. */
  toolbar: ReactNode;
  /** The picture. It gets all the room left, as a positioned box. */
  children: ReactNode;
  /** A `Legend`, with the control that chooses the colours. */
  legend?: ReactNode;
  timeline?: ReactNode;
}

export function StageLayout({ toolbar, children, legend, timeline }: StageLayoutProps): ReactNode {
  return (
    <div className="stage-layout">
      <div className="stage-toolbar">{toolbar}</div>
      <div className="stage-picture">{children}</div>
      <div className="stage-legend">{legend}</div>
      {timeline}
    </div>
  );
}
