import type { KeyboardEvent, ReactNode } from 'react';
import type { ChoiceProps } from './choices.tsx';
import { ARROWS } from '../canvas/PanZoom.ts';

const PANEL_ID = 'tab-panel';

export function TabList<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  const step = (event: KeyboardEvent, from: number): void => {
    const move = ARROWS[event.key]?.x;
    if (!move) return;
    const to = (from + move + options.length) % options.length;
    onChange(options[to].value);
    event.currentTarget.parentElement?.querySelectorAll('button')[to].focus();
  };
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {options.map((option, at) => (
        <button
          key={option.value}
          id={`tab-${option.value}`}
          type="button"
          role="tab"
          aria-selected={option.value === value}
          aria-controls={PANEL_ID}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
          onKeyDown={(event) => step(event, at)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ tab, children }: { tab: string; children: ReactNode }): ReactNode {
  return (
    <div id={PANEL_ID} className="fill" role="tabpanel" aria-labelledby={`tab-${tab}`}>
      {children}
    </div>
  );
}
