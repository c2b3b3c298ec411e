import type { ReactNode } from 'react';

export interface LegendSpec {
  title: string;
  /** Evenly spaced colours, with evenly spaced labels from the first to the last. */
  ramp?: { colours: string[]; labels: string[] };
  swatches?: Swatch[];
  /** Explains a sign in the picture that is not a colour. */
  note?: string;
}

export interface Swatch {
  colour: string;
  label: string;
  /** A square, unless it stands for a mark. */
  shape?: 'dot' | 'ring';
}

/** Colours, with the legend that explains them. */
export interface Shades {
  colours: string[];
  legend: LegendSpec;
}

/** One colour for each label, in order. */
export function categoriesOf(title: string, hues: Record<string, string>): Shades {
  const swatches = Object.entries(hues).map(([label, colour]) => ({ label, colour }));
  return { colours: Object.values(hues), legend: { title, swatches } };
}

export function Legend({ title, ramp, swatches, note }: LegendSpec): ReactNode {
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
      {swatches?.map(({ colour, label, shape }) => (
        <span className="legend-swatch" key={label}>
          <i data-shape={shape} style={{ color: colour }} />
          {label}
        </span>
      ))}
      {note && <span>{note}</span>}
    </div>
  );
}
