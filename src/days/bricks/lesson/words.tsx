import { Fragment, type ReactNode } from 'react';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { GROUND } from '../../../core/bricks/stack.ts';
import { Spoiler } from '../../../ui/page/Spoiler.tsx';
import { formatNumber } from '../../../core/words.ts';
import type { Specimen } from './specimen.ts';
import { hover } from './state.ts';

const MOST_NAMED = 4;

export function nameIn(specimen: Specimen, brick: Brick): string {
  if (brick === GROUND) return 'the ground';
  return specimen.letterOf(brick) ?? `Brick ${specimen.labelOf(brick)}`;
}

/** What a step's sentences are made of. */
export interface Words {
  /** Pointing at a brick's name marks it in the pictures. */
  name: (brick: Brick) => ReactNode;
  /** "A, B and C". */
  names: (bricks: Brick[]) => ReactNode;
  /** "A → B → C". */
  way: (bricks: Brick[]) => ReactNode;
  /** A number that gives away a part of the reader's own input. */
  secret: (part: 1 | 2, value: number) => ReactNode;
}

export function wordsFor(specimen: Specimen): Words {
  const name: Words['name'] = (brick) =>
    brick === GROUND ? (
      nameIn(specimen, brick)
    ) : (
      <span
        className="brick-name"
        onPointerEnter={() => hover(brick)}
        onPointerLeave={() => hover(null)}
      >
        {nameIn(specimen, brick)}
      </span>
    );
  return {
    name,
    names(bricks): ReactNode {
      const named = bricks.length > MOST_NAMED ? MOST_NAMED - 1 : bricks.length;
      const items = bricks.slice(0, named).map(name);
      if (named < bricks.length) items.push(`${formatNumber(bricks.length - named)} more`);
      return joined(items, ', ', ' and ');
    },
    way(bricks): ReactNode {
      const isLong = bricks.length > MOST_NAMED;
      const items = isLong
        ? [...bricks.slice(0, 2).map(name), '…', name(bricks.at(-1)!)]
        : bricks.map(name);
      return joined(items, ' → ', ' → ');
    },
    secret(part, value): ReactNode {
      const number = <strong>{formatNumber(value)}</strong>;
      return specimen.isOwn ? <Spoiler part={part}>{number}</Spoiler> : number;
    },
  };
}

function joined(items: ReactNode[], between: string, beforeLast: string): ReactNode {
  return items.map((item, at) => (
    <Fragment key={at}>
      {at > 0 && (at === items.length - 1 ? beforeLast : between)}
      {item}
    </Fragment>
  ));
}
