import type { ReactNode } from 'react';

export interface LegendSpec {
  title: string;
  /** Evenly spaced colours, with evenly spaced labels from the first to the last. */
  ramp?: { colours: string[]; labels: string[] };
  swatches?: { colour: string; label: string }[];
}

export function Legend({ title, ramp, swatches }: LegendSpec): ReactNode {
  return (
    <div className="legend" role="group" aria-label="Legend">
      <span className="legend-title">{title}</span>
      {ramp && (
        <span className="legend-ramp">
          <i style={{ background: `linear-gradient(to right, ${ramp.colours.join()})` }} />
          {ramp.labels.map((label, position) => (
            <span key={position}>{label}</span>
          ))}
        </span>
      )}
      {swatches?.map(({ colour, label }) => (
        <span className="legend-swatch" key={label}>
          <i style={{ background: colour }} />
          {label}
        </span>
      ))}
    </div>
  );
}
