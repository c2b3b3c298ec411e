import { Eye } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Part } from '../../../core/debug/mistake.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Disclosure } from '../../../ui/controls/Disclosure.tsx';
import { visitInput } from '../../../workspace/visiting.ts';
import { TakeInput } from '../TakeInput.tsx';
import type { Pack } from './checking.ts';

interface PackListProps {
  pack: Pack;
  part: Part;
  /** Otherwise it is folded away. */
  isOpen: boolean;
}

/** Tiny inputs to try by hand, which between them catch every known mistake. */
export function PackList({ pack, part, isOpen }: PackListProps): ReactNode {
  const title = 'Tiny inputs to try by hand';
  const list = (
    <>
      <p className="muted">
        Between them they catch every known mistake in part {part}, and many others. One that your
        program gets wrong is small enough to follow.
      </p>
      <ul className="pack" aria-label={title}>
        {pack.map((item) => (
          <PackItem key={item.text} item={item} />
        ))}
      </ul>
    </>
  );
  if (!isOpen) return <Disclosure title={title}>{list}</Disclosure>;
  return (
    <section className="flow">
      <h3>{title}</h3>
      {list}
    </section>
  );
}

function PackItem({
  item: { text, right, first, asFile, catches },
}: {
  item: Pack[number];
}): ReactNode {
  return (
    <li className="card">
      <pre>{text}</pre>
      <div className="flow">
        <p>
          Right answer: <strong>{right}</strong>
        </p>
        {first && <p>{first}</p>}
        <div className="row">
          <TakeInput text={text} asFile={asFile} />
          <Button icon={Eye} onClick={() => visitInput(text, 'Tiny input')}>
            Open input
          </Button>
        </div>
        <details>
          <summary className="muted">What a wrong answer means</summary>
          <dl className="facts small">
            {catches.map(({ title, wrong }) => (
              <Fragment key={`${title} ${wrong}`}>
                <dt>{wrong}</dt>
                <dd>{title}</dd>
              </Fragment>
            ))}
          </dl>
        </details>
      </div>
    </li>
  );
}
